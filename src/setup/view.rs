use crate::{replay::Stride, run::State};

/// Strides a second.
pub const DEFAULT_SPEED: u32 = 5;
pub const MAX_SPEED: u32 = 10_000_000;

/// Further out than any maze needs.
pub const ZOOM_WHOLE: i32 = -99;

/// How a run is first shown.
#[derive(Clone, Copy, Debug)]
pub struct View {
    pub step: Option<u64>,
    /// Moving forward stops here.
    pub to: Option<u64>,
    pub stride: Stride,
    pub speed: u32,
    pub play: bool,
    pub numbers: bool,
    pub tree: bool,
    pub full: bool,
    pub zoom: Option<i32>,
    pub opening: Opening,
}

/// The mode to open in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    Watch,
    Quiz,
    /// At this state, or else where the search is.
    Inspect(Option<State>),
    Hand,
    Edit,
}

impl Default for View {
    fn default() -> Self {
        Self {
            step: None,
            to: None,
            stride: Stride::Try,
            speed: DEFAULT_SPEED,
            play: false,
            numbers: false,
            tree: false,
            full: false,
            zoom: None,
            opening: Opening::Watch,
        }
    }
}
