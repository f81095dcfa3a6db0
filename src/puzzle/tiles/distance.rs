//! The heuristics, as tables made once for a goal.

use super::frame::{Frame, Tray};
use crate::{puzzle::estimate::Estimate, search::Cost};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distance {
    frame: Frame,
    /// What each tile adds to h from each place.
    away: [[Cost; 16]; 16],
    /// The rows and then the columns, if conflicts count.
    lines: Option<[Lane; 8]>,
    /// The row and the column that each tile belongs in, as places among the lines.
    homes: [[u8; 2]; 16],
    /// What each tile adds from each place to the numbers of those two.
    digits: [[[u16; 16]; 2]; 16],
}

/// A row or a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Lane {
    places: [u8; 4],
    /// For each of its places and each tile that belongs in it: how far along, from 1, as that
    /// place's digit of a number in base 5.
    digits: [[u16; 16]; 4],
}

/// For each such number, a bit for each of the fewest tiles that must step out of the line to let
/// the others pass. Each of those takes two more moves.
const IN_THE_WAY: [u8; 625] = {
    let (mut table, mut number) = ([15_u8; 625], 0);
    while number < 625 {
        let mut out = 0_u8;
        while out < 16 {
            if is_in_order(number, out) && out.count_ones() < table[number].count_ones() {
                table[number] = out;
            }
            out += 1;
        }
        number += 1;
    }
    table
};

const fn is_in_order(mut number: usize, mut out: u8) -> bool {
    let mut last = 0;
    while number > 0 {
        if !number.is_multiple_of(5) && out & 1 == 0 {
            if number % 5 < last {
                return false;
            }
            last = number % 5;
        }
        (number, out) = (number / 5, out >> 1);
    }
    true
}

impl Lane {
    fn new(places: impl Iterator<Item = usize> + Clone, goal: Tray) -> Self {
        let mut lane = Self::default();
        for (at, place) in places.clone().enumerate() {
            lane.places[at] = place as u8;
            for (along, home) in (1..).zip(places.clone()).filter(|&(_, home)| home != goal.blank) {
                lane.digits[at][goal.tile(home)] = along * 5_u16.pow(at as u32);
            }
        }
        lane
    }

    #[inline(always)]
    fn number(&self, tray: Tray) -> u16 {
        let digit = |at: usize| self.digits[at][tray.tile(self.places[at].into())];
        digit(0) + digit(1) + digit(2) + digit(3)
    }
}

/// The moves that the conflicts in a line with this number add.
#[inline(always)]
fn detours(number: u16) -> u64 {
    const MOVES: [u8; 1024] = {
        let (mut moves, mut number) = ([0; 1024], 0);
        while number < IN_THE_WAY.len() {
            moves[number] = 2 * IN_THE_WAY[number].count_ones() as u8;
            number += 1;
        }
        moves
    };
    MOVES[usize::from(number) % MOVES.len()].into()
}

impl Distance {
    pub fn new(frame: Frame, goal: Tray, estimate: Estimate) -> Self {
        let (mut away, mut homes) = ([[Cost::ZERO; 16]; 16], [[0; 2]; 16]);
        for (home, tile) in goal.tiles(frame).enumerate().filter(|&(_, tile)| tile > 0) {
            let (row, col) = frame.row_and_column(home);
            homes[tile] = [row as u8, 4 + col as u8];
            away[tile] = std::array::from_fn(|place| match estimate {
                Estimate::Zero => Cost::ZERO,
                Estimate::Misplaced => Cost::ONE * u32::from(place != home),
                _ => Cost::ONE * frame.between(place, home) as u32,
            });
        }
        let lane = |line: usize| {
            let is_in = move |&place: &usize| {
                let (row, col) = frame.row_and_column(place);
                line == row || line == 4 + col
            };
            Lane::new((0..frame.places()).filter(is_in), goal)
        };
        let lines: [Lane; 8] = std::array::from_fn(lane);
        let digits = std::array::from_fn(|tile| {
            homes[tile].map(|home| {
                let (lane, mut digits) = (&lines[usize::from(home)], [0; 16]);
                (0..4).for_each(|at| digits[usize::from(lane.places[at])] += lane.digits[at][tile]);
                digits
            })
        });
        Self {
            frame,
            away,
            lines: (estimate == Estimate::Conflicts).then_some(lines),
            homes,
            digits,
        }
    }

    pub fn of(&self, tray: Tray) -> Cost {
        let tiles = tray.tiles(self.frame).enumerate().map(|(place, tile)| self.away[tile][place]);
        let detours =
            self.lines.iter().flatten().map(|lane| Cost(Cost::ONE.0 * detours(lane.number(tray))));
        tiles.chain(detours).fold(Cost::ZERO, |sum, part| sum + part)
    }

    /// The same after one slide, from what it was before. Only the tile that slid has moved, and
    /// only the line across its way that it belongs in can have gained or lost a conflict.
    #[inline(always)]
    pub fn after(&self, h: Cost, before: Tray, after: Tray) -> Cost {
        let tile = before.tile(after.blank);
        let h = h.0 + self.away[tile][before.blank % 16].0 - self.away[tile][after.blank % 16].0;
        let Some(lines) = &self.lines else { return Cost(h) };
        let across = usize::from(before.blank.abs_diff(after.blank) == 1);
        let digits = &self.digits[tile][across];
        if digits[before.blank % 16] == digits[after.blank % 16] {
            return Cost(h);
        }
        let old = lines[usize::from(self.homes[tile][across]) % 8].number(before);
        let new = old + digits[before.blank % 16] - digits[after.blank % 16];
        Cost(h + Cost::ONE.0 * detours(new) - Cost::ONE.0 * detours(old))
    }

    /// What the tile in a place adds to h: for being away from home, and for being in the way.
    pub fn share(&self, tray: Tray, place: usize) -> (Cost, Cost) {
        let is_out = |lane: &&Lane| {
            let at = lane.places.iter().position(|&other| usize::from(other) == place);
            at.is_some_and(|at| IN_THE_WAY[usize::from(lane.number(tray))] >> at & 1 == 1)
        };
        let conflicts = self.lines.iter().flatten().filter(is_out).count() as u32;
        (self.away[tray.tile(place)][place], Cost::ONE * (2 * conflicts))
    }
}
