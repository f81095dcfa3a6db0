//! `potmaze check`.

mod beginning;
mod command;
mod folder;
mod intended;
mod local;
mod marker;
mod process;
mod report;
mod set;

pub use command::{Args, run};
