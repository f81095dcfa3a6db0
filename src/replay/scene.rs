//! What the events so far add up to.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::{
    Visit,
    frontier::{Frontier, Queued, Stacked},
    history::History,
};
use crate::{
    choice::choices,
    run::{self, Method, Move, Puzzle, State, Step},
    search::{Cost, Event, Problem, Reason, bits::Bits, pile::Pile},
};

/// How far one key press goes. Each stride stops at some of the steps that the one before stops at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stride {
    #[default]
    Try,
    Move,
    Level,
}

choices!(Stride {
    Try = "try": "Every event",
    Move = "move": "Every event but refused moves",
    Level = "level": "Every new layer of a queue, or dead end of a stack",
});

/// The answer found, or the cheapest if there are several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub moves: u32,
    pub cost: Cost,
    /// Under a stack search, the stack at that moment.
    stack: Pile<Stacked>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// Enqueues or pushes.
    pub added: u64,
    /// Dequeues or pops.
    pub removed: u64,
    pub found: u64,
    /// Different states added.
    pub seen: u64,
    pub largest_frontier: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub step: u64,
    pub event: Option<Step>,
    /// The longest stride that stops at this step.
    pub stop: Stride,
    pub counts: Counts,
    pub frontier: Frontier,
    /// The state that actions are being tried from.
    pub current: Queued,
    /// What came of each action tried since `current` last changed.
    pub verdicts: [Option<Result<(), Reason>>; 8],
    pub answer: Option<Answer>,
    /// The answer's moves that parent links have given and the walk has not yet used.
    pub links: Pile<(Move, State)>,
    pub walked: Pile<(Move, State)>,
    pub seen: Bits,
    /// The states in the frontier.
    pub waiting: Bits,
    /// The states that the parent links led through. Like `path`, it takes no room until needed.
    pub traced: Bits,
    pub path: Bits,
    /// The latest visit of each state that a stack search has entered more than once.
    pub(super) revisits: FxHashMap<State, Visit>,
}

impl Scene {
    pub(super) fn new(puzzle: &Puzzle, method: Option<Method>) -> Self {
        let mut scene = Self {
            step: 0,
            event: None,
            stop: Stride::Level,
            counts: Counts::default(),
            frontier: match method.map(Method::frontier) {
                Some(run::Frontier::Path) => Frontier::Stack(Pile::default()),
                Some(run::Frontier::Ranked(priority)) => {
                    Frontier::Priority(priority, FxHashMap::default())
                }
                Some(run::Frontier::Queue) | None => Frontier::Queue(VecDeque::new()),
            },
            current: Queued { state: puzzle.start(), ..Queued::default() },
            verdicts: [None; 8],
            answer: None,
            links: Pile::default(),
            walked: Pile::default(),
            seen: Bits::new(puzzle.state_count()),
            waiting: Bits::new(puzzle.state_count()),
            traced: Bits::default(),
            path: Bits::default(),
            revisits: FxHashMap::default(),
        };
        if method.is_none() {
            scene.begin_path(puzzle);
        }
        scene
    }

    /// Takes in one event. `history` is given the first time that a run passes this step.
    #[inline(always)]
    pub(super) fn apply(&mut self, event: Step, puzzle: &Puzzle, history: Option<&mut History>) {
        self.step += 1;
        self.stop = Stride::Move;
        match event {
            Event::Reject { action, reason, .. } => {
                self.stop = Stride::Try;
                self.note_try(action, Err(reason));
            }
            Event::Enqueue { state, action, .. } | Event::Push { state, action, .. } => {
                self.add(state, action, puzzle, history);
            }
            Event::Dequeue { state, .. } => self.dequeue(state, puzzle, history),
            Event::Pop { state, .. } => self.pop(state),
            _ => self.conclude(event, puzzle),
        }
        self.event = Some(event);
    }

    #[inline(always)]
    fn note_try(&mut self, action: Move, verdict: Result<(), Reason>) {
        self.verdicts[usize::from(action)] = Some(verdict);
        if let Frontier::Stack(stack) = &mut self.frontier
            && let Some(top) = stack.last_mut()
        {
            top.tried = action + 1;
        }
    }

    #[inline(always)]
    fn turn_to(&mut self, current: Queued) {
        (self.current, self.verdicts) = (current, [None; 8]);
    }

    #[inline(always)]
    fn add(
        &mut self,
        state: State,
        action: Option<Move>,
        puzzle: &Puzzle,
        history: Option<&mut History>,
    ) {
        let mut entry = Queued {
            state,
            since: self.step as u32,
            parent: self.current.state,
            action,
            times: 1,
            ..Queued::default()
        };
        if let Some(action) = action {
            self.note_try(action, Ok(()));
            (entry.depth, entry.g) = (self.current.depth + 1, self.current.g + puzzle.cost(action));
        }
        let visit = entry.visit();
        let new = self.seen.insert(state as usize);
        let mut history = history.filter(|_| new);
        match &mut self.frontier {
            Frontier::Queue(queue) => queue.push_back(entry),
            Frontier::Priority(_, queue) => {
                let latest = queue.entry(state).or_default();
                *latest = Queued { times: latest.times + 1, ..entry };
                history = None;
            }
            Frontier::Stack(stack) => {
                stack.push(Stacked { state, tried: 0 });
                self.turn_to(Queued { state, depth: entry.depth, ..Queued::default() });
                if !new {
                    let latest = self.revisits.entry(state).or_insert(visit);
                    *latest = Visit { times: latest.times + 1, ..visit };
                }
            }
        }
        if let Some(history) = history {
            history.set(state, visit);
        }
        self.waiting.insert(state as usize);
        self.counts.added += 1;
        self.counts.seen += u64::from(new);
        self.counts.largest_frontier = self.counts.largest_frontier.max(self.frontier.size());
    }

    #[inline(always)]
    fn dequeue(&mut self, state: State, puzzle: &Puzzle, history: Option<&mut History>) {
        let (entry, new_level) = match &mut self.frontier {
            Frontier::Priority(priority, queue) => {
                let entry = queue.remove(&state).unwrap_or_default();
                if let Some(history) = history {
                    history.set(state, entry.visit());
                }
                let priority = |entry: Queued| priority.of(entry.g, puzzle.estimate(entry.state));
                (entry, priority(entry) > priority(self.current))
            }
            Frontier::Queue(queue) => {
                let entry = queue.pop_front().unwrap_or_default();
                (entry, entry.depth > self.current.depth)
            }
            Frontier::Stack(_) => return,
        };
        if new_level || self.counts.removed == 0 {
            self.stop = Stride::Level;
        }
        self.turn_to(entry);
        self.waiting.remove(state as usize);
        self.counts.removed += 1;
    }

    #[inline(always)]
    fn pop(&mut self, state: State) {
        let Frontier::Stack(stack) = &mut self.frontier else { return };
        stack.pop();
        // A dead end is a state that refused every move, not one that is backed out through.
        if self.verdicts[0].is_some() {
            self.stop = Stride::Level;
        }
        let depth = stack.len().saturating_sub(1) as u32;
        let top = stack.last().map_or(state, |top| top.state);
        self.turn_to(Queued { state: top, depth, ..Queued::default() });
        self.waiting.remove(state as usize);
        self.counts.removed += 1;
    }

    /// The events that come after the searching.
    fn conclude(&mut self, event: Step, puzzle: &Puzzle) {
        match event {
            Event::Found { state, .. } => self.found(state, puzzle),
            Event::Parent { state, action, .. } => {
                self.links.push((action, puzzle.target(state, action)));
                self.traced.insert(state as usize);
                if state == puzzle.start() {
                    self.stop = Stride::Level;
                }
            }
            Event::Walk { state, action } => {
                self.begin_path(puzzle);
                self.links.pop();
                self.walked.push((action, state));
                self.path.insert(state as usize);
            }
            _ => {
                self.stop = Stride::Level;
                if let Some(answer) = self.answer.clone() {
                    self.begin_path(puzzle);
                    for entry in answer.stack.iter() {
                        self.path.insert(entry.state as usize);
                    }
                }
            }
        }
    }

    fn found(&mut self, goal: State, puzzle: &Puzzle) {
        self.stop = Stride::Level;
        self.counts.found += 1;
        let answer = if let Frontier::Stack(stack) = &self.frontier {
            let moves = stack.iter().filter_map(|entry| entry.tried.checked_sub(1));
            let cost = moves.fold(Cost::ZERO, |sum, action| sum + puzzle.cost(action));
            Answer { moves: self.current.depth, cost, stack: stack.clone() }
        } else {
            self.traced = Bits::new(puzzle.state_count());
            self.traced.insert(goal as usize);
            let entry = match &self.frontier {
                Frontier::Queue(queue) => queue.back().filter(|last| last.state == goal),
                _ => None,
            };
            let entry = entry.unwrap_or(&self.current);
            Answer { moves: entry.depth, cost: entry.g, stack: Pile::default() }
        };
        if self.answer.as_ref().is_none_or(|best| answer.cost < best.cost) {
            self.answer = Some(answer);
        }
    }

    fn begin_path(&mut self, puzzle: &Puzzle) {
        if self.path.footprint() == 0 {
            self.path = Bits::new(puzzle.state_count());
            self.path.insert(puzzle.start() as usize);
        }
    }

    /// Roughly the bytes that keeping this clone costs.
    pub(super) fn footprint(&self) -> usize {
        let sets = [&self.seen, &self.waiting, &self.traced, &self.path].map(Bits::footprint);
        let moves = self.links.footprint() + self.walked.footprint();
        self.frontier.footprint()
            + sets.iter().sum::<usize>()
            + moves
            + self.revisits.capacity() * size_of::<(State, Visit)>()
    }
}
