//! Judging the output of a student's own program.

mod answer;
mod numbering;
mod orders;
mod puzzle;
mod scan;
mod verdict;
mod words;

#[cfg(test)]
pub use answer::check;
pub use answer::{Judge, longest_answer};
pub use numbering::Numbering;
pub use verdict::{Fault, Form, Grade, Verdict};
