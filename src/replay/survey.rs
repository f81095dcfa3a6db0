//! How large a run gets, so that each pane can be given its room once and for all.

use rustc_hash::FxHashSet;

use crate::{run::Step, search::Event};

/// Only the beginning of a long run is looked at.
const STEPS: usize = 1 << 16;

#[derive(Clone, Copy, Debug, Default)]
pub struct Survey {
    pub deepest: u32,
    /// The most states at one depth.
    pub broadest: usize,
    /// The most entries that the frontier holds at once.
    pub largest: usize,
    /// How many entries it is ever given.
    pub entries: usize,
}

impl Survey {
    pub fn of(steps: impl Iterator<Item = Step>) -> Self {
        let (mut survey, mut size) = (Self::default(), 0_usize);
        let (mut seen, mut levels) = (FxHashSet::default(), Vec::new());
        for step in steps.take(STEPS) {
            match step {
                Event::Enqueue { state, facts, .. } | Event::Push { state, facts, .. } => {
                    levels.resize(levels.len().max(facts.node.depth as usize + 1), 0);
                    levels[facts.node.depth as usize] += usize::from(seen.insert(state));
                    size += 1;
                    (survey.largest, survey.entries) =
                        (survey.largest.max(size), survey.entries + 1);
                }
                Event::Dequeue { .. } | Event::Pop { .. } | Event::Skip { .. } => {
                    size = size.saturating_sub(1)
                }
                _ => {}
            }
        }
        let deepest = levels.len().saturating_sub(1) as u32;
        Self { deepest, broadest: levels.into_iter().max().unwrap_or(0), ..survey }
    }
}
