//! Gathering the frames of a web page: a run's by its steps, and a lesson's or a quiz's by clicks.

use std::{collections::BTreeSet, ops::RangeInclusive};

use anyhow::{Context, Result, ensure};

use super::{
    clicker::{Click, Clicker, Words},
    steps::{Picked, is_kept, thinning},
    target::Target,
};
use crate::{
    app::App,
    cli::{
        limit::{Exceeded, LimitArgs},
        progress::meter,
    },
    export::{Album, Frame, Page, Scene},
    stderr::note,
    text::{self, Lang, grouped},
    ui,
};

/// The reply to a choice needs a fresh app, brought to the question. This bounds that work for a
/// whole page, in presses. A start, and a hundred steps of a search, count as these.
const REPLY_PRESSES: u64 = 500_000;
const START_PRESSES: u64 = 200;
const STEPS_A_PRESS: u64 = 100;

/// The most frames of a scene that thinning must keep.
const MOST_PINNED: usize = 10_000;

pub struct Gatherer<'a> {
    target: &'a Target,
    page: Page,
    /// What is left of [`REPLY_PRESSES`].
    presses: u64,
    /// Questions that have no replies.
    unanswered: usize,
}

/// The stops of one scene, counted from 0 at its opening.
#[derive(Default)]
struct Survey {
    last: u64,
    /// Those that no thinning may drop: questions, answers, and whatever is more than a step.
    pinned: BTreeSet<u64>,
}

impl<'a> Gatherer<'a> {
    pub fn new(target: &'a Target, title: String, lang: Lang) -> Self {
        let (album, scenes) = (Album::default(), Vec::new());
        let page = Page { title, lang, is_lesson: false, is_captioned: true, album, scenes };
        Self { target, page, presses: REPLY_PRESSES, unanswered: 0 }
    }

    pub fn run(
        mut self,
        app: &mut App,
        range: RangeInclusive<u64>,
        limit: Exceeded,
    ) -> Result<Page> {
        let mut scene = self.scene(app, app.is_moving());
        app.stage.playback.playing = false;
        let picked = Picked::of(app, range, limit, |strides| strides.min(self.target.frames - 1))?;
        if let Some(thinning) = picked.thinning() {
            note(format!("{thinning}; --frames, --from, --to and --stride change that"));
        }
        picked.visit(app, |app, _| {
            scene.frames.push(self.frame(app));
            Ok(())
        })?;
        self.page.scenes.push(Scene { out_of: picked.out_of, ..scene });
        Ok(self.page)
    }

    /// Every app from `open` must be alike.
    pub fn clicks(mut self, open: impl Fn() -> App, limit: LimitArgs) -> Result<Page> {
        let start = |scene| Clicker::new(open(), scene, limit);
        let app = open();
        let scenes = app.lesson.as_ref().map(|(lesson, _)| lesson.scenes.len());
        self.page.is_lesson = scenes.is_some();
        for index in 0..scenes.unwrap_or(1) {
            let name = scenes.map_or("the quiz".into(), |_| format!("scene {}", index + 1));
            let scene = self.click_through(&|| start(index)).context(name.clone())?;
            if let Some(thinning) = thinning(scene.frames.len() as u64, scene.out_of) {
                note(format!("{name}: {thinning}; --frames changes that"));
            }
            self.page.scenes.push(scene);
        }
        if self.unanswered > 0 {
            note(format!(
                "{} questions would take too long to try out, so any choice just shows their answer; \
                 split the lesson, or start their scenes later with --step",
                self.unanswered
            ));
        }
        Ok(self.page)
    }

    fn click_through(&mut self, start: &impl Fn() -> Result<Clicker>) -> Result<Scene> {
        let (Survey { last, pinned }, mut clicker) = (survey(start()?)?, start()?);
        let mut scene = Scene { out_of: last + 1, ..self.scene(&clicker.app, clicker.plays) };
        let (kept, meter) = (last.min(self.target.frames - 1), stop_meter("drawing", &clicker));
        for stop in 0..=last {
            if stop > 0 {
                clicker.click()?;
            }
            if stop == 0 || pinned.contains(&stop) || is_kept(stop, kept, last) {
                let replies = self.replies(&clicker, stop, start)?;
                scene.frames.push(Frame { replies, ..self.frame(&clicker.app) });
            }
            meter.inc(1);
        }
        Ok(scene)
    }

    /// The frame after each choice of the question, if any, that `asker` reached at this stop.
    fn replies(
        &mut self,
        asker: &Clicker,
        stop: u64,
        start: &impl Fn() -> Result<Clicker>,
    ) -> Result<Vec<Frame>> {
        let choices = asker.words.choices.len();
        let cost = choices as u64 * (START_PRESSES + stop + asker.step() / STEPS_A_PRESS);
        let Some(left) = self.presses.checked_sub(cost) else {
            self.unanswered += 1;
            return Ok(Vec::new());
        };
        self.presses = left;
        let reply = |choice| {
            let mut clicker = start()?;
            (0..stop).try_for_each(|_| clicker.click().map(drop))?;
            ensure!(clicker.words == asker.words, "its questions differ each time");
            clicker.choose(choice)?;
            Ok(self.frame(&clicker.app))
        };
        (0..choices).map(reply).collect()
    }

    /// The scene that is on stage, with no frames yet.
    fn scene(&self, app: &App, plays: bool) -> Scene {
        let (look, speed) = (app.look, app.stage.playback.speed);
        let (title, note) = app.scene().map_or((self.page.title.clone(), String::new()), |scene| {
            (text::plain(&scene.title.get(look.lang)), text::plain(&scene.note.get(look.lang)))
        });
        Scene { title, note, plays, speed, look, frames: Vec::new(), out_of: 0 }
    }

    fn frame(&mut self, app: &App) -> Frame {
        let (Words { sentences, choices }, frame) = (Words::of(app), ui::frame(app));
        self.page.is_captioned &= app.only.is_none();
        let (step, picture) = (app.stage.timeline.step(), self.page.album.add(&frame));
        Frame { step, picture, sentences, choices, replies: Vec::new() }
    }
}

fn survey(mut clicker: Clicker) -> Result<Survey> {
    let (mut survey, meter) = (Survey::default(), stop_meter("counting", &clicker));
    loop {
        let (stop, asks) = (survey.last, !clicker.words.choices.is_empty());
        let click = clicker.click()?;
        if asks || click == Click::Part {
            survey.pinned.extend([stop, stop + 1]);
        }
        if click == Click::End {
            return Ok(survey);
        }
        ensure!(survey.pinned.len() <= MOST_PINNED, "it has too many questions; split it");
        survey.last += 1;
        meter.inc(1);
    }
}

fn stop_meter(doing: &'static str, clicker: &Clicker) -> indicatif::ProgressBar {
    let scene = clicker.scene() + 1;
    meter(move |state| format!("{doing}: scene {scene}, frame {}", grouped(state.pos())))
}
