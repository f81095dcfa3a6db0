//! Moving about in a long run, and drawing it.

use std::time::Duration;

use potmaze::internal::Viewer;

use crate::{KINDS, ROUNDS, SIDE, Target, maze, median, ms, peer, race, report, time};

const SCREEN: (u16, u16) = (200, 50);

/// The largest maze that fits that screen with a symbol in each cell.
const FITTING_SIDE: usize = 39;

/// The slowest of many moves. Each is timed three times, to tell a slow move from a busy machine.
fn worst(viewer: &mut Viewer, moves: impl Iterator<Item = (u64, u64)>) -> Duration {
    let mut once = |(from, to)| {
        // A long way back moves the spare checkpoint, which the last try left beside `to`.
        viewer.seek(u64::MAX);
        viewer.seek(if to < 1 << 17 { (1 << 18) - 1 } else { (1 << 16) - 1 });
        viewer.seek(from);
        time(|| viewer.seek(to)).0
    };
    moves.map(|steps| median((0..3).map(|_| once(steps)).collect())).max().unwrap()
}

pub fn run() {
    for kind in KINDS {
        let maze = maze(SIDE, kind);
        let grid = peer::Grid::new(&maze);
        for algo in ["bfs", "dfs", "astar", "dijkstra"] {
            let whole_search = median((0..ROUNDS).map(|_| time(|| grid.solve(algo)).0).collect());
            let mut viewer = Viewer::new(&maze, algo, SCREEN).unwrap();
            let total = viewer.seek(u64::MAX);
            // Checkpoints lie on powers of two, and the step just before one is the hardest to reach.
            let hard = || (1..=total >> 16).map(|n| (n << 16) - 1);
            let jump = worst(&mut viewer, hard().map(|step| (total, step)));
            let back = worst(&mut viewer, hard().map(|step| (step + 1, step)));
            let figures =
                format!("{:.1} ms against {:.1} ms", ms(jump.max(back)), ms(whole_search));
            report(
                &format!("worst jump: `{algo}`, {kind}"),
                &figures,
                ms(jump.max(back)) / ms(whole_search),
                "×",
                Target::AtMost(0.1),
            );
            report(
                &format!("worst step back: `{algo}`, {kind}"),
                &format!("{total} steps"),
                ms(back),
                " ms",
                Target::AtMost(16.0),
            );
        }

        // The last step has the most to draw.
        let [large, small] = [maze, crate::maze(FITTING_SIDE, kind)].map(|maze| {
            let mut viewer = Viewer::new(&maze, "bfs", SCREEN).unwrap();
            viewer.seek(u64::MAX);
            viewer
        });
        let (large, small) = race(|| large.frame(), || small.frame());
        let figures = format!("{:.2} ms against {:.2} ms", ms(large), ms(small));
        report(
            &format!("whole-maze frame against a fitting maze's, {kind}"),
            &figures,
            ms(large) / ms(small),
            "×",
            Target::AtMost(10.0),
        );
        report(
            &format!("whole-maze frame, {kind}"),
            "200×50",
            ms(large),
            " ms",
            Target::AtMost(16.0),
        );
    }
}
