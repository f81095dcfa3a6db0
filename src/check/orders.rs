//! The orders in which a program may try its moves.

use crate::{
    maze::Direction,
    run::{Move, Puzzle},
    search::Problem,
};

/// The puzzle's own order first. Then every other order of four directions, or each way round the
/// compass for eight.
pub fn usual(puzzle: &Puzzle) -> Vec<Vec<Move>> {
    use Direction::*;
    let own = puzzle.actions();
    let mut orders = if own.len() <= 4 { permutations(own) } else { vec![own.to_vec()] };
    let compass = [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];
    let moves = compass.into_iter().map(|way| puzzle.maze()?.move_towards(way));
    if let Some(mut round) = moves.collect::<Option<Vec<_>>>() {
        for _ in 0..round.len() {
            orders.extend([round.clone(), round.iter().rev().copied().collect()]);
            round.rotate_left(1);
        }
    }
    orders
}

fn permutations(moves: &[Move]) -> Vec<Vec<Move>> {
    if moves.is_empty() {
        return vec![Vec::new()];
    }
    let beginning_with = |place: usize| {
        let rest = permutations(&[&moves[..place], &moves[place + 1..]].concat());
        rest.into_iter().map(move |rest| [&[moves[place]], &rest[..]].concat())
    };
    (0..moves.len()).flat_map(beginning_with).collect()
}
