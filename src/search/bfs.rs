use std::iter::FusedIterator;

use super::{
    Event, Problem, Reason,
    bits::Bits,
    ending::{NOT_TRYING, Phase},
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
        marked: Bits::new(problem.state_count()),
        queue: Tree::new(problem.start(), problem.state_count()),
        current: problem.start(),
        front: ROOT,
        tried: NOT_TRYING,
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
    marked: Bits,
    /// The textbook's non-circular queue: entries that have left stay on as parent links.
    queue: Tree<P::State, P::Action>,
    /// The next entry to leave. The one before it is the current state.
    front: Node,
    current: P::State,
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
                self.test(GoalTest::Enqueue, self.current, ROOT);
                Some(Event::Enqueue { state: self.current, action: None })
            }
            Phase::Found(ending) => ending.next(),
            Phase::Exhausted => None,
        }
    }

    /// The same events as `next` gives, for `for_each`, `count` and their kin. Writing the tries out
    /// in a row lets the compiler specialise each one, which doubles the speed on pots.
    #[inline]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(mut self, mut sum: B, mut add: F) -> B {
        while let Some(event) = self.next() {
            sum = add(sum, event);
            if let Phase::Found(ending) = self.phase {
                return ending.fold(sum, add);
            }
            while self.tried == 0 && self.problem.actions().len() <= 6 {
                macro_rules! try_in_turn {
                    ($($at:literal)*) => {$(
                        if let Some(&action) = self.problem.actions().get($at) {
                            sum = add(sum, self.try_action(action));
                            if self.tried == NOT_TRYING {
                                break;
                            }
                        }
                    )*};
                }
                try_in_turn!(0 1 2 3 4 5);
                self.tried = NOT_TRYING;
                sum = add(sum, self.dequeue());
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
        let Some(state) = self.queue.state(self.front) else {
            self.phase = Phase::Exhausted;
            return Event::Exhausted;
        };
        (self.current, self.tried) = (state, 0);
        self.front += 1;
        self.test(GoalTest::Dequeue, state, self.front - 1);
        Event::Dequeue { state }
    }

    #[inline(always)]
    fn try_action(&mut self, action: P::Action) -> Event<P::State, P::Action> {
        match self.problem.apply(self.current, action) {
            Err(refusal) => Event::reject(self.current, action, refusal),
            Ok(next) if self.marked.insert(self.problem.index(next)) => {
                let node = self.queue.add(next, self.front - 1, action);
                self.test(GoalTest::Enqueue, next, node);
                Event::Enqueue { state: next, action: Some(action) }
            }
            Ok(next) => Event::reject(self.current, action, (next, Reason::Seen)),
        }
    }

    #[inline(always)]
    fn test(&mut self, moment: GoalTest, state: P::State, node: Node) {
        if self.goal_test == moment && self.problem.is_goal(state) {
            self.phase = Phase::Found(self.queue.ending(node));
            self.tried = NOT_TRYING;
        }
    }

    pub(crate) fn footprint(&self) -> usize {
        self.marked.footprint() + self.queue.footprint()
    }
}
