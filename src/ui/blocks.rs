//! A maze from far away, where half a character stands for a square block of cells.

use ratatui::style::Style;

use super::pen::Pen;
use crate::{
    app::{Tone, viewport::Viewport},
    maze::{Cell, Maze, Tile},
    replay::{Mark, Replay},
    search::{Problem, bits::Bits},
};

/// How many cells across a block are looked at to judge how much of it is wall.
const SAMPLE: usize = 4;

/// A block's greatest mark, then its ground. Ordered so that the greater matters more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Block {
    Floor,
    Mixed,
    Wall,
    Marked(Mark),
}

impl Block {
    fn tone(self) -> Tone {
        match self {
            Self::Floor => Tone::Floor,
            Self::Mixed => Tone::Mixed,
            Self::Wall => Tone::Wall,
            Self::Marked(mark) => mark.into(),
        }
    }
}

pub fn draw(
    pen: &mut Pen,
    replay: &Replay,
    maze: &Maze,
    viewport: &Viewport,
    side: usize,
    guide: &Bits,
) {
    let mut layers = vec![(guide, Mark::Traced)];
    layers.extend(replay.layers());
    let (grid, top) = (viewport.grid, viewport.origin.0 as usize);
    for (line, y) in (grid.y..grid.bottom()).enumerate() {
        let [upper, lower] = [0, 1]
            .map(|half| survey(maze, &layers, viewport, top + (2 * line + half) * side, side));
        for (column, (x, &upper)) in (grid.x..grid.right()).zip(&upper).enumerate() {
            let lower = lower.get(column).copied();
            if !pen.look.has_blocks() {
                let tone = match (upper, lower.unwrap_or(upper)) {
                    (Block::Wall, Block::Floor) | (Block::Floor, Block::Wall) => Tone::Mixed,
                    (upper, lower) => upper.max(lower).tone(),
                };
                pen.dot(x, y, tone.symbol(), pen.patch(tone));
            } else if lower == Some(upper) {
                pen.dot(x, y, ' ', pen.patch(upper.tone()));
            } else {
                let below = pen.patch(lower.map_or(Tone::Text, Block::tone));
                pen.dot(x, y, '▀', Style { fg: pen.patch(upper.tone()).bg, ..below });
            }
        }
    }

    let ends =
        maze.exits().iter().map(|&exit| (exit, 'E')).chain([(maze.position(maze.start()), 'S')]);
    let ends = ends.map(|(position, letter)| (position, letter, Tone::Cursor));
    let focus =
        replay.highlights()[0].map(|(state, mark)| (maze.position(Cell(state)), '@', mark.into()));
    for (position, letter, tone) in ends.chain(focus) {
        if let Some(area) = viewport.area_of(position) {
            pen.dot(area.x, area.y, letter, pen.patch(tone).bold());
        }
    }
}

/// The blocks of the band of rows that starts at `top`; none if that is past the last row.
///
/// Every marked cell counts, so that a path one cell wide cannot slip between samples.
fn survey(
    maze: &Maze,
    layers: &[(&Bits, Mark)],
    viewport: &Viewport,
    top: usize,
    side: usize,
) -> Vec<Block> {
    let (left, cols) = (viewport.origin.1 as usize, viewport.extent.1 as usize);
    let row_starts: Vec<usize> = (top..top + side)
        .map_while(|row| maze.cell(row, left))
        .map(|cell| maze.index(cell))
        .collect();
    if row_starts.is_empty() {
        return Vec::new();
    }
    let flattened: Vec<_> = layers
        .iter()
        .filter(|(set, _)| set.footprint() > 0)
        .map(|&(set, mark)| {
            let mut columns = Bits::new(cols);
            row_starts.iter().for_each(|&start| set.project(start..start + cols, &mut columns));
            (columns, mark)
        })
        .collect();

    let sampled_rows =
        &row_starts[row_starts.len().saturating_sub(SAMPLE) / 2..][..row_starts.len().min(SAMPLE)];
    let block = |first: usize| {
        let columns = first..cols.min(first + side);
        if let Some(&(_, mark)) = flattened.iter().find(|(set, _)| set.any(columns.clone())) {
            return Block::Marked(mark);
        }
        let sampled = columns.clone().skip(columns.len().saturating_sub(SAMPLE) / 2).take(SAMPLE);
        let is_wall = |index: usize| maze.tile(Cell(index as u32)) == Tile::Wall;
        let walls: usize = sampled_rows
            .iter()
            .map(|start| sampled.clone().filter(|col| is_wall(start + col)).count())
            .sum();
        match 8 * walls / (sampled_rows.len() * sampled.len()) {
            0 => Block::Floor,
            1..=5 => Block::Mixed,
            _ => Block::Wall,
        }
    };
    (0..cols).step_by(side).map(block).collect()
}
