//! How each puzzle answers to keys, and what can be asked about it.

mod controls;
mod jugs;
mod maze;
mod pots;

pub use controls::Controls;

use crate::run::{Puzzle, each_puzzle};

impl Puzzle {
    pub fn controls(&self) -> &dyn Controls {
        each_puzzle!(self, it => it)
    }
}
