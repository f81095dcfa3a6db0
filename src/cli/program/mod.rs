//! Running a student's own program under a tracer.
