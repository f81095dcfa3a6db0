//! Going through an app as a presenter's clicker would, one press at a time.

use std::time::Duration;

use anyhow::{Result, ensure};
use ratatui::buffer::Buffer;

use crate::{
    app::{App, Input, Key, mode::Caption},
    cli::limit::{self, LimitArgs},
    replay::Replay,
    setup::Opening,
    text::{self, markdown},
    ui,
};

const TICK: Duration = Duration::from_millis(100);

/// After this many presses that change nothing, the scene is over.
const PATIENCE: usize = 3;

/// What a screen says under its panes.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Words {
    pub sentences: Vec<String>,
    pub choices: Vec<String>,
}

impl Words {
    pub fn of(app: &App) -> Self {
        let lang = app.look.lang;
        let Caption { mut sentences, choices, .. } = app.mode.caption(&app.stage, lang, app.size);
        if let ([left, right], false) = (app.lanes(), app.showing().interrupts) {
            let side = |own: &Replay, other: &Replay| {
                let name = own.method().map(|method| method.label(other.method()));
                let said = Caption::of_step(lang, own).sentences.join(" ");
                lang.web_side(name.unwrap_or_default(), said)
            };
            sentences = vec![side(left, right), side(right, left)];
        }
        if let Some(slide) = app.scene().and_then(|scene| scene.slide.as_ref()) {
            // The page wraps the words for itself.
            let lines = markdown::lines(&slide.raw(lang), u16::MAX.into());
            sentences.splice(..0, lines.iter().map(|line| markdown::words(line)));
        }
        let plain = |texts: Vec<String>| texts.iter().map(|it| text::plain(it)).collect();
        Self { sentences: plain(sentences), choices: plain(choices) }
    }
}

/// Where a press led.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// To another step of the run.
    Step,
    /// To something new at the same step, such as a question or a score.
    Part,
    /// Out of the scene, or nowhere.
    End,
}

pub struct Clicker {
    pub app: App,
    pub words: Words,
    /// Whether the scene would play itself.
    pub plays: bool,
    limit: LimitArgs,
    /// The screen, unless a step led here: drawing every step of a long run would be slow.
    screen: Option<Buffer>,
}

impl Clicker {
    /// Starts at the opening of a lesson's scene, or of a lone quiz.
    pub fn new(mut app: App, scene: usize, limit: LimitArgs) -> Result<Self> {
        if let (Some((_, at)), Some(before)) = (&mut app.lesson, scene.checked_sub(1)) {
            // The scenes between need not be opened, since each starts afresh.
            *at = before;
            app.stage.timeline.cancel();
            app.update(Input::Key(Key::Tab));
        }
        let mut clicker = Self { app, words: Words::default(), plays: false, limit, screen: None };
        ensure!(clicker.scene() == scene, "Tab does not lead to this scene");
        clicker.begin_scene()?;
        Ok(clicker)
    }

    pub fn scene(&self) -> usize {
        self.app.lesson.as_ref().map_or(0, |&(_, at)| at)
    }

    pub fn step(&self) -> u64 {
        self.app.stage.timeline.step()
    }

    /// Goes on to whatever is shown next in the scene.
    pub fn click(&mut self) -> Result<Click> {
        let (scene, step) = (self.scene(), self.step());
        for _ in 0..PATIENCE {
            // PageDown would skip what a scene plays.
            self.app.update(Input::Key(if self.plays { Key::Right } else { Key::PageDown }));
            // Outside a lesson it is a quiz that is clicked through, and not the run after it.
            let is_quiz_over = self.app.lesson.is_none() && !self.app.is_in(Opening::Quiz);
            if self.scene() != scene || is_quiz_over {
                return Ok(Click::End);
            }
            let (words, screen) = (self.rest()?, self.screen.take());
            if self.step() != step {
                return Ok(Click::Step);
            }
            self.screen = Some(ui::frame(&self.app));
            if words != self.words || screen.is_some() && screen != self.screen {
                return Ok(Click::Part);
            }
        }
        Ok(Click::End)
    }

    /// Answers a question with the choice of this index.
    pub fn choose(&mut self, index: usize) -> Result<()> {
        if let Some(digit) = char::from_digit(index as u32 + 1, 10) {
            self.app.update(Input::Key(Key::Char(digit)));
        }
        self.rest().map(drop)
    }

    /// Waits for a scene to reach its first step, but lets no time pass.
    fn begin_scene(&mut self) -> Result<()> {
        self.plays = self.app.is_moving() && self.app.is_in(Opening::Watch);
        self.work()?;
        (self.words, self.screen) = (Words::of(&self.app), Some(ui::frame(&self.app)));
        Ok(())
    }

    /// Waits until the screen is still, and returns the words that were there before.
    fn rest(&mut self) -> Result<Words> {
        self.work()?;
        while self.app.is_moving() {
            self.app.update(Input::Tick(TICK));
            self.work()?;
        }
        Ok(std::mem::replace(&mut self.words, Words::of(&self.app)))
    }

    fn work(&mut self) -> Result<()> {
        let methods = self.app.stage.timeline.lanes().iter().filter_map(Replay::method);
        let limit = self.limit.limit(methods, limit::FOR_STEPS);
        while self.app.work() {
            limit.allow(self.step())?;
        }
        Ok(limit.allow(self.step())?)
    }
}
