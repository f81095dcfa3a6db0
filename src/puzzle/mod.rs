//! The puzzles.

pub mod maze;
pub mod pots;
