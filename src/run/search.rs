//! Any search behind one type.

use std::sync::Arc;

use super::method::{Frontier, Method};
use crate::search::{
    self, BestFirst, Bfs, Event, Footprint, Ids, Lifo, PlainBfs, Problem, StackSearch,
};

/// The most entries that a search may add where nothing else bounds it. They take under 1 GB.
pub const ROOM: u32 = 7_000_000;

/// A source of steps.
#[derive(Clone)]
pub enum Search<P: Problem> {
    PlainQueue(PlainBfs<P>),
    Queue(Bfs<P>),
    Stack(Lifo<P>),
    Path(StackSearch<P>),
    Deepening(Ids<P>),
    Ranked(BestFirst<P>),
    /// A search that stops short rather than keep too many entries.
    Capped(Box<Self>, Cap),
    OutOfRoom,
    /// Steps that a person chose, and how many have been taken.
    Script(Arc<[Event<P::State, P::Action>]>, usize),
}

#[derive(Clone, Copy)]
pub struct Cap {
    room: u32,
    added: u32,
    keeps_all: bool,
}

impl<P: Problem> Search<P> {
    pub fn new(method: Method, problem: P) -> Self {
        let Method { goal_test, marking, .. } = method;
        match method.frontier() {
            Frontier::Queue if !method.tests_on_removal() => {
                Self::PlainQueue(PlainBfs::new(problem))
            }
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
            Frontier::Ranked => {
                let search = BestFirst::new(problem, method.priority().unwrap_or_default());
                Self::Ranked(search.marking(marking).ties(method.ties()))
            }
        }
    }

    /// The same, but if nothing else bounds its memory, it keeps at most `room` entries.
    pub fn within(room: u32, method: Method, problem: P) -> Self {
        let is_bounded = method.is_bounded_on(&problem);
        let search = Self::new(method, problem);
        let cap = Cap { room, added: 0, keeps_all: !method.clears_marks() };
        if is_bounded { search } else { Self::Capped(Box::new(search), cap) }
    }

    /// Whether it may end in the middle of its searching.
    pub fn may_be_cut_short(&self) -> bool {
        matches!(self, Self::Capped(..) | Self::Script(..))
    }

    pub fn is_out_of_room(&self) -> bool {
        matches!(self, Self::OutOfRoom)
    }

    #[inline(never)]
    fn next_within_room(&mut self) -> Option<Event<P::State, P::Action>> {
        let Self::Capped(search, cap) = self else { return None };
        let event = search.next()?;
        if let Event::Enqueue { facts, .. } | Event::Push { facts, .. } = event {
            // A path's entries are numbered by depth, but it may keep a mark for each that it has had.
            cap.added += u32::from(cap.keeps_all);
            if facts.node.number.max(cap.added) > cap.room {
                *self = Self::OutOfRoom;
                return None;
            }
        }
        Some(event)
    }

    /// Roughly the bytes that keeping this clone costs.
    pub fn footprint(&self) -> usize {
        match self {
            Self::PlainQueue(search) => search.footprint(),
            Self::Queue(search) => search.footprint(),
            Self::Stack(search) => search.footprint(),
            Self::Path(search) => search.footprint(),
            Self::Deepening(search) => search.footprint(),
            Self::Ranked(search) => search.footprint(),
            Self::Capped(search, _) => search.footprint(),
            Self::OutOfRoom | Self::Script(..) => 0,
        }
    }
}

impl<P: Problem> Iterator for Search<P> {
    type Item = Event<P::State, P::Action>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        match self {
            Self::PlainQueue(search) => search.next(),
            Self::Queue(search) => search.next(),
            Self::Stack(search) => search.next(),
            Self::Path(search) => search.next(),
            Self::Deepening(search) => search.next(),
            Self::Ranked(search) => search.next(),
            Self::Capped(..) | Self::OutOfRoom => self.next_within_room(),
            Self::Script(steps, taken) => steps.get(*taken).copied().inspect(|_| *taken += 1),
        }
    }
}
