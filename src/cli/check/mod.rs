//! `potmaze check`.

mod beginning;
mod command;
mod folder;
mod intended;
mod local;
mod marker;
mod process;
mod report;

pub use command::{Args, run};
