use super::{cost::Cost, event::Reason};

/// A puzzle that can be searched: a start, some actions, their results and a goal test.
///
/// Give [`actions`](Self::actions) if every state has the same ones, and otherwise
/// [`action_count`](Self::action_count) and [`action_at`](Self::action_at). If the states are not `Copy`,
/// or are hard to number, use a [`Space`](super::Space).
///
/// Every method must give the same answer each time it is asked.
pub trait Problem {
    /// One position of the puzzle.
    type State: Copy;
    /// One thing to try from a state.
    type Action: Copy;

    /// Where the search begins.
    fn start(&self) -> Self::State;

    /// Whether the search may stop here.
    fn is_goal(&self, state: Self::State) -> bool;

    /// The actions that every state has, in the order they are tried.
    fn actions(&self) -> &[Self::Action] {
        &[]
    }

    /// How many actions this state has.
    #[inline(always)]
    fn action_count(&self, _state: Self::State) -> usize {
        self.actions().len()
    }

    /// The action that this state tries at a place below [`action_count`](Self::action_count).
    #[inline(always)]
    fn action_at(&self, _state: Self::State, place: usize) -> Self::Action {
        self.actions()[place]
    }

    /// The state that `action` leads to.
    ///
    /// # Errors
    ///
    /// If the puzzle forbids the move: the state it was aimed at, and why it is refused.
    fn apply(
        &self,
        state: Self::State,
        action: Self::Action,
    ) -> Result<Self::State, (Self::State, Reason)>;

    /// One more than the largest [`index`](Self::index), so that a search can keep a bit for each.
    /// If it is not given, or is over 2³⁰, a search keeps a hash set of the states that it marks.
    fn state_count(&self) -> usize {
        usize::MAX
    }

    /// A number below [`state_count`](Self::state_count) that no other reachable state has.
    fn index(&self, state: Self::State) -> usize;

    /// The [`index`](Self::index) as a search keeps it. Give it if a `usize` may be too small.
    #[inline(always)]
    fn key(&self, state: Self::State) -> u64 {
        self.index(state) as u64
    }

    /// What an action costs, if that is the same from every state.
    fn cost(&self, _action: Self::Action) -> Cost {
        Cost::ONE
    }

    /// What an action costs from this state. The best-first searches find the way that costs least.
    fn cost_from(&self, _state: Self::State, action: Self::Action) -> Cost {
        self.cost(action)
    }

    /// The heuristic h: a guess at the cost from `state` to a goal.
    ///
    /// [`astar`](super::astar) finds a cheapest answer if h is zero at goals and no action lowers
    /// it by more than that action costs.
    fn estimate(&self, _state: Self::State) -> Cost {
        Cost::ZERO
    }
}

/// Passes each method on to the problem that `$inner` gives. `start` is left to the caller.
macro_rules! delegate_problem {
    ($this:ident => $inner:expr) => {
        $crate::search::delegate_problem! { $this => $inner;
            is_goal(state: Self::State) -> bool;
            actions() -> &[Self::Action];
            action_count(state: Self::State) -> usize;
            action_at(state: Self::State, place: usize) -> Self::Action;
            apply(state: Self::State, action: Self::Action)
                -> Result<Self::State, (Self::State, $crate::search::Reason)>;
            state_count() -> usize;
            index(state: Self::State) -> usize;
            key(state: Self::State) -> u64;
            cost(action: Self::Action) -> $crate::search::Cost;
            cost_from(state: Self::State, action: Self::Action) -> $crate::search::Cost;
            estimate(state: Self::State) -> $crate::search::Cost;
        }
    };
    ($this:ident => $inner:expr; $($name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {
        $(#[inline(always)]
        fn $name(&self, $($argument: $type),*) -> $result {
            let $this = self;
            $crate::search::Problem::$name($inner, $($argument),*)
        })*
    };
}

pub(crate) use delegate_problem;

impl<P: Problem> Problem for &P {
    type State = P::State;
    type Action = P::Action;

    fn start(&self) -> P::State {
        P::start(self)
    }

    delegate_problem!(it => *it);
}
