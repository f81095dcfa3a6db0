use std::io::{self, Write};

use anyhow::{Result, bail, ensure};

use super::load::fresh_seed;
use crate::{
    args::{one_of, two_numbers},
    choice::{Choice, choices},
    maze::{
        MAX_CELLS,
        generate::{Kind, MIN_SIDE, generate},
    },
    puzzle::graph::generate::{FEWEST_NODES, random_chart},
    stderr::note,
};

/// More nodes than this would not be read back.
const MOST_NODES: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Generated {
    Maze,
    Graph,
}

choices!(Generated {
    Maze = "maze",
    Graph = "graph",
});

#[derive(clap::Args)]
pub struct Args {
    #[arg(default_value = "maze", value_parser = one_of::<Generated>())]
    puzzle: Generated,
    /// A maze's rows and columns, outer wall included (odd numbers suit corridors best), or a graph's nodes [default for a graph: 12]
    #[arg(long, value_name = "ROWSxCOLS|NODES")]
    size: Option<String>,
    /// The same seed always gives the same puzzle [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The kind of maze [default: perfect]
    #[arg(long, value_parser = one_of::<Kind>())]
    kind: Option<Kind>,
    /// Give a graph no costs and no h
    #[arg(long)]
    unweighted: bool,
}

fn maze_size(text: &str) -> Result<(usize, usize)> {
    match two_numbers(text, &['x', 'X', '×']) {
        None => bail!("--size must give rows and columns, such as 15x31"),
        Some((rows, cols)) if rows.min(cols) < MIN_SIDE => {
            bail!("--size is too small; give at least {MIN_SIDE}x{MIN_SIDE}")
        }
        Some((rows, cols)) if rows.saturating_mul(cols) > MAX_CELLS => {
            bail!("--size is too large; give at most {MAX_CELLS} cells, such as 4096x4096")
        }
        Some(size) => Ok(size),
    }
}

pub fn run(args: &Args) -> Result<()> {
    let seed = || {
        args.seed.unwrap_or_else(|| {
            let seed = fresh_seed();
            note(format!(
                "seed {seed}; add --seed {seed} to make this {} again",
                args.puzzle.name()
            ));
            seed
        })
    };
    let text = match args.puzzle {
        Generated::Maze => {
            ensure!(!args.unweighted, "--unweighted is for graphs only; leave it out");
            let (rows, cols) = maze_size(args.size.as_deref().unwrap_or_default())?;
            generate(rows, cols, args.kind.unwrap_or(Kind::Perfect), seed()).to_string()
        }
        Generated::Graph => {
            ensure!(args.kind.is_none(), "--kind is for mazes only; leave it out");
            let nodes = args.size.as_deref().unwrap_or("12").parse().ok();
            let Some(nodes) = nodes.filter(|nodes| (FEWEST_NODES..=MOST_NODES).contains(nodes))
            else {
                bail!("--size is a graph's nodes; give from {FEWEST_NODES} to {MOST_NODES}")
            };
            random_chart(nodes, !args.unweighted, seed()).to_string()
        }
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
