//! The room that each pane's content needs over a whole run, frame included.

use ratatui::layout::Size;

use super::pane::Pane;
use crate::{
    app::state::App,
    program::{Holds, Line},
    replay::Replay,
    search::Problem,
    text::{pseudocode::listing, width},
};

#[derive(Clone, Copy)]
pub struct Needs {
    /// The pane for the frontier, or for a person's moves.
    pub list: Pane,
    /// A strip's size, or an upright pane's width and the height that it should keep.
    pub list_size: Size,
    /// `None` if there is no search to show the code of.
    pub code: Option<Size>,
    pub tries: Size,
    pub has_program: bool,
    pub has_states: bool,
}

impl Needs {
    pub fn of(app: &App, replay: &Replay) -> Self {
        let (puzzle, method, survey) = (replay.puzzle(), replay.method(), &replay.survey);
        let label = puzzle.label_width() as u16;
        let (has_arrows, code) =
            (puzzle.words().arrow(puzzle.start(), 0).is_some(), app.stage.view.code);
        let program = app.program(replay);
        let (list, list_size) = match method {
            None => (Pane::Moves, Size::new(2 * label + 28, 5)),
            Some(method) if method.has_stack() => {
                let digits = survey.largest.max(1).ilog10() as u16 + 1;
                let call = if code.is_recursive(method) { digits + 7 } else { 0 };
                // Beside an entry is its action, for which an arrow will do on a narrower screen.
                let action = if has_arrows && app.size.0 < 150 { 20 } else { 27 };
                let lines = (survey.largest + 3).clamp(9, 16) as u16;
                (Pane::Upright, Size::new(digits + label + call + action, lines))
            }
            Some(_) => {
                let width = (survey.largest.min(99) as u16 + 1) * (label + 2) + 24;
                (Pane::Strip, Size::new(width, strip_height(app, replay)))
            }
        };
        let lines =
            |method| listing(app.look.lang, puzzle, method, code.is_recursive(method)).len() as u16;
        Self {
            list,
            list_size,
            code: method.map(|method| Size::new(38, lines(method) + 2)),
            tries: Size::new((label + 26).min(44), puzzle.most_moves().min(16) as u16 + 2),
            has_program: program.is_some(),
            has_states: puzzle.controls().flows(),
        }
    }
}

/// Its tiles' lines, a line for an array's indices, and on a tall screen a rail above and below.
pub fn strip_height(app: &App, replay: &Replay) -> u16 {
    let is_ranked = replay.method().is_some_and(|method| method.priority().is_some());
    let (lines, indices) = match app.program(replay).map(|program| program.holds()) {
        Some(Holds::Nodes) => (4, 1),
        Some(Holds::Array | Holds::Entries | Holds::Calls) => (2, 1),
        _ => (2 + u16::from(is_ranked), 0),
    };
    2 + lines + if app.size.1 >= 34 || app.only.is_some() { 2 } else { indices }
}

/// The columns of a listing's longest line, without its number.
pub fn listing_width(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.spans.iter().map(|span| width(&span.1)).sum()).max().unwrap_or(0)
}
