//! The jugs that the arguments name.

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs::Encoding;

use super::values::parse_parts;
use crate::{
    decode::plain_text_in,
    files::{self, STDIN},
    puzzle::jugs::{Goal, Jugs, Levels},
    run::Parts,
    setup::{examples, pots_line},
    text::Lang,
};

/// Far more than a line of three numbers and its title.
const MAX_INPUT: usize = 1 << 20;

fn levels(parts: &Parts) -> Option<Levels> {
    Some(<[i32; 3]>::try_from(&parts.0[..]).ok()?.map(|litres| litres as u32))
}

pub fn parse_goal(text: &str) -> Result<Goal, &'static str> {
    let goal = |parts: Parts| match parts.0[..] {
        [litres] => Some(Goal::Amount(litres as u32)),
        _ => levels(&parts).map(Goal::Exactly),
    };
    parse_parts(text)
        .ok()
        .and_then(goal)
        .ok_or("give one amount, such as 4, or three, such as 4,4,0")
}

/// The one line of sizes on standard input. It is empty if nothing is piped in.
pub fn read_sizes(encoding: Option<&'static Encoding>) -> Result<String> {
    if io::stdin().is_terminal() {
        return Ok(String::new());
    }
    let bytes = files::read(STDIN.as_ref(), MAX_INPUT)?;
    let text = plain_text_in(&bytes, encoding).context("standard input")?;
    let filled = text.lines().filter(|line| !pots_line::is_blank(line));
    let mut lines = filled.clone().filter(|line| !pots_line::is_prose(line));
    match (lines.next().or(filled.take(1).next()), lines.next()) {
        (_, Some(_)) => {
            bail!("standard input: there are several puzzles; give one line of three sizes")
        }
        (line, None) => Ok(line.unwrap_or_default().into()),
    }
}

/// With no sizes, they are the example's.
pub fn jugs(line: &str, start: Option<&Parts>, goal: Option<Goal>) -> Result<Jugs> {
    let (usual_sizes, usual_goal) = examples::JUGS;
    let numbers = || pots_line::three_numbers(line).map_err(|bad| anyhow!(bad.describe(Lang::En)));
    let sizes = if line.is_empty() { usual_sizes } else { numbers()?.map(|(_, size)| size) };
    let start = start
        .map_or(Some([sizes[0], 0, 0]), levels)
        .context("--start must give three amounts, such as 8,0,0")?;
    let jugs = Jugs::new(sizes, start, goal.unwrap_or(usual_goal))?;
    if goal.is_none() && sizes != usual_sizes {
        bail!("there is no goal; add --goal with one amount, such as 4, or three, such as 4,4,0");
    }
    Ok(jugs)
}
