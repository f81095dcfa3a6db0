//! Solving a puzzle by hand.

use super::interface::{Caption, Keys, Mode, Then};
use crate::{
    app::{input::Key, keys::*, stage::Stage, tone::Tone},
    maze::Direction,
    replay::Replay,
    run::{Move, Puzzle, Route, Solver, State, Step},
    search::{Event, Problem},
    setup::Opening,
    text::Lang,
};

pub struct Hand {
    route: Route,
    /// The route so far, then the move just refused, if any.
    replay: Replay,
    /// A shortest way: on from here once a hint is asked for, or from the start once it is solved.
    shortest: Option<Solver>,
}

pub enum Action {
    Go(Direction),
    Make(Move),
    Hint,
    Undo,
    Leave,
}

impl Hand {
    pub fn new(stage: &Stage) -> Self {
        let mut hand = Self {
            route: Route::default(),
            replay: Replay::scripted(stage.puzzle(), Vec::new()),
            shortest: None,
        };
        hand.show(None);
        hand
    }

    fn puzzle(&self) -> &Puzzle {
        self.replay.puzzle()
    }

    fn here(&self) -> State {
        self.route.end(self.puzzle())
    }

    fn is_solved(&self) -> bool {
        self.puzzle().is_goal(self.here())
    }

    fn make(&mut self, action: Move, stage: &mut Stage) {
        let here = self.here();
        match self.puzzle().apply(here, action) {
            Ok(next) => {
                self.route.0.push((action, next));
                self.show(None);
                stage.pour();
            }
            Err(refusal) => self.show(Some(Event::reject(here, action, refusal))),
        }
    }

    fn show(&mut self, refused: Option<Step>) {
        self.replay = Replay::scripted(self.puzzle(), self.route.steps().chain(refused).collect());
        self.shortest =
            self.is_solved().then(|| Solver::shortest(self.puzzle(), self.puzzle().start()));
    }

    /// The move that the hint suggests, and where it leads.
    fn hinted(&self) -> Option<(Move, State)> {
        self.shortest.as_ref().filter(|_| !self.is_solved())?.answer()?.0.first().copied()
    }

    fn better(&self) -> Option<&Route> {
        self.yardstick().filter(|best| best.is_cheaper_than(&self.route, self.puzzle()))
    }
}

impl Keys for Hand {
    type Action = Action;

    fn keys(&self) -> Vec<Binding<Action>> {
        let undo = [(Key::Char('u'), Action::Undo), (Key::Backspace, Action::Undo)];
        vec![
            bind(MAZE, arrows(Action::Go), Lang::help_walk).hint(ALWAYS, Lang::hint_walk),
            bind(
                DIAGONAL,
                digits(4..8, |at| Action::Go(Direction::ALL[usize::from(at)])),
                Lang::help_diagonals,
            )
            .hint(ALWAYS, Lang::hint_diagonals),
            bind(POTS, digits(0..6, |at| Action::Make(at.into())), Lang::help_operate)
                .hint(ALWAYS, Lang::hint_operate),
            bind(ALWAYS, [(Key::Enter, Action::Hint)], Lang::help_hint)
                .hint(ALWAYS, Lang::hint_hint),
            bind(ALWAYS, undo, Lang::help_undo).hint(ALWAYS, Lang::hint_undo),
            bind(ALWAYS, [(Key::Char('m'), Action::Leave)], Lang::help_by_hand)
                .hint(SCRIPTED | NO_LESSON, Lang::hint_hand_done),
        ]
    }

    fn update(&mut self, action: Action, stage: &mut Stage) -> Then {
        match action {
            Action::Leave => return Then::Leave,
            Action::Undo => {
                self.route.0.pop();
                self.show(None);
            }
            _ if self.is_solved() => {}
            Action::Go(direction) => {
                stage.view.camera.centre = None;
                if let Some(action) =
                    self.puzzle().maze().and_then(|maze| maze.move_towards(direction))
                {
                    self.make(action, stage);
                }
            }
            Action::Make(action) => self.make(action, stage),
            Action::Hint => self.shortest = Some(Solver::shortest(self.puzzle(), self.here())),
        }
        Then::Stay
    }
}

impl Mode for Hand {
    fn opening(&self) -> Option<Opening> {
        Some(Opening::Hand)
    }

    fn context(&self) -> Context {
        READ_ONLY
    }

    fn caption(&self, _: &Stage, lang: Lang, _: (u16, u16)) -> Caption {
        let (puzzle, words) = (self.puzzle(), self.puzzle().words());
        let Some(shortest) = &self.shortest else {
            let opening =
                || Caption::new(vec![words.goal(lang), words.your_turn(lang)], Tone::Cursor);
            return if self.replay.step() > 0 {
                Caption::of_step(lang, &self.replay)
            } else {
                opening()
            };
        };
        let sentences = match (shortest.answer(), self.hinted()) {
            _ if shortest.is_busy() => vec![lang.working()],
            (None, _) => vec![lang.hint_none(), words.why_impossible(lang)],
            (Some(way), Some((action, state))) => {
                vec![lang.hint(
                    lang.action(puzzle, self.here(), action),
                    puzzle.label(state),
                    lang.moves(way.moves()),
                )]
            }
            (Some(_), None) => {
                let longer =
                    self.better().map(|best| lang.hand_longer(lang.length_of(puzzle, best)));
                let solved = lang.hand_solved(lang.length_of(puzzle, &self.route));
                let tone = Tone::of(&self.replay);
                return Caption::new(
                    vec![solved, longer.unwrap_or_else(|| lang.hand_best())],
                    tone,
                );
            }
        };
        Caption::new(sentences, Tone::Traced)
    }

    fn title(&self, lang: Lang) -> Option<String> {
        Some(lang.mode_hand())
    }

    fn legend(&self, lang: Lang, entries: &mut Vec<(Tone, String)>) {
        *entries = vec![
            (Tone::Subject, lang.key_you()),
            (Tone::Path, lang.key_path()),
            (Tone::Traced, lang.key_better()),
        ];
    }

    fn replay(&self) -> Option<&Replay> {
        Some(&self.replay)
    }

    fn guide(&self, _: &Stage) -> Vec<State> {
        let hinted = self.hinted().into_iter().flat_map(|(_, state)| [self.here(), state]);
        self.better()
            .into_iter()
            .flat_map(|best| best.states(self.puzzle()))
            .chain(hinted)
            .collect()
    }

    fn hint(&self) -> Option<Move> {
        self.hinted().map(|(action, _)| action)
    }

    fn yardstick(&self) -> Option<&Route> {
        self.shortest.as_ref().filter(|_| self.is_solved())?.answer()
    }

    fn has_work(&self) -> bool {
        self.shortest.as_ref().is_some_and(Solver::is_busy)
    }

    fn work(&mut self, _: &mut Stage) {
        self.shortest.iter_mut().for_each(Solver::work);
    }
}
