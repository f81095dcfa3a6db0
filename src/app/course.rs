//! Going on and going back, which in a lesson or a round of questions is more than one stride.

use super::{
    App, Effect,
    dialog::Pending,
    stage::{Mode, Stage},
};
use crate::setup::{
    Opening,
    lesson::{Lesson, LessonScene},
};

impl App {
    pub fn scene(&self) -> Option<&LessonScene> {
        self.lesson.as_ref().map(|(lesson, at)| &lesson.scenes[*at])
    }

    pub fn teach(&mut self, lesson: Lesson) {
        self.lesson = Some((lesson, 0));
        self.open_scene(0, false);
    }

    /// Whether a lesson is in the mode that its scene opens in, or just watching.
    pub fn is_as_scripted(&self) -> bool {
        self.scene().map(|scene| &scene.setup.view).is_some_and(|view| match self.stage.mode {
            Mode::Watch | Mode::Review(_) => true,
            Mode::Quiz(_) => view.opening == Opening::Quiz,
            Mode::Inspect(_) => matches!(view.opening, Opening::Inspect(_)),
            Mode::Hand(_) => view.opening == Opening::Hand,
            Mode::Edit(_) => view.opening == Opening::Edit,
        })
    }

    pub(super) fn forward(&mut self) -> Option<Effect> {
        let stage = &mut self.stage;
        stage.pause();
        if stage.question().is_some() {
            stage.answer(None);
        } else if stage.quiz().is_some_and(|quiz| quiz.due().is_none()) {
            return self.next_question();
        } else if self.lesson.is_some() && stage.is_finished() {
            return self.turn_scene(1, false);
        } else {
            stage.stride(1, false);
        }
        None
    }

    pub(super) fn back(&mut self) -> Option<Effect> {
        self.stage.pause();
        let first = self.scene().map_or(0, |scene| scene.setup.view.step.unwrap_or(0));
        let step = self.stage.timeline.step();
        let is_first_question = self.stage.question().is_some()
            && self.stage.quiz().is_some_and(|quiz| quiz.asked == 0);
        if self.lesson.as_ref().is_some_and(|&(_, at)| at > 0)
            && (step <= first || is_first_question)
        {
            return self.turn_scene(-1, true);
        }
        self.stage.stride(1, true);
        if step > first && self.stage.timeline.step() < first {
            self.stage.go_to(first);
        }
        None
    }

    /// After the last question come the score, and then whatever follows the round.
    pub(super) fn next_question(&mut self) -> Option<Effect> {
        let Mode::Quiz(quiz) = &mut self.stage.mode else { return None };
        if let Some(due) = quiz.due() {
            self.stage.go_to(due);
        } else if quiz.told.take().is_none() {
            if self.lesson.is_some() {
                return self.turn_scene(1, false);
            }
            self.stage.enter(Mode::Watch);
        }
        None
    }

    pub(super) fn turn_scene(&mut self, by: isize, at_end: bool) -> Option<Effect> {
        let (lesson, at) = self.lesson.as_ref()?;
        let index = at.checked_add_signed(by)?;
        lesson.scenes.get(index)?;
        self.guarded(Pending::Scene { index, at_end })
    }

    /// Going back a scene lands where it ended, as with slides.
    pub(super) fn open_scene(&mut self, index: usize, at_end: bool) {
        let Some((lesson, at)) = &mut self.lesson else { return };
        *at = index;
        let scene = &lesson.scenes[index];
        self.look = self.looks.1.over(scene.look.over(self.looks.0));
        self.stage = Stage::new(&scene.setup, self.seed);
        if at_end && self.stage.has_timeline() && self.stage.quiz().is_none() {
            self.stage.go_to(scene.setup.view.to.unwrap_or(u64::MAX));
            self.stage.hurry();
        }
    }
}
