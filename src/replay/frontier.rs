//! The states that a search has yet to finish with.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::Visit;
use crate::{
    run::{Move, State},
    search::{Cost, Priority, pile::Pile},
};

/// A state in a queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Queued {
    pub state: State,
    pub depth: u32,
    pub g: Cost,
    /// The step at which it joined.
    pub since: u32,
    // The rest of its visit, packed small because every checkpoint copies the queue.
    pub(super) parent: State,
    pub(super) action: Option<Move>,
    pub(super) times: u16,
}

impl Queued {
    pub fn visit(&self) -> Visit {
        Visit {
            link: self.action.map(|action| (self.parent, action)),
            depth: self.depth,
            times: self.times.into(),
        }
    }
}

/// A state on a stack, and how many actions it has tried: `di + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stacked {
    pub state: State,
    pub tried: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frontier {
    Queue(VecDeque<Queued>),
    Stack(Pile<Stacked>),
    /// A queued state's visit may yet be bettered, so it stays here until it is dequeued.
    Priority(Priority, FxHashMap<State, Queued>),
}

impl Frontier {
    #[inline]
    pub fn size(&self) -> usize {
        match self {
            Self::Queue(queue) => queue.len(),
            Self::Stack(stack) => stack.len(),
            Self::Priority(_, queue) => queue.len(),
        }
    }

    /// Roughly the bytes that keeping a clone costs.
    pub(super) fn footprint(&self) -> usize {
        match self {
            Self::Queue(queue) => queue.len() * size_of::<Queued>(),
            Self::Stack(stack) => stack.footprint(),
            Self::Priority(_, queue) => queue.capacity() * size_of::<(State, Queued)>(),
        }
    }
}
