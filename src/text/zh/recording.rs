//! A student's own program.
