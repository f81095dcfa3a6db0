//! Any puzzle behind one type, with its states and actions numbered.

use super::method::{Method, Setting};
use crate::{
    choice::choices,
    maze::Maze,
    pots::Pots,
    puzzle::{Move, Parts, Rules, State, jugs::Jugs},
    search::{Cost, Event, Problem, Reason},
};

/// One step of a run.
pub type Step = Event<State, Move>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Pots,
    Maze,
    Jugs,
}

choices!(Kind {
    Pots = "pots": "Measure C litres with pots of A and B litres",
    Maze = "maze": "Find the way out of a grid",
    Jugs = "jugs": "Share out the water in three jugs",
});

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Pots(Pots),
    Maze(Maze),
    Jugs(Jugs),
}

/// Evaluates an expression with whichever puzzle this is. Each layer reaches its own trait by it.
macro_rules! each_puzzle {
    ($puzzle:expr, $it:ident => $body:expr) => {
        match $puzzle {
            $crate::run::Puzzle::Pots($it) => $body,
            $crate::run::Puzzle::Maze($it) => $body,
            $crate::run::Puzzle::Jugs($it) => $body,
        }
    };
}

pub(crate) use each_puzzle;

impl Puzzle {
    /// For what only a maze has: the editor and the camera.
    pub fn maze(&self) -> Option<&Maze> {
        if let Self::Maze(maze) = self { Some(maze) } else { None }
    }

    /// The puzzle with the estimates that a search asks for.
    pub fn measured_for(&self, method: Method) -> Self {
        match (self, method.heuristic.filter(|_| method.has(Setting::Heuristic))) {
            (Self::Maze(maze), Some(heuristic)) => {
                Self::Maze(maze.clone().with_heuristic(heuristic))
            }
            _ => self.clone(),
        }
    }

    /// Whether an A* search may miss the cheapest answer, because its W·h can be too high.
    pub fn is_overestimated_by(&self, method: Method) -> bool {
        let measured = self.measured_for(method);
        method.has(Setting::Weight)
            && measured.maze().is_some_and(|maze| maze.overestimates(method.weight))
    }

    pub fn parts(&self, state: State) -> Parts {
        each_puzzle!(self, it => it.parts(state))
    }

    pub fn state_at(&self, parts: &[i32]) -> Option<State> {
        each_puzzle!(self, it => it.state_at(parts).map(|state| it.index(state) as State))
    }

    pub fn label(&self, state: State) -> String {
        self.parts(state).to_string()
    }

    pub fn action_name(&self, action: Move) -> &'static str {
        each_puzzle!(self, it => it.action_name(action))
    }

    /// Where an action is aimed, whether or not it is allowed.
    pub fn target(&self, state: State, action: Move) -> State {
        self.apply(state, action).unwrap_or_else(|(target, _)| target)
    }

    pub fn is_weighted(&self) -> bool {
        each_puzzle!(self, it => it.is_weighted())
    }
}

impl Problem for Puzzle {
    type State = State;
    type Action = Move;

    fn start(&self) -> State {
        each_puzzle!(self, it => it.index(it.start()) as State)
    }

    fn is_goal(&self, state: State) -> bool {
        each_puzzle!(self, it => it.is_goal(it.state(state)))
    }

    fn actions(&self) -> &[Move] {
        &[0, 1, 2, 3, 4, 5, 6, 7][..each_puzzle!(self, it => it.actions().len())]
    }

    #[inline(always)]
    fn apply(&self, state: State, action: Move) -> Result<State, (State, Reason)> {
        each_puzzle!(self, it => match it.apply(it.state(state), it.actions()[usize::from(action)]) {
            Ok(next) => Ok(it.index(next) as State),
            Err((target, reason)) => Err((it.index(target) as State, reason)),
        })
    }

    fn state_count(&self) -> usize {
        each_puzzle!(self, it => it.state_count())
    }

    fn index(&self, state: State) -> usize {
        state as usize
    }

    fn cost(&self, action: Move) -> Cost {
        each_puzzle!(self, it => it.cost(it.actions()[usize::from(action)]))
    }

    fn cost_from(&self, state: State, action: Move) -> Cost {
        each_puzzle!(self, it => it.cost_from(it.state(state), it.actions()[usize::from(action)]))
    }

    fn estimate(&self, state: State) -> Cost {
        each_puzzle!(self, it => it.estimate(it.state(state)))
    }
}
