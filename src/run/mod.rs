//! Either puzzle and any search behind one type each, so that nothing below needs to be generic.

mod method;
mod puzzle;
mod route;
mod search;

pub use method::{Algo, Frontier, Method, Promise};
pub use puzzle::Puzzle;
pub use route::Route;
pub use search::Search;

/// A state's dense index.
pub type State = u32;

/// An action's place in the order of trying: the textbook's `di`.
pub type Move = u8;

/// One step of a run.
pub type Step = crate::search::Event<State, Move>;
