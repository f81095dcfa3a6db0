//! Any search behind one type.

use std::sync::Arc;

use super::method::{Frontier, Method};
use crate::search::{self, BestFirst, Bfs, Event, Ids, Lifo, Problem, StackSearch};

/// A source of steps.
#[derive(Clone)]
pub enum Search<P: Problem> {
    Queue(Bfs<P>),
    Stack(Lifo<P>),
    Path(StackSearch<P>),
    Deepening(Ids<P>),
    Ranked(BestFirst<P>),
    /// Steps that a person chose, and how many have been taken.
    Script(Arc<[Event<P::State, P::Action>]>, usize),
}

impl<P: Problem> Search<P> {
    pub fn new(method: Method, problem: P) -> Self {
        let Method { goal_test, marking, ties, .. } = method;
        match method.frontier() {
            Frontier::Queue => {
                Self::Queue(search::bfs(problem).goal_test(goal_test).marking(marking))
            }
            Frontier::Stack => Self::Stack(search::lifo(problem).marking(marking)),
            Frontier::Path if method.deepens() => Self::Deepening(search::ids(problem)),
            Frontier::Path if method.finds_all() => {
                Self::Path(search::backtrack(problem).all_paths())
            }
            Frontier::Path if method.clears_marks() => Self::Path(search::backtrack(problem)),
            Frontier::Path => Self::Path(search::dfs(problem)),
            Frontier::Ranked(priority) => {
                Self::Ranked(BestFirst::new(problem, priority).marking(marking).ties(ties))
            }
        }
    }

    /// Roughly the bytes that keeping this clone costs.
    pub fn footprint(&self) -> usize {
        match self {
            Self::Queue(search) => search.footprint(),
            Self::Stack(search) => search.footprint(),
            Self::Path(search) => search.footprint(),
            Self::Deepening(search) => search.footprint(),
            Self::Ranked(search) => search.footprint(),
            Self::Script(..) => 0,
        }
    }
}

impl<P: Problem> Iterator for Search<P> {
    type Item = Event<P::State, P::Action>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        match self {
            Self::Queue(search) => search.next(),
            Self::Stack(search) => search.next(),
            Self::Path(search) => search.next(),
            Self::Deepening(search) => search.next(),
            Self::Ranked(search) => search.next(),
            Self::Script(steps, taken) => steps.get(*taken).copied().inspect(|_| *taken += 1),
        }
    }
}
