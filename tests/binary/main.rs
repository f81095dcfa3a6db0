//! Tests of the real binary.

mod commands;
#[cfg(unix)]
mod docs;
mod export;
#[cfg(unix)]
mod pty;
mod run;
#[cfg(unix)]
mod terminal;
