//! Each puzzle's own part in reading and judging.

mod graph;
mod interface;
mod maze;
mod vessels;

pub use interface::{Judged, Terms};

use crate::run::Puzzle;

impl Judged for Puzzle {}

impl Puzzle {
    pub(super) fn judged(&self) -> &dyn Judged {
        #[allow(unreachable_patterns)]
        match self {
            Self::Pots(it) => it,
            Self::Maze(it) => it,
            Self::Jugs(it) => it,
            Self::Graph(it) => it,
            _ => self,
        }
    }

    pub fn terms(&self) -> Terms {
        self.judged().terms()
    }
}
