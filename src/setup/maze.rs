//! Opening a maze.

use std::{path::Path, sync::Arc};

use anyhow::{Context, Result};

use super::{
    examples::MazeExample,
    subject::{Setup, Subject},
};
use crate::{
    decode::leading,
    files::{self, Files, STDIN},
    maze::read::{self, Options, ReadError, Remedy},
    run::{Algo, Puzzle},
};

/// A reader's refusal, naming the flag that would settle it.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.worded(with_flags))]
struct Refusal(ReadError);

fn with_flags(remedy: Remedy) -> String {
    let edit = remedy.in_the_file();
    match remedy {
        Remedy::Pick(None) => edit,
        Remedy::Pick(Some(count)) => format!(
            "choose one with --pick N, from 1 to {count}, or if this is one maze, delete what splits it"
        ),
        Remedy::PickUpTo(1) => format!("{edit}, so leave out --pick"),
        Remedy::PickUpTo(count) => format!("give --pick N, from 1 to {count}"),
        Remedy::AnyWall => format!("{edit}, or name its wall with --wall SYMBOL"),
        Remedy::Symbols | Remedy::Row | Remedy::OneSymbol => {
            format!("{edit}, or name the file's own symbols with --wall, --start or --exit")
        }
        Remedy::Digit => {
            with_flags(Remedy::Symbols) + "; if the digits are costs, add --format terrain"
        }
        Remedy::OneExitSymbol => format!("{edit}, or choose with --exit SYMBOL"),
        Remedy::OtherSymbol => format!("{edit}, or give --start and --exit as R,C"),
        Remedy::Encoding => "check --encoding, or leave it out".into(),
        Remedy::Format => "check --format, or leave it out".into(),
        Remedy::BothEnds => "give --start R,C and --exit R,C, or delete them".into(),
        Remedy::OneStart => "keep one, or choose with --start R,C".into(),
        Remedy::WallDigit => "say which digit is the wall with --wall 0 or --wall 1".into(),
        Remedy::OnFloor(end) => format!("give a floor cell with --{end} R,C, counting from 0"),
        Remedy::Inside(end) => format!("give --{end} R,C, counting from 0"),
        Remedy::Mark(end) => format!("mark one, or give --{end} R,C"),
    }
}

/// How many mazes the file has, if [`open`] failed only because none was picked.
pub fn maze_count(error: &anyhow::Error) -> Option<usize> {
    error.downcast_ref::<Refusal>()?.0.maze_count()
}

/// A file with several mazes, and the way to open each by its number, from 1.
#[derive(Clone)]
pub struct Several {
    pub count: usize,
    pub open: Arc<dyn Fn(usize) -> Result<Setup> + Send + Sync>,
}

pub fn example(example: &MazeExample, options: &Options) -> Result<Subject> {
    let subject = parse(example.text.as_bytes(), Path::new(example.name), options)?;
    Ok(Subject { algo: example.algo, ..subject })
}

/// Opens a file, or standard input.
pub fn open(files: &dyn Files, name: &Path, options: &Options) -> Result<Subject> {
    let (bytes, path) = (files.read(name, read::MAX_INPUT)?, &files.path(name));
    let mut subject = parse(&bytes, path, options)?;
    // Saving over the file is offered only if that would lose nothing: no title, no other format.
    let is_as_written =
        subject.notes.is_empty() && options.start.is_none() && options.exit.is_none();
    if path != Path::new(STDIN)
        && is_as_written
        && subject.puzzle.maze().is_some_and(|maze| is_plain_grid(&bytes, maze.size()))
    {
        subject.save_as = path.into();
    }
    Ok(subject)
}

/// Whether a file has just the rows of a maze of this size, in the symbols that saving writes.
fn is_plain_grid(bytes: &[u8], (rows, cols): (usize, usize)) -> bool {
    let is_cell = |byte| b"#.SE23456789".iter().fold(false, |is, &symbol| is | (byte == symbol));
    let mut rest = bytes;
    (0..rows).all(|_| {
        let (row, end) = rest.split_at(leading(rest, is_cell));
        rest = end.strip_prefix(b"\r\n").or(end.strip_prefix(b"\n")).unwrap_or(end);
        row.len() == cols
    }) && rest.trim_ascii().is_empty()
}

fn parse(bytes: &[u8], path: &Path, options: &Options) -> Result<Subject> {
    let reading =
        read::read(bytes, options).map_err(Refusal).with_context(|| files::shown(path))?;
    let stem = path.file_stem().filter(|_| path != Path::new(STDIN)).unwrap_or("maze".as_ref());
    Ok(Subject {
        puzzle: Puzzle::Maze(reading.maze),
        name: files::name(path),
        algo: Algo::Dfs,
        notes: reading.notes,
        save_as: path.with_file_name(format!("{}-edited.txt", stem.to_string_lossy())),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_saving_would_write_is_a_plain_grid() {
        for text in ["S.#\n#.E\n", "S.#\r\n#.E", "S.#\n#.E\n\n"] {
            assert!(is_plain_grid(text.as_bytes(), (2, 3)), "{text:?}");
        }
        for text in ["S.#\n\n#.E", "A.#\n#.B", "S.#\n#.E\nMine", " S.#\n #.E", "S #\n# E"] {
            assert!(!is_plain_grid(text.as_bytes(), (2, 3)), "{text:?}");
        }
    }

    #[test]
    fn a_refusal_tells_how_many_mazes_there_are() {
        let count = |text: &str| {
            maze_count(
                &parse(text.as_bytes(), Path::new("a.txt"), &Options::default()).unwrap_err(),
            )
        };
        assert_eq!(count(&"S.#\n#.E\n\n".repeat(3)), Some(3));
        assert_eq!(count("S.#\n#?E"), None);
    }
}
