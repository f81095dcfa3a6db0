//! Running a search to its end, for what `solve` prints.

use super::{
    method::Method,
    puzzle::{Puzzle, each_puzzle},
    route::Route,
    search::{ROOM, Search},
    tour::Tour,
};
use crate::{
    puzzle::{Move, Rules},
    search::{Cost, EVENT_NAMES, Event},
};

#[derive(Default)]
pub struct Outcome {
    /// The answer, or the cheapest if there are several.
    pub route: Option<Route>,
    /// How often each of [`EVENT_NAMES`] occurred.
    pub counts: [u64; EVENT_NAMES.len()],
    pub found: u64,
    /// If the puzzle lists its visits, and they are not too many to keep.
    pub tour: Option<Tour>,
}

/// Why a search was not run to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    Steps,
    Room,
}

impl Outcome {
    /// How many times a state began to have its moves tried. The goal never counts.
    /// The steps must have been counted.
    pub fn expanded(&self, method: Method) -> u64 {
        let count = |name| {
            EVENT_NAMES.iter().position(|&other| other == name).map_or(0, |at| self.counts[at])
        };
        match (method.holds_path(), method.tests_on_removal()) {
            (true, _) => count("push") - self.found,
            (false, true) => count("dequeue") + count("pop") - self.found,
            (false, false) => count("dequeue"),
        }
    }

    /// It may take `limit` steps. With no limit the steps need not be counted, which is
    /// quicker, and `counts` may stay 0. A search for every path hands each to `report`, and stops
    /// with any error from it.
    pub fn of<E>(
        puzzle: &Puzzle,
        method: Method,
        limit: Option<u64>,
        report: impl FnMut(&Route) -> Result<(), E>,
    ) -> Result<Result<Self, Stopped>, E> {
        let most = limit.unwrap_or(u64::MAX);
        // Each puzzle and each search gets a loop of its own, with nothing to look up at each step.
        each_puzzle!(&puzzle.measured_for(method), it => match Search::within(ROOM, method, it) {
            Search::PlainQueue(search) if limit.is_none() => run(it, search, method, |_, _| true, report),
            Search::PlainQueue(search) => run(it, search, method, tally(most), report),
            Search::Path(search) => run(it, search, method, tally(most), report),
            Search::Ranked(search) => run(it, search, method, tally(most), report),
            mut search => {
                let outcome = run(it, &mut search, method, tally(most), report)?;
                Ok(if search.is_out_of_room() { Err(Stopped::Room) } else { outcome })
            }
        })
    }
}

/// Counts a step of some kind, and says whether the limit allows it.
fn tally(mut left: u64) -> impl FnMut(&mut Outcome, usize) -> bool {
    move |outcome, kind| {
        outcome.counts[kind] += 1;
        left.checked_sub(1).inspect(|&rest| left = rest).is_some()
    }
}

fn run<P: Rules, E>(
    puzzle: &P,
    search: impl Iterator<Item = Event<P::State, P::Action>>,
    method: Method,
    mut tally: impl FnMut(&mut Outcome, usize) -> bool,
    mut report: impl FnMut(&Route) -> Result<(), E>,
) -> Result<Result<Outcome, Stopped>, E> {
    let numbered = |from, action, state| {
        let place =
            (0..puzzle.action_count(from)).position(|at| puzzle.action_at(from, at) == action);
        (place.unwrap_or(0) as Move, puzzle.key(state))
    };
    let mut walker = puzzle.start();
    let finds_all = method.finds_all();
    let mut outcome =
        Outcome { tour: puzzle.lists_visits().then(|| Tour::new(method)), ..Outcome::default() };
    // With every path there is no walk, so the stack is followed as it grows and shrinks.
    let (mut stack, mut least) = (Route::default(), Cost::ZERO);
    for event in search {
        if !tally(&mut outcome, event.kind()) {
            return Ok(Err(Stopped::Steps));
        }
        if puzzle.lists_visits() {
            outcome.tour.take_if(|tour| !tour.note(&event, |state| puzzle.key(state)));
        }
        match event {
            Event::Found { facts, .. } => {
                outcome.found += 1;
                if finds_all {
                    report(&stack)?;
                }
                if outcome.route.is_none() || facts.rank.g < least {
                    least = facts.rank.g;
                    outcome.route.insert(stack.clone()).0.reserve(facts.node.depth as usize);
                }
            }
            Event::Walk { state, action } => {
                let from = std::mem::replace(&mut walker, state);
                outcome.route.get_or_insert_default().0.push(numbered(from, action, state))
            }
            Event::Push { state, action: Some(action), .. } if finds_all => {
                stack.0.extend(event.parent().map(|from| numbered(from, action, state)))
            }
            Event::Pop { .. } => drop(stack.0.pop()),
            _ => {}
        }
    }
    Ok(Ok(outcome))
}
