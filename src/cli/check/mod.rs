//! `potmaze check`.

mod beginning;
mod command;
mod folder;
mod intended;
mod marker;
mod report;

pub use command::{Args, run};
