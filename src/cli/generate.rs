use std::io::{self, Write};

use anyhow::Result;

use super::load::fresh_seed;
use crate::{
    args::{one_of, two_numbers},
    maze::{
        MAX_CELLS,
        generate::{Kind, MIN_SIDE, generate},
    },
    stderr::note,
};

#[derive(clap::Args)]
pub struct Args {
    /// The rows and columns, outer wall included; odd numbers suit corridors best
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parse_size)]
    size: (usize, usize),
    /// The same seed always gives the same maze [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The kind of maze
    #[arg(long, default_value = "perfect", value_parser = one_of::<Kind>())]
    kind: Kind,
}

fn parse_size(text: &str) -> Result<(usize, usize), String> {
    match two_numbers(text, &['x', 'X', '×']) {
        None => Err("give rows and columns, such as 15x31".into()),
        Some((rows, cols)) if rows.min(cols) < MIN_SIDE => {
            Err(format!("too small; give at least {MIN_SIDE}x{MIN_SIDE}"))
        }
        Some((rows, cols)) if rows.saturating_mul(cols) > MAX_CELLS => {
            Err(format!("too large; give at most {MAX_CELLS} cells, such as 4096x4096"))
        }
        Some(size) => Ok(size),
    }
}

pub fn run(args: &Args) -> Result<()> {
    let seed = args.seed.unwrap_or_else(|| {
        let seed = fresh_seed();
        note(format!("seed {seed}; add --seed {seed} to make this maze again"));
        seed
    });
    Ok(io::stdout()
        .write_all(generate(args.size.0, args.size.1, args.kind, seed).to_string().as_bytes())?)
}
