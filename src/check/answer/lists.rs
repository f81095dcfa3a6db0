//! Reading a path as a list of states, among lines that may hold states for other reasons.

use super::proposal::{Moves, Offer, Proposal, States, Trust};
use crate::{
    check::{
        scan::{self, Found, has_digit},
        verdict::{Fault, Form},
        words::{ANSWER, ENDS, adds_or_removes, has_words, is_debugging},
    },
    decode::excerpt,
    run::Puzzle,
    search::Problem,
};

/// The kinds of line that hold states, from the least like an answer to the most. The lines of one
/// kind make one list, and the list most like an answer is proposed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// `visiting (1,2)` or `Exit: (8,8)`
    Debugging,
    /// `I am at (1,2)`
    Worded,
    /// `1 2`
    Numbers,
    /// `(1,1) (1,2)` or `Step 2: (1,2)`
    Plain,
    /// `[(1, 1), (1, 2)]`
    Enclosed,
    /// `Path: (1,1) (1,2)`, or lines under such a heading
    Named,
}

const KINDS: [Kind; 6] =
    [Kind::Debugging, Kind::Worded, Kind::Numbers, Kind::Plain, Kind::Enclosed, Kind::Named];

#[derive(Clone)]
struct List {
    states: States,
    trouble: Option<(Fault, Option<u32>)>,
}

/// With `only_named`, a list must be a long one under a heading.
pub fn read<'a>(
    puzzle: &Puzzle,
    lines: impl Iterator<Item = (u32, &'a str)>,
    only_named: bool,
    offer: Offer<'_>,
) {
    let start = puzzle.parts(puzzle.start()).0;
    let lists = gather(lines, start.len());
    let size = |kind: Kind| {
        let list = &lists[kind as usize];
        list.states.len() + usize::from(list.trouble.is_some())
    };
    // A few states in passing are no list.
    let rank = |&kind: &Kind| match (kind, size(kind)) {
        (_, 0) | (Kind::Debugging | Kind::Worded, 1) => None,
        (Kind::Debugging, _) | (Kind::Worded | Kind::Numbers, 2) | (_, 1) => Some((false, kind)),
        _ => Some((true, kind)),
    };
    let Some((is_full, kind)) = KINDS.iter().filter_map(rank).max() else { return };
    let is_only_start =
        || lists[kind as usize].states.last().is_some_and(|it| it.starts_with(&start));
    let trust = match (kind, size(kind)) {
        (Kind::Named, 3..) => Trust::Sure,
        _ if only_named => return,
        (Kind::Plain | Kind::Named, 1) if is_only_start() => Trust::Slight,
        _ if !is_full => Trust::Stray,
        (Kind::Worded, _) => Trust::Doubtful,
        (_, 2) => Trust::Slight,
        _ => Trust::Sure,
    };
    if let Some(List { states, trouble }) = lists.into_iter().nth(kind as usize) {
        offer(Proposal { moves: Moves::States(states), form: Form::Listed, trust, trouble });
    }
}

fn gather<'a>(lines: impl Iterator<Item = (u32, &'a str)>, arity: usize) -> Vec<List> {
    let mut lists = vec![List { states: States::new(arity), trouble: None }; KINDS.len()];
    // The kind of a line that has no words of its own.
    let mut section = Kind::Plain;
    for (number, line) in lines {
        let first_three = |text| scan::states(text, arity).take(3).collect::<Vec<_>>();
        let mut found = if has_digit(line) { first_three(line) } else { Vec::new() };
        // The states in `From (1,1) to (8,8): (1,1) (1,2)` begin after the colon.
        let mut from = line.rfind(':').map_or(0, |colon| colon + 1);
        match (from > 0 && found.len() > 1).then(|| first_three(&line[from..])) {
            Some(after) if after.len() > 1 => found = after,
            _ => from = 0,
        }
        let is_heading = line.ends_with(':') && found.len() < 3 && has_words(line);
        if found.is_empty() || is_heading {
            let after_label = || scan::loose_state(line.split_once(':')?.1, arity);
            if let Some(state) = scan::loose_state(line, arity).or_else(after_label)
                && !is_heading
            {
                if let Some(kind) = loose_kind(line, section) {
                    lists[kind as usize].states.push(state, number);
                }
            } else if section != Kind::Debugging && scan::is_scientific_state(line, arity) {
                let trouble = &mut lists[Kind::Numbers as usize].trouble;
                trouble.get_or_insert_with(|| (Fault::Garbled(excerpt(line)), Some(number)));
            } else if is_heading {
                section = if is_debugging(line) { Kind::Debugging } else { Kind::Named };
            } else if section == Kind::Debugging && (line.is_empty() || has_words(line)) {
                section = Kind::Plain;
            }
            continue;
        }
        let Some(kind) = kind(line, from, &found, section) else { continue };
        if kind == Kind::Named {
            section = kind;
        }
        let list = &mut lists[kind as usize];
        // A line may be one move, `(1,1) -> (1,2)`, which begins where the last one ended.
        let is_move = found.len() == 2 && found[0].state == list.states.last();
        let is_move = is_move && list.states.len() > 1;
        for Found { span, state } in scan::states(&line[from..], arity).skip(is_move.into()) {
            match (state, &list.trouble) {
                (_, Some(_)) => break,
                (Some(state), _) => list.states.push(state, number),
                (None, _) => {
                    let text = excerpt(&line[from..][span]);
                    list.trouble = Some((Fault::Garbled(text), Some(number)));
                }
            }
        }
    }
    lists
}

/// The kind of a line whose state has no brackets or comma to show that it is one.
fn loose_kind(line: &str, section: Kind) -> Option<Kind> {
    match has_words(line) {
        false if section == Kind::Debugging => Some(section),
        false => Some(Kind::Numbers),
        true if adds_or_removes(line) || ENDS.is_match(line) => None,
        true if is_debugging(line) => Some(Kind::Debugging),
        true => Some(Kind::Worded),
    }
}

/// `found` has the first states after `from`. `None` is for a line that is never part of an answer.
fn kind(line: &str, from: usize, found: &[Found], section: Kind) -> Option<Kind> {
    let (label, rest) = (&line[..from + found[0].span.start], &line[from + found[0].span.end..]);
    let is_single = found.len() == 1;
    let is_bare = !line[label.len()..].starts_with(['(', '[', '{', '<']);
    let has_words_between =
        found.len() == 2 && has_words(&line[from..][found[0].span.end..found[1].span.start]);
    let about = if is_single && !has_words(label) { rest } else { label };
    if !has_words(about) && !has_words_between {
        let is_enclosed = label.ends_with('[') && rest.ends_with(']') && !is_single;
        return Some(if is_enclosed && section == Kind::Plain { Kind::Enclosed } else { section });
    }
    let is_named = ANSWER.is_match(label) && !has_words_between;
    Some(match found.len() {
        1 | 2 if adds_or_removes(about) => return None,
        _ if is_debugging(about) => Kind::Debugging,
        3 => Kind::Named,
        2 if is_named => Kind::Named,
        // `Step 2: (1,2)` and `(1,2) down` carry on the list that they are in.
        1 if has_digit(label) || !has_words(label) && !is_bare => section,
        _ if ENDS.is_match(about) => return None,
        1 if is_named && label.trim_end_matches([' ', '\t', '[']).ends_with(':') => Kind::Named,
        // `From (1,1) to (8,8)` is a heading, and `Move from (1,1) to (1,2)` is not.
        2 if has_words_between && !label.to_lowercase().contains("move") => return None,
        _ => Kind::Worded,
    })
}
