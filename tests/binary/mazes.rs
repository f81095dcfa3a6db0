//! The flags that say how to read a maze, and the refusals that name them.

use std::path::Path;

use crate::run::{Ran, run_in};

fn solve(flags: &str, maze: impl AsRef<[u8]>) -> Ran {
    run_in(Path::new("."), format!("solve maze --algo bfs --json {flags}").trim_end(), maze)
}

#[track_caller]
fn moves(flags: &str, maze: impl AsRef<[u8]>) -> u64 {
    let answer: serde_json::Value = serde_json::from_str(&solve(flags, maze).ok()).unwrap();
    answer["moves"].as_u64().unwrap()
}

#[test]
fn a_refusal_names_the_flag_that_would_settle_it() {
    for (flags, maze, message) in [
        ("--format png", "S.E", "no PNG picture found; check --format, or leave it out"),
        ("", "S.S\n..E", "a second start; keep one, or choose with --start R,C"),
        ("", "1100\n0111", "; say which digit is the wall with --wall 0 or --wall 1"),
        ("", "S..\n..#", "is a wall; mark one, or give --exit R,C"),
        ("", "2 3\n0 0\n0 0 0\n0 0 0", "; give --start R,C and --exit R,C, or delete them"),
        ("", "WWW\nWCW\nWWW", "or name its wall with --wall"),
        ("", "0 -1\n0 0", "own symbols with --wall, --start or --exit"),
        ("", "e01\n10x", "own symbols with --wall, --start or --exit"),
        ("", "S.F\n#.E", "or choose with --exit SYMBOL"),
        ("--start 1:1", "S.E", "no cell of the maze is '1:1'"),
        ("--start 1,x", "S.E", "give two whole numbers from 0"),
        ("--start 0,1", "S#\n.E", "is a wall; give a floor cell with --start R,C, counting"),
        ("--exit 5,5", "S#\n.E", "outside the 2x2 maze; give --exit R,C, counting from 0"),
    ] {
        solve(flags, maze).fails(2, message);
    }
}

#[test]
fn an_encoding_can_be_named() {
    // Two middle dots in Windows-1252 are also one Chinese character in GBK.
    let maze = b"S\xb7\xb7#\n#\xb7\xb7E\n";
    assert_eq!(moves("--encoding latin1", maze), 4);
    solve("--encoding utf-8", maze).fails(2, "not text in UTF-8; check --encoding");
    solve("--encoding klingon", maze).fails(2, "give a name such as utf-8");
}

#[test]
fn the_flags_take_symbols_of_the_file() {
    for flag in ["--wall=-1", "--wall -1", "--wall '-1'", "--wall －１"] {
        assert_eq!(moves(flag, "0 -1 0\n0 0 0"), 3);
    }
    assert_eq!(moves("--start e --exit x", "e01\n0x0"), 2);
    assert_eq!(moves("--wall 0 --start 0,2 --exit 9", "0 1 1\n9 1 0"), 3);
}

#[test]
fn one_of_several_mazes_can_be_picked() {
    let two = "S.#\n#.E\n\nS...\n###E\n";
    solve("", two).fails(2, "choose one with --pick N, from 1 to 2");
    assert_eq!((moves("--pick 1", two), moves("--pick 2", two)), (3, 4));
    solve("--pick 3", two).fails(2, "there is no maze 3; give --pick N, from 1 to 2");
    solve("--pick 0", two).fails(2, "counting from 1");
    solve("--pick 2", "S.E").fails(2, "the file has only 1, so leave out --pick");
}
