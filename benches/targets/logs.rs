//! `check --log` on the longest log that it reads, beside `trace` writing the same search.

use std::{
    fs,
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::NamedTempFile;

use crate::measure::{POTMAZE, maze_file, ms, race, report};

const LONGEST_LOG: usize = 4 << 20;

pub fn run() {
    let maze = maze_file(501, "braid");
    let path = maze.path().to_str().unwrap();
    for algo in ["bfs", "dijkstra"] {
        let trace = ["trace", "maze", path, "--algo", algo, "--order", "dlur"];
        let events = Command::new(POTMAZE).args(trace).output().unwrap().stdout;
        let mut right = String::new();
        for event in serde_json::Deserializer::from_slice(&events).into_iter::<Value>().flatten() {
            let name = event["event"].as_str().filter(|name| name.ends_with("queue"));
            if let Some(name) = name.filter(|_| right.len() < LONGEST_LOG - 64) {
                right += &format!("{name} {}\n", event["state"]);
            }
        }
        let mut lines: Vec<_> = right.lines().collect();
        let late = lines.len() - 1000;
        lines.remove(late + lines[late..].iter().position(|it| it.starts_with("en")).unwrap());
        // Blank lines take it past the limit, so that it need not reach the goal.
        let logs = [
            ("right", right.clone() + &" \n".repeat(64), 0),
            ("wrong near its end", lines.join("\n"), 1),
        ];
        for (name, text, status) in logs {
            let log = NamedTempFile::new().unwrap();
            fs::write(&log, &text).unwrap();
            let check = ["check", "maze", path, "--log", log.path().to_str().unwrap()];
            let [judging, tracing] =
                race([(&check[..], status), (&trace[..], 0)].map(|(args, status)| {
                    move || {
                        let ended = Command::new(POTMAZE).args(args).stdout(Stdio::null()).status();
                        assert_eq!(ended.unwrap().code(), Some(status), "{args:?}");
                    }
                }));
            let (size, ratio) = (text.len() as f64 / f64::from(1 << 20), ms(judging) / ms(tracing));
            report(
                &format!("`check --log`, search inferred: {size:.1} MiB of `{algo}`, {name}"),
                format!("{:.0} ms: {ratio:.1}× the time of its `trace`", ms(judging)),
            );
        }
    }
}
