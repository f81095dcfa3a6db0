use std::{collections::hash_map::Entry, iter::FusedIterator};

use rustc_hash::FxHashMap;

use super::{
    Cost, Event, Problem, Reason,
    bits::Bits,
    ending::{NOT_TRYING, Phase},
    priority_queue::PriorityQueue,
    tree::{Node, ROOT, Tree},
};

/// Dijkstra's search: best first by g, the cost so far. Its answer is a cheapest one.
pub fn dijkstra<P: Problem>(problem: P) -> BestFirst<P> {
    BestFirst::new(problem, Priority::G)
}

/// A*: best first by g + h. With a sound [`Problem::estimate`] its answer is a cheapest one.
///
/// ```
/// use potmaze::{maze::Maze, search::{astar, dijkstra}};
///
/// let room = Maze::parse(".....\n..S.E\n.....")?;
/// assert!(astar(&room).count() < dijkstra(&room).count());
/// # Ok::<(), potmaze::maze::ReadError>(())
/// ```
pub fn astar<P: Problem>(problem: P) -> BestFirst<P> {
    BestFirst::new(problem, Priority::Sum)
}

/// Greedy search: best first by h alone. It is often quick, and its answer may be long.
pub fn greedy<P: Problem>(problem: P) -> BestFirst<P> {
    BestFirst::new(problem, Priority::H)
}

/// What a best-first search sorts its queue by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    G,
    Sum,
    H,
}

impl Priority {
    pub fn of(self, g: Cost, h: Cost) -> Cost {
        match self {
            Self::G => g,
            Self::Sum => g + h,
            Self::H => h,
        }
    }
}

/// The events of a best-first search. Made by [`dijkstra`], [`astar`] or [`greedy`].
///
/// ```text
/// enqueue the start
/// while the queue is not empty
///     dequeue the state with the least priority, close it
///     if it is a goal: follow the parents back
///     for each action
///         if it is refused, or the result is closed or queued as cheaply: skip
///         note the result's g and parent, enqueue it
/// ```
///
/// Ties go to the smaller h, then to the earlier entry. A cheaper way to a queued state is another
/// [`Event::Enqueue`]; the entry that it replaces is dropped without an event.
#[derive(Clone)]
#[must_use = "a search does nothing until its events are taken"]
pub struct BestFirst<P: Problem> {
    problem: P,
    priority: Priority,
    queue: PriorityQueue,
    /// The g and live entry of each queued state. Closed states need neither, which keeps clones small.
    open: FxHashMap<usize, (Cost, Node)>,
    closed: Bits,
    tree: Tree<P::State, P::Action>,
    current: (P::State, Cost, Node),
    tried: usize,
    phase: Phase<P::State, P::Action>,
}

impl<P: Problem> Iterator for BestFirst<P> {
    type Item = Event<P::State, P::Action>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(&action) = self.problem.actions().get(self.tried) {
            self.tried += 1;
            return Some(self.try_action(action));
        }
        match &mut self.phase {
            Phase::Searching => Some(self.dequeue()),
            Phase::Start => {
                self.phase = Phase::Searching;
                Some(self.enqueue(self.current, None))
            }
            Phase::Found(ending) => ending.next(),
            Phase::Exhausted => None,
        }
    }
}

impl<P: Problem> FusedIterator for BestFirst<P> {}

impl<P: Problem> BestFirst<P> {
    pub(crate) fn new(problem: P, priority: Priority) -> Self {
        Self {
            priority,
            queue: PriorityQueue::new(),
            open: FxHashMap::default(),
            closed: Bits::new(problem.state_count()),
            tree: Tree::new(problem.start(), problem.state_count()),
            current: (problem.start(), Cost::ZERO, ROOT),
            tried: NOT_TRYING,
            phase: Phase::Start,
            problem,
        }
    }

    #[inline(always)]
    fn dequeue(&mut self) -> Event<P::State, P::Action> {
        while let Some(node) = self.queue.pop()
            && let Some(state) = self.tree.state(node)
        {
            let index = self.problem.index(state);
            let g = match self.open.entry(index) {
                Entry::Occupied(live) if live.get().1 == node => live.remove().0,
                _ => continue,
            };
            self.closed.insert(index);
            if self.problem.is_goal(state) {
                self.phase = Phase::Found(self.tree.ending(node));
                self.tried = NOT_TRYING;
            } else {
                (self.current, self.tried) = ((state, g, node), 0);
            }
            return Event::Dequeue { state };
        }
        self.phase = Phase::Exhausted;
        Event::Exhausted
    }

    #[inline(always)]
    fn try_action(&mut self, action: P::Action) -> Event<P::State, P::Action> {
        let (state, g, parent) = self.current;
        let next = match self.problem.apply(state, action) {
            Ok(next) => next,
            Err(refusal) => return Event::reject(state, action, refusal),
        };
        let (index, g) = (self.problem.index(next), g + self.problem.cost(action));
        if self.closed.contains(index) || self.open.get(&index).is_some_and(|known| known.0 <= g) {
            return Event::reject(state, action, (next, Reason::Seen));
        }
        let node = self.tree.add(next, parent, action);
        self.enqueue((next, g, node), Some(action))
    }

    #[inline(always)]
    fn enqueue(
        &mut self,
        (state, g, node): (P::State, Cost, Node),
        action: Option<P::Action>,
    ) -> Event<P::State, P::Action> {
        let h = self.problem.estimate(state);
        self.open.insert(self.problem.index(state), (g, node));
        self.queue.push(self.priority.of(g, h), h, node);
        Event::Enqueue { state, action }
    }

    pub(crate) fn footprint(&self) -> usize {
        let queue = self.queue.footprint();
        self.closed.footprint() + self.tree.footprint() + queue + self.open.capacity() * 32
    }
}
