//! What a mode must say and may say. The app and the panes know a mode only by this.

use std::any::Any;

use super::score::Round;
use crate::{
    app::{
        input::Key,
        keys::{Binding, Context, look_up},
        overlay::Notice,
        stage::Stage,
        tone::Tone,
    },
    check::Cause,
    replay::Replay,
    run::{Move, Route, State},
    setup::Opening,
    text::{Lang, narrate::narrate, wrap},
};

/// A mode's own actions.
pub trait Keys {
    type Action;

    fn keys(&self) -> Vec<Binding<Self::Action>> {
        Vec::new()
    }

    fn update(&mut self, _action: Self::Action, _stage: &mut Stage) -> Then {
        Then::Stay
    }
}

/// What the app is to do after a mode's action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Then {
    Stay,
    Leave,
    /// Go on to a lesson's next scene, or else leave.
    Finish,
    Save,
    Tell(Notice),
}

/// [`Keys`], whatever the type of the actions.
pub trait AnyKeys {
    fn rows(&self) -> Vec<Binding<()>>;

    /// `None` if the key is not the mode's.
    fn press(&mut self, key: Key, context: Context, stage: &mut Stage) -> Option<Then>;
}

impl<T: Keys> AnyKeys for T {
    fn rows(&self) -> Vec<Binding<()>> {
        self.keys().into_iter().map(Binding::listed).collect()
    }

    fn press(&mut self, key: Key, context: Context, stage: &mut Stage) -> Option<Then> {
        look_up(self.keys(), context, key).map(|action| self.update(action, stage))
    }
}

/// The mouse on the puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Touch {
    Press(State),
    Drag(State),
    Release,
}

/// The words under the panes.
pub struct Caption {
    pub sentences: Vec<String>,
    /// The colour of their emphasis.
    pub tone: Tone,
    /// If the sentences ask a question: the answers to choose from.
    pub choices: Vec<String>,
}

impl Caption {
    pub fn new(sentences: Vec<String>, tone: Tone) -> Self {
        Self { sentences, tone, choices: Vec::new() }
    }

    /// The lines that it needs, with its choices one under another.
    pub fn lines(&self, columns: u16) -> u16 {
        let count = |texts: &[String], columns: u16| {
            texts.iter().map(|text| wrap(text, columns.into()).len() as u16).sum::<u16>()
        };
        count(&self.sentences, columns) + count(&self.choices, columns.saturating_sub(4))
    }

    /// What a replay's step did, and why.
    pub fn of_step(lang: Lang, replay: &Replay) -> Self {
        Self::new(narrate(lang, replay), Tone::of(replay))
    }

    /// The same for the main lane, which opens with what was assumed in reading the puzzle.
    pub fn of_stage(lang: Lang, stage: &Stage) -> Self {
        let mut caption = Self::of_step(lang, stage.timeline.main());
        if stage.timeline.step() == 0 && !stage.subject.notes.is_empty() {
            caption.sentences.truncate(1);
            caption.sentences.extend(stage.subject.notes.iter().map(|note| lang.note(note)));
        }
        caption
    }
}

pub trait Mode: AnyKeys + Any {
    /// What opens it, if a flag can.
    fn opening(&self) -> Option<Opening>;

    /// Which of the common keys apply.
    fn context(&self) -> Context;

    /// It has this many columns and lines.
    fn caption(&self, stage: &Stage, lang: Lang, room: (u16, u16)) -> Caption;

    /// The lines that its longest caption needs, if that may be more than usual.
    fn caption_lines(&self, _stage: &Stage, _lang: Lang, _columns: u16) -> u16 {
        0
    }

    /// Whether it is at a question, which comes before anything that the steps have to say.
    fn interrupts(&self, _stage: &Stage) -> bool {
        false
    }

    /// For a lane's frame, in place of the search's name.
    fn lane_title(&self, _lang: Lang, _replay: &Replay) -> Option<String> {
        None
    }

    /// A mistake to point out in the code, and the run at the step where it is made.
    fn blame(&self, _stage: &Stage) -> Option<(Cause, &Replay)> {
        None
    }

    /// For the header, in place of the search's name.
    fn title(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// For the header, in place of the search's counts.
    fn counters(&self, _lang: Lang) -> Option<Vec<String>> {
        None
    }

    /// Changes the legend of the search.
    fn legend(&self, _lang: Lang, _entries: &mut Vec<(Tone, String)>) {}

    /// Steps of its own, to show in place of the timeline.
    fn replay(&self) -> Option<&Replay> {
        None
    }

    fn cursor(&self) -> Option<State> {
        None
    }

    /// A way to pick out, as its states in order.
    fn guide(&self, _stage: &Stage) -> Vec<State> {
        Vec::new()
    }

    /// The action to pick out.
    fn hint(&self) -> Option<Move> {
        None
    }

    /// A route to list beside the moves made.
    fn yardstick(&self) -> Option<&Route> {
        None
    }

    /// Whether it lists choices under its sentence, now and then.
    fn asks(&self) -> bool {
        false
    }

    fn round(&self) -> Option<Round> {
        None
    }

    /// Whether the digits stand for the actions, so that a list of those should show them.
    fn numbers_actions(&self) -> bool {
        false
    }

    /// Whether the queue would give an answer away.
    fn hides_queue(&self, _stage: &Stage) -> bool {
        false
    }

    /// Whether a lesson's scene has nothing more to show.
    fn is_over(&self, stage: &Stage) -> bool {
        self.replay().is_some() || stage.is_finished()
    }

    /// Takes over the key that goes forward, unless it returns `None`.
    fn forward(&mut self, _stage: &mut Stage) -> Option<Then> {
        None
    }

    /// Returns whether it takes the key that goes back.
    fn back(&mut self, _stage: &Stage) -> bool {
        false
    }

    /// Returns whether it takes the mouse.
    fn touch(&mut self, _touch: Touch, _stage: &mut Stage) -> bool {
        false
    }

    fn has_work(&self) -> bool {
        false
    }

    /// Does a slice of any work. It is also called whenever the timeline has come to rest.
    fn work(&mut self, _stage: &mut Stage) {}

    /// Puts the stage back as it found it.
    fn leave(&mut self, _stage: &mut Stage) {}
}
