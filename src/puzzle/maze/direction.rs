use std::{fmt, str::FromStr};

/// A way to step from a cell. It prints as in a trace, such as `up` or `down-left`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// One row less.
    Up,
    /// One column more.
    Right,
    /// One row more.
    Down,
    /// One column less.
    Left,
    /// Up and right at once.
    UpRight,
    /// Down and right at once.
    DownRight,
    /// Down and left at once.
    DownLeft,
    /// Up and left at once.
    UpLeft,
}

impl Direction {
    pub(crate) const ALL: [Self; 8] = [
        Self::Up,
        Self::Right,
        Self::Down,
        Self::Left,
        Self::UpRight,
        Self::DownRight,
        Self::DownLeft,
        Self::UpLeft,
    ];

    /// The change in row and in column.
    #[inline]
    pub(crate) fn delta(self) -> (i32, i32) {
        [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)][self as usize]
    }

    #[inline]
    pub(crate) fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    pub(crate) fn name(self) -> &'static str {
        ["up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left"]
            [self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The order in which the four straight directions are tried, parsed from letters such as `urdl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub(super) [Direction; 4]);

/// The text was not the letters `u`, `r`, `d` and `l`, once each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an order is the letters u, r, d and l (up, right, down, left) once each, such as rdlu")]
#[non_exhaustive]
pub struct OrderError;

impl Default for Order {
    fn default() -> Self {
        Self([Direction::Up, Direction::Right, Direction::Down, Direction::Left])
    }
}

impl FromStr for Order {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        let letters = text.to_ascii_lowercase();
        if letters.len() != 4 {
            return Err(OrderError);
        }
        let mut order = Self::default();
        for direction in Self::default().0 {
            order.0[letters.find(&direction.name()[..1]).ok_or(OrderError)?] = direction;
        }
        Ok(order)
    }
}
