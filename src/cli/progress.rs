//! A line on standard error for work that turns out to be slow.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

const INTERVAL: Duration = Duration::from_millis(250);

/// Rewrites one line now and then, and clears it at the end. It is silent unless a person is watching.
pub struct Meter {
    due: Instant,
    shown: usize,
}

impl Meter {
    pub fn new() -> Self {
        Self { due: Instant::now() + INTERVAL, shown: 0 }
    }

    pub fn show(&mut self, words: impl FnOnce() -> String) {
        if Instant::now() >= self.due && io::stderr().is_terminal() {
            self.due = Instant::now() + INTERVAL;
            let line = format!("{} (Ctrl-C cancels)", words());
            self.shown = self.shown.max(line.len());
            write!(io::stderr(), "\r{line:0$}", self.shown).ok();
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if self.shown > 0 {
            write!(io::stderr(), "\r{:1$}\r", "", self.shown).ok();
        }
    }
}

/// Does some reading. It is not timed on screen while a person may be typing the input.
pub fn loading<T>(is_from_file: bool, read: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() || !is_from_file && io::stdin().is_terminal() {
        return read();
    }
    let (done, waiting) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let (mut meter, start) = (Meter::new(), Instant::now());
            while waiting.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                meter.show(|| format!("loading: {:.1} s", start.elapsed().as_secs_f64()));
            }
        });
        let _done = done;
        read()
    })
}
