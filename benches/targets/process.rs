//! The real binary in a pseudo-terminal: its start-up time, and on Linux its peak memory.

use std::fs;

use crate::{
    KINDS, SIDE, Target, maze, median, ms,
    pty::{Pty, potmaze},
    report, time,
};

const SCREEN: (u16, u16) = (200, 50);

/// The most memory that the process has had, in MB. It then quits.
fn peak(mut viewer: Pty) -> f64 {
    let status =
        fs::read_to_string(format!("/proc/{}/status", viewer.child.process_id().unwrap())).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
    assert!(viewer.press("q").finish().success());
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}

/// Goes to the end, then back to the start in a hundred jumps.
fn scrub(side: usize, kind: &str, algo: &str) -> f64 {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, maze(side, kind).to_string()).unwrap();
    let path = file.path().to_str().unwrap();
    let mut viewer =
        Pty::start(potmaze(&["maze", path, "--algo", algo, "--zoom", "whole"]), SCREEN);
    let screen = viewer
        .wait_for("quit")
        .press("G")
        .wait_for("Done in")
        .wait_for("paused")
        .wait_until("the total", |screen| !screen.contents().contains("/?"))
        .text();
    let total: u64 =
        screen.split_whitespace().find_map(|word| word.split_once('/')?.1.parse().ok()).unwrap();
    for step in (0..100).rev().map(|part| total * part / 100) {
        viewer.press(&format!(":{step}\r")).wait_for(&format!("step {step}/"));
    }
    peak(viewer)
}

pub fn run() {
    for (args, name) in [
        (&["pots"][..], "pots"),
        (&["maze"], "maze"),
        (&["maze", "--example", "sealed-room"], "sealed-room"),
    ] {
        let start = || {
            let mut viewer = Pty::start(potmaze(args), (80, 24));
            viewer.wait_for("quit");
            viewer
        };
        let typical = median((0..21).map(|_| time(start).0).collect());
        report(
            &format!("start to first frame: `{name}`"),
            "80×24",
            ms(typical),
            " ms",
            Target::AtMost(50.0),
        );
    }
    if !cfg!(target_os = "linux") {
        return;
    }
    for (kind, algo) in KINDS
        .into_iter()
        .flat_map(|kind| ["bfs", "dfs", "astar", "dijkstra"].map(|algo| (kind, algo)))
    {
        report(
            &format!("peak memory, scrubbed: `{algo}`, {kind}"),
            "",
            scrub(SIDE, kind, algo),
            " MB",
            Target::AtMost(256.0),
        );
    }
    let (small, large) = (scrub(1265, "scatter", "bfs"), scrub(4001, "scatter", "bfs"));
    report(
        "10× the cells: viewer's peak memory",
        &format!("{small:.0} MB to {large:.0} MB"),
        large / small,
        "×",
        Target::AtMost(11.0),
    );

    let mut viewer =
        Pty::start(potmaze(&["maze", "--example", "sealed-room", "--step", "1000000000"]), SCREEN);
    let (taken, _) = time(|| viewer.wait_for("step 1000000000/").text());
    let figures = format!("reached in {:.1} s", taken.as_secs_f64());
    report(
        "peak memory: `sealed-room` after 10⁹ steps",
        &figures,
        peak(viewer),
        " MB",
        Target::AtMost(32.0),
    );
}
