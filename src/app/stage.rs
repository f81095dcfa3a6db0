//! One puzzle on screen: its timeline, its view settings and the mode it is in.

use std::{cell::OnceCell, time::Duration};

use super::{
    editor::Editor,
    hand::Hand,
    keymap::{self, Context},
    playback::Playback,
    quiz::Quiz,
    viewport::Camera,
};
use crate::{
    check::Verdict,
    choice::Choice,
    replay::{Progress, Replay, Stop, Timeline},
    run::{Method, Puzzle, Route, State},
    search::Problem,
    setup::{Opening, Setup, Subject},
};

/// How many slices of a move are done before the key that asked for it returns.
const EAGER_SLICES: usize = 16;

pub enum Mode {
    Watch,
    Quiz(Quiz),
    Inspect(State),
    Hand(Box<Hand>),
    Edit(Box<Editor>),
    /// The timeline holds a student's answer.
    Review(Verdict),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub numbers: bool,
    pub tree: bool,
    pub full: bool,
    pub camera: Camera,
}

pub struct Stage {
    pub subject: Subject,
    pub method: Method,
    pub timeline: Timeline,
    pub playback: Playback,
    pub view: View,
    pub mode: Mode,
    pub opened_comparing: bool,
    /// The puzzle as it was opened or last saved.
    pub saved: Puzzle,
    shortest: OnceCell<Option<Route>>,
}

fn timeline(puzzle: &Puzzle, method: Method, rival: Option<Method>) -> Timeline {
    let methods = [method].into_iter().chain(rival);
    Timeline::new(methods.map(|method| Replay::new(puzzle, method)).collect())
}

impl Stage {
    pub fn new(setup: &Setup, seed: u64) -> Self {
        let Setup { subject, method, rival, view } = setup;
        let camera = Camera { zoom: view.zoom, centre: None };
        let mut stage = Self {
            subject: subject.clone(),
            method: *method,
            timeline: timeline(&subject.puzzle, *method, *rival),
            opened_comparing: rival.is_some(),
            playback: Playback::new(view),
            view: View { numbers: view.numbers, tree: view.tree, full: view.full, camera },
            mode: Mode::Watch,
            saved: subject.puzzle.clone(),
            shortest: OnceCell::new(),
        };
        stage.timeline.go_to(view.step.unwrap_or(0));
        stage.hurry();
        match view.opening {
            Opening::Watch => {}
            Opening::Quiz => stage.begin_quiz(),
            Opening::Inspect(state) => stage.mode = Mode::Inspect(state),
            Opening::Hand => stage.begin_hand(),
            Opening::Edit => stage.begin_edit(seed),
        }
        stage
    }

    /// Plays a student's answer from its start, in a few seconds however long it is.
    pub fn review(&mut self, verdict: Verdict) {
        let steps: Vec<_> = verdict.route.steps().chain(verdict.refused).collect();
        self.playback.speed = (steps.len() as u32 / 4).max(3);
        self.playback.playing = true;
        self.timeline = Timeline::new(vec![Replay::scripted(self.puzzle(), steps)]);
        self.timeline.seek(0);
        self.mode = Mode::Review(verdict);
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.subject.puzzle
    }

    /// The replays on screen.
    pub fn lanes(&self) -> &[Replay] {
        match &self.mode {
            Mode::Hand(hand) => std::slice::from_ref(&hand.replay),
            Mode::Edit(editor) => std::slice::from_ref(&editor.preview),
            _ => self.timeline.lanes(),
        }
    }

    pub fn has_timeline(&self) -> bool {
        !matches!(self.mode, Mode::Hand(_) | Mode::Edit(_))
    }

    pub fn rival(&self) -> Option<Method> {
        self.timeline.lanes().get(1)?.method()
    }

    pub fn cursor(&self) -> Option<State> {
        match &self.mode {
            Mode::Inspect(state) => Some(*state),
            Mode::Edit(editor) => Some(editor.cursor.0),
            _ => None,
        }
    }

    /// The state to keep in view: the cursor's, or else the search's.
    pub fn focus(&self, replay: &Replay) -> State {
        self.cursor().unwrap_or_else(|| replay.focus())
    }

    /// A cheapest answer, worked out the first time that it is wanted.
    pub fn shortest(&self) -> Option<&Route> {
        self.shortest.get_or_init(|| Route::shortest(self.puzzle(), self.puzzle().start())).as_ref()
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved != *self.puzzle()
    }

    pub fn context(&self) -> Context {
        let mode = match self.mode {
            Mode::Watch => keymap::WATCH,
            Mode::Quiz(_) => keymap::QUIZ,
            Mode::Inspect(_) => keymap::INSPECT,
            Mode::Hand(_) => keymap::HAND,
            Mode::Edit(_) => keymap::EDIT,
            Mode::Review(_) => keymap::REVIEW,
        };
        mode | self.puzzle().controls().context()
    }

    /// The step that moving forward must not pass.
    fn limit(&self) -> u64 {
        let to = self.playback.to.filter(|&to| to > self.timeline.step());
        let question = self.quiz().and_then(Quiz::due);
        to.into_iter().chain(question).min().unwrap_or(u64::MAX)
    }

    /// Whether there is nothing more to show here: the run has reached its end or its `--to` step.
    pub fn is_finished(&self) -> bool {
        self.timeline.at_end() || self.playback.to.is_some_and(|to| self.timeline.step() >= to)
    }

    pub fn stride(&mut self, count: u64, reverse: bool) {
        let (stop, before) = (Stop::Stride(self.playback.stride), self.timeline.step());
        if reverse {
            self.timeline.go_back(stop, count);
        } else {
            self.timeline.go_ahead(stop, count, self.limit());
        }
        self.hurry();
        self.playback.pouring = None;
        if self.timeline.step() > before {
            self.pour();
        }
    }

    pub fn pour(&mut self) {
        if self.puzzle().controls().flows() {
            self.playback.pour();
        }
    }

    /// Sets off for a step, paused.
    pub fn go_to(&mut self, step: u64) {
        self.pause();
        self.timeline.go_to(step);
    }

    pub fn pause(&mut self) {
        (self.playback.playing, self.playback.pouring) = (false, None);
    }

    /// Plays, from the far end if there is nowhere left to go.
    pub fn play(&mut self) {
        if self.playback.reverse && self.timeline.step() == 0 {
            self.playback.reverse = false;
        }
        if !self.playback.reverse && self.timeline.at_end() {
            self.timeline.seek(0);
        }
        self.playback.play();
    }

    pub fn tick(&mut self, elapsed: Duration) {
        let due = self.playback.tick(elapsed);
        if due > 0 && !self.timeline.is_busy() {
            self.stride(due, self.playback.reverse);
        }
    }

    /// Whether a long move is under way that playing did not start.
    pub fn is_seeking(&self) -> bool {
        self.timeline.is_busy() && !self.playback.playing
    }

    pub fn has_work(&self) -> bool {
        self.timeline.is_busy() || matches!(&self.mode, Mode::Edit(editor) if editor.is_stale)
    }

    /// Does a few milliseconds of whatever is outstanding.
    pub fn work(&mut self) -> Progress {
        if let Mode::Edit(editor) = &mut self.mode {
            editor.refresh(&self.subject.puzzle, self.method);
        }
        let progress = self.timeline.work();
        if progress != Progress::Working {
            self.arrive();
        }
        progress
    }

    /// Works until a short move is over, so that the next key finds it done.
    pub fn hurry(&mut self) -> Progress {
        let mut slices = (0..EAGER_SLICES).map(|_| self.work());
        slices.find(|&progress| progress != Progress::Working).unwrap_or(Progress::Working)
    }

    pub fn interrupt(&mut self) {
        self.timeline.cancel();
        self.arrive();
    }

    /// Stops playing where playing should stop.
    fn arrive(&mut self) {
        if let Mode::Quiz(quiz) = &mut self.mode {
            quiz.catch_up(&mut self.timeline);
        }
        let step = self.timeline.step();
        let at_stop =
            self.timeline.at_end() || self.playback.to == Some(step) || self.question().is_some();
        self.playback.playing &= if self.playback.reverse { step > 0 } else { !at_stop };
    }

    /// Starts the run again, after a change of search or of puzzle.
    pub fn restart(&mut self, rival: Option<Method>) {
        self.timeline = timeline(self.puzzle(), self.method, rival);
        self.playback.to = None;
        self.shortest.take();
        self.pause();
    }

    /// In a comparison it is the second search that changes.
    pub fn next_algo(&mut self) {
        let next = |method: Method| Method { algo: method.algo.after(), ..method };
        match self.rival().map(next) {
            Some(rival) if rival == self.method => self.restart(Some(next(rival))),
            Some(rival) => self.restart(Some(rival)),
            None => {
                self.method = next(self.method);
                self.restart(None);
            }
        }
        if self.quiz().is_some() {
            self.begin_quiz();
        }
    }

    pub fn toggle_compare(&mut self) {
        let rival = self.rival().is_none().then(|| self.method.rival());
        self.enter(Mode::Watch);
        self.timeline.set_rival(rival.map(|rival| Replay::new(self.puzzle(), rival)));
    }

    /// Every mode shows one search, so entering any ends a comparison.
    pub fn enter(&mut self, mode: Mode) {
        let was_review = matches!(self.mode, Mode::Review(_));
        if was_review || self.timeline.main().puzzle() != self.puzzle() {
            self.restart(None);
        } else if self.rival().is_some() {
            self.timeline.set_rival(None);
            self.hurry();
        }
        self.pause();
        self.mode = mode;
    }

    pub fn begin_hand(&mut self) {
        self.enter(Mode::Hand(Box::new(Hand::new(self.puzzle()))));
    }

    pub fn begin_edit(&mut self, seed: u64) {
        self.enter(Mode::Edit(Box::new(Editor::new(self.puzzle(), self.method, seed))));
    }
}
