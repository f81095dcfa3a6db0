//! Each search as seven lines.

use super::Lang;
use crate::{
    run::{Method, Puzzle, Step},
    search::{Event, Priority},
};

/// What a line of pseudocode does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Start,
    While,
    Remove,
    Try,
    Skip,
    Add,
    Goal,
}

impl Line {
    /// The line that makes an event.
    pub fn of(event: Step) -> Self {
        match event {
            Event::Enqueue { action: None, .. } | Event::Push { action: None, .. } => Self::Start,
            Event::Enqueue { .. } | Event::Push { .. } => Self::Add,
            Event::Dequeue { .. } | Event::Pop { .. } => Self::Remove,
            Event::Reject { .. } => Self::Skip,
            Event::Found { .. } | Event::Parent { .. } | Event::Walk { .. } => Self::Goal,
            Event::Exhausted => Self::While,
        }
    }
}

pub fn listing(lang: Lang, puzzle: &Puzzle, method: Method) -> Vec<(Line, String)> {
    let kind = lang.action_kind(puzzle);
    let skip = puzzle.words().skip_line(lang);
    let lines = if method.uses_stack() {
        vec![
            (Line::Start, 0, lang.code_push_start()),
            (Line::While, 0, lang.code_while_stack()),
            (
                Line::Goal,
                1,
                if method.finds_all() { lang.code_goal_report() } else { lang.code_goal_stack() },
            ),
            (Line::Try, 1, lang.code_try_next(kind)),
            (Line::Skip, 2, skip),
            (Line::Add, 2, lang.code_push()),
            (
                Line::Remove,
                1,
                if method.clears_marks() { lang.code_pop_clear() } else { lang.code_pop_keep() },
            ),
        ]
    } else {
        let (start, remove, skip, add) = if let Some(priority) = method.priority() {
            (
                lang.code_enqueue_start_ranked(),
                lang.code_dequeue_least(formula(priority)),
                lang.code_skip_ranked(),
                lang.code_enqueue_ranked(),
            )
        } else {
            (lang.code_enqueue_start(), lang.code_dequeue(), skip, lang.code_enqueue())
        };
        let mut lines = vec![
            (Line::Start, 0, start),
            (Line::While, 0, lang.code_while_queue()),
            (Line::Remove, 1, remove),
            (Line::Try, 1, lang.code_for_each(kind)),
            (Line::Skip, 2, skip),
            (Line::Add, 2, add),
        ];
        let (place, depth) = if method.tests_on_removal() { (3, 1) } else { (6, 2) };
        lines.insert(place, (Line::Goal, depth, lang.code_goal_queue()));
        lines
    };
    lines.into_iter().map(|(line, depth, text)| (line, "  ".repeat(depth) + &text)).collect()
}

/// What a best-first search's f is made of.
pub fn formula(priority: Priority) -> &'static str {
    match priority {
        Priority::Sum => "f = g + h",
        Priority::H => "f = h",
        Priority::G => "f = g",
    }
}
