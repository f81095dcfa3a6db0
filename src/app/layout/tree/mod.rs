//! The search tree: which nodes it has, and where each goes in a pane.

mod fit;
mod grown;
mod tidy;

pub use fit::{Knot, SYMBOL, TreeForm, TreePlan};
pub use grown::Fate;
