//! What every search says once it has stopped looking.

use std::sync::Arc;

use super::{Event, Problem};

/// The events after the goal is reached: `found`, the `parent` links if any, then the `walk`.
#[derive(Clone, Debug)]
pub struct Ending<S, A> {
    start: S,
    moves: Arc<[(S, A)]>,
    links: usize,
    told: usize,
}

impl<S: Copy, A: Copy> Ending<S, A> {
    /// A queue search has to follow its parent links back before it can walk the answer.
    #[cold]
    pub fn by_parents<P: Problem<State = S, Action = A>>(problem: &P, route: &[A]) -> Self {
        Self { links: route.len(), ..Self::direct(problem, route) }
    }

    /// A stack search needs no links: the stack is the answer.
    #[cold]
    pub fn direct<P: Problem<State = S, Action = A>>(problem: &P, route: &[A]) -> Self {
        let start = problem.start();
        let mut state = start;
        let moves = route.iter().map(|&action| {
            state = problem.apply(state, action).unwrap_or(state);
            (state, action)
        });
        Self { start, moves: moves.collect(), links: 0, told: 0 }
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

/// How far a search has got.
#[derive(Clone, Debug)]
pub enum Phase<S, A> {
    Start,
    Searching,
    Found(Ending<S, A>),
    Exhausted,
}
