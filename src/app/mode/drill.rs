//! The learner carries out the search: every addition and every removal.

use super::{
    interface::{Caption, Keys, Mode, Then},
    question::{Ask, Question},
    question_words,
    score::{Round, Score},
    slip::Slip,
};
use crate::{
    app::{input::Key, keys::*, stage::Stage, tone::Tone},
    maze::Direction,
    replay::{Replay, Stop, Stride},
    run::{Move, Step},
    search::Event,
    setup::Opening,
    text::{Lang, plain, wrap},
};

pub struct Drill {
    /// The refusals that come next, and then the step for the learner to make. Empty at the end.
    ahead: Vec<Step>,
    /// The step that `ahead` follows.
    at: Option<u64>,
    /// Which entry leaves a priority queue, once the learner has said that one does.
    question: Option<Question>,
    /// The latest wrong try at this step.
    slip: Option<Slip>,
    has_slipped: bool,
    score: Score,
    /// It ends at this step.
    limit: u64,
}

#[derive(Clone, Copy)]
pub enum Action {
    Go(Direction),
    Make(Move),
    /// Take an entry out, or put the start in.
    Turn,
    Choose(u8),
    Show,
    Leave,
}

impl Drill {
    /// Starts from here, or from the beginning if nothing is left to do.
    pub fn new(stage: &mut Stage) -> Self {
        stage.pause();
        let scene = stage.timeline.main().scene();
        if stage.timeline.at_end() || scene.counts.found > 0 && !stage.method.finds_all() {
            stage.timeline.seek(0);
        }
        let limit = stage.stop_ahead();
        let mut drill = Self {
            ahead: Vec::new(),
            at: None,
            question: None,
            slip: None,
            has_slipped: false,
            score: Score::default(),
            limit,
        };
        drill.work(stage);
        drill
    }

    /// Plays what takes no decision, and looks for the next step that does.
    fn look_ahead(&mut self, stage: &mut Stage) {
        let (timeline, one) = (&mut stage.timeline, Stop::Stride(Stride::Try));
        while let Some(Event::Found { .. } | Event::Deepen { .. }) = timeline.main().upcoming() {
            timeline.advance(one);
        }
        let now = timeline.step();
        self.ahead.clear();
        while let Some(refusal @ Event::Reject { .. }) = timeline.main().upcoming() {
            self.ahead.push(refusal);
            timeline.advance(one);
        }
        let is_due = |event: &Step| event.is_searching() && timeline.step() < self.limit;
        let due = timeline.main().upcoming().filter(is_due);
        timeline.seek(now);
        self.at = Some(now);
        match due {
            Some(event) => self.ahead.push(event),
            None => {
                self.ahead.clear();
                timeline.go_to(self.limit.max(now));
                stage.hurry();
            }
        }
    }

    /// Takes an addition by an action, or with `None` whatever needs no action.
    fn attempt(&mut self, action: Option<Move>, stage: &mut Stage) {
        let replay = stage.timeline.main();
        if let Some(slip) = Slip::of(replay, action, &self.ahead) {
            return self.slip(slip);
        }
        if action.is_none() && stage.method.priority().is_some() {
            let refusals = self.ahead.drain(..self.ahead.len() - 1).len() as u64;
            stage.timeline.seek(stage.timeline.step() + refusals);
            self.at = Some(stage.timeline.step());
            self.question =
                Question::at(stage.timeline.main(), 0).filter(|it| it.ask == Ask::Leaves);
        }
        if self.question.is_none() {
            self.make(Some(!self.has_slipped), stage);
        }
    }

    fn slip(&mut self, slip: Slip) {
        (self.slip, self.has_slipped) = (Some(slip), true);
    }

    /// Plays the step that is due, and counts it as right, wrong or only shown.
    fn make(&mut self, is_right: Option<bool>, stage: &mut Stage) {
        self.score.count(is_right);
        (self.question, self.has_slipped) = (None, false);
        stage.timeline.seek(stage.timeline.step() + self.ahead.len() as u64);
        stage.view.camera.centre = None;
        stage.pour();
    }

    fn prompt(&self, lang: Lang, replay: &Replay, due: Step) -> String {
        let (puzzle, scene) = (replay.puzzle(), replay.scene());
        let (add, remove) = lang.verbs(replay.has_stack());
        let keys = if puzzle.maze().is_some() { lang.drill_arrows() } else { lang.drill_digits() };
        match due {
            Event::Push { action: None, .. } | Event::Enqueue { action: None, .. } => {
                lang.drill_start(add)
            }
            _ if scene.counts.removed == 0 && !replay.holds_path() => lang.drill_first(remove),
            _ => lang.drill_prompt(puzzle.label(scene.current.state), add, keys, remove),
        }
    }
}

impl Keys for Drill {
    type Action = Action;

    fn keys(&self) -> Vec<Binding<Action>> {
        let diagonal = |at| Action::Go(Direction::ALL[usize::from(at)]);
        let turn = [(Key::Enter, Action::Turn), (Key::Backspace, Action::Turn)];
        let leave = bind(ALWAYS, [(Key::Char('D'), Action::Leave)], Lang::help_drill);
        if self.ahead.is_empty() {
            return vec![
                bind(ALWAYS, turn, Lang::help_to_search).hint(ALWAYS, Lang::hint_go_on),
                leave,
            ];
        }
        let mut keys = if self.question.is_some() {
            vec![
                bind(ALWAYS, digits(0..4, Action::Choose), Lang::help_answer)
                    .hint(ALWAYS, Lang::hint_answer),
            ]
        } else {
            vec![
                bind(MAZE, arrows(Action::Go), Lang::help_add).hint(ALWAYS, Lang::hint_add_arrows),
                bind(DIAGONAL, digits(4..8, diagonal), Lang::help_add_diagonal)
                    .hint(ALWAYS, Lang::hint_diagonals),
                bind(POTS, digits(0..6, |at| Action::Make(at.into())), Lang::help_add)
                    .hint(ALWAYS, Lang::hint_add_digits),
                bind(ALWAYS, turn, Lang::help_take).hint(ALWAYS, Lang::hint_take),
            ]
        };
        keys.extend([
            bind(ALWAYS, [(Key::Char(' '), Action::Show)], Lang::help_show_me)
                .hint(ALWAYS, Lang::hint_show_me),
            leave,
        ]);
        keys
    }

    fn update(&mut self, action: Action, stage: &mut Stage) -> Then {
        self.slip = None;
        match action {
            Action::Leave => return Then::Leave,
            Action::Turn if self.ahead.is_empty() => return Then::Finish,
            Action::Go(direction) => {
                let action = stage.puzzle().maze().and_then(|maze| maze.move_towards(direction));
                action.into_iter().for_each(|action| self.attempt(Some(action), stage));
            }
            Action::Make(action) => self.attempt(Some(action), stage),
            Action::Turn => self.attempt(None, stage),
            Action::Choose(chosen) => match (&self.question, usize::from(chosen)) {
                (Some(asked), chosen) if chosen == asked.right => {
                    self.make(Some(!self.has_slipped), stage)
                }
                (Some(asked), chosen) if chosen < asked.choices.len() => self.slip(Slip::NotLeast),
                _ => {}
            },
            Action::Show => self.make(self.has_slipped.then_some(false), stage),
        }
        Then::Stay
    }
}

impl Mode for Drill {
    fn opening(&self) -> Option<Opening> {
        Some(Opening::Drill)
    }

    fn context(&self) -> Context {
        READ_ONLY | PRACTICE
    }

    fn caption(&self, stage: &Stage, lang: Lang, (columns, lines): (u16, u16)) -> Caption {
        let replay = stage.timeline.main();
        let slip = self.slip.map(|slip| slip.explain(lang, replay));
        if let Some(question) = &self.question {
            let choice = |choice| question_words::choice(lang, replay, question, choice);
            return Caption {
                sentences: vec![slip.unwrap_or_else(|| lang.ask_leaves())],
                tone: Tone::Refused,
                choices: question.choices.iter().map(choice).collect(),
            };
        }
        let Some(&due) = self.ahead.last() else {
            let outcome = Caption::of_step(lang, replay).sentences.pop().unwrap_or_default();
            let score = lang.drill_score(self.score.right, self.score.asked);
            return Caption::new(vec![score, plain(&outcome)], Tone::Path);
        };
        let mut caption = match slip {
            Some(slip) => Caption::new(vec![slip], Tone::Refused),
            None if replay.step() == 0 => {
                Caption::new(vec![replay.puzzle().words().goal(lang)], Tone::Cursor)
            }
            None => Caption::of_step(lang, replay),
        };
        caption.sentences.push(self.prompt(lang, replay, due));
        let is_long = wrap(&caption.sentences.join(" "), columns.into()).len() > lines.into();
        if is_long && caption.sentences.len() > 2 {
            caption.sentences.remove(1);
        }
        caption
    }

    fn counters(&self, lang: Lang) -> Option<Vec<String>> {
        let Score { asked, right, .. } = self.score;
        Some((asked > 0).then(|| lang.count_score(right, asked)).into_iter().collect())
    }

    fn round(&self) -> Option<Round> {
        Some(Round {
            mode: "drill",
            score: self.score,
            finished: self.ahead.is_empty(),
            seed: None,
        })
    }

    fn asks(&self) -> bool {
        true
    }

    fn numbers_actions(&self) -> bool {
        true
    }

    fn hides_queue(&self, _: &Stage) -> bool {
        self.question.is_some()
    }

    fn is_over(&self, _: &Stage) -> bool {
        self.ahead.is_empty()
    }

    fn work(&mut self, stage: &mut Stage) {
        if !stage.timeline.is_busy() && self.at != Some(stage.timeline.step()) {
            self.look_ahead(stage);
        }
    }
}
