//! `potmaze exercises`, and the folder that it writes.

mod command;
mod install;
mod puzzles;
mod set;

pub use command::{Args, run};
pub use set::Set;
