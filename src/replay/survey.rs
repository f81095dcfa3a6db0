//! How large a run gets, so that each pane can be given its room once and for all.

use crate::{run::Step, search::Event};

/// Only the beginning of a long run is looked at.
const STEPS: usize = 1 << 16;

#[derive(Clone, Copy, Debug, Default)]
pub struct Survey {
    pub deepest: u32,
}

impl Survey {
    pub fn of(steps: impl Iterator<Item = Step>) -> Self {
        let mut survey = Self::default();
        for step in steps.take(STEPS) {
            if let Event::Enqueue { facts, .. } | Event::Push { facts, .. } = step {
                survey.deepest = survey.deepest.max(facts.node.depth);
            }
        }
        survey
    }
}
