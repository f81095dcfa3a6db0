//! Students' own programs, run under the tracers by the real binary.

mod commands;
#[cfg(target_os = "linux")]
mod interrupt;
mod printed;
#[cfg(unix)]
#[path = "../binary/pty.rs"]
#[expect(dead_code, reason = "the other tests use the rest")]
mod pty;
#[path = "../binary/run.rs"]
mod run;
mod styles;
mod tools;
#[cfg(unix)]
mod viewer;
