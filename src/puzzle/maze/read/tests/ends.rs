use super::{Note, Options, check, notes, outcome, refuses, refuses_with};
use crate::maze::read::{End, Rule};

fn start(row: usize, col: usize) -> Options {
    Options { start: Some((row, col)), ..Options::default() }
}

#[test]
fn each_default_is_reported() {
    for (text, start, exit, rule) in [
        ("height 1\nwidth 5\nmap\n.@..@", (0, 2), (0, 3), Rule::LargestRegion),
        ("1111\n1000\n1011", (1, 3), (2, 1), Rule::Gap),
        ("1111\n1001\n1001\n1111", (1, 1), (2, 2), Rule::InnerCorner),
        ("001\n100", (0, 0), (1, 2), Rule::Corner),
    ] {
        let assumed = |end, at| Note::Assumed { end, at, rule };
        assert_eq!(notes(text), [assumed(End::Start, start), assumed(End::Exit, exit)]);
    }
}

#[test]
fn a_gap_goes_to_the_end_that_is_missing() {
    check("#.##\n#..#\n##S#", "#E##/#..#/##S#");
    check("#.##\n#.S#\n####", "#E##/#.S#/####");
    assert_eq!(outcome("#.##\n#..#\n##.#", &start(2, 2)), "#E##/#..#/##S#");
}

#[test]
fn an_option_wins_over_marks() {
    assert_eq!(outcome("S.S\n..E", &start(1, 0)), ".../S.E");
    assert_eq!(
        outcome("S.E\n..E", &Options { exit: Some((1, 0)), ..Options::default() }),
        "S../E.."
    );
}

#[test]
fn impossible_ends_are_refused() {
    refuses("S.S\n..E", "line 1, column 3: this is a second start");
    refuses_with("S#\n.E", &start(0, 1), "the start 0,1 is a wall");
    refuses_with("S#\n.E", &start(2, 0), "the start 2,0 is outside the 2x2 maze");
    refuses("S..\n..#", "no exit is marked, and the default 1,2 is a wall");
    refuses("E..\n...", "no start is marked, and the default 0,0 is the other end");
}

#[test]
fn a_maze_that_looks_inverted_needs_the_wall_option() {
    let wall = |digit| Options { wall: Some(digit), ..Options::default() };
    let ask = "both corners are 1 and there is no outer wall, so 1 may be the floor";
    refuses("1100\n0111", ask);
    refuses("1011\n1111\n1111", ask);
    assert_eq!(outcome("1100\n0111", &wall(0)), "S.##/#..E");
    assert_eq!(outcome("1S00\n0E11", &wall(0)), ".S##/#E..");
    assert_eq!(outcome("1S00\n0E11", &wall(1)), "#S../.E##");
    assert_eq!(outcome("S#\n.E", &wall(0)), "S#/.E");
    assert_eq!(notes("00000\n0S110\n00010\n0E110\n00000"), [Note::OneIsWall]);
}
