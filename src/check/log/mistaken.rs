//! One search that can be any of the real ones, with any of the mistakes.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::mistake::Habits;
use crate::{
    run::{Move, Puzzle, State, Step},
    search::{Cost, Event, Node, Problem, Rank, Reason, bits::Bits},
};

/// A node whose actions are being tried.
struct Trying {
    node: Node<State>,
    g: Cost,
    next: usize,
}

/// It yields only the steps of the searching, and none that give the answer.
pub struct Mistaken<'a> {
    puzzle: &'a Puzzle,
    habits: Habits,
    order: &'a [Move],
    /// The whole path, if that is the frontier. If not, only the node last removed.
    trying: Vec<Trying>,
    /// Any other frontier, by priority or else by age.
    waiting: BTreeMap<(Cost, Cost, u32), (Node<State>, Rank)>,
    marked: Bits,
    /// Best first, a mark made on adding is a g, which a cheaper way may beat.
    least: FxHashMap<State, Cost>,
    added: u32,
    /// This round's limit, and whether that has refused a move.
    round: Option<(u32, bool)>,
    is_over: bool,
}

impl<'a> Mistaken<'a> {
    pub fn new(puzzle: &'a Puzzle, habits: Habits, order: &'a [Move]) -> Self {
        Self {
            puzzle,
            habits,
            order,
            trying: Vec::new(),
            waiting: BTreeMap::new(),
            marked: Bits::new(puzzle.state_count()),
            least: FxHashMap::default(),
            added: 0,
            round: None,
            is_over: false,
        }
    }

    /// Whether it takes the newest entry, or else the oldest or the best.
    fn takes_last(&self) -> bool {
        self.habits.method.has_stack() != self.habits.takes_other_end
    }

    /// A queue that is used from the wrong end is shown as the stack that it has become.
    fn has_stack(&self) -> bool {
        self.takes_last() && self.habits.method.priority().is_none()
    }

    fn add(&mut self, state: State, g: Cost, from: Option<(Node<State>, Move)>) -> Step {
        let Habits { method, marks_on_adding, marks_start, .. } = self.habits;
        let depth = from.map_or(0, |(parent, _)| parent.depth + 1);
        let node =
            Node { state, depth, number: if method.holds_path() { depth } else { self.added } };
        self.added += 1;
        let rank = method.priority().map(|priority| {
            let h = self.puzzle.estimate(state);
            Rank { g, h, f: priority.of(g, h) }
        });
        let marks = if from.is_some() { marks_on_adding } else { marks_start };
        if marks && rank.is_some() {
            self.least.insert(state, g);
        } else if marks {
            self.marked.insert(state as usize);
        }
        let (rank, is_goal) = (rank.unwrap_or_default(), self.puzzle.is_goal(state));
        if method.holds_path() {
            self.trying.push(Trying { node, g, next: 0 });
        } else {
            let ties = if method.priority().is_some() { method.ties() } else { Default::default() };
            self.waiting.insert(ties.order(rank, node.number), (node, rank));
        }
        self.is_over = is_goal && !method.tests_on_removal() && !method.finds_all();
        if self.has_stack() {
            Event::push(node, from)
        } else {
            Event::enqueue(node, from).ranked(rank)
        }
    }

    fn try_action(&mut self, from: Node<State>, g: Cost, action: Move) -> Step {
        let reject = |refusal| Event::reject(from.state, action, refusal);
        let next = match self.puzzle.apply(from.state, action) {
            Ok(next) if self.habits.spills => self.spilt(from.state, next).unwrap_or(next),
            Ok(next) => next,
            Err((same, Reason::NoChange)) if self.habits.adds_unchanged => same,
            Err(refusal) => return reject(refusal),
        };
        let g = g + self.puzzle.cost_from(from.state, action);
        let is_beaten = self.least.get(&next).is_some_and(|&known| known <= g);
        if self.habits.refuses_marked && (is_beaten || self.marked.contains(next as usize)) {
            return reject((next, Reason::Seen));
        }
        if let Some((limit, has_cut)) = &mut self.round
            && *limit == from.depth
        {
            *has_cut = true;
            return reject((next, Reason::TooDeep));
        }
        self.add(next, g, Some((from, action)))
    }

    /// The state after a pour, but with its source empty.
    fn spilt(&self, before: State, after: State) -> Option<State> {
        let (before, mut after) = (self.puzzle.parts(before).0, self.puzzle.parts(after).0);
        let source = (0..after.len()).find(|&vessel| after[vessel] < before[vessel])?;
        after[source] = 0;
        self.puzzle.state_at(&after)
    }

    fn back_out(&mut self) -> Option<Step> {
        let Trying { node, .. } = self.trying.pop()?;
        if self.habits.clears_marks {
            self.marked.remove(node.state as usize);
        }
        if let Some(top) = self.trying.last_mut().filter(|_| self.habits.restarts_directions) {
            top.next = 0;
        }
        Some(Event::pop(node))
    }

    fn remove(&mut self) -> Option<Step> {
        let (node, rank) = loop {
            let taken =
                if self.takes_last() { self.waiting.pop_last() } else { self.waiting.pop_first() };
            let (_, (node, rank)) = taken?;
            // If not, a cheaper way has replaced this entry.
            if self.least.get(&node.state).is_none_or(|&g| g == rank.g) {
                break (node, rank);
            }
        };
        self.trying.clear();
        let closes = self.least.remove(&node.state).is_some() || self.habits.marks_on_removal;
        if closes && !self.marked.insert(node.state as usize) && self.habits.skips_marked {
            return Some(Event::skip(node).ranked(rank));
        }
        self.trying.push(Trying { node, g: rank.g, next: 0 });
        self.is_over = self.puzzle.is_goal(node.state);
        Some(if self.has_stack() { Event::pop(node) } else { Event::dequeue(node).ranked(rank) })
    }

    fn deepen(&mut self) -> Option<Step> {
        let limit = self.round.map_or(Some(0), |(limit, has_cut)| has_cut.then_some(limit + 1))?;
        (self.round, self.added) = (Some((limit, false)), 0);
        self.marked = Bits::new(self.puzzle.state_count());
        Some(Event::Deepen { limit })
    }
}

impl Iterator for Mistaken<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let method = self.habits.method;
        if self.is_over {
            return None;
        } else if method.deepens()
            && self.trying.is_empty()
            && (self.added > 0 || self.round.is_none())
        {
            return self.deepen();
        } else if self.added == 0 {
            return Some(self.add(self.puzzle.start(), Cost::ZERO, None));
        }
        if let Some(top) = self.trying.last_mut()
            && let Some(&action) = self.order.get(top.next)
            && !self.puzzle.is_goal(top.node.state)
        {
            top.next += 1;
            let (node, g) = (top.node, top.g);
            return Some(self.try_action(node, g, action));
        }
        if method.holds_path() { self.back_out() } else { self.remove() }
    }
}
