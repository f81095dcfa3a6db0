//! A frame as pixels, in the terminal's 256 colours and the GNU Unifont glyphs.

use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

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

/// Red, green and blue for each index. The first 16 vary between terminals and are never used.
pub fn palette() -> Vec<u8> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let colour = |index: u8| match index {
        0..16 => [0; 3],
        16..232 => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
        _ => [8 + 10 * (index - 232); 3],
    };
    (0..=u8::MAX).flat_map(colour).collect()
}

impl Raster {
    pub fn of(frame: &Buffer, scale: usize) -> Self {
        let (columns, lines) = (usize::from(frame.area.width), usize::from(frame.area.height));
        let (across, down) = (columns * GLYPH.0 * scale, lines * GLYPH.1 * scale);
        let mut raster = Self { width: across, height: down, pixels: vec![PAPER; across * down] };
        for (line, row) in frame.content.chunks(columns.max(1)).enumerate() {
            let mut column = 0;
            while let Some(cell) = row.get(column) {
                let span = width(cell.symbol()).clamp(1, 2).min(columns - column);
                raster.draw(cell, (column * GLYPH.0, line * GLYPH.1), span * GLYPH.0, scale);
                column += span;
            }
        }
        raster
    }

    fn draw(&mut self, cell: &Cell, (left, top): (usize, usize), across: usize, scale: usize) {
        let index =
            |colour, default| if let Color::Indexed(index) = colour { index } else { default };
        let (mut ink, mut paper) = (index(cell.fg, INK), index(cell.bg, PAPER));
        if cell.modifier.contains(Modifier::REVERSED) {
            (ink, paper) = (paper, ink);
        }
        let symbol = cell.symbol().chars().next().unwrap_or(' ');
        let Some(glyph) = unifont::get_glyph(symbol).or(unifont::get_glyph('?')) else { return };
        // Bold is each stroke drawn twice, which would blot a dense glyph.
        let is_bold = cell.modifier.contains(Modifier::BOLD)
            && symbol.is_ascii()
            && !"@mwMW#%".contains(symbol);
        for y in 0..GLYPH.1 * scale {
            let row =
                &mut self.pixels[(top * scale + y) * self.width + left * scale..][..across * scale];
            for (x, pixels) in row.chunks_mut(scale).enumerate() {
                let is_set = |x| glyph.get_pixel(x, y / scale);
                pixels.fill(if is_set(x) || is_bold && x > 0 && is_set(x - 1) {
                    ink
                } else {
                    paper
                });
            }
        }
    }
}
