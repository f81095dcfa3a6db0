//! `potmaze export`: which frames go into a file. [`crate::export`] makes the file's bytes.

mod clicker;
mod command;
mod gif;
mod lesson;
mod shot;
mod steps;
mod target;
mod web;

pub use command::{Args, run};
