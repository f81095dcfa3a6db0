//! The pseudocode, with the line that this step ran lit.

use ratatui::layout::Rect;

use super::{
    list::{self, Row},
    pen::Pen,
};
use crate::{
    app::Tone,
    choice::Choice,
    replay::Replay,
    text::pseudocode::{Line, listing},
};

pub fn draw(pen: &mut Pen, replay: &Replay, area: Rect) {
    let Some(method) = replay.method() else { return };
    let inner = pen.frame(area, &pen.lang().pane_code(method.algo.name()));
    let event = replay.scene().event;
    let row = |(line, text)| {
        Row::new(text, Tone::Text).lit(
            (event.map(|event| Line::of(event, method)) == Some(line)).then(|| Tone::of(replay)),
        )
    };
    let rows: Vec<_> = listing(pen.lang(), replay.puzzle(), method).into_iter().map(row).collect();
    list::draw_spread(pen, inner, &rows);
}
