//! Replaying a student's answer.

use super::interface::{Caption, Keys, Mode, Then};
use crate::{
    app::{input::Key, keys::*, stage::Stage, tone::Tone},
    check::Verdict,
    replay::{Replay, Timeline},
    setup::Opening,
    text::Lang,
};

pub struct Review(Verdict);

impl Review {
    /// Plays the answer from its start, in a few seconds however long it is.
    pub fn new(stage: &mut Stage, verdict: Verdict) -> Self {
        let steps: Vec<_> = verdict.route.steps().chain(verdict.refused).collect();
        stage.playback.speed = (steps.len() as u32 / 4).max(3);
        stage.playback.playing = true;
        stage.timeline = Timeline::new(vec![Replay::scripted(stage.puzzle(), steps)]);
        stage.timeline.seek(0);
        Self(verdict)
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
        let tone = if self.0.fault.is_some() { Tone::Refused } else { Tone::Path };
        Caption::new(vec![self.0.describe(lang, stage.puzzle())], tone)
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.mode_review())
    }

    fn legend(&self, lang: Lang, entries: &mut Vec<(Tone, String)>) {
        *entries = vec![
            (Tone::Subject, lang.key_current()),
            (Tone::Path, lang.key_path()),
            (Tone::Refused, lang.key_refused()),
        ];
    }

    fn leave(&mut self, stage: &mut Stage) {
        stage.restart(None);
    }
}
