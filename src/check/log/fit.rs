//! How much of a log one run explains.

use super::read::{Change, Entry, Log};
use crate::{
    run::{Method, Puzzle, State, Step},
    search::{Event, Problem},
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Fit {
    /// How many entries it explains.
    pub matched: usize,
    /// Whether the log and the run end together.
    pub is_whole: bool,
    /// The step that made the last of those entries.
    pub last_match: u64,
    /// The step that should have made the next entry, or else the run's last.
    pub step: u64,
    pub expected: Option<Step>,
}

impl Fit {
    pub fn score(&self) -> (usize, bool) {
        (self.matched, self.is_whole)
    }
}

/// `view` is the one kind of change that the log shows, if it does not show both.
pub fn fit(
    steps: impl Iterator<Item = Step>,
    (puzzle, method): (&Puzzle, Method),
    log: &Log,
    view: Option<Change>,
) -> Fit {
    let is = |entry: Option<&Entry>, change, state: State| {
        entry.is_some_and(|it| it.state == Some(state) && it.change.is_none_or(|own| own == change))
    };
    // No sound search is silent for longer.
    let patience = 20 * puzzle.state_count() as u64;
    let (mut fit, mut path, mut unlogged_goal) = (Fit::default(), Vec::new(), None);
    for (step, event) in (1..).zip(steps) {
        let (change, node) = match event {
            Event::Push { facts, .. } | Event::Enqueue { facts, .. } => (Change::Add, facts.node),
            Event::Pop { facts, .. } | Event::Dequeue { facts, .. } | Event::Skip { facts, .. } => {
                (Change::Remove, facts.node)
            }
            _ => continue,
        };
        fit.step = step;
        if method.holds_path() {
            path.truncate(node.depth as usize);
            path.extend((change == Change::Add).then_some(node.state));
        }
        if step - fit.last_match > patience {
            return fit;
        } else if view.is_some_and(|shown| shown != change) {
            continue;
        }
        if is(log.entries.get(fit.matched), change, node.state) {
            (fit.matched, fit.last_match, unlogged_goal) = (fit.matched + 1, step, None);
        } else if puzzle.is_goal(node.state) {
            unlogged_goal = Some(event);
        } else if node.depth > 0 && !matches!(event, Event::Skip { .. }) {
            let is_whole = log.is_cut && fit.matched == log.entries.len();
            return Fit { expected: Some(event), is_whole, ..fit };
        }
    }
    // A program may pop its whole stack to print the path.
    for state in path.into_iter().rev().filter(|_| view != Some(Change::Add)) {
        if is(log.entries.get(fit.matched), Change::Remove, state) {
            fit.matched += 1;
        } else if !puzzle.is_goal(state) {
            break;
        }
    }
    Fit { is_whole: fit.matched == log.entries.len(), expected: unlogged_goal, ..fit }
}
