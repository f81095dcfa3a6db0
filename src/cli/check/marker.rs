//! From a file to its verdict.

use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs::Encoding;

use super::report::Report;
use crate::{
    check::{Judge, Verdict, longest_answer},
    decode::plain_text_in,
    files,
    run::Puzzle,
    text::Lang,
};

pub struct Marker {
    pub lang: Lang,
    pub encoding: Option<&'static Encoding>,
    pub must_be_shortest: bool,
    /// The last puzzle's, which has solved it already.
    pub judge: Option<Judge>,
}

impl Marker {
    pub fn mark(&mut self, path: &Path, puzzle: Puzzle) -> Result<Report> {
        Ok(Report::of_answer(&self.answer(path, &puzzle)?, self.lang, &puzzle))
    }

    pub fn answer(&mut self, path: &Path, puzzle: &Puzzle) -> Result<Verdict> {
        let bytes = files::read(path, longest_answer(puzzle))?;
        let answer = plain_text_in(&bytes, self.encoding).with_context(|| files::shown(path))?;
        // The bytes take much memory, and so may the judging.
        let answer = answer.into_owned();
        drop(bytes);
        self.judge.take_if(|judge| judge.puzzle != *puzzle);
        let new = || Judge::new(puzzle.clone(), self.must_be_shortest);
        Ok(self.judge.get_or_insert_with(new).check(&answer))
    }
}
