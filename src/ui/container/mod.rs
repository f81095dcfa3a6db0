//! Stacks and queues: what they hold, and the two ways to draw that.

mod answer;
mod array;
mod contents;
mod holding;
mod strip;
mod upright;

pub use contents::Subject;
use ratatui::layout::Rect;

use super::pen::Pen;
use crate::{
    app::{App, Tone, layout::Pane},
    replay::Replay,
};

pub fn draw(pen: &mut Pen, app: &App, replay: &Replay, subject: Subject, shape: Pane, area: Rect) {
    let holding = contents::of(app, replay, subject);
    let inner = pen.frame(area, &holding.title);
    if app.showing().hides_queue {
        pen.write_centred(inner, &pen.lang().hidden(), pen.ink(Tone::Dim));
    } else if shape == Pane::Strip {
        strip::draw(pen, &holding, inner);
    } else {
        upright::draw(pen, &holding, inner);
    }
}
