//! A program's own log of what it adds and removes: where it leaves the right search, and why.

mod diagnose;
mod diagnosis;
mod fit;
mod mistake;
mod mistaken;
mod read;
mod side_by_side;
#[cfg(test)]
mod tests;

pub use diagnose::{Intended, diagnose};
pub use diagnosis::{Diagnosis, Parting};
pub use mistake::Cause;
pub use read::LONGEST_LOG;
#[cfg(test)]
pub use tests::every_mistake;
