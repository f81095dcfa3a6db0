//! From a file's bytes to a maze.

use super::{MAX_CELLS, Maze};

/// What the user said about a file, where its content is not enough.
#[derive(Clone, Debug, Default)]
pub struct Options {}

/// A maze, and what was assumed to get it.
#[derive(Debug)]
pub struct Reading {
    pub maze: Maze,
}

/// Why some input is not a maze.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

pub fn read(bytes: &[u8], _options: &Options) -> Result<Reading, ReadError> {
    let text = String::from_utf8_lossy(bytes);
    let rows: Vec<Vec<char>> =
        text.lines().map(|line| line.chars().filter(|c| *c != ' ').collect()).collect();
    let cols = rows.first().map_or(0, Vec::len);
    if rows.len() < 2
        || cols < 2
        || rows.len() * cols > MAX_CELLS
        || rows.iter().any(|row| row.len() != cols)
    {
        return Err(ReadError("a maze is a rectangle of # and . or of 1 and 0".into()));
    }
    let cells = rows.concat();
    let find = |mark| cells.iter().position(|&c| c == mark).map(|at| (at / cols, at % cols));
    let walls: Vec<bool> = cells.iter().map(|c| "#1".contains(*c)).collect();
    let exit = find('E').unwrap_or((rows.len() - 2, cols - 2));
    Ok(Reading { maze: Maze::new(&walls, cols, find('S').unwrap_or((1, 1)), &[exit]) })
}
