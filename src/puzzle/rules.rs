//! What the program needs of a puzzle, beyond what a search does.

use std::ops::Range;

use super::{
    estimate::Estimate,
    written::{Parts, Written},
};
use crate::search::{Cost, Problem};

/// A state's [key](Problem::key).
pub type State = u64;

/// An action's place among those of the state that tries it: the textbook's `di`.
pub type Move = u32;

/// A puzzle whose states are numbers gives `parts` and `state_at`. Any other gives `label`,
/// `written` and `read`.
pub trait Rules: Problem<Action: PartialEq> + Clone {
    /// The inverse of [`Problem::key`].
    fn state(&self, key: State) -> Self::State;

    fn parts(&self, _key: State) -> Parts {
        Parts::default()
    }

    /// The inverse of [`parts`](Self::parts), if the puzzle has such a state.
    fn state_at(&self, _parts: &[i32]) -> Option<Self::State> {
        None
    }

    /// A state as people write it.
    fn label(&self, key: State) -> String {
        self.parts(key).to_string()
    }

    /// The columns of the widest label.
    fn label_width(&self) -> usize;

    /// A state as JSON has it.
    fn written(&self, key: State) -> Written {
        Written::Numbers(self.parts(key))
    }

    /// The inverse of [`label`](Self::label).
    fn read(&self, text: &str) -> Option<Self::State> {
        self.state_at(&Parts::read(text)?.0)
    }

    /// An action's name in a trace.
    fn action_name(&self, from: State, action: Move) -> &str;

    /// The most actions that any state has.
    fn most_moves(&self) -> usize {
        self.actions().len()
    }

    /// Whether some moves cost more than others.
    fn is_weighted(&self) -> bool {
        false
    }

    /// Without one, a search visits all that it can reach.
    fn has_goal(&self) -> bool {
        true
    }

    /// Whether the order of visits is part of its answer.
    fn lists_visits(&self) -> bool {
        false
    }

    /// Whether some move lowers h by more than it costs, though h may never be too high.
    fn is_inconsistent(&self) -> bool {
        false
    }

    /// Its goals, if a search can go back from them.
    fn goals(&self) -> Option<Vec<State>> {
        None
    }

    /// The places of the moves that such a search tries from a state. If they are not the state's
    /// own, they come after those, and lead to where a move comes from.
    fn back_moves(&self, from: State) -> Range<Move> {
        0..self.action_count(self.state(from)) as Move
    }

    /// Whether it can tell, with no search, that no goal can be reached from a state.
    fn is_hopeless(&self, _from: State) -> bool {
        false
    }

    /// Whether every answer is as good as any other.
    fn has_equal_answers(&self) -> bool {
        false
    }

    /// The h with which `idastar` finds a cheapest answer soonest, if there are too many states to keep.
    fn best_estimate(&self) -> Option<Estimate> {
        None
    }

    /// The choices of h, if it has any.
    fn estimates(&self) -> &'static [Estimate] {
        &[]
    }

    /// The same puzzle with one of those.
    fn measured_by(&self, _estimate: Estimate) -> Self {
        self.clone()
    }

    /// Whether h, times `weight`, can be more than the cost that is left.
    fn overestimates(&self, _weight: Cost) -> bool {
        false
    }
}
