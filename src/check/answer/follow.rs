//! Following a proposed path by the puzzle's rules, as far as it is legal.

use std::{cmp::Reverse, mem};

use super::proposal::States;
use crate::{
    check::{
        numbering::Numbering,
        verdict::{Fault, Verdict},
    },
    run::{Move, Parts, Puzzle, Route, State},
    search::{Event, Problem, Reason, bits::Bits},
};

/// One way to read a list of states.
#[derive(Clone, Copy)]
struct Reading<'a> {
    states: &'a States,
    arity: usize,
    numbering: Numbering,
    is_backwards: bool,
}

impl Reading<'_> {
    fn get(self, index: usize) -> (Parts, u32) {
        let last = self.states.len() - 1;
        let (state, line) = self.states.get(if self.is_backwards { last - index } else { index });
        (Parts(self.numbering.read(state)[..self.arity].into()), line)
    }
}

pub struct Follower<'a> {
    puzzle: &'a Puzzle,
    /// The states of the path in hand. It is emptied after each, since making one may be slow.
    visited: Bits,
}

impl<'a> Follower<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, visited: Bits::new(puzzle.state_count()) }
    }

    /// The verdict has no fault for a path that is legal but unfinished.
    pub fn actions(&mut self, actions: &[(Move, u32)]) -> Verdict {
        let mut verdict = Verdict::default();
        for &(action, line) in actions {
            if let Err(fault) = self.take(action, &mut verdict) {
                (verdict.fault, verdict.line) = (Some(fault), Some(line));
                break;
            }
        }
        self.forget(&verdict.route);
        verdict
    }

    /// Follows the reading that fits best. A verdict on each path goes to `report`, up to the last
    /// or a faulty one, which is returned.
    pub fn states(&mut self, states: &States, mut report: impl FnMut(Verdict)) -> Verdict {
        let Some(reading) = self.best_reading(states) else { return Verdict::default() };
        let (puzzle, start) = (self.puzzle, self.puzzle.parts(self.puzzle.start()));
        let (first, line) = reading.get(0);
        let is_implied =
            puzzle.judged().may_omit_start() && self.aim(puzzle.start(), &first).is_some();
        if first == start || is_implied {
            return self.list(reading, (first == start).into(), &mut report);
        }
        // It may have left the start out, or written something else for it.
        let mut tries = [0, 1].map(|from| self.list(reading, from, &mut drop));
        let further = usize::from(tries[1].route.moves() > tries[0].route.moves());
        let verdict = mem::take(&mut tries[further]);
        Verdict { fault: Some(Fault::Begins(first)), line: Some(line), refused: None, ..verdict }
    }

    /// The reading whose ends are the start and a goal, and of those, the one with the fewest
    /// illegal moves. In doubt, the likeliest.
    fn best_reading<'s>(&self, states: &'s States) -> Option<Reading<'s>> {
        let (puzzle, last) = (self.puzzle, states.len().checked_sub(1)?);
        let (arity, numberings) = (puzzle.judged().arity(), puzzle.judged().numberings());
        let readings = [false, true].into_iter().flat_map(|is_backwards| {
            numberings.iter().map(move |&numbering| Reading {
                states,
                arity,
                numbering,
                is_backwards,
            })
        });
        let state = |reading: Reading<'_>, index| puzzle.state_at(&reading.get(index).0.0);
        let ends = |&reading: &Reading<'_>| {
            u8::from(state(reading, 0) == Some(puzzle.start()))
                + u8::from(state(reading, last).is_some_and(|end| puzzle.is_goal(end)))
        };
        let illegal = |&reading: &Reading<'_>| {
            let is_legal =
                |from, to| puzzle.actions().iter().any(|&it| puzzle.apply(from, it) == Ok(to));
            let moves = (0..last).map(|index| state(reading, index).zip(state(reading, index + 1)));
            moves.filter(|pair| !pair.is_some_and(|(from, to)| is_legal(from, to))).count()
        };
        let whole: Vec<_> = readings.clone().filter(|reading| ends(reading) == 2).collect();
        match whole[..] {
            [] => readings.min_by_key(|reading| Reverse(ends(reading))),
            [only] => Some(only),
            _ => whole.into_iter().min_by_key(illegal),
        }
    }

    fn list(
        &mut self,
        reading: Reading<'_>,
        from: usize,
        report: &mut dyn FnMut(Verdict),
    ) -> Verdict {
        let (puzzle, start) = (self.puzzle, self.puzzle.parts(self.puzzle.start()));
        let Reading { numbering, is_backwards, .. } = reading;
        let fresh = || Verdict { numbering, is_backwards, ..Verdict::default() };
        let mut verdict = fresh();
        for (next, line) in (from..reading.states.len()).map(|index| reading.get(index)) {
            let here = verdict.route.end(puzzle);
            if next == start && puzzle.is_goal(here) {
                self.forget(&verdict.route);
                report(mem::replace(&mut verdict, fresh()));
                continue;
            }
            let action = self.aim(here, &next);
            let action = action.ok_or_else(|| puzzle.judged().leap(puzzle.parts(here), next));
            if let Err(fault) = action.and_then(|action| self.take(action, &mut verdict)) {
                (verdict.fault, verdict.line) = (Some(fault), Some(line));
                break;
            }
        }
        self.forget(&verdict.route);
        verdict
    }

    /// The action that is aimed at `next`, whether or not it is allowed.
    fn aim(&self, here: State, next: &Parts) -> Option<Move> {
        let (puzzle, state) = (self.puzzle, self.puzzle.state_at(&next.0));
        puzzle.actions().iter().copied().find(|&action| {
            let target = puzzle.target(here, action);
            state.map_or_else(|| puzzle.parts(target) == *next, |state| state == target)
        })
    }

    fn take(&mut self, action: Move, verdict: &mut Verdict) -> Result<(), Fault> {
        let (puzzle, here) = (self.puzzle, verdict.route.end(self.puzzle));
        let (target, reason) = match puzzle.apply(here, action) {
            Ok(next) if next != puzzle.start() && self.visited.insert(next as usize) => {
                (next, None)
            }
            Ok(next) => (next, Some(Reason::Seen)),
            Err((target, reason)) => (target, Some(reason)),
        };
        if let Some(reason) = reason
            && let Some(fault) = puzzle.judged().refusal(target, reason)
        {
            verdict.refused = Some(Event::reject(here, action, (target, reason)));
            return Err(fault);
        }
        verdict.route.0.push((action, target));
        Ok(())
    }

    fn forget(&mut self, route: &Route) {
        route.0.iter().for_each(|&(_, state)| self.visited.remove(state as usize));
    }
}
