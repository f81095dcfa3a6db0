//! One file a puzzle: which flags are its own, and how it is made from them.

mod jugs;
mod maze;
mod pots;
mod registry;
