//! Running a student's own program under a tracer.

mod commands;
mod examine;
mod record;
mod tools;
mod watch;

pub use commands::{Staged, trace};
pub use examine::{Examination, Examined};
pub use watch::leave_signals_to_the_viewer;
