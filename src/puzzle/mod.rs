//! The puzzles: one file or folder each, and the interface that they share.

pub mod jugs;
pub mod maze;
pub mod pots;
mod rules;
mod scanner;
mod vessels;

pub use rules::{Move, Parts, Rules, State};
pub use vessels::Vessels;
