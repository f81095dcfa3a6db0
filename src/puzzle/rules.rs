//! What the program needs of a puzzle, beyond what a search does.

use std::fmt;

use serde::Serialize;

use crate::search::Problem;

/// A state's dense index.
pub type State = u32;

/// An action's place in the order of trying: the textbook's `di`.
pub type Move = u8;

/// A state as people write it: a row and a column, say, or the litres in each pot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Parts(pub Vec<i32>);

impl Parts {
    /// The numbers with `separator` between them.
    pub fn join(&self, separator: &str) -> String {
        self.0.iter().map(i32::to_string).collect::<Vec<_>>().join(separator)
    }
}

impl fmt::Display for Parts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, part) in self.0.iter().enumerate() {
            write!(f, "{}{part}", if index == 0 { '(' } else { ',' })?;
        }
        f.write_str(")")
    }
}

pub trait Rules: Problem<Action: PartialEq> + Clone {
    /// The inverse of [`Problem::index`].
    fn state(&self, index: State) -> Self::State;

    fn parts(&self, index: State) -> Parts;

    /// The inverse of [`parts`](Self::parts), if the puzzle has such a state.
    fn state_at(&self, parts: &[i32]) -> Option<Self::State>;

    /// An action's name in a trace.
    fn action_name(&self, action: Move) -> &'static str;

    /// Whether some moves cost more than others.
    fn is_weighted(&self) -> bool {
        false
    }
}
