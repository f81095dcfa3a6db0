//! What every search says once it has stopped looking.

use std::sync::Arc;

use super::Event;

/// The events after the goal is reached: `found`, the `parent` links if any, then the `walk`.
#[derive(Clone, Debug)]
pub struct Ending<S, A> {
    start: S,
    /// Each state of the answer after the start, with the action that reaches it.
    moves: Arc<Vec<(S, A)>>,
    links: usize,
    told: usize,
}

impl<S: Copy, A: Copy> Ending<S, A> {
    /// A queue search has to follow its parent links back before it can walk the answer.
    pub fn by_parents(start: S, moves: Vec<(S, A)>) -> Self {
        Self { links: moves.len(), ..Self::direct(start, moves) }
    }

    /// A stack search needs no links: the stack is the answer.
    pub fn direct(start: S, moves: Vec<(S, A)>) -> Self {
        Self { start, moves: Arc::new(moves), links: 0, told: 0 }
    }

    fn state_after(&self, moves: usize) -> S {
        moves.checked_sub(1).map_or(self.start, |last| self.moves[last].0)
    }
}

impl<S: Copy, A: Copy> Iterator for Ending<S, A> {
    type Item = Event<S, A>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let event = if self.told == 0 {
            Event::Found { state: self.state_after(self.moves.len()) }
        } else if let Some(link) = self.links.checked_sub(self.told) {
            Event::Parent { state: self.state_after(link), action: self.moves[link].1 }
        } else {
            let &(state, action) = self.moves.get(self.told - self.links - 1)?;
            Event::Walk { state, action }
        };
        self.told += 1;
        Some(event)
    }
}

/// A count of actions tried that leaves none to try, so a queue search turns to its [`Phase`].
pub const NOT_TRYING: usize = usize::MAX;

/// How far a search has got.
#[derive(Clone, Debug)]
pub enum Phase<S, A> {
    Start,
    Searching,
    Found(Ending<S, A>),
    Exhausted,
}
