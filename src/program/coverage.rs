//! Which puzzles, searches and settings have a program.

use std::fmt;

use super::{language::Language, puzzle::Templated};
use crate::{
    choice::Choice,
    run::{Estimate, Kind, Method, Puzzle, each_puzzle},
    search::GoalTest,
};

/// This many calls fit the usual stack of 8 MiB, even under the address sanitizer or Python 3.9.
const MOST_CALLS: usize = 16_000;

/// Why there is no program. It prints as an error that names those that there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoProgram {
    language: Language,
    /// What was asked for, or `None` if only the depth of the recursion is in the way.
    asked: Option<String>,
}

pub(super) fn check(
    (puzzle, kind): (&Puzzle, Kind),
    method: Method,
    language: Language,
    recursive: bool,
) -> Result<(), NoProgram> {
    let (algo, maze) = (method.algo.name(), puzzle.maze());
    let heuristic = method.heuristic.filter(|&heuristic| heuristic != Estimate::Manhattan);
    let flags = Method { goal_test: GoalTest::default(), heuristic, ..method }.flags(None);
    let searches = language.syntax().searches.get(kind.name());
    let asked = if !searches.is_some_and(|names| names.iter().any(|name| name == algo)) {
        Some(format!("{algo} on the {}", kind.name()))
    } else if !flags.is_empty() {
        Some(format!("{algo}{flags}"))
    } else if method.finds_all() {
        Some(format!("{algo} --all"))
    } else if recursive && !method.holds_path() {
        Some(format!("{algo} --recursive"))
    } else if each_puzzle!(puzzle, it => it.is_reordered()) {
        Some("another order of operations".into())
    } else if maze.is_some_and(|maze| maze.has_diagonals()) {
        Some("diagonal steps".into())
    } else if maze.is_some_and(|maze| maze.has_terrain()) && method.priority().is_none() {
        Some(format!("{algo} on terrain"))
    } else if recursive && each_puzzle!(puzzle, it => it.most_depth()) > MOST_CALLS {
        None
    } else {
        return Ok(());
    };
    Err(NoProgram { language, asked })
}

impl fmt::Display for NoProgram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(asked) = &self.asked else {
            return write!(
                f,
                "this puzzle is too large for a recursive program, whose calls could overflow \
                 the stack. The limit is a maze of {MOST_CALLS} cells or pots of {} litres; \
                 leave out --recursive",
                MOST_CALLS / 4
            );
        };
        write!(f, "there is no {} program for {asked}.", self.language.title())?;
        for language in Language::ALL {
            let on = |&kind: &Kind| {
                let searches = language.syntax().searches.get(kind.name())?;
                Some(format!("{} on the {}", searches.join(", "), kind.name()))
            };
            let programs: Vec<_> = Kind::ALL.iter().filter_map(on).collect();
            write!(f, " --code {} has {}.", language.name(), programs.join("; "))?;
        }
        f.write_str(
            " They follow --goal-test and a four-way --order; backtrack and dfs also take \
             --recursive, and the best-first searches terrain",
        )
    }
}

impl std::error::Error for NoProgram {}
