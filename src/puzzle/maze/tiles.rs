//! A maze's cells at two bits each. A search's wave crosses thousands of rows, and at this size
//! they still fit the processor's caches.

use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Outside,
    Wall,
    Floor,
    Exit,
}

/// Clones share the tiles until one is changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles(Arc<[u8]>);

impl Tiles {
    pub fn pack(tiles: &[Tile]) -> Self {
        let byte = |four: &[Tile]| four.iter().rfold(0, |byte, &tile| byte << 2 | tile as u8);
        Self(tiles.chunks(4).map(byte).collect())
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Tile {
        match self.0.get(index / 4).map_or(0, |byte| byte >> (index % 4 * 2) & 3) {
            0 => Tile::Outside,
            1 => Tile::Wall,
            2 => Tile::Floor,
            _ => Tile::Exit,
        }
    }

    pub fn set(&mut self, index: usize, tile: Tile) {
        let change = (self.get(index) as u8 ^ tile as u8) << (index % 4 * 2);
        if change != 0 {
            Arc::make_mut(&mut self.0)[index / 4] ^= change;
        }
    }
}
