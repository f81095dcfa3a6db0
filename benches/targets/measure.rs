//! The inputs, the clock and the table of results.

use std::{
    hint::black_box,
    process::Command,
    time::{Duration, Instant},
};

use tempfile::NamedTempFile;

pub const POTMAZE: &str = env!("CARGO_BIN_EXE_potmaze");
pub const SIDE: usize = 2001;
pub const KINDS: [&str; 2] = ["perfect", "scatter"];
const ROUNDS: usize = 7;

pub fn maze_file(side: usize, kind: &str) -> NamedTempFile {
    let (file, size) = (NamedTempFile::new().unwrap(), format!("{side}x{side}"));
    let mut generate = Command::new(POTMAZE);
    generate.args(["generate", "--seed", "1", "--size", &size, "--kind", kind]);
    assert!(generate.stdout(file.reopen().unwrap()).status().unwrap().success());
    file
}

pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    // Dropping the result, which may be a process to stop, is no part of the work.
    let _result = black_box(work());
    start.elapsed()
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The median times of pieces of work that take turns, so that all see the same machine.
pub fn race<T, const N: usize>(mut works: [impl FnMut() -> T; N]) -> [Duration; N] {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| works.each_mut().map(time)).collect();
    std::array::from_fn(|work| median(rounds.iter().map(|round| round[work]).collect()))
}

pub fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

pub fn report(measure: &str, result: String) {
    println!("| {measure} | {result} |");
}
