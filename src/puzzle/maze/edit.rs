//! Changing a maze. Nothing here can wall over the start or an exit, or put one on the other.

use std::sync::Arc;

use super::{
    grid::{Cell, Maze},
    tiles::Tile,
};
use crate::search::Problem;

impl Maze {
    /// Whether the cell is the start or an exit.
    pub(crate) fn is_marked(&self, cell: Cell) -> bool {
        cell == self.start || self.tile(cell) == Tile::Exit
    }

    pub(crate) fn build_wall(&mut self, cell: Cell) {
        if !self.is_marked(cell) {
            self.set_tile(cell, Tile::Wall);
        }
    }

    /// Makes a cell floor that costs this much to enter.
    pub(crate) fn paint(&mut self, cell: Cell, cost: u8) {
        if !self.is_marked(cell) {
            self.set_tile(cell, Tile::Floor);
            self.set_cost(cell, cost);
        }
    }

    fn set_cost(&mut self, cell: Cell, cost: u8) {
        if self.terrain(cell) != cost {
            let mut costs = self.costs.take().unwrap_or_else(|| vec![1; self.state_count()].into());
            Arc::make_mut(&mut costs)[cell.0 as usize] = cost;
            self.costs = costs.iter().any(|&cost| cost > 1).then_some(costs);
        }
    }

    pub(crate) fn move_start(&mut self, cell: Cell) {
        if !self.is_marked(cell) {
            self.set_tile(cell, Tile::Floor);
            self.start = cell;
        }
    }

    /// Makes `cell` the only exit.
    pub(crate) fn move_exit(&mut self, cell: Cell) {
        if cell == self.start {
            return;
        }
        let old_exits = self.exits().to_vec();
        self.set_exits(vec![self.position(cell)]);
        for (row, col) in old_exits {
            if let Some(old) = self.cell(row as usize, col as usize) {
                self.set_tile(old, Tile::Floor);
            }
        }
        self.set_tile(cell, Tile::Exit);
    }

    /// The same maze from one of its exits to its start.
    pub(crate) fn searched_from(&self, exit: Cell) -> Self {
        let mut reversed = Self::clone(self);
        reversed.start = exit;
        reversed.move_exit(self.start);
        reversed
    }

    fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.tiles.set(cell.0 as usize, tile);
        self.set_cost(cell, 1);
    }
}
