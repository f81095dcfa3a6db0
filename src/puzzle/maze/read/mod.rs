//! From a file's bytes to a maze.
//!
//! Each format's reader makes a [`Sketch`]: walls, and whatever marks the file has. Then [`ends`]
//! settles the start and the exits. Where a file can be read in two ways, it is refused.

mod array;
mod block;
mod ends;
mod error;
mod grid;
mod header;
mod legend;
mod lines;
mod map;
mod matrix;
mod note;
mod picture;
mod sketch;
#[cfg(test)]
mod tests;
mod thin;

pub use error::ReadError;
use error::{Cause, Fault};
pub use note::{End, Note, Rule};
use sketch::Sketch;

use super::Maze;
use crate::{choice::choices, decode};

/// The most bytes that a maze file may have.
pub const MAX_INPUT: usize = 128 << 20;

/// How many bytes of a text are looked at to tell its format: a few, and more if those fail.
const SAMPLES: [usize; 2] = [1 << 18, 1 << 23];

/// The ways to write a maze down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Matrix,
    Array,
    Grid,
    Thin,
    Map,
    Png,
}

choices!(Format {
    Matrix = "matrix": "Rows of 0 and 1, with or without separators",
    Array = "array": "An array from C, Java, Python or JSON",
    Grid = "grid": "One character a cell, such as #S..#E",
    Thin = "thin": "A drawing with thin walls, such as +---+",
    Map = "map": "A Moving AI map",
    Png = "png": "A picture with dark walls",
});

/// What the user said about a file, where its content is not enough.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub format: Option<Format>,
    /// Which digit, 0 or 1, is the wall. It has no effect on a maze without digits.
    pub wall: Option<u8>,
    pub start: Option<(usize, usize)>,
    pub exit: Option<(usize, usize)>,
}

/// A maze, and what was assumed to get it.
#[derive(Debug)]
pub struct Reading {
    pub maze: Maze,
    pub notes: Vec<Note>,
}

struct TextFormat {
    format: Format,
    /// How many cells of a maze the format sees in a text, or [`CERTAIN`].
    evidence: fn(&str) -> usize,
    read: fn(&str) -> Result<Sketch, Fault>,
}

const CERTAIN: usize = usize::MAX;

/// The format with the most evidence reads a text. The later one wins a tie.
const TEXT_FORMATS: [TextFormat; 5] = [
    TextFormat { format: Format::Matrix, evidence: matrix::evidence, read: matrix::read },
    TextFormat { format: Format::Grid, evidence: grid::evidence, read: grid::read },
    TextFormat { format: Format::Thin, evidence: thin::evidence, read: thin::read },
    TextFormat { format: Format::Array, evidence: array::evidence, read: array::read },
    TextFormat { format: Format::Map, evidence: map::evidence, read: map::read },
];

/// Reads exactly one maze, in time and memory linear in the input.
pub fn read(bytes: &[u8], options: &Options) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_INPUT {
        return Err(Cause::TooLong.into());
    }
    if options.format.map_or(picture::is_png(bytes), |format| format == Format::Png) {
        return picture::read(bytes)
            .and_then(|sketch| ends::settle(sketch, options))
            .map_err(|fault| fault.placed_in(""));
    }
    let text = decode::plain_text(bytes).map_err(|_| Cause::Binary)?;
    read_text(&text, options).map_err(|fault| fault.placed_in(&text))
}

fn read_text(text: &str, options: &Options) -> Result<Reading, Fault> {
    if text.trim_ascii().is_empty() {
        return Err(Cause::Empty.into());
    }
    let reader = match options.format {
        Some(format) => TEXT_FORMATS.iter().find(|reader| reader.format == format),
        None => SAMPLES.iter().find_map(|&len| recognise(sample(text, len))),
    };
    let sketch = (reader.ok_or(Cause::NoMaze)?.read)(text)?;
    ends::settle(sketch, options)
}

fn recognise(text: &str) -> Option<&'static TextFormat> {
    let weighed = TEXT_FORMATS.iter().map(|reader| (reader, (reader.evidence)(text)));
    let (reader, evidence) = weighed.max_by_key(|&(_, evidence)| evidence)?;
    (evidence > 0).then_some(reader)
}

fn sample(text: &str, len: usize) -> &str {
    let text = text.trim_ascii_start();
    (len..text.len()).find_map(|end| text.get(..end)).unwrap_or(text)
}
