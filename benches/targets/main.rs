//! Measures potmaze against its speed and memory targets, and against the `pathfinding` crate.
//!
//! `cargo bench` runs everything; `cargo bench -- replay` runs one part.

mod peer;
mod process;
#[path = "../../tests/binary/pty.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod pty;
mod replay;
mod search;

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

const SIDE: usize = 2001;
const KINDS: [&str; 2] = ["perfect", "scatter"];
const SEED: u64 = 1;
const ROUNDS: usize = 7;

fn main() {
    let wanted = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let parts: [(&str, fn()); 3] =
        [("search", search::run), ("replay", replay::run), ("process", process::run)];
    println!("| measure | figures | result | target | met |\n|---|---|---|---|---|");
    parts.iter().filter(|(name, _)| name.contains(&wanted)).for_each(|(_, run)| run());
}

fn maze(side: usize, kind: &str) -> potmaze::maze::Maze {
    potmaze::internal::generated(side, kind, SEED).unwrap()
}

fn time<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed(), result)
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// The median times of two pieces of work that take turns, so that both see the same machine.
fn race<A, B>(mut first: impl FnMut() -> A, mut second: impl FnMut() -> B) -> (Duration, Duration) {
    let (firsts, seconds) = (0..ROUNDS).map(|_| (time(&mut first).0, time(&mut second).0)).unzip();
    (median(firsts), median(seconds))
}

fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

enum Target {
    AtLeast(f64),
    AtMost(f64),
}

fn report(measure: &str, figures: &str, result: f64, unit: &str, target: Target) {
    let (sign, bound, is_met) = match target {
        Target::AtLeast(bound) => ("≥", bound, result >= bound),
        Target::AtMost(bound) => ("≤", bound, result <= bound),
    };
    let decimals = if result < 1.0 { 3 } else { 2 };
    println!(
        "| {measure} | {figures} | {result:.decimals$}{unit} | {sign} {bound}{unit} | {} |",
        if is_met { "yes" } else { "NO" }
    );
}
