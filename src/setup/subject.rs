//! From arguments to the puzzle that they name.

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::{Kind, PuzzleArgs, examples, pots_input, pots_line};
use crate::{
    files::{self, STDIN},
    maze::read::{self, Note},
    pots::Pots,
    run::{Algo, Puzzle},
    stderr::announce_stdin,
    text::Lang,
};

/// A puzzle, and where it came from.
#[derive(Clone, Debug)]
pub struct Subject {
    pub puzzle: Puzzle,
    /// Safe to show.
    pub name: String,
    /// The search to use if none is named.
    pub algo: Algo,
    /// What was assumed in reading it.
    pub notes: Vec<Note>,
    /// Where to offer to save it after editing.
    pub save_as: PathBuf,
}

impl Subject {
    pub fn unnamed(puzzle: Puzzle, algo: Algo) -> Self {
        Self { puzzle, name: String::new(), algo, notes: Vec::new(), save_as: "maze.txt".into() }
    }

    pub fn pots(pots: Pots) -> Self {
        Self::unnamed(Puzzle::Pots(pots), Algo::Bfs)
    }

    /// The puzzle that the arguments name, or the default example. Files are looked for in `folder`.
    pub fn load(kind: Kind, args: &PuzzleArgs, folder: &Path) -> Result<Self> {
        match kind {
            Kind::Pots => load_pots(args).map(Self::pots),
            Kind::Maze => load_maze(args, folder),
        }
    }

    /// The puzzle now comes from this plain grid file.
    pub fn saved_as(&mut self, path: PathBuf) {
        (self.name, self.notes, self.save_as) = (file_name(&path), Vec::new(), path);
    }
}

impl PuzzleArgs {
    pub fn reads_stdin(&self) -> bool {
        self.input == [STDIN]
    }

    /// The same, but reading standard input if no input is named.
    pub fn or_stdin(mut self) -> Self {
        if self.input.is_empty() && self.example.is_none() {
            self.input.push(STDIN.into());
        }
        self
    }

    /// Refuses the options that mean nothing for pots.
    pub fn check_for_pots(&self) -> Result<()> {
        let maze_options = [
            ("example", self.example.is_some()),
            ("format", self.format.is_some()),
            ("wall", self.wall.is_some()),
            ("start", self.start.is_some()),
            ("exit", self.exit.is_some()),
            ("order", self.order.is_some()),
            ("diagonal", self.diagonal),
        ];
        match maze_options.iter().find(|(_, given)| *given) {
            Some((name, _)) => bail!("--{name} is for mazes only; leave it out"),
            None => Ok(()),
        }
    }
}

fn load_pots(args: &PuzzleArgs) -> Result<Pots> {
    args.check_for_pots()?;
    if args.reads_stdin() {
        announce_stdin("A B C");
        let mut only = None;
        pots_input::for_each(io::stdin(), |pots, _| {
            ensure!(
                only.replace(pots).is_none(),
                "there are several puzzles; give one, or use `potmaze solve pots`"
            );
            Ok(())
        })
        .context("standard input")?;
        return only.context("standard input has no puzzle");
    }
    let words: Vec<_> = args.input.iter().map(|word| word.to_string_lossy()).collect();
    let line = if words.is_empty() { examples::POTS[0].0.to_owned() } else { words.join(" ") };
    pots_line::parse(&line).map_err(|bad| anyhow!(bad.describe(Lang::En)))
}

fn load_maze(args: &PuzzleArgs, folder: &Path) -> Result<Subject> {
    let options =
        read::Options { format: args.format, wall: args.wall, start: args.start, exit: args.exit };
    let (bytes, path, algo) = match (&args.input[..], &args.example) {
        ([], name) => {
            let named =
                examples::MAZES.iter().find(|example| Some(example.name) == name.as_deref());
            let example = named.unwrap_or(&examples::MAZES[0]);
            (example.text.into(), PathBuf::from(example.name), example.algo)
        }
        ([_], None) if args.reads_stdin() => {
            announce_stdin("a maze");
            (files::read(Path::new(STDIN))?, STDIN.into(), Algo::Dfs)
        }
        ([name], None)
            if examples::MAZES.iter().any(|example| name == example.name)
                && !files::exists(&folder.join(name)) =>
        {
            bail!(
                "{0}: there is no such file; for the built-in maze, say --example {0}",
                name.display()
            )
        }
        ([file], None) => (files::read(&folder.join(file))?, folder.join(file), Algo::Dfs),
        (_, Some(_)) => bail!("both a file and --example are given; choose one"),
        (_, None) => {
            bail!("several files are given; name one maze, and quote a name that has spaces")
        }
    };
    let reading = read::read(&bytes, &options).with_context(|| files::shown(&path))?;

    // Saving over the file is offered only if that would lose nothing: no title, no other format.
    let text = bytes.trim_ascii_end().iter().copied().filter(|&byte| byte != b'\r');
    let is_file = !args.input.is_empty() && !args.reads_stdin();
    let save_as = if is_file
        && bytes.first().is_some_and(|byte| b"#.SE".contains(byte))
        && text.chain([b'\n']).eq(reading.maze.plain_text())
    {
        path.clone()
    } else {
        let stem = path.file_stem().filter(|_| !args.reads_stdin()).unwrap_or("maze".as_ref());
        path.with_file_name(format!("{}-edited.txt", stem.to_string_lossy()))
    };
    let maze =
        reading.maze.with_order(args.order.unwrap_or_default()).with_diagonals(args.diagonal);
    Ok(Subject {
        puzzle: Puzzle::Maze(maze),
        name: file_name(&path),
        algo,
        notes: reading.notes,
        save_as,
    })
}

fn file_name(path: &Path) -> String {
    files::shown(path.file_name().map_or(path, Path::new))
}
