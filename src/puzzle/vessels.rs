use std::{fmt, str::FromStr};

use super::{
    rules::{Move, Rules},
    written::Parts,
};

/// A puzzle about water. Each part of a state is the litres in one vessel.
pub trait Vessels: Rules {
    fn sizes(&self) -> Vec<u32>;

    /// The sizes, as if they were a state.
    fn fullest(&self) -> Parts {
        Parts(self.sizes().into_iter().map(|size| size as i32).collect())
    }

    /// The vessel that the water leaves and the one it enters, from 0. `None` is the tap or the drain.
    fn flow(&self, action: Move) -> (Option<usize>, Option<usize>);

    fn sequence(&self) -> Sequence;

    /// The same puzzle, with its operations tried in this order.
    fn in_sequence(self, sequence: Sequence) -> Self;

    /// The amount that the goal asks for in a vessel.
    fn wanted(&self, vessel: usize) -> u32;
}

/// The order in which six operations are tried, as each one's place in the usual order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sequence(pub [u8; 6]);

impl Default for Sequence {
    fn default() -> Self {
        Self([0, 1, 2, 3, 4, 5])
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|place| (place + 1).to_string()).join(","))
    }
}

impl FromStr for Sequence {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        let digits = text.chars().filter(|c| !matches!(c, ',' | '，' | ' '));
        let places: Option<Vec<_>> =
            digits.map(|c| (c.to_digit(10)? as u8).checked_sub(1)).collect();
        let places = places.and_then(|places| <[u8; 6]>::try_from(places).ok());
        places.filter(|places| (0..6).all(|place| places.contains(&place))).map(Self).ok_or(
            "give the numbers 1 to 6 once each, such as 1,3,5,2,4,6; each is an operation's place \
             in the usual order",
        )
    }
}
