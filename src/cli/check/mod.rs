//! `potmaze check`.

mod command;
mod folder;
mod marker;
mod report;

pub use command::{Args, run};
