use super::puzzle::{Puzzle, Step};
use crate::{
    puzzle::{Move, State},
    search::{self, Cost, Event, Problem, Reason},
};

/// A series of moves: each action, and the state it reaches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route(pub Vec<(Move, State)>);

impl Route {
    /// A cheapest route from `state` to a goal, if there is one.
    pub fn shortest(puzzle: &Puzzle, state: State) -> Option<Self> {
        let problem = StartingAt(puzzle, state);
        if puzzle.is_weighted() {
            Self::found_by(search::astar(problem))
        } else {
            Self::found_by(search::bfs(problem))
        }
    }

    /// Runs a search to its end and keeps its answer.
    pub fn found_by(search: impl Iterator<Item = Step>) -> Option<Self> {
        let mut answer = None;
        for event in search {
            match (event, &mut answer) {
                (Event::Found { .. }, _) => answer = Some(Self::default()),
                (Event::Walk { state, action }, Some(route)) => route.0.push((action, state)),
                _ => {}
            }
        }
        answer
    }

    pub fn moves(&self) -> usize {
        self.0.len()
    }

    pub fn cost(&self, puzzle: &Puzzle) -> Cost {
        self.0.iter().fold(Cost::ZERO, |sum, &(action, _)| sum + puzzle.cost(action))
    }

    pub fn is_cheaper_than(&self, other: &Self, puzzle: &Puzzle) -> bool {
        self.cost(puzzle) < other.cost(puzzle)
    }

    pub fn end(&self, puzzle: &Puzzle) -> State {
        self.0.last().map_or(puzzle.start(), |&(_, state)| state)
    }

    /// Every state on the way, the puzzle's start included.
    pub fn states(&self, puzzle: &Puzzle) -> impl Iterator<Item = State> {
        std::iter::once(puzzle.start()).chain(self.0.iter().map(|&(_, state)| state))
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.0.iter().map(|&(action, state)| Event::Walk { state, action })
    }
}

/// The same puzzle from another start.
struct StartingAt<'a>(&'a Puzzle, State);

impl Problem for StartingAt<'_> {
    type State = State;
    type Action = Move;

    fn start(&self) -> State {
        self.1
    }
    fn is_goal(&self, state: State) -> bool {
        self.0.is_goal(state)
    }
    fn actions(&self) -> &[Move] {
        self.0.actions()
    }
    fn apply(&self, state: State, action: Move) -> Result<State, (State, Reason)> {
        self.0.apply(state, action)
    }
    fn state_count(&self) -> usize {
        self.0.state_count()
    }
    fn index(&self, state: State) -> usize {
        self.0.index(state)
    }
    fn cost(&self, action: Move) -> Cost {
        self.0.cost(action)
    }
    fn estimate(&self, state: State) -> Cost {
        self.0.estimate(state)
    }
}
