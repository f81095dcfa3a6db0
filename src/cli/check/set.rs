//! Marking a folder of hand-ins against a set of exercises.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Result, bail, ensure};

use super::{folder::mark_folder, intended::Given, marker::Marker};
use crate::{
    check::Intended,
    choice::Choice,
    cli::{args::PuzzleArgs, exercises::Set},
    decode::plain_text,
    files,
    run::Kind,
    stderr::note,
};

/// Refuses the flags that would change a set's puzzles or its search, or that are for one file.
pub fn check_flags(given: &Given, input: &PuzzleArgs) -> Result<()> {
    let reading = input.file.given().into_iter().map(|(flag, _)| flag);
    let mut own = reading.chain(["example", "order", "diagonal", "cut-corners", "goal"]);
    if let Some(flag) = given.search_flag().or_else(|| own.find(|flag| given.has(flag))) {
        bail!("a set has its own puzzles and search; leave out --{flag}");
    }
    ensure!(
        !given.has("view") && !given.has("json"),
        "a set is marked as CSV; for --view or --json, name one puzzle and one hand-in"
    );
    Ok(())
}

/// Returns whether every hand-in is accepted.
pub fn mark(
    kind: Kind,
    folder: &Path,
    hand_ins: &Path,
    are_logs: bool,
    mut marker: Marker,
) -> Result<bool> {
    let (set, name) = (Set::open(folder)?, files::shown(folder));
    ensure!(set.kind == kind, "{name}: this set is for `check {}`", set.kind.name());
    ensure!(
        hand_ins.is_dir(),
        "{}: this is not a folder; a set marks a folder of hand-ins, so for one file name its puzzle, such as {}",
        files::shown(hand_ins),
        files::shown(&folder.join("01.txt"))
    );
    let mut missing = BTreeSet::from_iter(1..=set.count);
    let puzzles = missing.iter().map(|&it| set.puzzle(folder, it)).collect::<Result<Vec<_>>>()?;
    marker.logs = are_logs.then(|| Intended { methods: vec![set.method], any_order: false });
    let lang = marker.lang;
    let all_accepted = mark_folder(hand_ins, &mut marker, |file| {
        let number = leading_number(file).filter(|number| (1..=set.count).contains(number));
        let number = number.ok_or_else(|| lang.sentences([lang.hand_in_unnumbered(set.count)]))?;
        missing.remove(&number);
        Ok(puzzles[number - 1].clone())
    })?;
    if !missing.is_empty() {
        let numbers = Vec::from_iter(missing.iter().map(usize::to_string));
        note(format!("nothing was handed in for {}", numbers.join(", ")));
    }
    Ok(all_accepted)
}

fn leading_number(name: &str) -> Option<usize> {
    let name = plain_text(name.as_bytes()).ok()?;
    name.trim_start().split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
