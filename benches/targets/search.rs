//! Whole searches, with every event produced.

use std::{
    hash::{Hash, Hasher},
    hint::black_box,
};

use potmaze::{
    maze::Maze,
    pots::Pots,
    search::{Event, astar, bfs, dfs},
};

use crate::{KINDS, SIDE, Target, maze, ms, peer, race, report};

/// Reads each event's states and reason into a checksum, so that none can be optimised away.
#[derive(Default)]
struct Reader {
    checksum: u32,
    found: bool,
    moves: usize,
}

impl Hasher for Reader {
    fn finish(&self) -> u64 {
        self.checksum.into()
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("states are made of u32");
    }

    #[inline(always)]
    fn write_u32(&mut self, number: u32) {
        self.checksum = self.checksum.wrapping_add(number);
    }
}

impl Reader {
    #[inline(always)]
    fn read<S: Copy + Hash, A: Copy>(&mut self, event: Event<S, A>) {
        if let Some(state) = event.state() {
            state.hash(self);
        }
        match event {
            Event::Reject { target, reason, .. } => (target, reason as u32).hash(self),
            Event::Found { .. } => self.found = true,
            Event::Walk { .. } => self.moves += 1,
            _ => {}
        }
    }
}

/// The moves in the answer, with events taken by a `for` loop or else by `for_each`.
#[inline(never)]
fn moves<const BY_LOOP: bool>(
    search: impl Iterator<Item = Event<impl Copy + Hash, impl Copy>>,
) -> Option<usize> {
    let mut reader = Reader::default();
    if BY_LOOP {
        for event in search {
            reader.read(event);
        }
    } else {
        search.for_each(|event| reader.read(event));
    }
    black_box(reader.finish());
    reader.found.then_some(reader.moves)
}

fn solve(maze: &Maze, algo: &str) -> Option<usize> {
    match algo {
        "bfs" => moves::<true>(bfs(maze)),
        "dfs" => moves::<true>(dfs(maze)),
        _ => moves::<true>(astar(maze)),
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
    let by_loop = |a, b, c| moves::<true>(bfs(Pots::new(a, b, c).unwrap()));
    let by_each = |a, b, c| moves::<false>(bfs(Pots::new(a, b, c).unwrap()));
    let measure = format!("`bfs`, all {} judge inputs", inputs.len());
    versus(&format!("{measure}, `for_each`"), 3.0, || all(by_each), || all(peer::pots));
    versus(&format!("{measure}, `for` loop"), 3.0, || all(by_loop), || all(peer::pots));

    // Scatter, because there the search covers nearly every cell whatever the seed.
    let (small, large) = (maze(1265, "scatter"), maze(4001, "scatter"));
    let (small, large) = race(|| solve(&small, "bfs"), || solve(&large, "bfs"));
    let figures = format!("{:.1} ms to {:.1} ms", ms(small), ms(large));
    report("10× the cells: `bfs` time", &figures, ms(large) / ms(small), "×", Target::AtMost(15.0));
}
