//! A round of questions.

use super::{
    question::{Question, scramble},
    stage::{Mode, Stage},
};
use crate::{
    replay::{Stop, Stride, Timeline},
    run::Step,
    search::{Event, Reason},
};

/// The most questions in a round.
pub const ROUND: u32 = 8;

/// How far ahead to look for a wanted kind of question, before settling for any.
const LOOK_AHEAD: u64 = 12;

#[derive(Clone, Debug)]
pub struct Quiz {
    /// `None` once the round is over.
    next: Option<Question>,
    /// The last question, and the choice made unless the answer was simply shown.
    pub told: Option<(Question, Option<usize>)>,
    pub asked: u32,
    pub answered: u32,
    pub right: u32,
    /// Questions end at this step.
    limit: u64,
}

impl Quiz {
    pub fn due(&self) -> Option<u64> {
        self.next.as_ref().map(|question| question.step)
    }

    /// Finds another question if the timeline has jumped past this one.
    pub fn catch_up(&mut self, timeline: &mut Timeline) {
        if self.due().is_some_and(|due| due < timeline.step()) {
            self.schedule(timeline, 0);
        }
    }

    /// Picks the next question, at least `gap` steps ahead. Most events are refusals, so it asks
    /// for a kind first.
    fn schedule(&mut self, timeline: &mut Timeline, gap: u64) {
        let accepts: fn(Step) -> bool =
            |event| matches!(event, Event::Enqueue { .. } | Event::Push { .. });
        let removes: fn(Step) -> bool =
            |event| matches!(event, Event::Dequeue { .. } | Event::Pop { .. });
        let refuses: fn(Step) -> bool =
            |event| matches!(event, Event::Reject { reason: Reason::Seen, .. });
        let now = timeline.step();
        let wanted = match (self.asked % 2, scramble(now) % 3) {
            (1, _) => removes,
            (_, 0) => refuses,
            _ => accepts,
        };
        self.next = None;
        if self.asked == ROUND {
            return;
        }
        timeline.seek(now + gap);
        while let Some(event) = timeline.main().upcoming()
            && timeline.step() < self.limit.min(now + gap + LOOK_AHEAD)
        {
            if let Some(question) = Question::at(timeline.main()) {
                if wanted(event) {
                    self.next = Some(question);
                    break;
                }
                self.next.get_or_insert(question);
            }
            timeline.advance(Stop::Stride(Stride::Try));
        }
        timeline.seek(now);
    }
}

impl Stage {
    pub fn quiz(&self) -> Option<&Quiz> {
        if let Mode::Quiz(quiz) = &self.mode { Some(quiz) } else { None }
    }

    /// The question on screen.
    pub fn question(&self) -> Option<&Question> {
        self.quiz()?.next.as_ref().filter(|question| question.step == self.timeline.step())
    }

    /// Starts a round from here, or from the beginning if no decision is left.
    pub fn begin_quiz(&mut self) {
        self.enter(Mode::Watch);
        let limit = self.playback.to.filter(|&to| to > self.timeline.step()).unwrap_or(u64::MAX);
        let mut quiz = Quiz { next: None, told: None, asked: 0, answered: 0, right: 0, limit };
        quiz.schedule(&mut self.timeline, 0);
        if quiz.next.is_none() {
            self.timeline.seek(0);
            quiz.schedule(&mut self.timeline, 0);
        }
        self.timeline.seek(quiz.due().unwrap_or(0));
        self.mode = Mode::Quiz(quiz);
    }

    /// Takes a choice, or with `None` just shows the answer, and plays the event in question.
    pub fn answer(&mut self, choice: Option<usize>) {
        let Some(question) = self
            .question()
            .filter(|question| choice.is_none_or(|at| at < question.choices.len()))
            .cloned()
        else {
            return;
        };
        let Mode::Quiz(quiz) = &mut self.mode else { return };
        quiz.asked += 1;
        quiz.answered += u32::from(choice.is_some());
        quiz.right += u32::from(choice == Some(question.right));
        self.timeline.seek(question.step + 1);
        quiz.told = Some((question, choice));
        quiz.schedule(&mut self.timeline, 1);
        self.pour();
    }
}
