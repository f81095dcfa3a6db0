//! The viewer's state, and how input changes it. Nothing here does I/O: it returns an [`Effect`].

mod act;
mod course;
mod dialog;
pub mod editor;
pub mod hand;
mod input;
pub mod keymap;
pub mod layout;
pub mod menu;
mod mouse;
pub mod playback;
mod puzzle;
pub mod question;
pub mod quiz;
pub mod stage;
pub mod state_grid;
mod steer;
pub mod viewport;

use std::time::Duration;

pub use dialog::{Confirm, Overlay, Prompt, Purpose};
pub use input::{Effect, Input, Key, Mouse, Outcome};
use keymap::{Action, Context};
use stage::Stage;

use crate::{
    replay::{COUNTED_STEPS, Progress},
    setup::{
        Look, Restyle, Setup,
        lesson::{Lesson, ReadScene},
    },
};

/// Something to say until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A long move was stopped by a key.
    Stopped,
    /// No step touches the selected state.
    Missed,
    Saved(String),
    Failed(String),
}

pub struct App {
    pub stage: Stage,
    /// The lesson being taught, and which of its scenes is on stage.
    pub lesson: Option<(Lesson, usize)>,
    pub overlay: Option<Overlay>,
    pub notice: Option<Notice>,
    pub look: Look,
    /// Pictures for slides have no use for the keys.
    pub shows_hints: bool,
    /// Columns and lines.
    pub size: (u16, u16),
    /// A scene's own look comes above the first of these and below the second.
    looks: (Look, Restyle),
    grab: Option<mouse::Grab>,
    /// For random mazes.
    seed: u64,
    pub read_scene: ReadScene,
}

impl App {
    /// `chosen` is what the command line says about the look, and `base` what the environment does.
    pub fn new(
        setup: &Setup,
        base: Look,
        chosen: Restyle,
        seed: u64,
        read_scene: ReadScene,
    ) -> Self {
        Self {
            stage: Stage::new(setup, seed),
            lesson: None,
            overlay: None,
            notice: None,
            look: chosen.over(base),
            shows_hints: true,
            size: (80, 24),
            looks: (base, chosen),
            grab: None,
            seed,
            read_scene,
        }
    }

    pub fn update(&mut self, input: Input) -> Option<Effect> {
        match input {
            Input::Key(key) => return self.press(key),
            Input::Done(outcome) => return self.finish(outcome),
            Input::Mouse(mouse, x, y) => self.point(mouse, (x, y).into()),
            Input::Resize(width, height) => self.size = (width, height),
            Input::Tick(elapsed) => self.tick(elapsed),
        }
        None
    }

    fn press(&mut self, key: Key) -> Option<Effect> {
        let action = keymap::action(self.context(), key);
        if action == Some(Action::Suspend) {
            return Some(Effect::Suspend);
        }
        self.notice = None;
        if let Some(overlay) = self.overlay.take() {
            return self.press_in(overlay, key);
        }
        if self.stage.is_seeking() {
            self.stage.interrupt();
            // The progress message offers the next algorithm, so that key must do more than stop.
            if !matches!(action, Some(Action::Quit | Action::NextAlgo)) {
                self.notice = Some(Notice::Stopped);
                return None;
            }
        }
        let effect = self.act(action?);
        if self.stage.timeline.is_busy() {
            let progress = self.stage.hurry();
            self.report(progress);
        }
        effect
    }

    fn tick(&mut self, elapsed: Duration) {
        match &mut self.overlay {
            Some(Overlay::Loading { waited, .. }) => *waited += elapsed,
            Some(_) => {}
            None => self.stage.tick(elapsed),
        }
    }

    /// Whether the screen changes with time alone.
    pub fn is_moving(&self) -> bool {
        match &self.overlay {
            Some(overlay) => matches!(overlay, Overlay::Loading { .. }),
            None => self.stage.playback.playing || self.stage.playback.pouring.is_some(),
        }
    }

    /// Does a few milliseconds of any long move. Returns whether more remains.
    pub fn work(&mut self) -> bool {
        if self.stage.has_work() {
            let progress = self.stage.work();
            self.report(progress);
        }
        self.stage.has_work()
    }

    fn report(&mut self, progress: Progress) {
        if progress == Progress::Missed {
            self.notice = Some(Notice::Missed);
        }
    }

    pub fn context(&self) -> Context {
        let conditions = [
            (self.lesson.is_some(), keymap::LESSON),
            (self.lesson.is_none(), keymap::NO_LESSON),
            (self.scene().is_some_and(|scene| scene.setup.view.play), keymap::ANIMATED),
            (!self.is_as_scripted(), keymap::LEAVABLE),
        ];
        conditions
            .iter()
            .filter(|(holds, _)| *holds)
            .fold(self.stage.context(), |context, (_, flag)| context | flag)
    }

    /// The step that the right end of the timeline stands for.
    pub fn span(&self) -> u64 {
        let timeline = &self.stage.timeline;
        timeline
            .total()
            .unwrap_or_else(|| (timeline.furthest() + 1).max(COUNTED_STEPS).next_power_of_two())
    }

    fn open(&mut self, setup: &Setup) {
        self.lesson = None;
        self.stage = Stage::new(setup, self.seed);
        self.look = self.looks.1.over(self.looks.0);
    }
}
