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

    /// Whether it is the first of its layer, in a queue that `previous` has just left.
    pub fn begins_layer(&self, previous: &Self) -> bool {
        self.number == 0 || self.depth > previous.depth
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts<S> {
    pub(crate) node: Node<S>,
    /// Given when a node is added, unless it is the start.
    pub(crate) parent: Option<Node<S>>,
    /// Given by the searches that go by cost. At a goal, every search gives g.
    pub(crate) rank: Rank,
    pub(crate) is_ranked: bool,
    /// Whether this removal turns a corner: to a queue's next layer, to a greater f, or back from a
    /// dead end.
    pub(crate) begins_level: bool,
    pub(crate) side: Option<Side>,
}

/// The same for a refused move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RefusalFacts {
    /// The g + h that was over the bound, if that is why.
    pub(crate) f: Cost,
    pub(crate) side: Option<Side>,
}

/// One of the two searches of [`bidirectional`](super::bidirectional).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// It goes forwards from the start.
    Start,
    /// It goes backwards from the goals.
    Goal,
}

impl Side {
    /// Its name in a trace.
    pub fn name(self) -> &'static str {
        if self == Self::Start { "start" } else { "goal" }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Start { Self::Goal } else { Self::Start }
    }
}

impl<S> From<Node<S>> for Facts<S> {
    fn from(node: Node<S>) -> Self {
        Self {
            node,
            parent: None,
            rank: Rank::default(),
            is_ranked: false,
            begins_level: false,
            side: None,
        }
    }
}
