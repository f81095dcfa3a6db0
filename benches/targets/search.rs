//! Whole searches, with every event produced.

use std::hint::black_box;

use potmaze::{
    maze::Maze,
    pots::Pots,
    search::{Event, astar, bfs, dfs},
};

use crate::{KINDS, SIDE, Target, maze, ms, peer, race, report};

/// The moves in the answer. Each event is built in full, as if someone were going to read it.
#[inline(never)]
fn moves<S, A>(search: impl Iterator<Item = Event<S, A>>) -> Option<usize> {
    let (mut found, mut moves) = (false, 0);
    search.for_each(|event| {
        black_box(&event);
        found |= matches!(event, Event::Found { .. });
        moves += usize::from(matches!(event, Event::Walk { .. }));
    });
    found.then_some(moves)
}

fn solve(maze: &Maze, algo: &str) -> Option<usize> {
    match algo {
        "bfs" => moves(bfs(maze)),
        "dfs" => moves(dfs(maze)),
        _ => moves(astar(maze)),
    }
}

fn versus<T: PartialEq>(measure: &str, target: f64, ours: impl Fn() -> T, theirs: impl Fn() -> T) {
    assert!(ours() == theirs(), "{measure}: the answers differ");
    let (ours, theirs) = race(ours, theirs);
    let figures = format!("{:.1} ms against {:.1} ms", ms(ours), ms(theirs));
    report(measure, &figures, ms(theirs) / ms(ours), "×", Target::AtLeast(target));
}

pub fn run() {
    for kind in KINDS {
        let maze = maze(SIDE, kind);
        let grid = peer::Grid::new(&maze);
        for (algo, target) in [("bfs", 4.0), ("dfs", 2.0), ("astar", 2.0)] {
            versus(
                &format!("`{algo}`, {kind}"),
                target,
                || solve(&maze, algo),
                || grid.solve(algo),
            );
        }
    }

    let sizes = || (1..=100_u32).flat_map(|a| (1..=100).map(move |b| (a, b)));
    let inputs: Vec<_> =
        sizes().flat_map(|(a, b)| (1..=a.max(b)).map(move |c| (a, b, c))).collect();
    let all = |solve: fn(u32, u32, u32) -> Option<usize>| {
        inputs.iter().map(|&(a, b, c)| solve(a, b, c)).collect::<Vec<_>>()
    };
    let ours = |a, b, c| moves(bfs(Pots::new(a, b, c).unwrap()));
    versus(
        &format!("`bfs`, all {} judge inputs", inputs.len()),
        3.0,
        || all(ours),
        || all(peer::pots),
    );

    // Scatter, because there the search covers nearly every cell whatever the seed.
    let (small, large) = (maze(1265, "scatter"), maze(4001, "scatter"));
    let (small, large) = race(|| solve(&small, "bfs"), || solve(&large, "bfs"));
    let figures = format!("{:.1} ms to {:.1} ms", ms(small), ms(large));
    report("10× the cells: `bfs` time", &figures, ms(large) / ms(small), "×", Target::AtMost(15.0));
}
