use crate::run::{Parts, Route, Step};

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
pub enum Claim {
    NoSolution,
    /// Its moves are in the verdict's route.
    Solution,
}

pub fn says_no_solution(answer: &str) -> bool {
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
