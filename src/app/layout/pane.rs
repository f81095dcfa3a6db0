use ratatui::layout::Rect;

use crate::{choice::choices, replay::Replay};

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

/// A pane that can be drawn alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Only {
    Maze,
    Pots,
    Stack,
    Queue,
    Tree,
    States,
    Code,
}

choices!(Only {
    Maze = "maze",
    Pots = "pots",
    Stack = "stack",
    Queue = "queue",
    Tree = "tree",
    States = "states",
    Code = "code",
});

impl Only {
    /// `None` if the run has no such pane. Jugs count as pots.
    pub fn pane(self, replay: &Replay) -> Option<Pane> {
        let (is_maze, is_search) = (replay.puzzle().maze().is_some(), replay.method().is_some());
        let (pane, exists) = match self {
            Self::Maze => (Pane::Puzzle, is_maze),
            Self::Pots => (Pane::Puzzle, !is_maze),
            Self::States => (Pane::States, !is_maze),
            Self::Stack => (Pane::Upright, replay.has_stack()),
            Self::Queue => (Pane::Strip, is_search && !replay.has_stack()),
            Self::Tree => (Pane::Tree, is_search),
            Self::Code => (Pane::Code, is_search),
        };
        exists.then_some(pane)
    }
}
