use super::{Note, check, notes, refuses, several_mazes};

const OPEN: &str = "S../##E";

#[test]
fn every_language_is_understood() {
    for source in [
        "int m[R+1][C+1]={ /*R=9,C=9*/\n{0,0,0}, // {1,1,1},\n{1,1,0},\n};",
        "var m = new int[][] {new int[] {0, 0, 0}, new int[] {1, 1, 0}};",
        "m = [(0, 0, 0),  # it's the top\n     (1, 1, 0)]",
        "m = [[False, False, False], [True, True, False]]",
        "array([[0., 0., 0.],\n       [1., 1., 0.]], dtype=float32)",
        "[[0 0 0]\n [1 1 0]]",
        "let m = vec![vec![0, 0, 0], vec![1, 1, 0]];",
        "{\"name\": \"one\", \"cells\": [[0,0,0],[1,1,0]]}",
        "m = [['S', ' ', ' '], ['#', '#', 'E']]",
        "char *m[] = {\"S..\",\n\"##E\"};",
        "int m[2][3]=｛｛0，0，0｝，｛1，1，0｝｝；",
        "int m[] = {\n0,0,0,\n1,1,0};",
    ] {
        check(source, OPEN);
    }
}

#[test]
fn the_largest_array_in_a_source_file_is_the_maze() {
    let source = "/***********************\n ***********************/\n#include <stdio.h>\n\
        int step[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\n\
        int seen[2][3] = {{0,0,0},{0,0,0}};\n\
        int maze[2][3] = {{2,0,0},\n{1,1,3}};\n\
        int main() { printf(\"(%d,%d)\", maze[1][0], step[0][1]); }";
    check(source, OPEN);
    assert_eq!(notes(source), [Note::Array { first: 6, last: 7 }]);
}

#[test]
fn equally_large_arrays_must_be_the_same() {
    check("a = [[0,0,0],[1,1,0]]\nb = [[0,0,0],[1,1,0]]", OPEN);
    refuses("a = [[0,0,0],[1,1,0]]\nb = [\n[0,1,0],[0,0,0]]", &several_mazes(3));
}

#[test]
fn a_damaged_maze_does_not_give_way_to_a_smaller_array() {
    let with_table = |maze| format!("d = [[0,1],[1,0]]\nm = {maze}");
    let broken = |column| format!("line 2, column {column}: the array breaks off here");
    refuses(with_table("[[0,0,0],[1,0],[0,0,0]]"), "line 2, column 14: this row is 2 wide, not 3");
    refuses(with_table("[[0,0,0],[1,8,0]]"), "line 2, column 17: '8' is not a wall, floor or mark");
    refuses(with_table("[[0,0,0],[1,,1,0]]"), "line 2, column 17: a cell is empty");
    refuses(with_table("[[0,0,0],[1,1,0],[0,"), &broken(21));
    refuses(with_table("[[0,0,0],[1,1,0],...,[0,0,0]]"), &broken(21));
    refuses(with_table("[0,0,0,[1,1,0],[0,0,0]]"), &broken(12));
}

#[test]
fn deep_nesting_needs_no_stack() {
    check(format!("{}[0,0,0],[1,1,0]]", "[".repeat(100_000)), OPEN);
}
