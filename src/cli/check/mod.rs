//! `potmaze check`.

mod command;
mod report;

pub use command::{Args, run};
