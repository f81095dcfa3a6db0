//! Rows of text in a pane, some of them lit.

use ratatui::layout::Rect;

use super::pen::{Pen, indent, line};
use crate::{app::Tone, text};

pub struct Row {
    pub text: String,
    pub tone: Tone,
    /// Whether this step is about it.
    pub is_lit: bool,
}

impl Row {
    pub fn new(text: String, tone: Tone) -> Self {
        Self { text, tone, is_lit: false }
    }

    /// Lit in `tone` if there is one, and otherwise in the colour it had.
    pub fn lit(self, tone: Option<Tone>) -> Self {
        Self { tone: tone.unwrap_or(self.tone), is_lit: tone.is_some(), ..self }
    }

    /// A lit row has a pointer too, since colour is never the only signal.
    fn draw(&self, pen: &mut Pen, area: Rect) {
        if self.is_lit {
            pen.fill(area, self.tone);
            pen.write(area, "▶", pen.patch(self.tone));
        }
        let style = if self.is_lit { pen.patch(self.tone).bold() } else { pen.ink(self.tone) };
        pen.write(indent(area, 1 + usize::from(area.width > 22)), &self.text, style);
    }
}

/// Draws rows from the top, scrolled just far enough to show the lit one.
pub fn draw(pen: &mut Pen, area: Rect, rows: &[Row]) {
    let lit = rows.iter().position(|row| row.is_lit).unwrap_or(0);
    let skipped = (lit + 1).saturating_sub(area.height.into());
    for (index, row) in rows.iter().skip(skipped).enumerate() {
        row.draw(pen, line(area, index));
    }
}

/// The same for a list of fixed length, which spreads out to fill a tall pane.
pub fn draw_spread(pen: &mut Pen, area: Rect, rows: &[Row]) {
    let height = usize::from(area.height);
    if height < 2 * rows.len() {
        return draw(pen, area, rows);
    }
    let pitch = (height / rows.len().max(1)).min(3);
    let top = (height - pitch * (rows.len() - 1)) / 2;
    for (index, row) in rows.iter().enumerate() {
        row.draw(pen, line(area, top + pitch * index));
    }
}

/// Draws rows as words that run on, for a pane too short to list them.
pub fn draw_flowed(pen: &mut Pen, area: Rect, rows: impl Iterator<Item = Row>) {
    let (mut index, mut rest) = (0, line(area, 0));
    for row in rows {
        let is_last_line = index + 1 >= area.height.into();
        if text::width(&row.text) + 1 + usize::from(is_last_line) > rest.width.into() {
            if is_last_line {
                pen.say(rest, "…", Tone::Dim);
                return;
            }
            index += 1;
            rest = line(area, index);
        }
        rest = pen.write(
            indent(rest, 1),
            &row.text,
            if row.is_lit { pen.patch(row.tone).bold() } else { pen.ink(row.tone) },
        );
    }
}
