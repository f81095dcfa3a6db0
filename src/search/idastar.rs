use super::{
    cost::Cost,
    ending::{Ending, Phase},
    event::{Event, Reason},
    node::{Node, Rank},
    problem::Problem,
    state_set::StateSet,
};

/// IDA*: a cheapest answer, like [`astar`](super::astar), with only a stack's memory.
///
/// ```text
/// bound = the start's h
/// repeat
///     backtrack, refusing any move whose g + h is over the bound
///     if no move was refused for that: there is no answer
///     bound = the least g + h that was over it
/// ```
///
/// It needs an h that never overestimates. Where many ways lead to one state, it takes them all.
///
/// ```
/// use potmaze::{maze::Maze, search::{Event, idastar}};
///
/// let bounds: Vec<f64> = idastar(Maze::parse("S#E\n...")?)
///     .filter_map(|event| match event {
///         Event::Deepen { bound, .. } => Some(bound.to_f64()),
///         _ => None,
///     })
///     .collect();
/// assert_eq!(bounds, [2.0, 4.0]);
/// # Ok::<(), potmaze::maze::ReadError>(())
/// ```
pub fn idastar<P: Problem>(problem: P) -> IdaStar<P> {
    IdaStar {
        top: Waypoint::new(problem.start(), Cost::ZERO, Cost::ZERO),
        below: Vec::new(),
        on_path: StateSet::new(&problem),
        bound: Cost::ZERO,
        next_bound: problem.estimate(problem.start()),
        is_in_round: false,
        phase: Phase::Searching,
        problem,
    }
}

/// The events of IDA*. Made by [`idastar`].
#[derive(Clone)]
#[must_use = "a search does nothing until its events are taken"]
pub struct IdaStar<P: Problem> {
    problem: P,
    /// The stack, with its top kept apart since nearly every step is about it.
    top: Waypoint<P::State>,
    pub(super) below: Vec<Waypoint<P::State>>,
    pub(super) on_path: StateSet,
    bound: Cost,
    /// The least f that has been over the bound in this round, or [`Cost::ENDLESS`].
    next_bound: Cost,
    /// Whether the stack has anything on it.
    is_in_round: bool,
    pub(super) phase: Phase<P::State, P::Action>,
}

/// A state on the path, and the place of the next action to try from it.
#[derive(Clone, Copy)]
pub struct Waypoint<S> {
    state: S,
    g: Cost,
    h: Cost,
    next: usize,
}

impl<S> Waypoint<S> {
    fn new(state: S, g: Cost, h: Cost) -> Self {
        Self { state, g, h, next: 0 }
    }
}

impl<P: Problem> Iterator for IdaStar<P> {
    type Item = Event<P::State, P::Action>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        if self.is_in_round {
            return Some(self.step());
        }
        Some(match &mut self.phase {
            // if no move was refused for the bound: there is no answer
            Phase::Searching if self.next_bound == Cost::ENDLESS => {
                self.phase = Phase::Exhausted;
                Event::Exhausted
            }
            // bound = the least g + h that was over it
            Phase::Searching => {
                (self.bound, self.next_bound) = (self.next_bound, Cost::ENDLESS);
                self.phase = Phase::Start;
                Event::deepen(self.bound)
            }
            Phase::Start => {
                (self.phase, self.is_in_round) = (Phase::Searching, true);
                let start = self.problem.start();
                self.push(Waypoint::new(start, Cost::ZERO, self.problem.estimate(start)), None)
            }
            Phase::Found(answer) => answer.next()?,
            Phase::Exhausted => return None,
        })
    }
}

impl<P: Problem> IdaStar<P> {
    #[inline(always)]
    fn step(&mut self) -> Event<P::State, P::Action> {
        let Waypoint { state: here, g, h, next: place } = self.top;
        if place == self.problem.action_count(here) {
            return self.pop();
        }
        self.top.next += 1;
        let action = self.problem.action_at(here, place);
        let next = match self.problem.apply(here, action) {
            Err(refusal) => return Event::reject(here, action, refusal),
            Ok(next) if self.is_repeat(next) => {
                return Event::reject(here, action, (next, Reason::Seen));
            }
            Ok(next) => next,
        };
        let g = g + self.problem.cost_from(here, action);
        let h = self.problem.estimate_after(here, h, action, next);
        // refuse any move whose g + h is over the bound
        if g + h > self.bound {
            self.next_bound = self.next_bound.min(g + h);
            return Event::over_bound(here, action, next, g + h);
        }
        let parent = self.node();
        self.below.push(self.top);
        self.push(Waypoint::new(next, g, h), Some((parent, action)))
    }

    #[inline(always)]
    fn is_repeat(&self, state: P::State) -> bool {
        let key = self.problem.key(state);
        if self.problem.has_short_circles() {
            self.on_path.contains(key)
        } else {
            self.below.last().is_some_and(|before| self.problem.key(before.state) == key)
        }
    }

    #[inline(always)]
    fn push(
        &mut self,
        point: Waypoint<P::State>,
        from: Option<(Node<P::State>, P::Action)>,
    ) -> Event<P::State, P::Action> {
        self.top = point;
        if self.problem.has_short_circles() {
            self.on_path.insert(self.problem.key(point.state));
        }
        if self.problem.is_goal(point.state) {
            (self.phase, self.is_in_round) =
                (Phase::Found(answer(&self.problem, &self.below)), false);
        }
        Event::push(self.node(), from).ranked(self.rank())
    }

    #[inline(always)]
    fn pop(&mut self) -> Event<P::State, P::Action> {
        let event = Event::pop(self.node()).ranked(self.rank());
        if self.problem.has_short_circles() {
            self.on_path.remove(self.problem.key(self.top.state));
        }
        match self.below.pop() {
            Some(point) => self.top = point,
            None => self.is_in_round = false,
        }
        event
    }

    fn node(&self) -> Node<P::State> {
        let depth = self.below.len() as u32;
        Node { state: self.top.state, number: depth, depth }
    }

    fn rank(&self) -> Rank {
        Rank { g: self.top.g, h: self.top.h, f: self.top.g + self.top.h }
    }
}

/// The action that each entry below the top last tried.
fn answer<P: Problem>(problem: &P, below: &[Waypoint<P::State>]) -> Ending<P::State, P::Action> {
    let actions = below.iter().map(|point| problem.action_at(point.state, point.next - 1));
    Ending::direct(problem, actions.zip(1..))
}
