//! What a colour can mean. The theme says which colour that is.

use crate::{
    program::Token,
    replay::{Mark, Replay},
    run::State,
    search::{Event, Problem},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Text,
    Dim,
    Frame,
    Wall,
    /// Wall and floor together, seen from far away; or something no longer in play.
    Mixed,
    Floor,
    /// Every other cell of the floor, so that cells can be counted.
    Chequer,
    /// Floor that costs this much to enter.
    Terrain(u8),
    Exit,
    /// Explored, this far up the ramp of depths.
    Layer(u8),
    DeadEnd,
    /// An entry that was replaced or passed over.
    Spent,
    /// Waiting to be explored.
    Frontier,
    /// On a stack that is the path, and the line along that path.
    Stack,
    Trail,
    Current,
    /// The one accent: what just happened.
    Subject,
    Refused,
    Traced,
    Path,
    Water,
    Cursor,
}

impl Tone {
    /// How many shades the ramp of depths has.
    pub const LAYERS: u8 = 5;

    /// The colour of a replay's step.
    pub fn of(replay: &Replay) -> Self {
        match replay.scene().event {
            None => Self::Cursor,
            Some(Event::Reject { .. } | Event::Skip { .. } | Event::Exhausted) => Self::Refused,
            Some(Event::Walk { state, .. }) if replay.puzzle().is_goal(state) => Self::Path,
            Some(_) => Self::Subject,
        }
    }

    /// The colour of a piece of a program.
    pub fn of_token(token: Token) -> Self {
        match token {
            Token::Plain => Self::Text,
            Token::Keyword => Self::Trail,
            Token::Number => Self::Traced,
            Token::Text => Self::Exit,
            Token::Comment => Self::Dim,
        }
    }

    /// The colour of a state with this mark.
    pub fn of_mark(replay: &Replay, state: State, mark: Mark) -> Self {
        match mark {
            Mark::Explored => {
                let depth = replay.visit(state).map_or(0, |visit| visit.depth);
                Self::Layer((depth * u32::from(Self::LAYERS) / (replay.deepest() + 1)) as u8)
            }
            Mark::DeadEnd => Self::DeadEnd,
            Mark::Frontier if replay.holds_path() => Self::Stack,
            Mark::Frontier => Self::Frontier,
            Mark::Traced => Self::Traced,
            Mark::Path => Self::Path,
            Mark::Current => Self::Current,
            Mark::Skipped => Self::Refused,
            Mark::Subject => Self::Subject,
        }
    }
}
