//! A stream of `A B C` lines.

use std::{
    io::{BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::Encoding;

use super::pots_line;
use crate::{
    decode::plain_text_in,
    files::{self, Files},
    maze::read::MAX_INPUT,
    pots::Pots,
    text::Lang,
};

/// The most text from one puzzle to the next, so that endless junk is refused early.
const MAX_GAP: usize = 1 << 20;

/// The one puzzle in a file.
pub fn open(files: &dyn Files, name: &Path, encoding: Option<&'static Encoding>) -> Result<Pots> {
    only(&files.read(name, MAX_GAP)?[..], encoding).with_context(|| files::shown(&files.path(name)))
}

/// The one puzzle in a stream.
pub fn only(source: impl Read, encoding: Option<&'static Encoding>) -> Result<Pots> {
    let mut only = None;
    for_each(source, encoding, |pots, _| {
        ensure!(
            only.replace(pots).is_none(),
            "there are several puzzles; give one, or pipe them into `potmaze solve pots`"
        );
        Ok(())
    })?;
    only.context("there is no puzzle")
}

/// Calls `answer` with each puzzle in turn, and whether more input is already waiting.
///
/// It stops at the first bad line. A title above the puzzles and a note below them are skipped,
/// and their line numbers returned.
pub fn for_each(
    source: impl Read,
    encoding: Option<&'static Encoding>,
    mut answer: impl FnMut(Pots, bool) -> Result<()>,
) -> Result<Vec<usize>> {
    let mut source = BufReader::new(source);
    // UTF-16 cannot be cut into lines before it is decoded.
    let is_wide = source.fill_buf()?.iter().take(64).any(|&byte| byte == 0 || byte == 0xFF);
    let (mut number, mut answered, mut skipped) = (0, false, Vec::new());
    // The error that skipped text becomes, unless it turns out to be a title or a note.
    let mut doubt = None;
    // Bytes read since the last puzzle.
    let (mut bytes, mut unanswered) = (Vec::new(), 0);
    loop {
        bytes.clear();
        let limit = if is_wide { MAX_INPUT } else { MAX_GAP };
        let mut piece = source.by_ref().take(limit as u64);
        let length = if is_wide {
            piece.read_to_end(&mut bytes)
        } else {
            piece.read_until(b'\n', &mut bytes)
        }?;
        if length == 0 {
            break;
        }
        let place = || format!("line {}", number + 1);
        unanswered += length;
        ensure!(
            unanswered < limit,
            "{}: a great deal of text has no puzzle; give three numbers a line, such as 3 5 4",
            place()
        );
        let text = plain_text_in(&bytes, encoding).with_context(place)?;
        for line in text.lines() {
            number += 1;
            // A comment needs its space, or a spreadsheet's #N/A would pass for one.
            if pots_line::is_blank(line) || line.split_whitespace().next() == Some("#") {
                continue;
            }
            let parsed = pots_line::parse(line).map_err(|bad| {
                anyhow!("line {number}, column {}: {}", bad.column, bad.describe(Lang::En))
            });
            match parsed {
                Err(error) if pots_line::is_prose(line) => {
                    doubt.get_or_insert(error);
                    skipped.push(number);
                }
                parsed => {
                    if let Some(error) = doubt.take().filter(|_| answered) {
                        return Err(error);
                    }
                    answer(parsed?, !source.buffer().is_empty())?;
                    (answered, unanswered) = (true, 0);
                }
            }
        }
    }
    if !answered {
        return Err(
            doubt.unwrap_or_else(|| anyhow!("the input is empty; give A B C, such as 3 5 4"))
        );
    }
    Ok(skipped)
}
