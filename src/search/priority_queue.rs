//! The queue of a best-first search.

use std::{cmp::Ordering, collections::BinaryHeap};

use super::{Cost, tree::Node};

/// How far below the top of the express lane an entry may still be slipped in.
const REACH: usize = 4;

/// Hands out the entry with the least priority, then the least h, then the earliest node.
///
/// A new entry is often the next to leave, and would climb a whole heap only to be taken off it.
/// So those that beat the rest wait in a sorted express lane instead.
#[derive(Clone)]
pub struct PriorityQueue {
    heap: BinaryHeap<Entry>,
    /// The best is last.
    express: Vec<Entry>,
}

impl PriorityQueue {
    pub fn new() -> Self {
        Self { heap: BinaryHeap::new(), express: Vec::new() }
    }

    #[inline(always)]
    pub fn push(&mut self, priority: Cost, h: Cost, node: Node) {
        let entry = Entry { priority, h, node };
        if self.heap.peek().is_none_or(|best| entry > *best) {
            let better =
                self.express.iter().rev().take(REACH).take_while(|&other| *other > entry).count();
            if better < REACH {
                return self.express.insert(self.express.len() - better, entry);
            }
        }
        self.heap.push(entry);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Node> {
        let entry = if self.express.last() > self.heap.peek() {
            self.express.pop()
        } else {
            self.heap.pop()
        };
        entry.map(|entry| entry.node)
    }

    pub fn footprint(&self) -> usize {
        (self.heap.len() + self.express.len()) * size_of::<Entry>()
    }
}

#[derive(Clone)]
struct Entry {
    priority: Cost,
    h: Cost,
    node: Node,
}

impl Entry {
    #[inline(always)]
    fn rank(&self) -> (u128, Node) {
        (u128::from(self.priority.0) << 64 | u128::from(self.h.0), self.node)
    }
}

impl Ord for Entry {
    /// The greater entry is the one to leave first.
    #[inline(always)]
    fn cmp(&self, other: &Self) -> Ordering {
        other.rank().cmp(&self.rank())
    }
}

impl PartialOrd for Entry {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.node == other.node
    }
}

impl Eq for Entry {}
