//! `potmaze export`: which frames go into a file. [`crate::export`] makes the file's bytes.

mod command;
mod gif;
mod steps;
mod target;

pub use command::{Args, run};
