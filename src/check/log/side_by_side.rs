//! The student's run, to show beside the right one.

use super::{
    diagnosis::{Diagnosis, Parting},
    fit::Fit,
    mistake::Cause,
    mistaken::Mistaken,
    read::Change,
};
use crate::{
    run::{Algo, Frontier, Method, Search, Step},
    search::{Event, Marking, Node, Problem},
};

/// How far the student's run goes on after the parting, and its most steps in all.
const STEPS_AFTER: usize = 2_000;
const MOST_STEPS: usize = 500_000;

/// Steps count from 1, as in a trace.
#[derive(Clone, Debug)]
pub struct SideBySide {
    /// The step of the right run at which they part.
    pub right_step: u64,
    /// The step of the right run whose line of the program is responsible.
    pub blamed_step: u64,
    /// The student's run: the mistaken search, or else the right steps and then the student's line.
    pub steps: Vec<Step>,
    /// The step of that run at which they part, or its last if it stops before then.
    pub step: u64,
    /// A search with the kind of frontier that `steps` has. A queue's wrong end makes it a stack.
    pub method: Method,
}

impl Diagnosis {
    /// `None` if the log is right.
    pub fn side_by_side(&self) -> Option<SideBySide> {
        let (parting, measured) = (self.parting.as_ref()?, self.puzzle.measured_for(self.method));
        let right_step = parting.right.step;
        let right = || Search::new(self.method, &measured).take(right_step as usize);
        let Some(habits) = parting.habits else {
            let (steps, blamed_step) =
                self.with_own_line(parting, right().take(MOST_STEPS).collect());
            let (step, method) = (steps.len() as u64, self.method);
            return Some(SideBySide { right_step, blamed_step, steps, step, method });
        };
        let theirs = || Mistaken::new(&measured, habits, &parting.order);
        let step = step_of_entry(parting, right(), theirs());
        let steps: Vec<_> = theirs().take((step + STEPS_AFTER).min(MOST_STEPS)).collect();
        let algo = match (self.method.frontier(), habits.takes_other_end) {
            (Frontier::Queue, true) => Algo::Lifo,
            (Frontier::Stack, true) => Algo::Bfs,
            _ => self.method.algo,
        };
        let marking = if habits.marks_on_adding { Marking::Add } else { Marking::Remove };
        Some(SideBySide {
            right_step,
            blamed_step: blame(parting.cause, right, theirs()).unwrap_or(right_step),
            step: step.min(steps.len()) as u64,
            steps,
            method: Method { algo, marking, ..self.method },
        })
    }

    /// The right steps before the parting, then the student's addition if some action is aimed at
    /// it. Also the step of the right run that this takes the place of.
    fn with_own_line(&self, parting: &Parting, mut steps: Vec<Step>) -> (Vec<Step>, u64) {
        let Fit { last_match, step, expected, .. } = parting.right;
        steps.truncate(step as usize - usize::from(expected.is_some()));
        let is_addition =
            |change| change != Some(Change::Remove) && parting.view != Some(Change::Remove);
        let own = parting.entry.filter(|it| is_addition(it.change)).and_then(|it| it.state);
        let refuses = |(at, event): (u64, &Step)| {
            at >= last_match
                && matches!(*event, Event::Reject { target, .. } if Some(target) == own)
        };
        if let Some(refusal) = (0..).zip(&steps).position(refuses) {
            steps.truncate(refusal);
        }
        let blamed = step.min(steps.len() as u64 + 1);
        let (mut trying, mut added) = (Vec::new(), 0);
        for event in &steps {
            match (*event, self.method.holds_path()) {
                (Event::Push { facts, .. }, true) => trying.push(facts.node),
                (Event::Pop { .. }, true) => drop(trying.pop()),
                (Event::Pop { facts, .. } | Event::Dequeue { facts, .. }, _) => {
                    trying = vec![facts.node]
                }
                (Event::Push { .. } | Event::Enqueue { .. }, _) => added += 1,
                _ => {}
            }
        }
        let line = trying.last().zip(own).and_then(|(&from, state)| {
            let mut actions = self.puzzle.actions().iter().copied();
            let action = actions.find(|&action| self.puzzle.target(from.state, action) == state)?;
            let depth = from.depth + 1;
            let node =
                Node { state, depth, number: if self.method.holds_path() { depth } else { added } };
            let add = if self.method.has_stack() { Event::push } else { Event::enqueue };
            Some(add(node, Some((from, action))))
        });
        steps.extend(line);
        (steps, if line.is_some() { blamed } else { step })
    }
}

/// The step of the student's run that makes the first line that differs.
fn step_of_entry(
    parting: &Parting,
    right: impl Iterator<Item = Step>,
    theirs: impl Iterator<Item = Step>,
) -> usize {
    let is_shown = |event: &Step| match event {
        Event::Push { .. } | Event::Enqueue { .. } => parting.view != Some(Change::Remove),
        Event::Pop { .. } | Event::Dequeue { .. } => parting.view != Some(Change::Add),
        _ => false,
    };
    let (mut right, mut last) = (right.filter(is_shown), 0);
    let mut theirs = (1..).zip(theirs.take(MOST_STEPS)).inspect(|&(step, _)| last = step);
    let state = parting.entry.and_then(|entry| entry.state);
    let differs = |(_, event): &(usize, Step)| {
        let is_skipped = matches!(event, Event::Skip { .. }) && parting.view != Some(Change::Add);
        let key = |event: Step| (event.state(), event.action());
        is_shown(event) && right.next().map(key) != Some(key(*event))
            || is_skipped && event.state() == state
    };
    theirs.find(differs);
    last
}

/// The mistake is made before it shows. Where the two runs first differ at all, one of them refuses
/// a state that the other adds, and the step to blame is the one that last set or cleared its mark.
fn blame<R: Iterator<Item = Step>>(
    cause: Cause,
    right: impl Fn() -> R,
    theirs: impl Iterator<Item = Step>,
) -> Option<u64> {
    let aim = |event: Step| match event {
        Event::Reject { target, .. } => (Some(target), true),
        _ => (event.state(), false),
    };
    let searching = (1..).zip(right()).filter(|(_, event)| event.is_searching());
    let ((fork, event), _) =
        searching.zip(theirs).find(|&((_, right), own)| aim(right) != aim(own))?;
    let is_about = |earlier: Step| earlier.state() == aim(event).0;
    let is_to_blame = |earlier: Step| match (cause, earlier) {
        (Cause::MarkNotCleared | Cause::MarkCleared, Event::Pop { .. }) => is_about(earlier),
        (Cause::DirectionRestarts, Event::Pop { .. }) => true,
        (
            Cause::MarkedLate | Cause::NeverMarked | Cause::StartNotMarked,
            Event::Push { .. } | Event::Enqueue { .. },
        ) => is_about(earlier),
        _ => false,
    };
    let blamed = (1..fork).zip(right()).filter(|&(_, earlier)| is_to_blame(earlier)).last();
    Some(blamed.map_or(fork, |(step, _)| step))
}
