//! What one cell of a maze shows. The larger it is, the more.

use ratatui::layout::{Margin, Rect};

use crate::{
    app::Tone,
    maze::Direction,
    text::width,
    ui::{figures, pen::Pen, theme::ink_on},
};

pub struct Face {
    pub tone: Tone,
    pub symbol: char,
    /// Its depth, its f, or its mark in the program's array.
    pub number: Option<String>,
    /// Its g and its h.
    pub costs: Option<String>,
    pub parent: Option<Direction>,
    /// `S` or `E`, and the word for that.
    pub end: Option<(char, String)>,
    pub terrain: u8,
    /// Whether a line runs through its middle.
    pub is_crossed: bool,
    pub is_selected: bool,
}

/// Where a cell's line and its number go.
pub fn centre(area: Rect) -> (u16, u16) {
    (area.x + area.width / 2, area.y + (area.height - 1) / 2)
}

impl Face {
    /// Draws all but its colour. What matters most is drawn last, over what has no room.
    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        if area.height == 1 {
            self.draw_small(pen, area)
        } else {
            self.draw_large(pen, area)
        }
        if self.is_selected {
            let style = pen.patch(Tone::Cursor).bold();
            pen.tile(Rect { width: 1, ..area }, '[', style);
            if area.width >= 3 {
                pen.tile(Rect { x: area.right() - 1, width: 1, ..area }, ']', style);
            }
        }
    }

    fn draw_small(&self, pen: &mut Pen, area: Rect) {
        let (x, y) = centre(area);
        let is_bare = matches!(self.symbol, ' ' | 'E') && self.number.is_none();
        if self.symbol != ' ' {
            pen.mark(x, y, &self.symbol.to_string(), true);
        }
        if self.terrain > 1 && !matches!(self.tone, Tone::Terrain(_)) {
            let tone = Tone::Terrain(self.terrain);
            pen.dot(
                if area.width >= 3 { x + 1 } else { area.x },
                y,
                tone.symbol(),
                pen.patch(tone),
            );
        }
        if let Some((letter, _)) = self.end {
            pen.mark(
                if is_bare || self.is_selected { x } else { area.x },
                y,
                &letter.to_string(),
                true,
            );
        }
        self.write_number(pen, area);
    }

    fn draw_large(&self, pen: &mut Pen, area: Rect) {
        let ((x, y), bottom) = (centre(area), area.bottom() - 1);
        let large = |pen: &mut Pen, text: &str| {
            let (room, ink) = (area.inner(Margin::new(2, 1)), ink_on(pen.colour(self.tone)));
            !self.is_crossed && figures::draw(pen, room, text, ink)
        };
        if let Some(number) = &self.number {
            if !large(pen, number) {
                self.write_number(pen, area);
            }
            if !matches!(self.symbol, ' ' | '.' | 'E') {
                pen.mark(area.x, bottom, &self.symbol.to_string(), true);
            }
        } else if self.symbol == 'x' && area.height >= 3 && !large(pen, "x") {
            for (row, y) in [("╲ ╱", y - 1), (" ╳ ", y), ("╱ ╲", y + 1)] {
                pen.mark(x - 1, y, row, true);
            }
        } else if self.symbol != ' ' && !large(pen, &self.symbol.to_string()) {
            pen.mark(x, y, &self.symbol.to_string(), true);
        }

        let costs =
            self.costs.as_ref().filter(|costs| area.height >= 3 && costs.len() < area.width.into());
        if let Some(costs) = costs {
            pen.mark(area.x + (area.width - costs.len() as u16).div_ceil(2), area.y, costs, false);
        }
        if let Some(direction) = self.parent {
            let (down, across) = direction.delta();
            let at = |way: i32, first: u16, middle: u16, last: u16| {
                [first, middle, last][(way + 1) as usize]
            };
            // If the first line is taken, an arrow upwards stands beside the number.
            let (x, top) = if down < 0 && (area.height == 2 || costs.is_some()) {
                (area.x, y)
            } else {
                (x, area.y)
            };
            let arrow = ["↑", "→", "↓", "←", "↗", "↘", "↙", "↖"][direction as usize];
            pen.mark(
                at(across, area.x, x, area.right() - 1),
                at(down, top, y, bottom),
                arrow,
                true,
            );
        }
        if self.terrain > 1 && !matches!(self.tone, Tone::Terrain(_)) {
            let tone = Tone::Terrain(self.terrain);
            pen.dot(area.right() - 1, bottom, tone.symbol(), pen.patch(tone));
        }
        if let Some((letter, word)) = &self.end {
            let is_clear = costs.is_none() && self.parent.is_none() && area.height >= 3;
            let words = if is_clear && width(word) < area.width.into() {
                word.clone()
            } else {
                letter.to_string()
            };
            if self.symbol != 'E' || self.number.is_some() || is_clear && !self.is_crossed {
                pen.mark(area.x + 1, if is_clear { area.y } else { bottom }, &words, true);
            }
        }
    }

    /// A number too long for the cell keeps its last digits, which are the ones that differ.
    fn write_number(&self, pen: &mut Pen, area: Rect) {
        let Some(number) = &self.number else { return };
        let room = usize::from(area.width);
        let shown = if number.len() > room {
            format!("…{}", &number[number.len() + 1 - room..])
        } else {
            number.clone()
        };
        let length = shown.chars().count();
        let lead = if area.height == 1 {
            (room / 2 + 1).saturating_sub(length)
        } else {
            (room - length).div_ceil(2)
        };
        pen.mark(area.x + lead as u16, centre(area).1, &shown, area.height > 1);
    }
}
