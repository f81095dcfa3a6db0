//! Replaying a student's answer.

use super::interface::{Caption, Keys, Mode, Then};
use crate::{
    app::{input::Key, keys::*, stage::Stage, tone::Tone},
    check::{Fault, Verdict},
    replay::{Replay, Timeline},
    run::{Route, State},
    setup::Opening,
    text::Lang,
};

pub struct Review {
    verdict: Verdict,
    /// Where a wrong answer goes, if no move can take it there.
    stray: Option<State>,
}

impl Review {
    /// A wrong answer opens where it stops. A right one plays, in a few seconds however long it is.
    pub fn new(stage: &mut Stage, verdict: Verdict) -> Self {
        let steps: Vec<_> = verdict.route.steps().chain(verdict.refused).collect();
        stage.playback.speed = (steps.len() as u32 / 4).max(3);
        stage.playback.playing = verdict.fault.is_none();
        stage.timeline = Timeline::new(vec![Replay::scripted(stage.puzzle(), steps)]);
        if stage.playback.playing {
            stage.timeline.seek(0);
        }
        let stray = match &verdict.fault {
            Some(Fault::Begins(to) | Fault::Jump(to) | Fault::Spill(to)) => {
                stage.puzzle().state_at(&to.0)
            }
            _ => None,
        };
        Self { verdict, stray }
    }
}

impl Keys for Review {
    type Action = ();

    fn keys(&self) -> Vec<Binding<()>> {
        vec![bind(ALWAYS, [(Key::Enter, ())], Lang::help_to_search)]
    }

    fn update(&mut self, (): (), _: &mut Stage) -> Then {
        Then::Leave
    }
}

impl Mode for Review {
    fn opening(&self) -> Option<Opening> {
        None
    }

    fn context(&self) -> Context {
        TIMELINE | PLAIN | READ_ONLY
    }

    fn caption(&self, stage: &Stage, lang: Lang, _: (u16, u16)) -> Caption {
        if !stage.timeline.at_end() {
            return Caption::of_stage(lang, stage);
        }
        let tone = if self.verdict.fault.is_some() { Tone::Refused } else { Tone::Path };
        Caption::new(vec![self.verdict.describe(lang, stage.puzzle())], tone)
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.mode_review())
    }

    fn legend(&self, lang: Lang, entries: &mut Vec<(Tone, String)>) {
        *entries = vec![
            (Tone::Subject, lang.key_current()),
            (Tone::Path, lang.key_path()),
            if self.yardstick().is_some() {
                (Tone::Traced, lang.key_better())
            } else {
                (Tone::Refused, lang.key_refused())
            },
        ];
    }

    fn cursor(&self) -> Option<State> {
        self.stray
    }

    fn guide(&self, stage: &Stage) -> Vec<State> {
        let better = self.yardstick().filter(|_| stage.timeline.at_end());
        better.into_iter().flat_map(|route| route.states(stage.puzzle())).collect()
    }

    fn yardstick(&self) -> Option<&Route> {
        match &self.verdict.fault {
            Some(Fault::Longer(route) | Fault::Solvable(route) | Fault::NotTheKey(route)) => {
                Some(route)
            }
            _ => None,
        }
    }

    fn leave(&mut self, stage: &mut Stage) {
        stage.restart(None);
    }
}
