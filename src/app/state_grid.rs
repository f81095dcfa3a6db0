//! Where each state of the pots shows on screen.

use std::ops::RangeInclusive;

use ratatui::layout::{Margin, Position, Rect};

use crate::{pots::Pots, search::Problem};

/// A grid with pot 1 across and pot 2 upwards. With large pots, one spot stands for many levels.
#[derive(Clone, Copy, Debug)]
pub struct StateGrid {
    pots: Pots,
    pub area: Rect,
    /// How many spots there are across and up.
    pub spots: (u32, u32),
    /// The columns and lines that each takes.
    pub spot_size: (u16, u16),
}

impl StateGrid {
    /// `None` if the framed `pane` is too small.
    pub fn new(pots: Pots, pane: Rect) -> Option<Self> {
        let (a, b) = pots.capacities();
        let inner = pane.inner(Margin::new(1, 1));
        let ruler = if b < 1000 { b.ilog10() as u16 + 2 } else { 1 };
        let (width, height) = (inner.width.checked_sub(ruler)?, inner.height.checked_sub(1)?);
        let spots = ((a + 1).min(width.into()), (b + 1).min(height.into()));
        if spots.0 < 2 || spots.1 < 2 {
            return None;
        }
        let lines = (height / spots.1 as u16).min(3);
        let spot_size = ((width / spots.0 as u16).min(4 * lines + 1), lines);
        let (columns, lines) = (spots.0 as u16 * spot_size.0, spots.1 as u16 * spot_size.1);
        let area = Rect::new(
            inner.x + ruler + (width - columns) / 2,
            inner.y + (height - lines) / 2,
            columns,
            lines,
        );
        Some(Self { pots, area, spots, spot_size })
    }

    /// The levels of each pot that a spot stands for.
    pub fn levels(&self, (across, up): (u32, u32)) -> [RangeInclusive<u32>; 2] {
        let (a, b) = self.pots.capacities();
        [(across, self.spots.0, a), (up, self.spots.1, b)].map(|(spot, spots, full)| {
            let first =
                |spot: u32| (u64::from(spot) * u64::from(full + 1) / u64::from(spots)) as u32;
            first(spot)..=first(spot + 1) - 1
        })
    }

    /// The indices of the states in a spot: a run for each edge of the grid that it lies on.
    pub fn states(&self, spot: (u32, u32)) -> Vec<RangeInclusive<usize>> {
        let (a, b) = self.pots.capacities();
        let [xs, ys] = self.levels(spot);
        let index = |x, y| self.pots.index((x, y));
        let edges = [
            (xs.contains(&0), index(0, *ys.start()), index(0, *ys.end())),
            (ys.contains(&b), index(*xs.start(), b), index(*xs.end(), b)),
            (xs.contains(&a), index(a, *ys.end()), index(a, *ys.start())),
            // The numbering starts at (0,0), so the bottom edge stops short of it.
            (ys.contains(&0) && *xs.end() > 0, index(*xs.end(), 0), index(*xs.start().max(&1), 0)),
        ];
        edges.into_iter().filter(|edge| edge.0).map(|(_, first, last)| first..=last).collect()
    }

    pub fn area_of(&self, (across, up): (u32, u32)) -> Rect {
        let (width, height) = self.spot_size;
        Rect::new(
            self.area.x + across as u16 * width,
            self.area.bottom() - (up as u16 + 1) * height,
            width,
            height,
        )
    }

    /// The index of a state drawn at a point of the screen.
    pub fn state_at(&self, point: Position) -> Option<usize> {
        if !self.area.contains(point) {
            return None;
        }
        let across = (point.x - self.area.x) / self.spot_size.0;
        let up = (self.area.bottom() - 1 - point.y) / self.spot_size.1;
        self.states((across.into(), up.into())).first().map(|run| *run.start())
    }
}
