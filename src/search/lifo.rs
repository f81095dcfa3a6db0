//! The loop of `explore.rs` on a stack.

use super::{
    container::Stack, event::Event, explore::Explorer, marking::Marking, problem::Problem,
};

/// The depth-first search of the AI courses: [`bfs`](super::bfs) with a stack in place of its queue.
///
/// ```text
/// push the start, mark it
/// while the stack is not empty
///     pop a state
///     if it is a goal: follow the parents back
///     for each action
///         if it is refused or the result is marked: skip
///         mark the result, note its parent, push it
/// ```
///
/// The stack holds every neighbour, and not the way from the start, so the action tried last is
/// followed first.
///
/// ```
/// use potmaze::{maze::Maze, search::lifo};
///
/// let moves = lifo(Maze::parse("S.\n.E")?).filter(|event| event.name() == "walk");
/// let names: Vec<_> = moves.filter_map(|event| event.action()).map(|way| way.to_string()).collect();
/// assert_eq!(names, ["down", "right"]);
/// # Ok::<(), potmaze::maze::ReadError>(())
/// ```
pub fn lifo<P: Problem>(problem: P) -> Lifo<P> {
    Lifo(Explorer::new(problem, Stack::default()))
}

/// The events of a search that pushes every neighbour. Made by [`lifo`].
#[derive(Clone)]
#[must_use = "a search does nothing until its events are taken"]
pub struct Lifo<P: Problem>(pub(super) Explorer<P, Stack<P::State>>);

impl<P: Problem> Iterator for Lifo<P> {
    type Item = Event<P::State, P::Action>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }
}

impl<P: Problem> Lifo<P> {
    /// Chooses when to mark a state. Once an event has been taken, it has no effect.
    pub fn marking(self, marking: Marking) -> Self {
        Self(self.0.marking(marking))
    }
}
