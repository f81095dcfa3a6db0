//! What is made of a log.

use super::{
    fit::Fit,
    mistake::{Cause, Habits},
    read::{Change, Entry},
};
use crate::{
    check::{numbering::Numbering, orders},
    run::{Method, Move, Parts, Puzzle},
    search::Problem,
};

#[derive(Clone, Debug)]
pub struct Diagnosis {
    /// The puzzle, with the order of directions that was given or inferred.
    pub puzzle: Puzzle,
    /// The right search, given or inferred.
    pub method: Method,
    pub numbering: Numbering,
    /// How many entries were judged, and whether the log went on after them.
    pub entries: usize,
    pub is_cut: bool,
    /// If the search was inferred and is right: the mistake by which another would give this log.
    pub could_be: Option<Cause>,
    /// `None` if the log is right.
    pub parting: Option<Parting>,
}

/// Where a log leaves the right search.
#[derive(Clone, Debug)]
pub struct Parting {
    pub cause: Cause,
    /// The first line that differs, or the last of a log that stops early.
    pub line: u32,
    /// That line, safe to show. It is empty if the log has stopped.
    pub text: String,
    /// The right search's `step` at that line, and the event that was `expected` there.
    pub right: Fit,
    /// The line of the illegal move, and where it goes, if that is the cause.
    pub illegal: Option<(u32, Parts)>,
    /// The order in which the program tries its moves.
    pub order: Vec<Move>,
    pub(super) entry: Option<Entry>,
    pub(super) view: Option<Change>,
    /// The mistaken search that explains the log, if one does.
    pub(super) habits: Option<Habits>,
}

impl Diagnosis {
    /// Whether the program's run is known past the parting, or known to end there.
    pub fn is_followed(&self) -> bool {
        self.parting.as_ref().is_none_or(|it| it.habits.is_some() || it.cause == Cause::StopsEarly)
    }

    /// The value of `--order`, if the puzzle has that flag.
    pub fn order(&self) -> Option<String> {
        self.puzzle.maze().map(|_| self.name_order(self.puzzle.actions()))
    }

    pub fn name_order(&self, order: &[Move]) -> String {
        orders::name(&self.puzzle, order)
    }
}
