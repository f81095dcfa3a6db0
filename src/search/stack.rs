use std::iter::FusedIterator;

use super::{
    Event, Problem, Reason,
    bits::Bits,
    ending::{Ending, Phase},
    pile::Pile,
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
        unreported: None,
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
    /// A goal just pushed, when the search is to carry on past it.
    unreported: Option<P::State>,
    phase: Phase<P::State, P::Action>,
}

/// The textbook's `{i, j, di}`, with `tried` = `di + 1`.
#[derive(Clone)]
struct Entry<S> {
    state: S,
    tried: u32,
}

impl<P: Problem> Iterator for StackSearch<P> {
    type Item = Event<P::State, P::Action>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.phase {
            Phase::Searching => Some(self.step()),
            Phase::Start => {
                self.phase = Phase::Searching;
                let start = self.problem.start();
                self.marked.insert(self.problem.index(start));
                Some(self.push(start, None))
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

    #[inline(always)]
    fn step(&mut self) -> Event<P::State, P::Action> {
        if let Some(state) = self.unreported {
            self.unreported = None;
            return Event::Found { state };
        }
        let Some(top) = self.stack.last_mut() else {
            self.phase = Phase::Exhausted;
            return Event::Exhausted;
        };
        let state = top.state;
        let Some(&action) = self.problem.actions().get(top.tried as usize) else {
            self.stack.pop();
            if self.clears_marks {
                self.marked.remove(self.problem.index(state));
            }
            return Event::Pop { state };
        };
        top.tried += 1;
        match self.problem.apply(state, action) {
            Err(refusal) => Event::reject(state, action, refusal),
            Ok(next) if self.marked.insert(self.problem.index(next)) => {
                self.push(next, Some(action))
            }
            Ok(next) => Event::reject(state, action, (next, Reason::Seen)),
        }
    }

    #[inline(always)]
    fn push(&mut self, state: P::State, action: Option<P::Action>) -> Event<P::State, P::Action> {
        let mut tried = 0;
        if self.problem.is_goal(state) {
            if self.finds_all {
                // A path ends at a goal, so there is nothing to try from it.
                (tried, self.unreported) = (u32::MAX, Some(state));
            } else {
                self.phase =
                    Phase::Found(Ending::direct(self.problem.start(), self.moves_to(state)));
            }
        }
        self.stack.push(Entry { state, tried });
        Event::Push { state, action }
    }

    /// The moves up the stack to a goal that is about to be pushed.
    #[cold]
    fn moves_to(&self, goal: P::State) -> Vec<(P::State, P::Action)> {
        let reached = self.stack.iter().skip(1).map(|entry| entry.state).chain([goal]);
        let actions =
            self.stack.iter().map(|entry| self.problem.actions()[entry.tried as usize - 1]);
        reached.zip(actions).collect()
    }

    pub(crate) fn footprint(&self) -> usize {
        self.marked.footprint() + self.stack.footprint()
    }
}
