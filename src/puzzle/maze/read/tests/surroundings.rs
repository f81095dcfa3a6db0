//! Titles, notes, size lines, coordinates and blank lines.

use super::{Note, Options, check, notes, outcome, refuses, several_mazes};

const GRID: &str = "#######\n#S...E#\n#######";
const MATRIX: &str = "0 0 0\n1 1 0\n0 0 0";
const OPEN: &str = "S../##./..E";

#[test]
fn titles_and_notes_are_skipped_and_reported() {
    for line in
        ["Maze 1", "# My maze", "Test", "第一关", "```", "=====", "12", "# = wall, S = start"]
    {
        let text = format!("{line}\n\n{line}\n{GRID}\n{line}\n");
        check(&text, "#######/#S...E#/#######");
        assert_eq!(
            notes(&text),
            [Note::Skipped { first: 1, last: 3 }, Note::Skipped { first: 7, last: 7 }]
        );
    }
    check(format!("Maze 1\n{MATRIX}\n1 = wall, 0 = floor"), OPEN);
}

#[test]
fn a_damaged_outer_row_is_never_skipped() {
    let cases: [(&str, &[&str]); 4] = [
        (
            "0 0 0 0\n0 1 1 0",
            &["0", "1 1", "0 0 1", "0 ? 0 0", "NaN 0 0 0", "m={0,0,0,0,", "0 0 0 0 top row"],
        ),
        ("00000\n01110", &["0", "11", "0010", "00q00", "000 00", "00000 // edge", "000000"]),
        ("#S..#\n#..E#", &["#", "####", "##?##", "##ab?", "#####  <- outer wall"]),
        ("#S  #\n#  E#", &["###", "##q##"]),
    ];
    let chosen = Options { start: Some((1, 0)), exit: Some((1, 0)), ..Options::default() };
    for (rows, damaged) in cases {
        for text in
            damaged.iter().flat_map(|row| [format!("{row}\n{rows}"), format!("{rows}\n{row}")])
        {
            for options in [&Options::default(), &chosen] {
                let message = outcome(&text, options);
                assert!(message.starts_with("line "), "{text:?} gave {message}");
            }
        }
    }
}

#[test]
fn a_size_line_must_agree_with_the_rows() {
    for size in ["3 3", "3,3", "3x3", "3", "3\n3", "3 3 60"] {
        let text = format!("{size}\n{MATRIX}");
        check(&text, OPEN);
        assert_eq!(notes(&text)[0], Note::SizeLine { line: 1 });
    }
    check("3 2\n0 0\n1 0\n0 0", "S./#./.E");
    check("1\n3 2\n000\n110", "S../##E");
    refuses(
        format!("4 3\n{MATRIX}"),
        "line 1, column 1: the size given is 4x3, but the maze is 3x3",
    );
    refuses("3\n000\n110", "line 1, column 1: the size given is 3x3, but the maze is 2x3");
}

#[test]
fn coordinates_are_used_when_only_one_reading_fits() {
    check(format!("3 3\n2 0\n0 1\n{MATRIX}").replace("0 0 0\n1", "0 0 1\n1"), ".E#/##./S..");
    check(format!("3 3\n{MATRIX}\n3 3 1 1"), "E../##./..S");
    check(format!("入口(2,2) 出口(0,0)\n{MATRIX}"), "E../##./..S");
}

#[test]
fn other_coordinates_are_refused_until_options_replace_them() {
    let unclear = "these may be coordinates, but they do not give one clear start and exit";
    let chosen = Options { start: Some((0, 0)), exit: Some((2, 2)), ..Options::default() };
    for lines in ["0 2\n2 2", "0 0", "0 0\n9 9", "exit is at 0,0\nstart is at 2,2"] {
        let text = format!("3 3\n{lines}\n{MATRIX}");
        refuses(&text, &format!("line 2, column 1: {unclear}"));
        assert_eq!(outcome(&text, &chosen), OPEN);
    }
}

#[test]
fn blank_lines_inside_one_maze_do_no_harm() {
    check(MATRIX.replace('\n', "\n\n"), OPEN);
    check("0 0 0\n,,\n1 1 0\n0 0 0", OPEN);
    check("4 2\n00\n10\n\n00\n00", "S./#./../.E");
    check("#####\n#S..#\n\n#..E#\n#####", "#####/#S..#/#..E#/#####");
}

#[test]
fn two_blocks_are_several_mazes() {
    refuses(format!("{MATRIX}\n\n{MATRIX}"), &several_mazes(5));
    refuses(format!("{MATRIX}\n\n0 0\n0 0"), &several_mazes(5));
    refuses(format!("{GRID}\n\n{GRID}"), &several_mazes(5));
    refuses(format!("{GRID}\nLevel two\n{GRID}"), &several_mazes(5));
    refuses(format!("3 3\n{MATRIX}\n3 3\n{MATRIX}"), &several_mazes(5));
    refuses(format!("{MATRIX}\n\n{MATRIX}").replace('\n', "\n\n"), &several_mazes(9));
}
