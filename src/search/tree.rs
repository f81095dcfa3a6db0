//! The parent links of a queue search.

use super::pile::Pile;

/// An entry's number, in the order of enqueueing. The start is [`ROOT`].
pub type Node = u32;

pub const ROOT: Node = 0;

/// For each node after the root: its parent, and the action that leads from there.
#[derive(Clone, Debug)]
pub struct Tree<A>(Pile<(Node, A)>);

impl<A: Copy> Tree<A> {
    pub fn new(state_count: usize) -> Self {
        Self(Pile::with_capacity(state_count))
    }

    #[inline(always)]
    pub fn add(&mut self, parent: Node, action: A) -> Node {
        self.0.push((parent, action));
        self.0.len() as Node
    }

    /// The actions that lead from the root to `node`.
    pub fn route(&self, mut node: Node) -> Vec<A> {
        let mut actions = Vec::with_capacity(self.0.len().min(256));
        while let Some(&(parent, action)) = node.checked_sub(1).and_then(|n| self.0.get(n as usize))
        {
            actions.push(action);
            node = parent;
        }
        actions.reverse();
        actions
    }

    pub fn footprint(&self) -> usize {
        self.0.footprint()
    }
}
