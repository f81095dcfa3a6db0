//! [`bfs`] as the library offers it: the search of `bfs.rs`, or with other settings the loop of
//! `explore.rs` on a queue.

use super::{
    bfs::PlainBfs, container::Queue, ending::Phase, event::Event, explore::Explorer,
    marking::Marking, problem::Problem,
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
/// use potmaze::{pots::Pots, search::bfs};
///
/// let solution = bfs(Pots::new(3, 5, 4)?).solve().unwrap();
/// assert_eq!(solution.actions.len(), 6);
/// # Ok::<(), potmaze::pots::PotsError>(())
/// ```
pub fn bfs<P: Problem>(problem: P) -> Bfs<P> {
    let variant = Variant::Plain(PlainBfs::new(problem));
    Bfs { variant, goal_test: GoalTest::Enqueue, marking: Marking::Add }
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
    pub(super) variant: Variant<P>,
    goal_test: GoalTest,
    marking: Marking,
}

#[derive(Clone)]
pub enum Variant<P: Problem> {
    Plain(PlainBfs<P>),
    /// It tests for the goal on removal.
    Late(Explorer<P, Queue<P::State>>),
}

impl<P: Problem> Iterator for Bfs<P> {
    type Item = Event<P::State, P::Action>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.variant {
            Variant::Plain(search) => search.next(),
            Variant::Late(search) => search.next(),
        }
    }
}

impl<P: Problem> Bfs<P> {
    /// Chooses when to test for the goal. Once an event has been taken, it has no effect.
    pub fn goal_test(self, goal_test: GoalTest) -> Self {
        Self { goal_test, ..self }.rebuilt()
    }

    /// Chooses when to mark a state. Once an event has been taken, it has no effect.
    pub fn marking(self, marking: Marking) -> Self {
        Self { marking, ..self }.rebuilt()
    }

    fn rebuilt(self) -> Self {
        if !matches!(self.phase(), Phase::Start) {
            return self;
        }
        let (Variant::Plain(PlainBfs { problem, .. }) | Variant::Late(Explorer { problem, .. })) =
            self.variant;
        let variant = match (self.goal_test, self.marking) {
            (GoalTest::Enqueue, Marking::Add) => Variant::Plain(PlainBfs::new(problem)),
            (_, marking) => Variant::Late(Explorer::new(problem, Queue::new()).marking(marking)),
        };
        Self { variant, ..self }
    }

    pub(super) fn phase(&self) -> &Phase<P::State, P::Action> {
        let (Variant::Plain(PlainBfs { phase, .. }) | Variant::Late(Explorer { phase, .. })) =
            &self.variant;
        phase
    }
}
