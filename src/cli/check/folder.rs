//! Marking every file in a folder, as a table for a spreadsheet.

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};

use super::{marker::Marker, report::Report};
use crate::{
    check::Grade,
    choice::Choice,
    cli::{progress::meter, spreadsheet::Spreadsheet},
    files,
    run::Puzzle,
};

/// Whether macOS or Windows made this file, and no student.
fn is_litter(name: &str) -> bool {
    [".DS_Store", "__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name) || name.starts_with("._")
}

/// Prints a row for each file, and returns whether all are accepted.
///
/// `set_for` gives the puzzle for a file's name, or else why the file cannot be marked.
pub fn mark_folder(
    folder: &Path,
    marker: &mut Marker,
    mut set_for: impl FnMut(&str) -> Result<Puzzle, String>,
) -> Result<bool> {
    let name = files::shown(folder);
    let mut paths = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>())
        .with_context(|| format!("{name}: the folder cannot be read; check its permissions"))?;
    paths.retain(|path| !is_litter(&files::name(path)));
    ensure!(!paths.is_empty(), "{name}: the folder is empty; name one that holds the hand-ins");
    paths.sort();

    let (lang, total) = (marker.lang, paths.len());
    let meter = meter(move |state| lang.marking(state.pos(), total));
    let mut table = Spreadsheet::new(["file", "verdict", "detail"], !io::stdout().is_terminal())?;
    let mut all_accepted = true;
    for path in paths {
        let file = files::name(&path);
        let report = set_for(&file).and_then(|puzzle| {
            // Opening a pipe would wait for ever.
            if !path.is_file() {
                return Err(lang.sentences([lang.not_a_file()]));
            }
            let report = marker.mark(&path, &puzzle).map_err(|error| format!("{error:#}"));
            report.map_err(|error| lang.sentences([lang.file_unreadable(error)]))
        });
        let Report { verdict, detail, .. } =
            report.unwrap_or_else(|why| Report::new(Grade::Unreadable, &why));
        all_accepted &= verdict == Grade::Accepted;
        table.row([&file, verdict.name(), &detail])?;
        meter.inc(1);
    }
    drop(meter);
    // The exit status is the verdict, even if nobody reads the table.
    match io::stdout().write_all(&table.finish()?) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(error).context("the marks cannot be written")
        }
        _ => Ok(all_accepted),
    }
}
