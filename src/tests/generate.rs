use proptest::{prelude::*, sample::select};

use super::seeded;
use crate::{
    choice::Choice,
    maze::{
        Maze,
        generate::{Kind, generate},
    },
    search::{Problem, bfs},
};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_generated_maze_is_solvable_and_true_to_its_kind(rows in 5..20_usize, cols in 5..20_usize, kind in select(Kind::ALL), seed: u64) {
        let maze = generate(rows, cols, kind, seed);
        prop_assert_eq!(maze.size(), (rows, cols));
        prop_assert_eq!(&Maze::parse(maze.to_string()).unwrap(), &maze);
        prop_assert!(bfs(&maze).any(|event| event.name() == "found"));
        let cells = (0..rows * cols).filter_map(|n| maze.cell(n / cols, n % cols));
        let open = cells.filter(|&cell| maze.tile(cell) != crate::maze::Tile::Wall);
        let ways: Vec<_> = open.map(|cell| maze.actions().iter().filter(|&&way| maze.apply(cell, way).is_ok()).count()).collect();
        match kind {
            Kind::Perfect => prop_assert_eq!(ways.iter().sum::<usize>() / 2, ways.len() - 1, "a tree"),
            Kind::Braid => prop_assert!(ways.iter().all(|&count| count >= 2), "no dead end"),
            Kind::Scatter => {}
        }
    }
}

/// A seed is a promise: these snapshots must never be renewed.
#[test]
fn a_seed_always_gives_the_same_maze() {
    let mazes = Kind::ALL.iter().map(|&kind| generate(9, 22, kind, 7).to_string());
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!("seed-7", mazes.collect::<Vec<_>>().join("\n"));
    });
}
