//! Character grids, thin walls and maps.

use super::{Note, check, notes, refuses, several_mazes};

#[test]
fn grids_use_many_symbols() {
    for text in [
        "##S#\n#..E",
        "%%a%\n%  b",
        "**s*\n*..t",
        "XXAX\nXOOB",
        "██S█\n█  G",
        "＃＃Ｓ＃\n＃\u{3000}\u{3000}Ｅ",
    ] {
        check(text, "##S#/#..E");
    }
}

#[test]
fn a_second_symbol_for_one_role_is_refused() {
    refuses("#S*#\n#..E", "line 1, column 3: '*' is a second symbol for a wall, after '#'");
    refuses("#SF#\n#..E", "line 2, column 4: 'E' is a second symbol for an exit, after 'F'");
}

#[test]
fn short_rows_end_in_floor_only_where_floor_is_spaces() {
    check("  A #\n   #\n  #  B", "S.#./.#../#..E");
    check("A# \n   \n #B", "S#./.../.#E");
    check("S.#.\n    .#..\n  #..E", "S.#./.#../#..E");
    refuses("S.#.\n.#\n#..E", "line 2, column 1: this row is 2 wide, not 4");
}

#[test]
fn cells_may_be_two_characters_wide() {
    for text in ["# # # #\n# S   E", "# # # #\n# S . E", "████████\n██ S  EE"] {
        check(text, "####/#S.E");
        assert_eq!(notes(text), [Note::TwoCharacters]);
    }
}

#[test]
fn pacman_goes_to_the_dot() {
    check("%%%%%\n%P G% \n%o .%\n%%%%%", "#####/#S..#/#..E#/#####");
}

#[test]
fn thin_walls_become_blocks() {
    let maze = "#####/#S.E#/###.#/#E..#/#####";
    check("o---o---o\n| S   G |\no---o   o\n| G     |\no---o---o", maze);
    check("2 2\n +-+-+\n |s e|\n +-+ +\n |e  |\n +-+-+", maze);
    check("Mouse\n-----\n+-----+\n|S   E|\n+--+  +\n|E    |\n+-----+", maze);
    check("+--+--+\n   |  |\n+  +  +\n|\n+--+--+", "#####/S.#.#/#.#.#/#...E/#####");
}

#[test]
fn a_misdrawn_wall_is_refused() {
    let misfit = |place, c| format!("{place}: '{c}' does not fit the drawing here");
    refuses("+---+---+\n| S  | G|\n+---+---+", &misfit("line 2, column 6", '|'));
    refuses("+---+- -+\n| S   G |\n+---+---+", &misfit("line 1, column 7", ' '));
    refuses("+---+\n| S   G |\n+---+---+", "line 1, column 1: this row is 5 wide, not 9");
    refuses(
        "+-+-+\n|S G|\n+-+ +\n|   |",
        "line 4, column 1: the drawing stops before its bottom wall",
    );
}

const MAP: &str = "type octile\nheight 2\nwidth 5\nmap\n";

#[test]
fn a_map_has_terrain_and_no_marks() {
    check(format!("{MAP}.@.SW\nOTG.."), ".#S.#/##..E");
}

#[test]
fn a_map_must_match_its_header() {
    let size = |rows| format!("line 1, column 1: the size given is 2x5, but the maze is {rows}x5");
    refuses(format!("{MAP}....."), &size(1));
    refuses(format!("{MAP}.....\n.....\n....."), &size(3));
    refuses(format!("{MAP}.....\n..."), "line 6, column 1: this row is 3 wide, not 5");
    refuses(format!("{MAP}.....\n.....\n").repeat(2), &several_mazes(10));
}
