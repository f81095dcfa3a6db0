//! The printed programs are compiled and run, and must do just what `trace` and `solve` say.

mod command;
mod probes;
mod puzzles;
#[path = "../binary/run.rs"]
mod run;
mod runs;
mod tools;
