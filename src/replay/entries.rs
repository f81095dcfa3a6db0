//! What a search's queue or stack holds.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::{
    run::{Frontier, State},
    search::{Facts, Rank, order, pile::Pile},
};

/// A state in a queue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Queued {
    pub state: State,
    pub number: u32,
    pub depth: u32,
    /// The step at which it joined.
    pub since: u32,
    pub rank: Rank,
}

impl Queued {
    pub(super) fn new(Facts { node, rank, .. }: Facts<State>, step: u64) -> Self {
        Self { state: node.state, number: node.number, depth: node.depth, since: step as u32, rank }
    }
}

/// A state on a stack, and how many actions it has tried: `di + 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stacked {
    pub state: State,
    pub tried: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entries {
    Queue(VecDeque<Queued>),
    Stack(Pile<Stacked>),
    /// A cheaper way to a state takes the place of its entry.
    Ranked(FxHashMap<State, Queued>),
}

impl Entries {
    pub(super) fn new(frontier: Frontier) -> Self {
        match frontier {
            Frontier::Queue => Self::Queue(VecDeque::new()),
            Frontier::Path => Self::Stack(Pile::default()),
            Frontier::Ranked(_) => Self::Ranked(FxHashMap::default()),
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, entry: Queued) {
        match self {
            Self::Queue(queue) => queue.push_back(entry),
            Self::Stack(stack) => stack.push(Stacked { state: entry.state, tried: 0 }),
            Self::Ranked(queue) => drop(queue.insert(entry.state, entry)),
        }
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, state: State) {
        match self {
            Self::Queue(queue) => drop(queue.pop_front()),
            Self::Stack(stack) => drop(stack.pop()),
            Self::Ranked(queue) => drop(queue.remove(&state)),
        }
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Queue(queue) => queue.len(),
            Self::Stack(stack) => stack.len(),
            Self::Ranked(queue) => queue.len(),
        }
    }

    pub fn stack(&self) -> Option<&Pile<Stacked>> {
        if let Self::Stack(stack) = self { Some(stack) } else { None }
    }

    /// The first `most` entries of a queue, in the order they would leave.
    pub fn front(&self, most: usize) -> Vec<Queued> {
        match self {
            Self::Queue(queue) => queue.iter().take(most).copied().collect(),
            Self::Stack(_) => Vec::new(),
            Self::Ranked(queue) => {
                let key = |entry: &&Queued| order(entry.rank, entry.number);
                let mut entries: Vec<_> = queue.values().collect();
                if most < entries.len() {
                    entries.select_nth_unstable_by_key(most, key);
                    entries.truncate(most);
                }
                entries.sort_unstable_by_key(key);
                entries.into_iter().copied().collect()
            }
        }
    }

    /// The entry that joined a queue last.
    pub fn newest(&self) -> Option<Queued> {
        match self {
            Self::Queue(queue) => queue.back().copied(),
            Self::Stack(_) => None,
            Self::Ranked(queue) => queue.values().max_by_key(|entry| entry.number).copied(),
        }
    }

    /// A state's entry in a queue.
    pub fn find(&self, state: State) -> Option<Queued> {
        match self {
            Self::Queue(queue) => queue.iter().find(|entry| entry.state == state).copied(),
            Self::Stack(_) => None,
            Self::Ranked(queue) => queue.get(&state).copied(),
        }
    }

    /// Roughly the bytes that keeping a clone costs.
    pub(super) fn footprint(&self) -> usize {
        match self {
            Self::Queue(queue) => queue.len() * size_of::<Queued>(),
            Self::Stack(stack) => stack.footprint(),
            Self::Ranked(queue) => queue.capacity() * size_of::<(State, Queued)>(),
        }
    }
}
