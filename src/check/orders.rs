//! The orders in which a program may try its moves.

use rustc_hash::FxHashSet;

use crate::{
    maze::Direction,
    run::{Move, Puzzle},
    search::Problem,
};

/// The likeliest first: the puzzle's own, each way round the compass, and any other order of four.
pub fn usual(puzzle: &Puzzle) -> Vec<Vec<Move>> {
    use Direction::*;
    let compass = [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];
    let mut round: Vec<_> =
        compass.into_iter().filter_map(|way| puzzle.maze()?.move_towards(way)).collect();
    let mut orders = vec![puzzle.actions().to_vec()];
    for _ in 0..2 {
        for _ in 0..round.len() {
            orders.push(round.clone());
            round.rotate_left(1);
        }
        round.reverse();
    }
    if round.len() == 4 {
        orders.extend(permutations(&round));
    }
    let mut seen = FxHashSet::default();
    orders.retain(|order| seen.insert(order.clone()));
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

/// The order that scores most, and the first of equals. A score ends with whether it is perfect.
///
/// Six or eight moves have too many orders to try, so the best so far is changed while that helps.
pub fn best(puzzle: &Puzzle, score: impl Fn(&[Move]) -> (usize, bool)) -> Vec<Move> {
    let (mut best, mut most) = (Vec::new(), None);
    let mut candidates = usual(puzzle);
    loop {
        let before = most;
        for order in candidates {
            let (points, is_perfect) = score(&order);
            if is_perfect {
                return order;
            } else if Some(points) > most {
                (best, most) = (order, Some(points));
            }
        }
        if most == before || best.len() <= 4 {
            return best;
        }
        candidates = neighbours(&best);
    }
}

/// Every way to bring one move ahead of an earlier one, along with any of those between them.
fn neighbours(order: &[Move]) -> Vec<Vec<Move>> {
    let pairs = (1..order.len()).flat_map(|last| (0..last).map(move |first| (first, last)));
    let changes = pairs.flat_map(|(first, last)| {
        (0..1_u32 << (last - first - 1)).map(move |between| {
            let ahead = between << 1 | 1 << (last - first);
            let mut places: Vec<_> = (0..order.len()).collect();
            places[first..=last].sort_by_key(|place| ahead >> (place - first) & 1 == 0);
            places.into_iter().map(|place| order[place]).collect()
        })
    });
    changes.collect()
}

/// As `--order` takes it, or else the names of the operations.
pub fn name(puzzle: &Puzzle, order: &[Move]) -> String {
    let (names, separator) = match order.len() {
        4 => (["u", "r", "d", "l", "", "", "", ""], ""),
        _ => (["n", "e", "s", "w", "ne", "se", "sw", "nw"], ","),
    };
    let Some(maze) = puzzle.maze() else {
        return order
            .iter()
            .map(|&it| puzzle.action_name(puzzle.start(), it))
            .collect::<Vec<_>>()
            .join(" ");
    };
    let name = |&action: &Move| names[maze.actions()[action as usize] as usize];
    order.iter().map(name).collect::<Vec<_>>().join(separator)
}

/// The flag for a maze's own order, after a space. Other puzzles have none.
pub fn flag(puzzle: &Puzzle) -> String {
    let flag = |_| format!(" --order {}", name(puzzle, puzzle.actions()));
    puzzle.maze().map(flag).unwrap_or_default()
}

/// A maze with its directions in this order. No other puzzle's order can change.
pub fn reordered(puzzle: &Puzzle, order: &[Move]) -> Puzzle {
    match (puzzle.maze(), name(puzzle, order).parse()) {
        (Some(maze), Ok(order)) => Puzzle::Maze(maze.clone().with_order(order)),
        _ => puzzle.clone(),
    }
}
