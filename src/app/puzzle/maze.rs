use super::controls::Controls;
use crate::{
    app::keys::{self, Context},
    maze::{Cell, Direction, Maze, Tile},
    puzzle::Rules,
    run::{Parts, State},
};

impl Controls for Maze {
    fn context(&self) -> Context {
        keys::MAZE | if self.has_diagonals() { keys::DIAGONAL } else { 0 }
    }

    fn bounds(&self) -> Parts {
        Parts(vec![self.size().0 as i32 - 1, self.size().1 as i32 - 1])
    }

    fn beside(&self, state: State, direction: Direction) -> Option<State> {
        let ((row, col), (down, across)) = (self.position(Cell::of(state)), direction.delta());
        self.state_at(&[row + down, col + across]).map(Cell::key)
    }

    fn is_solid(&self, state: State) -> bool {
        self.tile(Cell::of(state)) == Tile::Wall
    }
}
