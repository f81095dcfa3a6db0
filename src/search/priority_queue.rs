//! The queue of a best-first search.

use std::{cmp::Ordering, collections::BinaryHeap};

use super::{
    cost::Cost,
    node::{Node, Rank},
};

/// Which entry leaves first, of those with the same priority.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ties {
    /// The one with the smaller h, and then the earlier.
    #[default]
    SmallerH,
    /// The earlier.
    First,
    /// The later.
    Last,
}

impl Ties {
    /// The entry with the least of these leaves first.
    pub(crate) fn order(self, rank: Rank, number: u32) -> (Cost, Cost, u32) {
        match self {
            Self::SmallerH => (rank.f, rank.h, number),
            Self::First => (rank.f, Cost::ZERO, number),
            Self::Last => (rank.f, Cost::ZERO, u32::MAX - number),
        }
    }
}

#[derive(Clone)]
pub struct PriorityQueue<S> {
    heap: BinaryHeap<Entry<S>>,
    ties: Ties,
}

impl<S> PriorityQueue<S> {
    pub fn new(ties: Ties) -> Self {
        Self { heap: BinaryHeap::new(), ties }
    }

    pub fn push(&mut self, node: Node<S>, rank: Rank) {
        self.heap.push(Entry { node, rank, ties: self.ties });
    }

    pub fn pop(&mut self) -> Option<(Node<S>, Rank)> {
        self.heap.pop().map(|entry| (entry.node, entry.rank))
    }

    pub fn footprint(&self) -> usize {
        self.heap.len() * size_of::<Entry<S>>()
    }
}

#[derive(Clone)]
struct Entry<S> {
    node: Node<S>,
    rank: Rank,
    ties: Ties,
}

impl<S> Ord for Entry<S> {
    /// Reversed, because the heap hands out its greatest entry.
    fn cmp(&self, other: &Self) -> Ordering {
        let order = |entry: &Self| self.ties.order(entry.rank, entry.node.number);
        other.rank.f.cmp(&self.rank.f).then_with(|| order(other).cmp(&order(self)))
    }
}

impl<S> PartialOrd for Entry<S> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<S> PartialEq for Entry<S> {
    fn eq(&self, other: &Self) -> bool {
        self.node.number == other.node.number
    }
}

impl<S> Eq for Entry<S> {}
