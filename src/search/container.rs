//! What holds the states that wait to be explored.

use std::collections::VecDeque;

use super::{
    cost::Cost,
    marking::Marking,
    node::{Node, Rank},
    pile::Pile,
    problem::Problem,
};

/// Which entry a container gives back.
#[derive(PartialEq, Eq)]
pub enum Leaves {
    Oldest,
    Newest,
    Least,
}

/// Only a priority queue has any use for a cost or a rank.
pub trait Container<P: Problem> {
    const LEAVES: Leaves;

    fn add(&mut self, problem: &P, node: Node<P::State>, g: Cost) -> Rank;

    fn remove(&mut self, problem: &P) -> Option<(Node<P::State>, Rank)>;

    /// Whether the state with this key waits already, at a cost of `g` or less.
    fn holds_as_cheaply(&self, _key: u64, _g: Cost) -> bool {
        false
    }

    /// Gets ready for a choice of marking, and returns when the search itself is to mark.
    fn marking_for(&mut self, marking: Marking) -> Marking {
        marking
    }

    /// Roughly the bytes that keeping a clone costs.
    fn footprint(&self) -> usize;
}

pub type Queue<S> = VecDeque<Node<S>>;
pub type Stack<S> = Pile<Node<S>>;

impl<P: Problem> Container<P> for Queue<P::State> {
    const LEAVES: Leaves = Leaves::Oldest;

    fn add(&mut self, _: &P, node: Node<P::State>, _: Cost) -> Rank {
        self.push_back(node);
        Rank::default()
    }

    fn remove(&mut self, _: &P) -> Option<(Node<P::State>, Rank)> {
        Some((self.pop_front()?, Rank::default()))
    }

    fn footprint(&self) -> usize {
        self.len() * size_of::<Node<P::State>>()
    }
}

impl<P: Problem> Container<P> for Stack<P::State> {
    const LEAVES: Leaves = Leaves::Newest;

    fn add(&mut self, _: &P, node: Node<P::State>, _: Cost) -> Rank {
        self.push(node);
        Rank::default()
    }

    fn remove(&mut self, _: &P) -> Option<(Node<P::State>, Rank)> {
        Some((self.pop()?, Rank::default()))
    }

    fn footprint(&self) -> usize {
        Pile::footprint(self)
    }
}
