//! Judging the output of a student's own program.

mod maze;
mod pots;

use crate::{
    run::{Parts, Puzzle, Route, Solver, Step},
    search::Problem,
};

/// The first thing wrong with an answer. A fault in a move is in the one after the legal ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Empty,
    NoCount,
    Count {
        said: String,
        listed: usize,
    },
    Unknown(String),
    Unreadable {
        line: usize,
        text: String,
    },
    /// It begins at this cell, which is not the start.
    Begins(Parts),
    Backwards,
    Wall(Parts),
    Corner(Parts),
    Outside(Parts),
    Jump(Parts),
    Repeated(Parts),
    Unfinished,
    /// With a shortest answer.
    Longer(Route),
    /// It says that there is no answer, and this is one.
    Solvable(Route),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// The answer's moves, as far as they are legal.
    pub route: Route,
    /// The move after those, if it can be shown being refused.
    pub refused: Option<Step>,
    pub fault: Option<Fault>,
}

/// What an answer claims.
enum Claim {
    NoSolution,
    /// Its moves are in the verdict's route.
    Solution,
}

/// A pots answer must always be a shortest one; a maze's only if `must_be_shortest`.
pub fn check(puzzle: &Puzzle, answer: &str, must_be_shortest: bool) -> Verdict {
    let mut verdict = Verdict::default();
    let claim = match puzzle {
        Puzzle::Pots(_) => pots::follow(puzzle, answer, &mut verdict.route),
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

fn says_no_solution(answer: &str) -> bool {
    let words = answer.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    let phrases = [
        "impossible",
        "no path",
        "no solution",
        "no way",
        "no route",
        "not found",
        "unreachable",
        "没有",
        "无解",
        "不可能",
    ];
    words == "-1" || phrases.iter().any(|phrase| words.contains(phrase))
}
