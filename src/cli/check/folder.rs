//! Marking every hand-in in a folder against one puzzle.

use std::path::Path;

use anyhow::Result;

use super::{
    hand_in::HandIn,
    marker::Marker,
    marks::{Marks, Row},
};
use crate::{cli::output::OutputArgs, run::Puzzle};

/// Prints a row for each, and returns whether all are accepted.
pub fn mark_folder(
    folder: &Path,
    marker: &mut Marker,
    puzzle: &Puzzle,
    output: &OutputArgs,
) -> Result<bool> {
    let lang = marker.lang;
    let marks = Marks::of(lang, &HandIn::all_in(folder)?, |hand_in| {
        Row::new(hand_in, hand_in.mark(lang, None, |path| marker.mark(path, puzzle)))
    });
    marks.print(None, output)
}
