use std::{collections::VecDeque, iter::FusedIterator};

use super::{
    Event, Problem, Reason,
    bits::Bits,
    ending::{Ending, Phase},
    tree::{Node, ROOT, Tree},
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
        tree: Tree::new(problem.state_count()),
        current: problem.start(),
        dequeued: 0,
        tried: usize::MAX,
        goal_test: GoalTest::Enqueue,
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
    queue: VecDeque<P::State>,
    marked: Bits,
    tree: Tree<P::Action>,
    current: P::State,
    /// States leave in the order they came, so the current one is node `dequeued - 1`.
    dequeued: Node,
    /// How many actions have been tried from the current state.
    tried: usize,
    goal_test: GoalTest,
    phase: Phase<P::State, P::Action>,
}

impl<P: Problem> Iterator for Bfs<P> {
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
                self.marked.insert(self.problem.index(self.current));
                Some(self.enqueue(self.current, ROOT, None))
            }
            Phase::Found(ending) => ending.next(),
            Phase::Exhausted => None,
        }
    }

    #[inline]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(mut self, mut sum: B, mut add: F) -> B {
        while let Some(event) = self.next() {
            sum = add(sum, event);
            'states: while self.tried == 0 {
                macro_rules! try_in_turn {
                    ($($at:literal)*) => {$(
                        if let Some(&action) = self.problem.actions().get($at) {
                            sum = add(sum, self.try_action(action));
                            if self.tried == usize::MAX { break 'states; }
                        }
                    )*};
                }
                try_in_turn!(0 1 2 3 4 5 6 7);
                self.tried = 8;
                if self.problem.actions().len() <= 8 { sum = add(sum, self.dequeue()); }
            }
        }
        sum
    }
}

impl<P: Problem> FusedIterator for Bfs<P> {}

impl<P: Problem> Bfs<P> {
    /// Chooses when to test for the goal. Call it before taking any event.
    pub fn goal_test(self, goal_test: GoalTest) -> Self {
        Self { goal_test, ..self }
    }

    #[inline(always)]
    fn dequeue(&mut self) -> Event<P::State, P::Action> {
        let Some(state) = self.queue.pop_front() else {
            self.phase = Phase::Exhausted;
            return Event::Exhausted;
        };
        (self.current, self.tried) = (state, 0);
        self.dequeued += 1;
        self.test(GoalTest::Dequeue, state, self.dequeued - 1);
        Event::Dequeue { state }
    }

    #[inline(always)]
    fn try_action(&mut self, action: P::Action) -> Event<P::State, P::Action> {
        match self.problem.apply(self.current, action) {
            Err(refusal) => Event::reject(self.current, action, refusal),
            Ok(next) if self.marked.insert(self.problem.index(next)) => {
                let node = self.tree.add(self.dequeued - 1, action);
                self.enqueue(next, node, Some(action))
            }
            Ok(next) => Event::reject(self.current, action, (next, Reason::Seen)),
        }
    }

    #[inline(always)]
    fn enqueue(
        &mut self,
        state: P::State,
        node: Node,
        action: Option<P::Action>,
    ) -> Event<P::State, P::Action> {
        self.queue.push_back(state);
        self.test(GoalTest::Enqueue, state, node);
        Event::Enqueue { state, action }
    }

    #[inline(always)]
    fn test(&mut self, moment: GoalTest, state: P::State, node: Node) {
        if self.goal_test == moment && self.problem.is_goal(state) {
            self.phase = Phase::Found(Ending::by_parents(&self.problem, &self.tree.route(node)));
            self.tried = usize::MAX;
        }
    }

    pub(crate) fn footprint(&self) -> usize {
        self.marked.footprint() + self.tree.footprint() + self.queue.len() * size_of::<P::State>()
    }
}
