use std::{iter::FusedIterator, ops::Range};

use super::{
    bits::Bits,
    ending::Phase,
    event::{Event, Reason},
    marking::Marking,
    node::Node,
    parents::Parents,
    pile::Pile,
    problem::Problem,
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
    Lifo {
        stack: Pile::default(),
        marked: Bits::new(problem.state_count()),
        parents: Parents::new(problem.state_count()),
        current: Node::start(problem.start()),
        untried: 0..0,
        marking: Marking::Add,
        phase: Phase::Start,
        problem,
    }
}

/// The events of a search that pushes every neighbour. Made by [`lifo`].
#[derive(Clone)]
#[must_use = "a search does nothing until its events are taken"]
pub struct Lifo<P: Problem> {
    problem: P,
    stack: Pile<Node<P::State>>,
    marked: Bits,
    parents: Parents<P::Action>,
    /// The node last popped, and the places of the actions still to be tried from it.
    current: Node<P::State>,
    untried: Range<usize>,
    marking: Marking,
    phase: Phase<P::State, P::Action>,
}

impl<P: Problem> Iterator for Lifo<P> {
    type Item = Event<P::State, P::Action>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if let Some(place) = self.untried.next() {
            return Some(self.try_action(self.problem.actions()[place]));
        }
        match &mut self.phase {
            Phase::Start => {
                self.phase = Phase::Searching;
                Some(self.push(self.current, None))
            }
            Phase::Searching => Some(self.pop()),
            Phase::Found(ending) => ending.next(),
            Phase::Exhausted => None,
        }
    }
}

impl<P: Problem> FusedIterator for Lifo<P> {}

impl<P: Problem> Lifo<P> {
    /// Chooses when to mark a state. Call it before taking any event.
    pub fn marking(self, marking: Marking) -> Self {
        Self { marking, ..self }
    }

    #[inline(always)]
    fn pop(&mut self) -> Event<P::State, P::Action> {
        let Some(node) = self.stack.pop() else {
            self.phase = Phase::Exhausted;
            return Event::Exhausted;
        };
        if self.marking == Marking::Remove && !self.marked.insert(self.problem.index(node.state)) {
            return Event::skip(node);
        }
        if self.problem.is_goal(node.state) {
            self.phase = Phase::Found(self.parents.follow(node, &self.problem));
        } else {
            (self.current, self.untried) = (node, 0..self.problem.actions().len());
        }
        Event::pop(node)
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
                self.push(node, Some(action))
            }
        }
    }

    #[inline(always)]
    fn push(
        &mut self,
        node: Node<P::State>,
        action: Option<P::Action>,
    ) -> Event<P::State, P::Action> {
        if self.marking == Marking::Add {
            self.marked.insert(self.problem.index(node.state));
        }
        self.stack.push(node);
        Event::push(node, Some(self.current).zip(action))
    }

    pub(crate) fn footprint(&self) -> usize {
        self.marked.footprint() + self.parents.footprint() + self.stack.footprint()
    }
}
