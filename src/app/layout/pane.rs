use ratatui::layout::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Puzzle,
    /// Each action from the current state, and what came of it.
    Tries,
    States,
    /// The frontier, lying down and standing up.
    Strip,
    Upright,
    Code,
    Variables,
    Tree,
    /// A person's own moves.
    Moves,
}

#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub pane: Pane,
    pub lane: usize,
    pub area: Rect,
}
