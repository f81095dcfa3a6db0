//! Opening a maze.

use std::path::Path;

use anyhow::{Context, Result};

use super::{examples::MazeExample, subject::Subject};
use crate::{
    files::{self, STDIN},
    maze::read::{self, Options, ReadError, Remedy},
    run::{Algo, Puzzle},
};

/// A reader's refusal, naming the flag that would settle it.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.worded(with_flags))]
struct Refusal(ReadError);

fn with_flags(remedy: Remedy) -> String {
    match remedy {
        Remedy::Format => "check --format, or leave it out".into(),
        Remedy::BothEnds => "give --start R,C and --exit R,C, or delete them".into(),
        Remedy::OneStart => "keep one, or choose with --start R,C".into(),
        Remedy::WallDigit => "say which digit is the wall with --wall 0 or --wall 1".into(),
        Remedy::OnFloor(end) => format!("give a floor cell with --{end} R,C, counting from 0"),
        Remedy::Inside(end) => format!("give --{end} R,C, counting from 0"),
        Remedy::Mark(end) => format!("mark one, or give --{end} R,C"),
    }
}

pub fn example(example: &MazeExample, options: &Options) -> Result<Subject> {
    let subject = parse(example.text.as_bytes(), Path::new(example.name), options)?;
    Ok(Subject { algo: example.algo, ..subject })
}

/// Opens a file, or standard input.
pub fn open(path: &Path, options: &Options) -> Result<Subject> {
    let bytes = files::read(path)?;
    let mut subject = parse(&bytes, path, options)?;
    // Saving over the file is offered only if that would lose nothing: no title, no other format.
    let text = bytes.trim_ascii_end().iter().copied().filter(|&byte| byte != b'\r');
    if path != Path::new(STDIN)
        && bytes.first().is_some_and(|byte| b"#.SE".contains(byte))
        && subject.puzzle.maze().is_some_and(|maze| text.chain([b'\n']).eq(maze.plain_text()))
    {
        subject.save_as = path.into();
    }
    Ok(subject)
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
