use std::{iter::FusedIterator, ops::Range};

use rustc_hash::FxHashMap;

use super::{
    bits::Bits,
    cost::Cost,
    ending::Phase,
    event::{Event, Reason},
    marking::Marking,
    node::{Node, Rank},
    parents::Parents,
    priority_queue::{PriorityQueue, Ties},
    problem::Problem,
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
    BestFirst::new(problem, Priority::Sum(Cost::ONE))
}

/// Greedy search: best first by h alone. It is often quick, and its answer may be long.
pub fn greedy<P: Problem>(problem: P) -> BestFirst<P> {
    BestFirst::new(problem, Priority::H)
}

/// What a best-first search sorts its queue by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Priority {
    G,
    /// g + W·h, with this W.
    Sum(Cost),
    H,
}

impl Priority {
    pub fn of(self, g: Cost, h: Cost) -> Cost {
        match self {
            Self::G => g,
            Self::Sum(weight) => g + h.scaled(weight),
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
/// By default, ties go to the smaller h and then to the earlier entry, and a cheaper way to a queued
/// state is another [`Event::Enqueue`]; the entry that it replaces is dropped without an event.
#[derive(Clone)]
#[must_use = "a search does nothing until its events are taken"]
pub struct BestFirst<P: Problem> {
    problem: P,
    priority: Priority,
    queue: PriorityQueue<P::State>,
    /// The least g of each queued state. Closed states need none, which keeps clones small.
    open: FxHashMap<usize, Cost>,
    closed: Bits,
    marking: Marking,
    parents: Parents<P::Action>,
    /// The node last dequeued, its g, and the places of the actions still to be tried from it.
    current: Node<P::State>,
    g: Cost,
    untried: Range<usize>,
    phase: Phase<P::State, P::Action>,
}

impl<P: Problem> Iterator for BestFirst<P> {
    type Item = Event<P::State, P::Action>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(place) = self.untried.next() {
            return Some(self.try_action(self.problem.actions()[place]));
        }
        match &mut self.phase {
            Phase::Start => {
                self.phase = Phase::Searching;
                Some(self.enqueue(self.current, Cost::ZERO, None))
            }
            Phase::Searching => Some(self.dequeue()),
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
            queue: PriorityQueue::new(Ties::SmallerH),
            marking: Marking::Add,
            open: FxHashMap::default(),
            closed: Bits::new(problem.state_count()),
            parents: Parents::new(problem.state_count()),
            current: Node::start(problem.start()),
            g: Cost::ZERO,
            untried: 0..0,
            phase: Phase::Start,
            problem,
        }
    }

    /// Chooses when to mark a state. Call it before taking any event.
    pub fn marking(self, marking: Marking) -> Self {
        Self { marking, ..self }
    }

    /// Chooses among entries of equal priority. Call it before taking any event.
    pub fn ties(self, ties: Ties) -> Self {
        Self { queue: PriorityQueue::new(ties), ..self }
    }

    /// Makes the priority g + `weight`·h. Above 1 the search is often quicker, and its answer may
    /// not be the cheapest. Call it before taking any event.
    pub fn weight(self, weight: f64) -> Self {
        Self { priority: Priority::Sum(Cost::new(weight)), ..self }
    }

    #[inline(always)]
    fn dequeue(&mut self) -> Event<P::State, P::Action> {
        while let Some((node, rank)) = self.queue.pop() {
            let index = self.problem.index(node.state);
            if self.marking == Marking::Add && self.open.get(&index) != Some(&rank.g) {
                continue; // A cheaper way has replaced this entry.
            }
            self.open.remove(&index);
            if !self.closed.insert(index) {
                return Event::skip(node).ranked(rank);
            }
            (self.current, self.g) = (node, rank.g);
            self.untried = 0..self.problem.actions().len();
            if self.problem.is_goal(node.state) {
                self.untried = 0..0;
                self.phase = Phase::Found(self.parents.follow(node, &self.problem));
            }
            return Event::dequeue(node).ranked(rank);
        }
        self.phase = Phase::Exhausted;
        Event::Exhausted
    }

    #[inline(always)]
    fn try_action(&mut self, action: P::Action) -> Event<P::State, P::Action> {
        let here = self.current.state;
        let next = match self.problem.apply(here, action) {
            Ok(next) => next,
            Err(refusal) => return Event::reject(here, action, refusal),
        };
        let (index, g) = (self.problem.index(next), self.g + self.problem.cost_from(here, action));
        if self.closed.contains(index) || self.open.get(&index).is_some_and(|&known| known <= g) {
            return Event::reject(here, action, (next, Reason::Seen));
        }
        let node = self.parents.add(self.current, action, next);
        self.enqueue(node, g, Some(action))
    }

    #[inline(always)]
    fn enqueue(
        &mut self,
        node: Node<P::State>,
        g: Cost,
        action: Option<P::Action>,
    ) -> Event<P::State, P::Action> {
        let h = self.problem.estimate(node.state);
        let rank = Rank { g, h, f: self.priority.of(g, h) };
        if self.marking == Marking::Add {
            self.open.insert(self.problem.index(node.state), g);
        }
        self.queue.push(node, rank);
        Event::enqueue(node, Some(self.current).zip(action)).ranked(rank)
    }

    pub(crate) fn footprint(&self) -> usize {
        let open = self.open.capacity() * size_of::<(usize, Cost)>();
        self.closed.footprint() + self.parents.footprint() + self.queue.footprint() + open
    }
}
