use std::iter::FusedIterator;

use super::{
    bits::Bits,
    ending::{Ending, Phase},
    event::{Event, Reason},
    node::Node,
    pile::Pile,
    problem::Problem,
};

/// The textbook's stack search, which clears a state's mark when it pops it.
///
/// ```text
/// push the start, mark it
/// while the stack is not empty
///     if the top is a goal: the stack is the answer
///     try the top's next action
///     if the result is free: push it, mark it
///     if no action is left: pop, clear the mark
/// ```
///
/// A cleared state can be entered again by another route, so a run may take exponential time.
/// [`dfs`] finds the same answer in linear time.
pub fn backtrack<P: Problem>(problem: P) -> StackSearch<P> {
    StackSearch { clears_marks: true, ..dfs(problem) }
}

/// Depth-first search: [`backtrack`], but marks stay, so no state is entered twice.
///
/// ```
/// use potmaze::{maze::Maze, search::dfs};
///
/// let events: Vec<_> = dfs(Maze::parse("SE\n..")?).map(|event| event.name()).collect();
/// assert_eq!(events, ["push", "reject", "push", "found", "walk"]);
/// # Ok::<(), potmaze::maze::ReadError>(())
/// ```
pub fn dfs<P: Problem>(problem: P) -> StackSearch<P> {
    StackSearch {
        stack: Pile::default(),
        marked: Bits::new(problem.state_count()),
        clears_marks: false,
        finds_all: false,
        depth_limit: None,

        phase: Phase::Start,
        problem,
    }
}

/// The events of a stack search. Made by [`backtrack`] or [`dfs`].
#[derive(Clone)]
#[must_use = "a search does nothing until its events are taken"]
pub struct StackSearch<P: Problem> {
    problem: P,
    stack: Pile<Entry<P::State>>,
    marked: Bits,
    clears_marks: bool,
    finds_all: bool,
    depth_limit: Option<u32>,
    phase: Phase<P::State, P::Action>,
}

/// The textbook's `{i, j, di}`.
#[derive(Clone)]
struct Entry<S> {
    state: S,
    /// The place of the next action to try. Below the top, that is `di + 1`.
    next: u32,
}

impl<P: Problem> Iterator for StackSearch<P> {
    type Item = Event<P::State, P::Action>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.phase {
            Phase::Start => {
                self.phase = Phase::Searching;
                Some(self.push(self.problem.start(), None))
            }
            Phase::Searching => Some(self.try_next_action()),
            Phase::Found(ending) if self.finds_all => {
                // A path ends at a goal, so nothing is tried from it.
                let found = ending.found();
                self.stack.last_mut()?.next = self.problem.actions().len() as u32;
                self.phase = Phase::Searching;
                Some(found)
            }
            Phase::Found(ending) => ending.next(),
            Phase::Exhausted => None,
        }
    }
}

impl<P: Problem> FusedIterator for StackSearch<P> {}

impl<P: Problem> StackSearch<P> {
    /// Pops each goal and carries on until the stack is empty. Call it before taking any event.
    ///
    /// Under [`backtrack`] that gives one [`Event::Found`] for every simple path to a goal.
    pub fn all_paths(self) -> Self {
        Self { finds_all: true, ..self }
    }

    /// Begins again, going no deeper than `limit`. No mark may be left.
    pub(super) fn restart(&mut self, limit: u32) {
        (self.phase, self.depth_limit) = (Phase::Start, Some(limit));
    }

    #[inline(always)]
    fn try_next_action(&mut self) -> Event<P::State, P::Action> {
        let Some(top) = self.stack.last_mut() else {
            self.phase = Phase::Exhausted;
            return Event::Exhausted;
        };
        let here = top.state;
        let Some(&action) = self.problem.actions().get(top.next as usize) else {
            return self.pop(here);
        };
        top.next += 1;
        match self.problem.apply(here, action) {
            Err(refusal) => Event::reject(here, action, refusal),
            Ok(next) if self.marked.contains(self.problem.index(next)) => {
                Event::reject(here, action, (next, Reason::Seen))
            }
            Ok(next) if self.depth_limit == Some(self.top(here).depth) => {
                Event::reject(here, action, (next, Reason::TooDeep))
            }
            Ok(next) => self.push(next, Some((self.top(here), action))),
        }
    }

    #[inline(always)]
    fn push(
        &mut self,
        state: P::State,
        from: Option<(Node<P::State>, P::Action)>,
    ) -> Event<P::State, P::Action> {
        self.stack.push(Entry { state, next: 0 });
        self.marked.insert(self.problem.index(state));
        if self.problem.is_goal(state) {
            self.phase = Phase::Found(self.answer());
        }
        Event::push(self.top(state), from)
    }

    #[inline(always)]
    fn pop(&mut self, state: P::State) -> Event<P::State, P::Action> {
        let node = self.top(state);
        self.stack.pop();
        if self.clears_marks {
            self.marked.remove(self.problem.index(state));
        }
        Event::pop(node)
    }

    /// The stack is the way from the start, so the top's index is also its depth.
    fn top(&self, state: P::State) -> Node<P::State> {
        let top = self.stack.len() as u32 - 1;
        Node { state, number: top, depth: top }
    }

    /// The action that each entry below the top last tried.
    fn answer(&self) -> Ending<P::State, P::Action> {
        let below = self.stack.iter().take(self.stack.len() - 1);
        let actions = below.map(|entry| self.problem.actions()[entry.next as usize - 1]);
        Ending::direct(&self.problem, actions.zip(1..))
    }

    pub(crate) fn footprint(&self) -> usize {
        self.marked.footprint() + self.stack.footprint()
    }
}
