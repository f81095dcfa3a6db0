//! What a colour can mean. The theme says which colour that is.

use crate::{
    replay::{Mark, Replay},
    search::Event,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Text,
    Dim,
    Frame,
    Wall,
    /// Wall and floor together, seen from far away.
    Mixed,
    Floor,
    /// Explored, at this depth. Neighbouring depths differ, so that the wave shows.
    Layer(u32),
    DeadEnd,
    Frontier,
    Fresh,
    Current,
    Refused,
    Traced,
    Path,
    Water,
    Cursor,
}

impl From<Mark> for Tone {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Explored => Self::Layer(0),
            Mark::DeadEnd => Self::DeadEnd,
            Mark::Frontier => Self::Frontier,
            Mark::Traced => Self::Traced,
            Mark::Path => Self::Path,
            Mark::Fresh => Self::Fresh,
            Mark::Refused => Self::Refused,
            Mark::Current => Self::Current,
        }
    }
}

impl Tone {
    /// The colour of whatever a replay's step is about.
    pub fn of(replay: &Replay) -> Self {
        match replay.scene().event {
            Some(Event::Push { .. }) if !replay.holds_path() => Self::Fresh,
            Some(Event::Pop { .. }) if !replay.holds_path() => Self::Current,
            None | Some(Event::Deepen { .. }) => Self::Cursor,
            Some(Event::Enqueue { .. }) => Self::Fresh,
            Some(Event::Dequeue { .. } | Event::Push { .. }) => Self::Current,
            Some(Event::Pop { .. }) => Self::DeadEnd,
            Some(Event::Reject { .. } | Event::Skip { .. } | Event::Exhausted) => Self::Refused,
            Some(Event::Parent { .. }) => Self::Traced,
            Some(Event::Found { .. } | Event::Walk { .. }) => Self::Path,
        }
    }
}
