//! From arguments to the puzzle that they name.

use std::{ffi::OsString, io, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{Args, builder::PossibleValuesParser};
use encoding_rs::Encoding;

use super::{
    jugs,
    maze_file::{MazeFileArgs, Start},
};
use crate::{
    files::{self, STDIN},
    maze::Order,
    pots::Pots,
    puzzle::jugs::Goal,
    run::{Algo, Kind, Parts, Puzzle},
    setup::{Subject, examples, maze, pots_input, pots_line},
    stderr::announce_stdin,
    text::Lang,
};

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Mazes")]
pub struct PuzzleArgs {
    /// A B C for pots or jugs, a file for a maze or pots, or - for standard input
    #[arg(value_name = "INPUT", allow_negative_numbers = true, help_heading = None)]
    input: Vec<OsString>,
    /// A built-in maze
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(examples::MAZES.each_ref().map(|maze| maze.name)))]
    example: Option<String>,
    #[command(flatten)]
    pub file: MazeFileArgs,
    /// The order in which directions are tried: four letters, or 4 or 8 compass points such as e,s,w,n [default: urdl]
    #[arg(long)]
    order: Option<Order>,
    /// Allow diagonal steps, which cost the square root of 2
    #[arg(long)]
    diagonal: bool,
    /// Let a diagonal step cut the corner of a wall
    #[arg(long)]
    cut_corners: bool,
    /// An amount to get in any jug, such as 4, or in each, such as 4,4,0
    #[arg(long, value_name = "AMOUNTS", value_parser = jugs::parse_goal, help_heading = "Jugs", allow_hyphen_values = true)]
    goal: Option<Goal>,
}

impl PuzzleArgs {
    pub fn encoding(&self) -> Option<&'static Encoding> {
        self.file.encoding()
    }

    /// Refuses an input that could keep a reader waiting for ever.
    pub fn check_is_stored(&self, folder: &Path) -> Result<()> {
        ensure!(!self.reads_stdin(), "a scene cannot read standard input; name a file");
        let is_stream = |name: &&OsString| {
            folder.join(name).metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
        };
        match self.input.iter().find(is_stream) {
            Some(name) => bail!(
                "{}: a scene cannot read a pipe or a device; name a file",
                files::shown(name.as_ref())
            ),
            None => Ok(()),
        }
    }

    pub fn reads_stdin(&self) -> bool {
        self.input == [STDIN]
    }

    /// The input, if it is a folder.
    pub fn folder(&self) -> Option<&Path> {
        let [name] = &self.input[..] else { return None };
        Some(Path::new(name)).filter(|path| !self.reads_stdin() && path.is_dir())
    }

    /// The same, but reading standard input if no input is named.
    pub fn or_stdin(mut self) -> Self {
        if self.input.is_empty() && self.example.is_none() {
            self.input.push(STDIN.into());
        }
        self
    }

    /// The puzzle that the arguments name, or the default example. Files are looked for in `folder`.
    pub fn load(&self, kind: Kind, folder: &Path) -> Result<Subject> {
        self.check_for(kind)?;
        match kind {
            Kind::Pots => self.pots(folder).map(Subject::pots),
            Kind::Maze => self.maze(folder),
            Kind::Jugs => self.jugs(),
        }
    }

    /// Refuses the options that mean nothing for this kind of puzzle.
    pub fn check_for(&self, kind: Kind) -> Result<()> {
        ensure!(kind == Kind::Jugs || self.goal.is_none(), "--goal is for jugs only; leave it out");
        let is_own = |name| kind == Kind::Maze || (kind, name) == (Kind::Jugs, "start");
        let own = [
            ("example", self.example.is_some()),
            ("order", self.order.is_some()),
            ("diagonal", self.diagonal),
            ("cut-corners", self.cut_corners),
        ];
        match own.into_iter().chain(self.file.given()).find(|&(name, given)| given && !is_own(name))
        {
            Some((name, _)) => bail!("--{name} is for mazes only; leave it out"),
            None => Ok(()),
        }
    }

    fn pots(&self, folder: &Path) -> Result<Pots> {
        if self.reads_stdin() {
            announce_stdin("A B C");
            return pots_input::only(io::stdin(), self.encoding()).context("standard input");
        }
        let line = if self.input.is_empty() { examples::POTS[0].0.to_owned() } else { self.line() };
        pots_line::parse(&line).or_else(|bad| match &self.input[..] {
            [name] if folder.join(name).is_file() => {
                pots_input::open(&folder.join(name), self.encoding())
            }
            _ => Err(anyhow!(bad.describe(Lang::En))),
        })
    }

    fn jugs(&self) -> Result<Subject> {
        let line =
            if self.reads_stdin() { jugs::read_sizes(self.encoding())? } else { self.line() };
        let start =
            self.file.start.clone().map(|start| {
                if let Start::Levels(levels) = start { levels } else { Parts::default() }
            });
        Ok(Subject::unnamed(Puzzle::Jugs(jugs::jugs(&line, start.as_ref(), self.goal)?), Algo::Bfs))
    }

    fn line(&self) -> String {
        self.input.iter().map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
    }

    fn maze(&self, folder: &Path) -> Result<Subject> {
        let options = self.file.options()?;
        let built_in =
            |name: &std::ffi::OsStr| examples::MAZES.iter().find(|maze| name == maze.name);
        let mut subject = match (&self.input[..], &self.example) {
            ([], name) => {
                let named = name.as_ref().and_then(|name| built_in(name.as_ref()));
                maze::example(named.unwrap_or(&examples::MAZES[0]), &options)?
            }
            ([_], None) if self.reads_stdin() => {
                announce_stdin("a maze");
                maze::open(Path::new(STDIN), &options)?
            }
            ([name], None) if built_in(name).is_some() && !files::exists(&folder.join(name)) => {
                bail!(
                    "{0}: there is no such file; for the built-in maze, say --example {0}",
                    name.display()
                )
            }
            ([file], None) => maze::open(&folder.join(file), &options)?,
            (_, Some(_)) => bail!("both a file and --example are given; choose one"),
            (_, None) => {
                bail!("several files are given; name one maze, and quote a name that has spaces")
            }
        };
        if let Puzzle::Maze(maze) = &mut subject.puzzle {
            let walked = maze
                .clone()
                .with_diagonals(self.diagonal)
                .with_order(self.order.unwrap_or_default());
            ensure!(
                !self.cut_corners || walked.has_diagonals(),
                "--cut-corners needs diagonal steps; add --diagonal"
            );
            *maze = walked.with_corner_cutting(self.cut_corners);
        }
        Ok(subject)
    }
}
