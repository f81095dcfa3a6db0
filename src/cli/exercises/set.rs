//! `set.toml`, which says what a folder's puzzles are and which search they were set for.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use serde::Deserialize;
use toml::Spanned;

use crate::{
    check::order_flag,
    choice::Choice,
    cli::args::SearchArgs,
    decode::{excerpt, plain_text},
    files,
    maze::{Maze, Order, read::Options},
    pots::Pots,
    run::{Algo, Kind, Method, Puzzle},
    setup::{Subject, TomlFile, maze, pots_input},
};

pub const MANIFEST: &str = "set.toml";
pub const MOST_PUZZLES: usize = 500;

/// The newest format that this program reads.
const VERSION: i64 = 1;
const MAX_BYTES: usize = 1 << 20;

/// The flags that say how a set's puzzles are searched.
#[derive(clap::Args)]
pub struct SetSearch {
    #[command(flatten)]
    search: SearchArgs,
    /// The order in which directions are tried: four letters or compass points [default: urdl]
    #[arg(long, help_heading = "Search")]
    order: Option<Order>,
}

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
struct Flags {
    #[command(flatten)]
    search: SetSearch,
}

pub struct Set {
    pub kind: Kind,
    pub count: usize,
    pub method: Method,
    pub order: Order,
}

/// Read first and alone, since the rest of a newer file may mean nothing to this program.
#[derive(Deserialize)]
struct Versioned {
    version: Spanned<i64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "version")]
    _version: i64,
    puzzle: Spanned<String>,
    count: usize,
    search: Spanned<String>,
}

/// The name of a puzzle's file. The first is 1.
pub fn file_name(number: usize) -> String {
    format!("{number:02}.txt")
}

/// A maze that has nothing but this order.
fn sample(order: Order) -> Maze {
    Maze::new(&[false; 2], 2, (0, 0), &[(0, 1)]).with_order(order)
}

impl Set {
    pub fn new(kind: Kind, count: usize, flags: &SetSearch) -> Result<Self> {
        ensure!(kind != Kind::Jugs, "a set is of mazes or of pots; name `maze` or `pots`");
        ensure!(
            (1..=MOST_PUZZLES).contains(&count),
            "a set has from 1 to {MOST_PUZZLES} puzzles, not {count}"
        );
        let order = flags.order.unwrap_or_default();
        ensure!(
            !sample(order).has_diagonals(),
            "a set's mazes are corridors, with no diagonal steps; give --order four directions"
        );
        let subject = if kind == Kind::Maze {
            Subject::unnamed(Puzzle::Maze(sample(order)), Algo::Dfs)
        } else {
            ensure!(flags.order.is_none(), "--order is for mazes only; leave it out");
            Subject::pots(Pots::new(1, 1, 1)?)
        };
        Ok(Self { kind, count, method: flags.search.single(&subject)?, order })
    }

    pub fn open(folder: &Path) -> Result<Self> {
        let path = folder.join(MANIFEST);
        ensure!(
            path.is_file(),
            "{}: this folder has no {MANIFEST}; name a puzzle, or a folder that `potmaze exercises` wrote",
            files::shown(folder)
        );
        let bytes = files::read(&path, MAX_BYTES)?;
        let parse = || Self::parse(&plain_text(&bytes)?);
        parse().with_context(|| files::shown(&path))
    }

    fn parse(text: &str) -> Result<Self> {
        let toml = TomlFile::new(text);
        let line = |offset| toml.line(offset);
        let Versioned { version } = toml.read()?;
        ensure!(
            *version.get_ref() == VERSION,
            "{}: this potmaze reads sets of version {VERSION}, not {}; update potmaze",
            line(version.span().start),
            version.get_ref()
        );
        let Manifest { puzzle, count, search, .. } = toml.read()?;
        let kind = Kind::named(&puzzle.get_ref().to_lowercase()).with_context(|| {
            let (line, name) = (line(puzzle.span().start), excerpt(puzzle.get_ref()));
            format!("{line}: `{name}` is not a puzzle; give maze or pots")
        })?;
        let flags = search.get_ref().to_lowercase();
        let flags = Flags::try_parse_from(flags.split_whitespace()).map_err(|error| {
            let error = error.to_string();
            let cause = error.lines().next().unwrap_or_default().trim_start_matches("error: ");
            anyhow!("{}: {cause}; give flags such as --algo bfs", line(search.span().start))
        })?;
        ensure!(
            flags.search.search.is_named(),
            "{}: no search is named; give flags such as --algo bfs",
            line(search.span().start)
        );
        Self::new(kind, count, &flags.search)
    }

    /// `origin` is the command that makes the set again.
    pub fn manifest(&self, origin: &str) -> String {
        let (kind, count, flags) = (self.kind.name(), self.count, self.flags());
        format!(
            "# {origin}\nversion = {VERSION}\npuzzle = \"{kind}\"\ncount = {count}\nsearch = \"{flags}\"\n"
        )
    }

    /// The search, as the command line gives it.
    pub fn flags(&self) -> String {
        let mut flags = format!("--algo {}", self.method.label(None));
        if self.method.finds_all() {
            flags += " --all";
        }
        if self.kind == Kind::Maze {
            flags += &order_flag(&Puzzle::Maze(sample(self.order)));
        }
        flags
    }

    pub fn puzzle(&self, folder: &Path, number: usize) -> Result<Puzzle> {
        let path = folder.join(file_name(number));
        ensure!(
            path.is_file(),
            "{}: this puzzle of the set is missing; the first line of {MANIFEST} makes the set again",
            files::shown(&path)
        );
        if self.kind == Kind::Pots {
            return pots_input::open(&path, None).map(Puzzle::Pots);
        }
        Ok(match maze::open(&path, &Options::default())?.puzzle {
            Puzzle::Maze(maze) => Puzzle::Maze(maze.with_order(self.order)),
            other => other,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_manifest_gives_back_its_search() {
        for flags in [
            "--algo bfs --goal-test dequeue --order e,s,w,n",
            "--algo bfs --mark remove --goal-test dequeue",
            "--all",
            "--algo lifo --mark remove --order ldru",
            "--algo astar --ties last --heuristic euclidean --weight 1.5",
        ] {
            let set = Set::new(Kind::Maze, 3, &Flags::parse_from(flags.split(' ')).search).unwrap();
            let read = Set::parse(&set.manifest("")).unwrap();
            let rules = |set: &Set| {
                let maze = Puzzle::Maze(sample(set.order));
                crate::text::rules(crate::text::Lang::En, &maze, set.method)
            };
            assert_eq!(rules(&read), rules(&set), "{flags}");
        }
    }
}
