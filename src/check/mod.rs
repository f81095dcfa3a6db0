//! Judging the output of a student's own program.

mod maze;
mod pots;
#[cfg(test)]
mod tests;
mod verdict;

use verdict::Claim;
pub use verdict::{Fault, Verdict};

use crate::{
    run::{Puzzle, Solver},
    search::Problem,
};

/// A pots answer must always be a shortest one; a maze's only if `must_be_shortest`.
pub fn check(puzzle: &Puzzle, answer: &str, must_be_shortest: bool) -> Verdict {
    let mut verdict = Verdict::default();
    let claim = match puzzle {
        Puzzle::Pots(_) | Puzzle::Jugs(_) => pots::follow(puzzle, answer, &mut verdict.route),
        Puzzle::Maze(maze) => maze::follow(puzzle, maze, answer, &mut verdict),
    };
    let (route, shortest) = (&verdict.route, || Solver::shortest(puzzle, puzzle.start()).finish());
    verdict.fault = match claim {
        Err(fault) => Some(fault),
        Ok(Claim::NoSolution) => shortest().map(Fault::Solvable),
        Ok(Claim::Solution) if !puzzle.is_goal(route.end(puzzle)) => Some(Fault::Unfinished),
        Ok(Claim::Solution) if must_be_shortest || puzzle.maze().is_none() => {
            shortest().filter(|best| best.is_cheaper_than(route, puzzle)).map(Fault::Longer)
        }
        Ok(Claim::Solution) => None,
    };
    verdict
}

/// The most bytes that an answer may have: room to list every state, in whole MiB.
pub fn longest_answer(puzzle: &Puzzle) -> usize {
    (4 + (16 * puzzle.state_count()) / (1 << 20)).min(128) << 20
}
