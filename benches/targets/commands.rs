//! Whole processes, reading and printing included, beside the peer.

use std::{
    env,
    fs::{self, File},
    path::Path,
    process::{Command, Stdio},
};

use tempfile::NamedTempFile;

use crate::measure::{KINDS, POTMAZE, SIDE, maze_file, ms, race, report};

pub fn versus(measure: &str, args: &[&str], input: &Path) {
    let command = |program: &Path| {
        let mut command = Command::new(program);
        command.args(args).stdin(File::open(input).unwrap());
        command
    };
    // Another build of potmaze can stand in for the peer, to show what a change has cost.
    let rival = env::var_os("RIVAL").map_or_else(|| env::current_exe().unwrap(), Into::into);
    let programs = [Path::new(POTMAZE), &rival];
    let [ours, theirs] = programs.map(|program| command(program).output().unwrap().stdout);
    // Best-first searches may break ties in another way, so there only the lengths must agree.
    let cells = |output: &[u8]| output.iter().filter(|&&byte| byte == b'(').count();
    let is_ranked = args.contains(&"astar") || args.contains(&"dijkstra");
    assert!(
        !ours.is_empty() && (ours == theirs || is_ranked && cells(&ours) == cells(&theirs)),
        "{measure}: the answers differ"
    );

    let [ours, theirs] = race(programs.map(|program| {
        move || assert!(command(program).stdout(Stdio::null()).status().unwrap().success())
    }));
    report(
        measure,
        format!(
            "{:.0} ms against {:.0} ms: {:.2}× as fast",
            ms(ours),
            ms(theirs),
            ms(theirs) / ms(ours)
        ),
    );
}

pub fn run() {
    let sizes = (1..=100_u32).flat_map(|a| (1..=100).map(move |b| (a, b)));
    let lines = sizes.flat_map(|(a, b)| (1..=a.max(b)).map(move |c| format!("{a} {b} {c}\n")));
    let inputs = NamedTempFile::new().unwrap();
    fs::write(&inputs, lines.collect::<String>()).unwrap();
    versus("`solve pots`, all judge inputs", &["solve", "pots"], inputs.path());

    for kind in KINDS {
        let file = maze_file(SIDE, kind);
        for algo in ["bfs", "dfs", "astar", "dijkstra"] {
            let args = ["solve", "maze", file.path().to_str().unwrap(), "--algo", algo];
            versus(&format!("`solve maze`: `{algo}`, {kind}"), &args, file.path());
        }
    }
}
