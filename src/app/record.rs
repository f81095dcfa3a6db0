//! The scores of practice, kept until someone writes them down.

use serde::Serialize;

use super::{keys::SLIDE, mode::Round, state::App};
use crate::{check::order_name, search::Problem, text::Lang};

#[derive(Clone, Debug, Serialize)]
pub struct Record {
    /// The title of the lesson's scene, if there is one.
    pub scene: Option<String>,
    /// A slide has neither puzzle nor search.
    pub puzzle: Option<String>,
    /// With any flags that change it.
    pub search: Option<String>,
    #[serde(flatten)]
    pub round: Round,
}

/// The round in progress, and those that are over.
#[derive(Default)]
pub struct Records {
    /// Whether the mode's round is in `ended` already, or has been.
    is_closed: bool,
    open: Option<Record>,
    pub ended: Vec<Record>,
}

impl Records {
    /// Ends the round as it stands, for another to begin.
    pub fn close(&mut self) {
        self.ended.extend(self.open.take());
        self.is_closed = false;
    }
}

impl App {
    /// A round counts once something in it has been asked.
    pub(super) fn note_round(&mut self) {
        let round = self.mode.round().filter(|round| round.score.asked > 0);
        let (Some(round), false) = (round, self.records.is_closed) else { return };
        let stage = &self.stage;
        let moves = stage.puzzle().maze().map(|maze| {
            let order = order_name(stage.puzzle(), stage.puzzle().actions());
            format!(" --order {order}{}", if maze.cuts_corners() { " --cut-corners" } else { "" })
        });
        let search = stage.method.label(None) + &moves.unwrap_or_default();
        let puzzle = stage.puzzle().words().title(Lang::En, &stage.subject.name);
        let [puzzle, search] = [puzzle, search].map(|it| (!self.has(SLIDE)).then_some(it));
        let scene = self.scene().map(|scene| scene.title.get(Lang::En));
        self.records.open = Some(Record { scene, puzzle, search, round });
        if round.finished {
            self.records.close();
            self.records.is_closed = true;
        }
    }
}
