use super::{Move, State};
use crate::{
    maze::{Cell, Maze},
    pots::{Operation, Pots},
    search::{Cost, Problem, Reason},
};

/// One of the two puzzles, with its states and actions numbered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Pots(Pots),
    Maze(Maze),
}

impl Puzzle {
    pub fn maze(&self) -> Option<&Maze> {
        match self {
            Self::Maze(maze) => Some(maze),
            Self::Pots(_) => None,
        }
    }

    /// A state as people write it: litres in each pot, or row and column.
    pub fn pair(&self, state: State) -> (i32, i32) {
        match self {
            Self::Pots(pots) => {
                let (x, y) = pots.state(state);
                (x as i32, y as i32)
            }
            Self::Maze(maze) => maze.position(Cell(state)),
        }
    }

    /// The inverse of [`pair`](Self::pair), for a cell of the grid or levels the pots can have.
    pub fn state_at(&self, (first, second): (i32, i32)) -> Option<State> {
        let (first, second) = (u32::try_from(first).ok()?, u32::try_from(second).ok()?);
        match self {
            Self::Pots(pots) => {
                let (a, b) = pots.capacities();
                let on_edge = [0, a].contains(&first) || [0, b].contains(&second);
                (first <= a && second <= b && on_edge).then(|| pots.index((first, second)) as State)
            }
            Self::Maze(maze) => maze.cell(first as usize, second as usize).map(|cell| cell.0),
        }
    }

    pub fn label(&self, state: State) -> String {
        let (first, second) = self.pair(state);
        format!("({first},{second})")
    }

    /// An action's name in a trace.
    pub fn action_name(&self, action: Move) -> &'static str {
        match self {
            Self::Pots(_) => Operation::ALL[usize::from(action)].name(),
            Self::Maze(maze) => maze.actions()[usize::from(action)].name(),
        }
    }

    /// Where an action is aimed, whether or not it is allowed.
    pub fn target(&self, state: State, action: Move) -> State {
        self.apply(state, action).unwrap_or_else(|(target, _)| target)
    }

    /// Whether some moves cost more than others.
    pub fn is_weighted(&self) -> bool {
        self.actions().iter().any(|&action| self.cost(action) != Cost::ONE)
    }
}

impl Problem for Puzzle {
    type State = State;
    type Action = Move;

    fn start(&self) -> State {
        match self {
            Self::Pots(pots) => pots.index(pots.start()) as State,
            Self::Maze(maze) => maze.start().0,
        }
    }

    #[inline(always)]
    fn is_goal(&self, state: State) -> bool {
        match self {
            Self::Pots(pots) => pots.is_goal(pots.state(state)),
            Self::Maze(maze) => maze.is_goal(Cell(state)),
        }
    }

    #[inline(always)]
    fn actions(&self) -> &[Move] {
        let count = match self {
            Self::Pots(pots) => pots.actions().len(),
            Self::Maze(maze) => maze.actions().len(),
        };
        &[0, 1, 2, 3, 4, 5, 6, 7][..count]
    }

    #[inline(always)]
    fn apply(&self, state: State, action: Move) -> Result<State, (State, Reason)> {
        match self {
            Self::Pots(pots) => apply_numbered(pots, pots.state(state), action),
            Self::Maze(maze) => apply_numbered(maze, Cell(state), action),
        }
    }

    fn state_count(&self) -> usize {
        match self {
            Self::Pots(pots) => pots.state_count(),
            Self::Maze(maze) => maze.state_count(),
        }
    }

    #[inline(always)]
    fn index(&self, state: State) -> usize {
        state as usize
    }

    #[inline(always)]
    fn cost(&self, action: Move) -> Cost {
        self.maze().map_or(Cost::ONE, |maze| maze.cost(maze.actions()[usize::from(action)]))
    }

    #[inline(always)]
    fn estimate(&self, state: State) -> Cost {
        self.maze().map_or(Cost::ZERO, |maze| maze.estimate(Cell(state)))
    }
}

#[inline(always)]
fn apply_numbered<P: Problem>(
    problem: &P,
    state: P::State,
    action: Move,
) -> Result<State, (State, Reason)> {
    match problem.apply(state, problem.actions()[usize::from(action)]) {
        Ok(next) => Ok(problem.index(next) as State),
        Err((target, reason)) => Err((problem.index(target) as State, reason)),
    }
}
