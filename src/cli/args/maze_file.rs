//! The flags that say how to read a maze.

use clap::Args;
use encoding_rs::Encoding;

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
    /// The encoding of text files, such as gbk or windows-1252 [default: detected]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    encoding: Option<&'static Encoding>,
}

pub fn parse_encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("give a name such as utf-8, utf-16le, gbk, big5, shift_jis or windows-1252")
}

impl MazeFileArgs {
    pub fn options(&self) -> Options {
        Options {
            format: self.format,
            encoding: self.encoding(),
            wall: self.wall,
            start: self.start,
            exit: self.exit,
        }
    }

    pub fn encoding(&self) -> Option<&'static Encoding> {
        self.encoding
    }

    /// The name of each flag that is for mazes only, and whether it was given.
    pub fn given(&self) -> Vec<(&'static str, bool)> {
        vec![
            ("format", self.format.is_some()),
            ("wall", self.wall.is_some()),
            ("start", self.start.is_some()),
            ("exit", self.exit.is_some()),
        ]
    }
}
