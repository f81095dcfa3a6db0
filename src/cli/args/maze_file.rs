//! The flags that say how to read a maze.

use clap::Args;

use super::values::{one_of, parse_pair};
use crate::maze::read::{Format, Options};

#[derive(Clone, Debug, Default, Args)]
pub struct MazeFileArgs {
    /// The file's format, if its content misleads
    #[arg(long, value_parser = one_of::<Format>())]
    format: Option<Format>,
    /// Which digit is the wall in a 0/1 maze [default: 1]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    wall: Option<u8>,
    /// The start's row and column, from 0
    #[arg(long, value_name = "R,C", value_parser = parse_pair, allow_hyphen_values = true)]
    start: Option<(usize, usize)>,
    /// The exit's row and column, from 0
    #[arg(long, value_name = "R,C", value_parser = parse_pair, allow_hyphen_values = true)]
    exit: Option<(usize, usize)>,
}

impl MazeFileArgs {
    pub fn options(&self) -> Options {
        Options { format: self.format, wall: self.wall, start: self.start, exit: self.exit }
    }

    /// Each flag's name, and whether it was given.
    pub fn given(&self) -> Vec<(&'static str, bool)> {
        vec![
            ("format", self.format.is_some()),
            ("wall", self.wall.is_some()),
            ("start", self.start.is_some()),
            ("exit", self.exit.is_some()),
        ]
    }
}
