use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::{
    args::{puzzle::PuzzleArgs, values::read_flag},
    files::{Files, Presence},
    run::Puzzle,
    setup::{Subject, examples, maze},
};

pub const FLAGS: &[&str] =
    &["example", "order", "diagonal", "cut-corners", "format", "wall", "start", "exit", "pick"];

pub fn load(args: &PuzzleArgs, files: &dyn Files) -> Result<Subject> {
    let order = read_flag("order", &args.order, str::parse)?.unwrap_or_default();
    let mut subject = read(args, files)?;
    if let Puzzle::Maze(maze) = &mut subject.puzzle {
        let walked = maze.clone().with_diagonals(args.diagonal).with_order(order);
        ensure!(
            !args.cut_corners || walked.has_diagonals(),
            "--cut-corners needs diagonal steps; add --diagonal"
        );
        *maze = walked.with_corner_cutting(args.cut_corners);
    }
    Ok(subject)
}

fn read(args: &PuzzleArgs, files: &dyn Files) -> Result<Subject> {
    let options = args.file.options()?;
    let built_in = |name: &Path| examples::MAZES.iter().find(|maze| name == Path::new(maze.name));
    match (args.lone_input(), &args.example) {
        (_, None) if args.input.is_empty() => maze::example(&examples::MAZES[0], &options),
        (_, Some(name)) if args.input.is_empty() => match built_in(name.as_ref()) {
            Some(example) => maze::example(example, &options),
            None => {
                let names = examples::MAZES.each_ref().map(|maze| maze.name).join(", ");
                bail!("--example {name} is not a maze; give one of {names}")
            }
        },
        (Some(name), None) => {
            ensure!(
                built_in(name).is_none() || files.presence(name) != Presence::Missing,
                "{0}: there is no such file; for the built-in maze, say --example {0}",
                name.display()
            );
            if args.reads_stdin() {
                files.prompt("a maze");
            }
            maze::open(files, name, &options)
        }
        (_, Some(_)) => bail!("both a file and --example are given; choose one"),
        (None, None) => {
            bail!("several files are given; name one maze, and quote a name that has spaces")
        }
    }
}
