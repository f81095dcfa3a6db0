//! Changing a maze. Nothing here can wall over the start or an exit, or put one on the other.

use super::{Cell, Maze, Tile};

impl Maze {
    /// Whether the cell is the start or an exit.
    pub(crate) fn is_marked(&self, cell: Cell) -> bool {
        cell == self.start || self.tile(cell) == Tile::Exit
    }

    pub(crate) fn set_wall(&mut self, cell: Cell, wall: bool) {
        if !self.is_marked(cell) {
            self.set_tile(cell, if wall { Tile::Wall } else { Tile::Floor });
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

    fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.tiles.set(cell.0 as usize, tile);
    }
}
