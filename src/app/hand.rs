//! Solving a puzzle by hand.

use crate::{
    replay::Replay,
    run::{Move, Puzzle, Route, State, Step},
    search::{Event, Problem},
};

pub struct Hand {
    pub route: Route,
    /// The route so far, then the move just refused, if any.
    pub replay: Replay,
    /// Once asked for: a shortest way on from here, if there is one.
    pub hint: Option<Option<Route>>,
}

impl Hand {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { route: Route::default(), replay: Replay::scripted(puzzle, Vec::new()), hint: None }
    }

    pub fn is_done(&self) -> bool {
        let puzzle = self.replay.puzzle();
        puzzle.is_goal(self.route.end(puzzle))
    }

    /// Makes a move if it is legal, and says whether it was.
    pub fn make(&mut self, action: Move) -> bool {
        if self.is_done() {
            return false;
        }
        let puzzle = self.replay.puzzle();
        let here = self.route.end(puzzle);
        let result = puzzle.apply(here, action);
        self.route.0.extend(result.map(|next| (action, next)));
        self.show(result.err().map(|refusal| Event::reject(here, action, refusal)));
        result.is_ok()
    }

    pub fn undo(&mut self) {
        self.route.0.pop();
        self.show(None);
    }

    pub fn ask_for_hint(&mut self) {
        let puzzle = self.replay.puzzle();
        self.hint = Some(Route::shortest(puzzle, self.route.end(puzzle)));
    }

    /// The move that the hint suggests, and where it leads.
    pub fn hinted(&self) -> Option<(Move, State)> {
        self.hint.as_ref()?.as_ref()?.0.first().copied()
    }

    fn show(&mut self, refused: Option<Step>) {
        self.replay =
            Replay::scripted(self.replay.puzzle(), self.route.steps().chain(refused).collect());
        self.hint = None;
    }
}
