//! Moving about in a long run, and drawing it, in the viewer's own code but without a terminal.

use std::{ops::Range, time::Duration};

use potmaze::internal::Viewer;

use crate::measure::{KINDS, SIDE, maze_file, median, ms, race, report, time};

const SCREEN: (u16, u16) = (200, 50);

/// The slowest of many moves. Each is timed three times, to tell a slow move from a busy machine.
pub fn worst(viewer: &mut Viewer, moves: impl Iterator<Item = (u64, u64)>) -> Duration {
    let mut once = |(from, to)| {
        // A long way back moves the spare checkpoint, which the last try left beside `to`.
        viewer.seek(u64::MAX);
        viewer.seek(if to < 1 << 17 { (1 << 18) - 1 } else { (1 << 16) - 1 });
        viewer.seek(from);
        time(|| viewer.seek(to))
    };
    moves.map(|steps| median((0..3).map(|_| once(steps)).collect())).max().unwrap()
}

/// The slowest of these steps to take and draw, each by its median time.
fn slowest_frame(viewer: &mut Viewer, steps: Range<u64>) -> String {
    let mut once = |step| {
        viewer.seek(step);
        time(|| (viewer.seek(step + 1), viewer.frame()))
    };
    let times = steps.map(|step| median((0..3).map(|_| once(step)).collect()));
    format!("{:.1} ms", ms(times.max().unwrap()))
}

pub fn run() {
    for kind in KINDS {
        let file = maze_file(SIDE, kind);
        let open = |flags: &str| {
            Viewer::new(&format!("maze {} {flags}", file.path().display()), SCREEN).unwrap()
        };
        for algo in ["bfs", "dfs", "lifo", "astar", "dijkstra"] {
            let mut viewer = open(&format!("--algo {algo}"));
            let total = viewer.seek(u64::MAX);
            // Checkpoints lie on powers of two, and the step just before one is the hardest to reach.
            let every = (total / 32).next_power_of_two();
            let hard = || (1..=total / every).map(|n| n * every - 1);
            let jump = worst(&mut viewer, hard().map(|step| (total, step)));
            let back = worst(&mut viewer, hard().map(|step| (step + 1, step)));
            let figures =
                format!("{total} steps: jump {:.1} ms, step back {:.1} ms", ms(jump), ms(back));
            report(&format!("worst moves: `{algo}`, {kind}"), figures);
        }

        // The last step has the most to draw.
        let mut viewer = open("--algo bfs --zoom whole");
        viewer.seek(u64::MAX);
        let [frame] = race([|| viewer.frame()]);
        report(
            &format!("a 200×50 frame of the whole maze, {kind}"),
            format!("{:.1} ms", ms(frame)),
        );
        for flags in ["--algo bfs --code c", "--algo dfs --code c", "--algo astar --code python"] {
            let mut viewer = open(flags);
            let total = viewer.seek(u64::MAX);
            let figure = slowest_frame(&mut viewer, total / 2..total / 2 + 50);
            report(&format!("a step and its frame: `{flags}`, {kind}"), figure);
        }
    }
    for args in [
        "maze",
        "maze --algo bfs --code c",
        "pots",
        "jugs",
        "compare maze",
        "queens",
        "graph",
        "tiles 152043786",
    ] {
        let mut viewer = Viewer::new(args, SCREEN).unwrap();
        let total = viewer.seek(u64::MAX);
        report(&format!("a step and its frame: `{args}`"), slowest_frame(&mut viewer, 0..total));
    }
}
