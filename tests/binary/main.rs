//! Tests of the real binary.

mod commands;
#[cfg(unix)]
mod docs;
mod export;
mod mazes;
#[cfg(unix)]
mod pty;
mod run;
#[cfg(unix)]
mod terminal;
