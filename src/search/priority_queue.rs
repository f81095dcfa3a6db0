//! The queue of a best-first search.

use std::{cmp::Ordering, collections::BinaryHeap};

use super::{
    cost::Cost,
    node::{Node, Rank},
};

/// Hands out the node with the least [`order`].
#[derive(Clone)]
pub struct PriorityQueue<S>(BinaryHeap<Entry<S>>);

/// The least priority leaves first, then the least h, then the earliest entry.
pub fn order(rank: Rank, number: u32) -> (Cost, Cost, u32) {
    (rank.f, rank.h, number)
}

impl<S> PriorityQueue<S> {
    pub fn new() -> Self {
        Self(BinaryHeap::new())
    }

    pub fn push(&mut self, node: Node<S>, rank: Rank) {
        self.0.push(Entry { node, rank });
    }

    pub fn pop(&mut self) -> Option<(Node<S>, Rank)> {
        self.0.pop().map(|entry| (entry.node, entry.rank))
    }

    pub fn footprint(&self) -> usize {
        self.0.len() * size_of::<Entry<S>>()
    }
}

#[derive(Clone)]
struct Entry<S> {
    node: Node<S>,
    rank: Rank,
}

impl<S> Ord for Entry<S> {
    /// Reversed, because the heap hands out its greatest entry.
    fn cmp(&self, other: &Self) -> Ordering {
        order(other.rank, other.node.number).cmp(&order(self.rank, self.node.number))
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
