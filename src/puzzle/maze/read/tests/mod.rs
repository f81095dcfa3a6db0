mod arrays;
mod drawings;
mod ends;
mod matrices;
mod pictures;
mod properties;
mod surroundings;

use super::{Format, MAX_INPUT, Note, Options, read};

/// The maze with `/` between its rows, or the refusal.
fn outcome(input: impl AsRef<[u8]>, options: &Options) -> String {
    match read(input.as_ref(), options) {
        Ok(reading) => reading.maze.to_string().trim_end().replace('\n', "/"),
        Err(error) => error.to_string(),
    }
}

#[track_caller]
fn check(input: impl AsRef<[u8]>, maze: &str) {
    assert_eq!(outcome(input, &Options::default()), maze);
}

/// `cause` is the message up to its fix, of which there must be one.
#[track_caller]
fn refuses(input: impl AsRef<[u8]>, cause: &str) {
    refuses_with(input, &Options::default(), cause);
}

#[track_caller]
fn refuses_with(input: impl AsRef<[u8]>, options: &Options, cause: &str) {
    let message = outcome(input, options);
    assert_eq!(message.split_once("; ").map(|(cause, _fix)| cause), Some(cause), "{message}");
}

#[track_caller]
fn notes(input: impl AsRef<[u8]>) -> Vec<Note> {
    read(input.as_ref(), &Options::default()).unwrap().notes
}

fn several_mazes(line: usize) -> String {
    format!("line {line}, column 1: there seem to be several mazes, and another begins here")
}

#[test]
fn a_refusal_gives_place_cause_and_fix() {
    check(
        "迷宫\n█████\n█S\x1bE█\n█████",
        "line 3, column 3: '\\u{1b}' is not a wall, floor or mark; use 1 and 0 or # and ., \
         with S and E for the ends",
    );
}

#[test]
fn input_without_a_maze_is_refused() {
    refuses("", "the input is empty");
    refuses("\u{feff} \r\n", "the input is empty");
    refuses(b"GIF89a\x01\0\x01\0\0", "the input is neither text nor a PNG picture");
    for text in ["Dear class,\n...\nGoodbye", "3 5 4", "S"] {
        refuses(text, "no maze found");
    }
}

#[test]
fn the_limits_hold() {
    let too_many = "the maze is over the limit of 16777216 cells (4096x4096)";
    refuses(vec![0; MAX_INPUT + 1], "the input is over the limit of 128 MiB");
    refuses(
        "type octile\nheight 99999999999999999999\nwidth 9\nmap\n.",
        &format!("line 1, column 1: {too_many}"),
    );
    // Short rows are padded, so a small file can describe a huge grid.
    refuses("#".repeat(5000) + &"\n#".repeat(5000), too_many);
}

#[test]
fn a_format_can_be_forced() {
    let forced = |format| Options { format: Some(format), ..Options::default() };
    let both = "#####\n#S.E#\n#####\nrewards = [[0,0,0],[1,1,0]]";
    assert_eq!(outcome(both, &forced(Format::Grid)), "#####/#S.E#/#####");
    refuses_with("S.E", &forced(Format::Array), "no array of 0 and 1 found");
    refuses_with("S.E", &forced(Format::Png), "no PNG picture found");
}
