//! Appending scores to a file, one JSON object a line.

use std::{fs::File, io::Write, path::Path, time::SystemTime};

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::{app::Record, files};

pub struct Scores {
    file: File,
    name: String,
}

#[derive(Serialize)]
struct Line<'a> {
    time: String,
    #[serde(flatten)]
    record: &'a Record,
}

impl Scores {
    /// Opens the file at once, so that nobody learns only after a quiz that it cannot be kept.
    pub fn open(path: &Path) -> Result<Self> {
        let name = files::shown(path);
        ensure!(
            path != Path::new(files::STDIN) && (path.is_file() || !path.exists()),
            "{name}: this is not a file that scores can be added to; name one, such as scores.jsonl"
        );
        let file = File::options().append(true).create(true).open(path);
        let advice = || format!("{name}: cannot be written; choose another name or folder");
        Ok(Self { file: file.with_context(advice)?, name })
    }

    /// An error quotes the line, so that the score is not lost.
    pub fn append(&mut self, record: &Record) -> Result<()> {
        let time = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
        let line = serde_json::to_string(&Line { time, record })?;
        // One write, so that the lines of two viewers never mix.
        let written = self.file.write_all(format!("{line}\n").as_bytes());
        written.with_context(|| format!("{}: could not add {line}", self.name))
    }
}
