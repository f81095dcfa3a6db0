//! A set of states, by their keys: a table of bits where the puzzle has one, and a hash set elsewhere.

use rustc_hash::FxHashSet;

use super::{bits::Bits, problem::Problem};

/// A table for more states than this would take over 128 MiB.
const LARGEST_TABLE: usize = 1 << 30;

/// It takes no room until something is put in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StateSet {
    /// How many states the table is for, or 0 if there is to be none.
    table_size: usize,
    table: Bits,
    others: FxHashSet<u64>,
}

/// How many places a table of a puzzle's states needs, unless that is too many.
pub fn table_size(problem: &impl Problem) -> Option<usize> {
    Some(problem.state_count()).filter(|&count| count <= LARGEST_TABLE)
}

impl StateSet {
    pub fn new(problem: &impl Problem) -> Self {
        Self { table_size: table_size(problem).unwrap_or(0), ..Self::default() }
    }

    #[inline(always)]
    pub fn contains(&self, key: u64) -> bool {
        if self.table.has_room_for(key as usize) {
            self.table.contains(key as usize)
        } else {
            self.is_among_others(key)
        }
    }

    /// Adds a state, and says whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, key: u64) -> bool {
        if self.table.has_room_for(key as usize) {
            self.table.insert(key as usize)
        } else {
            self.insert_elsewhere(key)
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, key: u64) {
        if self.table.has_room_for(key as usize) {
            self.table.remove(key as usize);
        } else {
            self.remove_from_others(key);
        }
    }

    #[inline(never)]
    fn is_among_others(&self, key: u64) -> bool {
        self.others.contains(&mixed(key))
    }

    #[inline(never)]
    fn insert_elsewhere(&mut self, key: u64) -> bool {
        if key >= self.table_size as u64 {
            return self.others.insert(mixed(key));
        }
        self.table = Bits::new(self.table_size);
        self.table.insert(key as usize)
    }

    #[inline(never)]
    fn remove_from_others(&mut self, key: u64) {
        self.others.remove(&mixed(key));
    }

    /// Empties it, and gives back its room.
    pub fn clear(&mut self) {
        *self = Self { table_size: self.table_size, ..Self::default() };
    }

    /// The members as bits by index, once a puzzle with a table has had any.
    pub fn table(&self) -> Option<&Bits> {
        self.table.has_room_for(0).then_some(&self.table)
    }

    /// The bytes that a clone would copy.
    pub fn footprint(&self) -> usize {
        self.table.footprint() + self.others.capacity() * (size_of::<u64>() + 1)
    }
}

/// Packed states often differ only in their high bits, which the quick hasher makes little of.
fn mixed(key: u64) -> u64 {
    key ^ key >> 32
}
