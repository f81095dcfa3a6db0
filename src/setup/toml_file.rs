//! TOML whose faults are told by their line.

use anyhow::{Result, anyhow};
use serde::de::DeserializeOwned;

use crate::decode::printable;

pub struct TomlFile<'a> {
    text: &'a str,
    breaks: Vec<usize>,
}

impl<'a> TomlFile<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, breaks: text.match_indices('\n').map(|(at, _)| at).collect() }
    }

    /// Names the line that a byte is on.
    pub fn line(&self, offset: usize) -> String {
        format!("line {}", self.breaks.partition_point(|&at| at < offset) + 1)
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(self.text).map_err(|error| {
            let line = self.line(error.span().map_or(0, |span| span.start));
            anyhow!("{line}: {}", printable(error.message()))
        })
    }
}
