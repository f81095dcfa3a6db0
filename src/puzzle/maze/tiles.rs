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
    /// `fill` gets each row's number and its tiles, all [`Tile::Outside`]. Only one row at a time
    /// is ever unpacked.
    pub fn pack(rows: usize, cols: usize, fill: impl Fn(usize, &mut [Tile])) -> Self {
        let byte = |four: &[Tile; 4]| {
            let word = u32::from_le_bytes(four.map(|tile| tile as u8));
            (word | word >> 6 | word >> 12 | word >> 18) as u8
        };
        let mut bytes = Vec::with_capacity((rows * cols).div_ceil(4));
        let mut waiting = Vec::new();
        for row in 0..rows {
            let left_over = waiting.len();
            waiting.resize(left_over + cols, Tile::Outside);
            fill(row, &mut waiting[left_over..]);
            bytes.extend(waiting.as_chunks().0.iter().map(byte));
            waiting.drain(..waiting.len() / 4 * 4);
        }
        waiting.resize(waiting.len().next_multiple_of(4), Tile::Outside);
        bytes.extend(waiting.as_chunks().0.iter().map(byte));
        Self(bytes.into())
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
