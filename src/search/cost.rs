use std::ops::{Add, Mul};

/// The cost of a move or a path, from 0 to about four thousand million.
///
/// It is held in fixed point, so sums do not depend on their order and equal paths tie exactly.
///
/// ```
/// use potmaze::search::Cost;
///
/// assert_eq!(Cost::ONE * 2 + Cost::new(0.5), Cost::new(2.5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(crate) u64);

impl Cost {
    /// No cost.
    pub const ZERO: Self = Self(0);
    /// The cost of an ordinary move.
    pub const ONE: Self = Self(1 << 32);

    /// The cost closest below `value`. Negative values count as zero.
    pub const fn new(value: f64) -> Self {
        Self((value * Self::ONE.0 as f64) as u64)
    }

    pub(crate) fn scaled(self, factor: Self) -> Self {
        Self(((u128::from(self.0) * u128::from(factor.0)) >> 32).try_into().unwrap_or(u64::MAX))
    }

    /// The cost as a number.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / Self::ONE.0 as f64
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Mul<u32> for Cost {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        Self(self.0.saturating_mul(times.into()))
    }
}
