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

    /// The amount that the goal asks for in a vessel.
    fn wanted(&self, vessel: usize) -> u32;
}
