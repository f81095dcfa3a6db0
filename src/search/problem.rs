use super::{cost::Cost, event::Reason};

/// A puzzle that can be searched: a start, some actions, their results and a goal test.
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

    /// The actions, in the order they are tried from every state.
    fn actions(&self) -> &[Self::Action];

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

    /// One more than the largest [`index`](Self::index). A search keeps a bit for each.
    fn state_count(&self) -> usize;

    /// A number below [`state_count`](Self::state_count) that no other reachable state has.
    fn index(&self, state: Self::State) -> usize;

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

impl<P: Problem> Problem for &P {
    type State = P::State;
    type Action = P::Action;

    fn start(&self) -> P::State {
        P::start(self)
    }
    fn is_goal(&self, state: P::State) -> bool {
        P::is_goal(self, state)
    }
    fn actions(&self) -> &[P::Action] {
        P::actions(self)
    }
    fn apply(&self, state: P::State, action: P::Action) -> Result<P::State, (P::State, Reason)> {
        P::apply(self, state, action)
    }
    fn state_count(&self) -> usize {
        P::state_count(self)
    }
    fn index(&self, state: P::State) -> usize {
        P::index(self, state)
    }
    fn cost(&self, action: P::Action) -> Cost {
        P::cost(self, action)
    }
    fn cost_from(&self, state: P::State, action: P::Action) -> Cost {
        P::cost_from(self, state, action)
    }
    fn estimate(&self, state: P::State) -> Cost {
        P::estimate(self, state)
    }
}
