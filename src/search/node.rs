//! A state as a search holds it, and what an event says about it.

use super::cost::Cost;

/// One entry of a queue or a stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node<S> {
    pub state: S,
    /// Its index in the textbook's array: 0 for the start.
    pub number: u32,
    /// The moves from the start.
    pub depth: u32,
}

impl<S> Node<S> {
    pub fn start(state: S) -> Self {
        Self { state, number: 0, depth: 0 }
    }
}

/// What a best-first search knows of a node: the cost so far, the estimate, and the priority.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rank {
    pub g: Cost,
    pub h: Cost,
    pub f: Cost,
}

/// The rest of what the search knew at an event, so that nobody has to work it out again.
#[derive(Clone, Copy, Debug)]
pub struct Facts<S> {
    pub(crate) node: Node<S>,
    /// Given when a node is added, unless it is the start.
    pub(crate) parent: Option<Node<S>>,
    /// Given by the best-first searches. At a goal, every search gives g.
    pub(crate) rank: Rank,
}

impl<S> From<Node<S>> for Facts<S> {
    fn from(node: Node<S>) -> Self {
        Self { node, parent: None, rank: Rank::default() }
    }
}

/// Users of the library cannot see the facts, so events that look alike to them are equal.
impl<S> PartialEq for Facts<S> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<S> Eq for Facts<S> {}
