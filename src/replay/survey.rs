//! How large a run gets, so that each pane can be given its room once and for all.

use super::growth::Growth;
use crate::{run::Step, search::Event};

/// Only the beginning of a long run is looked at.
const STEPS: u64 = 1 << 16;

#[derive(Clone, Debug, Default)]
pub struct Survey {
    pub deepest: u32,
    /// The most entries that the frontier holds at once.
    pub largest: usize,
    /// How many entries it is ever given.
    pub entries: usize,
    pub growth: Growth,
}

impl Survey {
    pub fn of(steps: impl Iterator<Item = Step>) -> Self {
        let (mut survey, mut size) = (Self::default(), 0_usize);
        for (step, event) in (1..).zip(steps) {
            if step > STEPS {
                survey.growth.stop_at(step);
                break;
            }
            survey.growth.note(step, event);
            match event {
                Event::Enqueue { facts, .. } | Event::Push { facts, .. } => {
                    survey.deepest = survey.deepest.max(facts.node.depth);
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
        survey
    }
}
