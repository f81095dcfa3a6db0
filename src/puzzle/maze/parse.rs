//! The library's way in to the readers.

use super::{
    grid::Maze,
    read::{self, ReadError},
};

impl Maze {
    /// Reads a maze from text or a PNG picture, recognising its format by its content.
    ///
    /// # Errors
    ///
    /// If the input is not exactly one maze. The error gives the cause, the place and the fix.
    pub fn parse(input: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        read::read(input.as_ref(), &read::Options::default()).map(|reading| reading.maze)
    }
}
