//! The room that each pane's content needs over a whole run, frame included.

use ratatui::layout::Size;

use super::pane::Pane;
use crate::{
    app::state::App, replay::Replay, run::Method, search::Problem, text::pseudocode::listing,
};

#[derive(Clone, Copy)]
pub struct Needs {
    /// The pane for the frontier, or for a person's moves.
    pub list: Pane,
    /// A strip's size, or an upright pane's width and least height.
    pub list_size: Size,
    /// `None` if there is no search to show the code of.
    pub code: Option<Size>,
    pub tries: Size,
    pub has_states: bool,
}

impl Needs {
    pub fn of(app: &App, replay: &Replay) -> Self {
        let (puzzle, method, survey) = (replay.puzzle(), replay.method(), replay.survey);
        let label = puzzle.controls().bounds().to_string().len() as u16;
        let has_arrows = puzzle.words().arrow(0).is_some();
        let (list, list_size) = match method {
            None => (Pane::Moves, Size::new(2 * label + 28, 5)),
            Some(method) if method.has_stack() => {
                let digits = survey.largest.max(1).ilog10() as u16 + 1;
                (Pane::Upright, Size::new(digits + label + if has_arrows { 20 } else { 27 }, 5))
            }
            Some(method) => {
                let width = (survey.largest.min(99) as u16 + 1) * (label + 2) + 24;
                (Pane::Strip, Size::new(width, strip_height(app, method)))
            }
        };
        let lines = |method| listing(app.look.lang, puzzle, method).len() as u16;
        Self {
            list,
            list_size,
            code: method.map(|method| Size::new(38, lines(method) + 2)),
            tries: Size::new((label + 26).min(44), puzzle.actions().len() as u16 + 2),
            has_states: puzzle.controls().flows(),
        }
    }
}

/// Its tiles' lines, and on a tall screen a rail above and below.
pub fn strip_height(app: &App, method: Method) -> u16 {
    4 + u16::from(method.priority().is_some()) + if app.size.1 >= 34 { 2 } else { 0 }
}
