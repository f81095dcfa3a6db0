//! The parent links of a queue search.

use super::{ending::Ending, pile::Pile};

/// An entry's number, in the order of enqueueing. The start is [`ROOT`].
pub type Node = u32;

pub const ROOT: Node = 0;

/// Every state ever enqueued, with its parent and the action that leads from there.
#[derive(Clone, Debug)]
pub struct Tree<S, A> {
    root: S,
    others: Pile<(S, A, Node)>,
}

impl<S: Copy, A: Copy> Tree<S, A> {
    pub fn new(root: S, state_count: usize) -> Self {
        Self { root, others: Pile::with_capacity(state_count) }
    }

    #[inline(always)]
    pub fn add(&mut self, state: S, parent: Node, action: A) -> Node {
        self.others.push((state, action, parent));
        self.others.len() as Node
    }

    #[inline(always)]
    pub fn state(&self, node: Node) -> Option<S> {
        match node.checked_sub(1) {
            Some(at) => self.others.get(at as usize).map(|entry| entry.0),
            None => Some(self.root),
        }
    }

    /// Follows the links back from `goal`.
    pub fn ending(&self, goal: Node) -> Ending<S, A> {
        let (mut moves, mut node) = (Vec::with_capacity(self.others.len().min(1024)), goal);
        while let Some(&(state, action, parent)) =
            node.checked_sub(1).and_then(|at| self.others.get(at as usize))
        {
            moves.push((state, action));
            node = parent;
        }
        moves.reverse();
        Ending::by_parents(self.root, moves)
    }

    pub fn footprint(&self) -> usize {
        self.others.footprint()
    }
}
