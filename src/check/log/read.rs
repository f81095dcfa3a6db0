//! Picking out the lines of a log that add or remove a state.

use crate::{
    check::{
        numbering::Numbering,
        scan::{self, Written, has_digit},
        words::{ADDS, ANSWER, REMOVES, has_words, is_debugging, patterns},
    },
    run::{Parts, Puzzle, State},
};

/// The bytes of a log that are judged. The rest is never read.
pub const LONGEST_LOG: usize = 4 << 20;

patterns! {
    CHANGE = &format!("{} | {}", ADDS.as_str(), REMOVES.as_str());
    REFUSAL = r"\b(not|cannot|skip) | n't | 不 | 无法";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Add,
    Remove,
}

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub line: u32,
    /// `None` for a bare state.
    pub change: Option<Change>,
    pub written: Written,
    /// `None` if the puzzle has no such state.
    pub state: Option<State>,
}

pub struct Log {
    pub entries: Vec<Entry>,
    /// Whether there was more than was read.
    pub is_cut: bool,
}

impl Entry {
    pub fn parts(&self, puzzle: &Puzzle, numbering: Numbering) -> Parts {
        Parts(numbering.read(self.written)[..puzzle.judged().arity()].into())
    }
}

impl Log {
    pub fn read(text: &str, arity: usize, is_cut: bool) -> Self {
        // From the least like a log to the most: `visit (1,2)`, `1 2`, `(1,2)` and `push (1,2)`.
        let mut kinds: [Vec<Entry>; 4] = Default::default();
        let mut is_in_answer = false;
        for (line, text) in scan::lines(text).filter(|(_, text)| text.len() > 2) {
            let entry = |change, written| Entry { line, change, written, state: None };
            if CHANGE.is_match(text) {
                kinds[3].extend(changes(text, arity).map(|(change, it)| entry(Some(change), it)));
                continue;
            }
            let (found, is_worded) = (first_states(text, arity), has_words(text));
            let loose = || scan::loose_state(text, arity).filter(|_| has_digit(text));
            let (kind, written) = match found[..] {
                [only] if !is_worded => (2, Some(only)),
                [] if !is_worded => (1, loose()),
                [] | [_] if is_debugging(text) => (0, found.first().copied().or_else(loose)),
                _ => {
                    let has_begun = kinds.iter().any(|entries| entries.len() > 1);
                    is_in_answer |= has_begun && (!is_worded || ANSWER.is_match(text));
                    continue;
                }
            };
            kinds[kind].extend(written.filter(|_| !is_in_answer).map(|it| entry(None, it)));
        }
        let entries = kinds.into_iter().rfind(|entries| !entries.is_empty());
        Self { entries: entries.unwrap_or_default(), is_cut }
    }

    /// Works out which state each entry is.
    pub fn number(&mut self, puzzle: &Puzzle, numbering: Numbering) {
        for entry in &mut self.entries {
            entry.state = puzzle.state_at(&entry.parts(puzzle, numbering).0);
        }
    }

    /// The one kind of change that it may be showing, or `None` for both.
    pub fn views(&self) -> &'static [Option<Change>] {
        let has = |change| self.entries.iter().any(|entry| entry.change == Some(change));
        match (has(Change::Add), has(Change::Remove)) {
            (true, true) => &[None],
            (true, false) => &[Some(Change::Add)],
            (false, true) => &[Some(Change::Remove)],
            (false, false) => &[Some(Change::Add), Some(Change::Remove), None],
        }
    }
}

/// Up to three. The numbers of `POUR(1,2)` are no state.
fn first_states(text: &str, arity: usize) -> Vec<Written> {
    let is_pour = |at: usize| {
        text.get(at.saturating_sub(4)..at).is_some_and(|word| word.eq_ignore_ascii_case("pour"))
    };
    let states = scan::states(text, arity).filter(|found| !is_pour(found.span.start));
    states.filter_map(|found| found.state).take(3).collect()
}

/// Each word for a change, with the state after it; or before it, as in `(1,2) 入栈`.
fn changes(line: &str, arity: usize) -> impl Iterator<Item = (Change, Written)> {
    let state = move |text| match first_states(text, arity)[..] {
        [] => scan::loose_state(text, arity),
        [first] | [first, _] => Some(first),
        _ => None,
    };
    let is_refused = REFUSAL.is_match(line);
    let mut words = CHANGE.find_iter(line).filter(move |_| !is_refused).peekable();
    let mut is_first = true;
    let each = std::iter::from_fn(move || {
        let word = words.next()?;
        let end = words.peek().map(|next| next.start());
        let is_only = std::mem::take(&mut is_first) && end.is_none();
        let after = state(&line[word.end()..end.unwrap_or(line.len())]);
        let written = after.or_else(|| is_only.then(|| state(&line[..word.start()]))?);
        let change = if ADDS.is_match(word.as_str()) { Change::Add } else { Change::Remove };
        Some(written.map(|written| (change, written)))
    });
    each.flatten()
}
