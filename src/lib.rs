//! Classic searches as iterators of small events, and two puzzles to run them on.
//!
//! This is the solver core of the `potmaze` terminal visualizer. The [`search`] module has the
//! algorithms and shows how to add a puzzle of your own; [`pots`] and [`maze`] are the built-in ones.
//!
//! ```
//! use potmaze::{pots::Pots, search::{Event, bfs}};
//!
//! let answer: Vec<String> = bfs(Pots::new(3, 5, 2)?)
//!     .filter_map(|event| match event {
//!         Event::Walk { action, .. } => Some(action.to_string()),
//!         _ => None,
//!     })
//!     .collect();
//! assert_eq!(answer, ["FILL(2)", "POUR(2,1)"]);
//! # Ok::<(), potmaze::pots::PotsError>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod search;
pub use puzzle::{maze, pots};

mod app;
mod check;
mod choice;
mod cli;
mod decode;
mod export;
mod files;
mod gcd;
mod program;
mod puzzle;
mod replay;
mod run;
mod setup;
mod stderr;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod ui;

#[doc(hidden)]
pub mod internal;
