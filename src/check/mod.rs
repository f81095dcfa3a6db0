//! Judging the output of a student's own program.

#![allow(dead_code, unused_imports, reason = "sets and recorded programs are about to use these")]

mod answer;
mod inputs;
mod log;
mod numbering;
mod orders;
mod puzzle;
mod scan;
mod verdict;
mod words;

#[cfg(test)]
pub use answer::check;
pub use answer::{Judge, Wanted, longest_answer};
pub use inputs::pots_inputs;
#[cfg(test)]
pub use log::every_mistake;
pub use log::{Cause, Diagnosis, Intended, LONGEST_LOG, Parting, diagnose};
pub use numbering::Numbering;
pub use orders::flag as order_flag;
pub use verdict::{Fault, Form, Grade, Verdict};
