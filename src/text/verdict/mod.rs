//! The wording of a judgement on a student's work.

mod answer;
mod grade;
mod log;
mod report;

pub use report::Report;
