use std::{collections::VecDeque, iter::FusedIterator, ops::Range};

use super::{
    bits::Bits,
    ending::Phase,
    event::{Event, Reason},
    marking::Marking,
    node::Node,
    parents::Parents,
    problem::Problem,
};

/// Breadth-first search: the answer it finds has the fewest moves.
///
/// ```text
/// enqueue the start, mark it
/// while the queue is not empty
///     dequeue a state
///     for each action
///         if it is refused or the result is marked: skip
///         mark the result, note its parent, enqueue it
///         if it is a goal: follow the parents back
/// ```
///
/// ```
/// use potmaze::{pots::Pots, search::{Event, bfs}};
///
/// let moves = bfs(Pots::new(3, 5, 4)?).filter(|event| matches!(event, Event::Walk { .. }));
/// assert_eq!(moves.count(), 6);
/// # Ok::<(), potmaze::pots::PotsError>(())
/// ```
pub fn bfs<P: Problem>(problem: P) -> Bfs<P> {
    Bfs {
        queue: VecDeque::new(),
        marked: Bits::new(problem.state_count()),
        parents: Parents::new(problem.state_count()),
        current: Node::start(problem.start()),
        untried: 0..0,
        goal_test: GoalTest::Enqueue,
        marking: Marking::Add,
        phase: Phase::Start,
        problem,
    }
}

/// When breadth-first search asks whether a state is a goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum GoalTest {
    /// As the state joins the queue.
    #[default]
    Enqueue,
    /// As it leaves the queue: the same answer, later.
    Dequeue,
}

/// The events of a breadth-first search. Made by [`bfs`].
#[derive(Clone)]
#[must_use = "a search does nothing until its events are taken"]
pub struct Bfs<P: Problem> {
    problem: P,
    queue: VecDeque<Node<P::State>>,
    marked: Bits,
    parents: Parents<P::Action>,
    /// The node last dequeued, and the places of the actions still to be tried from it.
    current: Node<P::State>,
    untried: Range<usize>,
    goal_test: GoalTest,
    marking: Marking,
    phase: Phase<P::State, P::Action>,
}

impl<P: Problem> Iterator for Bfs<P> {
    type Item = Event<P::State, P::Action>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(place) = self.untried.next() {
            return Some(self.try_action(self.problem.actions()[place]));
        }
        match &mut self.phase {
            Phase::Start => {
                self.phase = Phase::Searching;
                Some(self.enqueue(self.current, None))
            }
            Phase::Searching => Some(self.dequeue()),
            Phase::Found(ending) => ending.next(),
            Phase::Exhausted => None,
        }
    }
}

impl<P: Problem> FusedIterator for Bfs<P> {}

impl<P: Problem> Bfs<P> {
    /// Chooses when to test for the goal. Call it before taking any event.
    pub fn goal_test(self, goal_test: GoalTest) -> Self {
        Self { goal_test, ..self }
    }

    /// Chooses when to mark a state. Call it before taking any event.
    pub fn marking(self, marking: Marking) -> Self {
        Self { marking, ..self }
    }

    #[inline(always)]
    fn dequeue(&mut self) -> Event<P::State, P::Action> {
        let Some(node) = self.queue.pop_front() else {
            self.phase = Phase::Exhausted;
            return Event::Exhausted;
        };
        if self.marking == Marking::Remove && !self.marked.insert(self.problem.index(node.state)) {
            return Event::skip(node);
        }
        self.current = node;
        self.untried = 0..self.problem.actions().len();
        self.test(GoalTest::Dequeue, node);
        Event::dequeue(node)
    }

    #[inline(always)]
    fn try_action(&mut self, action: P::Action) -> Event<P::State, P::Action> {
        let here = self.current.state;
        match self.problem.apply(here, action) {
            Err(refusal) => Event::reject(here, action, refusal),
            Ok(next) if self.marked.contains(self.problem.index(next)) => {
                Event::reject(here, action, (next, Reason::Seen))
            }
            Ok(next) => {
                let node = self.parents.add(self.current, action, next);
                self.enqueue(node, Some(action))
            }
        }
    }

    #[inline(always)]
    fn enqueue(
        &mut self,
        node: Node<P::State>,
        action: Option<P::Action>,
    ) -> Event<P::State, P::Action> {
        if self.marking == Marking::Add {
            self.marked.insert(self.problem.index(node.state));
        }
        self.queue.push_back(node);
        self.test(GoalTest::Enqueue, node);
        Event::enqueue(node, Some(self.current).zip(action))
    }

    fn test(&mut self, moment: GoalTest, node: Node<P::State>) {
        let due = if self.marking == Marking::Add { self.goal_test } else { GoalTest::Dequeue };
        if moment == due && self.problem.is_goal(node.state) {
            self.untried = 0..0;
            self.phase = Phase::Found(self.parents.follow(node, &self.problem));
        }
    }

    pub(crate) fn footprint(&self) -> usize {
        self.marked.footprint()
            + self.parents.footprint()
            + self.queue.len() * size_of::<Node<P::State>>()
    }
}
