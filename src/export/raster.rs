//! A frame as pixels, in the terminal's 256 colours and the GNU Unifont glyphs.

use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};
use unifont::Glyph;

use super::shapes::{self, HIGH, WIDE};
use crate::text::width;

/// The pixels across and down one character.
pub const GLYPH: (usize, usize) = (8, 16);

/// A frame with no colours of its own comes out as black on white, ready to print.
const INK: u8 = 16;
const PAPER: u8 = 231;

pub struct Raster {
    pub width: usize,
    pub height: usize,
    /// Indices into [`palette`], row by row.
    pub pixels: Vec<u8>,
}

/// Red, green and blue for an index. The first 16 vary between terminals and are never used.
pub fn rgb(index: u8) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index {
        0..16 => [0; 3],
        16..232 => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
        _ => [8 + 10 * (index - 232); 3],
    }
}

pub fn palette() -> Vec<u8> {
    (0..=u8::MAX).flat_map(rgb).collect()
}

/// The indices of a cell's ink and of its paper.
pub fn colours(cell: &Cell) -> [u8; 2] {
    let index = |colour, default| if let Color::Indexed(index) = colour { index } else { default };
    let (ink, paper) = (index(cell.fg, INK), index(cell.bg, PAPER));
    if cell.modifier.contains(Modifier::REVERSED) { [paper, ink] } else { [ink, paper] }
}

impl Raster {
    pub fn of(frame: &Buffer, scale: usize) -> Self {
        let (columns, lines) = (usize::from(frame.area.width), usize::from(frame.area.height));
        let (across, down) = (columns * GLYPH.0 * scale, lines * GLYPH.1 * scale);
        let mut raster = Self { width: across, height: down, pixels: vec![PAPER; across * down] };
        for (line, row) in frame.content.chunks(columns.max(1)).enumerate() {
            let mut column = 0;
            while let Some(cell) = row.get(column) {
                // The font draws some narrow characters wide. They spread into a blank, if one follows.
                let is_blank = |next: &Cell| {
                    next.symbol() == " " && (next.bg, next.modifier) == (cell.bg, cell.modifier)
                };
                let spreads = glyph(cell).is_some_and(Glyph::is_fullwidth)
                    && row.get(column + 1).is_some_and(is_blank);
                let span =
                    width(cell.symbol()).clamp(1 + usize::from(spreads), 2).min(columns - column);
                raster.draw(cell, (column * GLYPH.0, line * GLYPH.1), span * GLYPH.0, scale);
                column += span;
            }
        }
        raster
    }

    fn draw(&mut self, cell: &Cell, (left, top): (usize, usize), across: usize, scale: usize) {
        let [ink, paper] = colours(cell);
        let (Some(glyph), symbol) = (glyph(cell), cell.symbol()) else { return };
        // The font's Braille shows its empty dots too.
        let is_braille = |c: &char| ('\u{2800}'..='\u{28ff}').contains(c);
        if let Some(dots) = symbol.parse().ok().filter(is_braille).and_then(shapes::block) {
            for ([first, upper, end, lower], quarters) in dots {
                let x = |x: u32| left * scale + x as usize * GLYPH.0 * scale / WIDE as usize;
                let y = |y: u32| top * scale + y as usize * GLYPH.1 * scale / HIGH as usize;
                for row in self.pixels.chunks_mut(self.width).take(y(lower)).skip(y(upper)) {
                    row[x(first)..x(end)].fill(if quarters > 0 { ink } else { paper });
                }
            }
            return;
        }
        // A glyph with too little room is squeezed, and never cut.
        let squeeze = (glyph.get_width() / across).max(1);
        // Bold is each stroke drawn twice, which would blot a dense glyph.
        let is_bold = cell.modifier.contains(Modifier::BOLD)
            && symbol.is_ascii()
            && !"@mwMW#%".contains(symbol);
        for y in 0..GLYPH.1 * scale {
            let row =
                &mut self.pixels[(top * scale + y) * self.width + left * scale..][..across * scale];
            for (x, pixels) in row.chunks_mut(scale).enumerate() {
                let is_set =
                    |x| (0..squeeze).any(|dx| glyph.get_pixel(x * squeeze + dx, y / scale));
                pixels.fill(if is_set(x) || is_bold && x > 0 && is_set(x - 1) {
                    ink
                } else {
                    paper
                });
            }
        }
    }
}

fn glyph(cell: &Cell) -> Option<&'static Glyph> {
    cell.symbol().chars().next().and_then(unifont::get_glyph).or(unifont::get_glyph('?'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glyph_wider_than_its_character_is_drawn_whole() {
        for (text, across) in [("① ", 16), ("①x", 8)] {
            let raster = Raster::of(&Buffer::with_lines([text]), 1);
            // The ring is closed if the middle row has as much ink near its right end as its left.
            let middle = &raster.pixels[8 * raster.width..][..across];
            let edges = [&middle[..across / 4], &middle[across * 3 / 4..]];
            assert!(edges.iter().all(|edge| edge.contains(&INK)), "{text}: {middle:?}");
            let top = &raster.pixels[..4 * raster.width];
            let columns = top
                .chunks(raster.width)
                .find_map(|row| row[..across].iter().position(|&pixel| pixel == INK));
            assert!(
                columns.is_some_and(|first| first < across / 2),
                "{text}: the top of the ring is off centre"
            );
        }
    }
}
