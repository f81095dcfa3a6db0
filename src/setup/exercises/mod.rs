//! Homework: choosing a set's puzzles, and telling whose each hand-in is.

mod alike;
mod pairing;
mod recipe;
mod rivals;
mod roster;
mod size;
mod student;

pub use pairing::{Doubt, Pairer, Pairing};
pub use recipe::{Exercise, RandomPuzzles, Recipe};
pub use rivals::has_rivals;
pub use roster::Roster;
pub use size::{PuzzleSize, Sizes};
pub use student::Student;

pub use crate::puzzle::Dice;
