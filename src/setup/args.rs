//! The arguments that the command line and a lesson's scenes share.

use std::ffi::OsString;

use clap::{
    Args, Subcommand,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};

use super::{Look, Theme, examples};
use crate::{
    choice::{Choice, choices},
    maze::{Order, read::Format},
    replay::Stride,
    run::Algo,
    search::GoalTest,
    text::Lang,
};

/// Strides a second.
pub const DEFAULT_SPEED: u32 = 5;
pub const MAX_SPEED: u32 = 10_000_000;

/// Further out than any maze needs.
pub const ZOOM_WHOLE: i32 = -99;

/// The commands that open the viewer.
#[derive(Clone, Debug, Subcommand)]
pub enum Show {
    /// Step through the two-pots puzzle
    #[command(
        after_help = "Examples:\n  potmaze pots\n  potmaze pots 4 9 6 --play\n  potmaze pots 3 5 4 --quiz"
    )]
    Pots(ShowArgs),
    /// Step through a maze
    #[command(
        after_help = "Examples:\n  potmaze maze\n  potmaze maze homework.c --algo bfs\n  potmaze maze --example open-room --algo astar --diagonal"
    )]
    Maze(ShowArgs),
    /// Show two searches side by side
    #[command(
        after_help = "Examples:\n  potmaze compare maze --example detour\n  potmaze compare pots 3 5 4 --algo bfs,dfs --tree"
    )]
    Compare {
        #[arg(value_parser = one_of::<Kind>())]
        puzzle: Kind,
        #[command(flatten)]
        args: ShowArgs,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Pots,
    Maze,
}

choices!(Kind {
    Pots = "pots": "Measure C litres with pots of A and B litres",
    Maze = "maze": "Find the way out of a grid",
});

#[derive(Clone, Debug, Default, Args)]
pub struct ShowArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub view: ViewArgs,
}

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Mazes")]
pub struct PuzzleArgs {
    /// A B C for pots, a file for a maze, or - for standard input
    #[arg(value_name = "INPUT", allow_negative_numbers = true, help_heading = "Arguments")]
    pub input: Vec<OsString>,
    /// A built-in maze
    #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(examples::MAZES.map(|maze| maze.name)))]
    pub example: Option<String>,
    /// The file's format, if its content misleads
    #[arg(long, value_parser = one_of::<Format>())]
    pub format: Option<Format>,
    /// Which digit is the wall in a 0/1 maze [default: 1]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    pub wall: Option<u8>,
    /// The start's row and column, from 0
    #[arg(long, value_name = "R,C", value_parser = parse_pair, allow_hyphen_values = true)]
    pub start: Option<(usize, usize)>,
    /// The exit's row and column, from 0
    #[arg(long, value_name = "R,C", value_parser = parse_pair, allow_hyphen_values = true)]
    pub exit: Option<(usize, usize)>,
    /// The order in which directions are tried [default: urdl]
    #[arg(long)]
    pub order: Option<Order>,
    /// Allow diagonal steps, which cost the square root of 2
    #[arg(long)]
    pub diagonal: bool,
}

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    /// The search, or two to compare [default: bfs for pots, dfs for files, an example's own]
    #[arg(long, value_delimiter = ',', value_parser = one_of::<Algo>())]
    pub algo: Vec<Algo>,
    /// When bfs tests for the goal [default: enqueue]
    #[arg(long, value_name = "WHEN", value_parser = one_of::<GoalTest>())]
    pub goal_test: Option<GoalTest>,
    /// Find every simple path (backtrack)
    #[arg(long)]
    pub all: bool,
}

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "View")]
pub struct ViewArgs {
    /// Open at this step
    #[arg(long, value_name = "N")]
    pub step: Option<u64>,
    /// Stop at this step
    #[arg(long, value_name = "N")]
    pub to: Option<u64>,
    /// How far one key press goes
    #[arg(long, default_value = "try", value_parser = one_of::<Stride>())]
    pub stride: Stride,
    /// Strides a second [default: 5]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_SPEED)))]
    pub speed: Option<u32>,
    /// Start playing at once
    #[arg(long)]
    pub play: bool,
    /// Show numbers in the cells
    #[arg(long)]
    pub numbers: bool,
    /// Show the search tree
    #[arg(long)]
    pub tree: bool,
    /// Hide the side panes
    #[arg(long)]
    pub full: bool,
    /// Zoom a maze in by N levels (out if negative), or `whole`
    #[arg(long, value_name = "N|whole", value_parser = parse_zoom, allow_negative_numbers = true)]
    pub zoom: Option<i32>,
    /// Stop before decisions and ask what comes next
    #[arg(long, group = "mode")]
    pub quiz: bool,
    /// Select a cell or state and explain it
    #[arg(long, group = "mode", value_name = "R,C", value_parser = parse_pair)]
    pub inspect: Option<(usize, usize)>,
    /// Solve it yourself
    #[arg(long, group = "mode")]
    pub by_hand: bool,
    /// Edit the maze
    #[arg(long, group = "mode")]
    pub edit: bool,
}

#[derive(Clone, Copy, Debug, Default, Args)]
#[command(next_help_heading = "Look")]
pub struct LookArgs {
    /// The language [default: from the locale]
    #[arg(long, global = true, value_parser = one_of::<Lang>())]
    pub lang: Option<Lang>,
    /// The colours [default: dark, or mono under NO_COLOR]
    #[arg(long, global = true, value_parser = one_of::<Theme>())]
    pub theme: Option<Theme>,
    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
}

impl LookArgs {
    /// `base`, changed by whatever these arguments say.
    pub fn over(self, base: Look) -> Look {
        Look {
            lang: self.lang.unwrap_or(base.lang),
            theme: self.theme.unwrap_or(base.theme),
            ascii: self.ascii || base.ascii,
        }
    }
}

/// Reads a [`Choice`], and lists its values in the help.
pub fn one_of<T: Choice>() -> impl TypedValueParser<Value = T> {
    let value = |choice: &T| {
        let value = PossibleValue::new(choice.name());
        if choice.help().is_empty() { value } else { value.help(choice.help()) }
    };
    PossibleValuesParser::new(T::ALL.iter().map(value))
        .map(|name| T::named(&name).unwrap_or(T::ALL[0]))
}

/// Two whole numbers, split by any of `separators`.
pub fn two_numbers(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

fn parse_pair(text: &str) -> Result<(usize, usize), &'static str> {
    two_numbers(text.trim_matches(['(', ')']), &[',', '，'])
        .ok_or("give two whole numbers from 0, such as 1,1")
}

fn parse_zoom(text: &str) -> Result<i32, &'static str> {
    match text {
        "whole" => Ok(ZOOM_WHOLE),
        _ => text
            .parse::<i8>()
            .map(i32::from)
            .map_err(|_| "give `whole`, or a small number such as 2 or -1"),
    }
}
