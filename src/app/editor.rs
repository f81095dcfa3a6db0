//! Drawing a maze.

use std::collections::VecDeque;

use crate::{
    choice::Choice,
    maze::{
        Cell, Maze, Tile,
        generate::{Kind, MIN_SIDE, generate},
    },
    replay::Replay,
    run::{Method, Puzzle, Route, Search},
    search::Problem,
};

/// The oldest edits are forgotten when the copies kept for undo pass this size.
const UNDO_BYTES: usize = 64 << 20;

/// What moving the cursor does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Floor,
    Start,
    Exit,
}

pub struct Editor {
    pub cursor: Cell,
    /// The tool that is held down, by the pen key or the mouse button.
    pub held: Option<Tool>,
    /// The path that the search finds in the maze as drawn.
    pub preview: Replay,
    pub is_solvable: bool,
    /// Whether the maze has changed since the preview was made.
    pub is_stale: bool,
    earlier: VecDeque<Maze>,
    /// Whether the stroke being drawn already has its entry in `earlier`.
    in_stroke: bool,
    seed: u64,
    rolls: usize,
}

impl Editor {
    pub fn new(puzzle: &Puzzle, method: Method, seed: u64) -> Self {
        let mut editor = Self {
            cursor: Cell(puzzle.start()),
            held: None,
            preview: Replay::scripted(puzzle, Vec::new()),
            is_solvable: false,
            is_stale: true,
            earlier: VecDeque::new(),
            in_stroke: false,
            seed,
            rolls: 0,
        };
        editor.refresh(puzzle, method);
        editor
    }

    pub fn refresh(&mut self, puzzle: &Puzzle, method: Method) {
        if std::mem::take(&mut self.is_stale) {
            let route = Route::found_by(Search::new(method.tamed(), puzzle.clone()));
            self.is_solvable = route.is_some();
            self.preview = Replay::scripted(puzzle, route.unwrap_or_default().steps().collect());
        }
    }

    /// The tool that would change the cell under the cursor.
    pub fn opposite(&self, maze: &Maze) -> Tool {
        if maze.tile(self.cursor) == Tile::Wall { Tool::Floor } else { Tool::Wall }
    }

    /// Uses a tool at the cursor and keeps it down. One undo takes back the whole stroke.
    pub fn hold(&mut self, maze: &mut Maze, tool: Tool) {
        self.release();
        self.held = Some(tool);
        self.move_to(maze, self.cursor);
    }

    pub fn release(&mut self) {
        (self.held, self.in_stroke) = (None, false);
    }

    pub fn tap(&mut self, maze: &mut Maze, tool: Tool) {
        self.hold(maze, tool);
        self.release();
    }

    pub fn move_to(&mut self, maze: &mut Maze, cell: Cell) {
        self.cursor = cell;
        let is_wall = maze.tile(cell) == Tile::Wall;
        let changes = match self.held {
            None => false,
            Some(Tool::Exit) => cell != maze.start() && maze.exits() != [maze.position(cell)],
            _ if maze.is_marked(cell) => false,
            Some(Tool::Start) => true,
            Some(tool) => (tool == Tool::Wall) != is_wall,
        };
        let Some(tool) = self.held.filter(|_| changes) else { return };
        if !std::mem::replace(&mut self.in_stroke, true) {
            self.remember(maze);
        } else if let (Tool::Start | Tool::Exit, Some(before)) = (tool, self.earlier.back()) {
            // A dragged mark leaves the walls that it passes over as they were.
            *maze = before.clone();
        }
        match tool {
            Tool::Start => maze.move_start(cell),
            Tool::Exit => maze.move_exit(cell),
            _ => maze.set_wall(cell, tool == Tool::Wall),
        }
        self.is_stale = true;
    }

    /// Replaces the maze with a random one of the same size, of each kind in turn.
    pub fn roll(&mut self, maze: &mut Maze) {
        let kinds = Kind::ALL;
        let (rows, cols) = maze.size();
        let side = |length: usize, other: usize| {
            if other < MIN_SIDE { length.min(1 << 20) } else { length }.max(MIN_SIDE)
        };
        self.rolls += 1;
        let seed = self.seed.wrapping_add(self.rolls as u64);
        let rolled = generate(
            side(rows, cols),
            side(cols, rows),
            kinds[(self.rolls - 1) % kinds.len()],
            seed,
        );
        self.remember(maze);
        self.replace(maze, rolled.with_moves_of(maze));
    }

    pub fn undo(&mut self, maze: &mut Maze) {
        if let Some(earlier) = self.earlier.pop_back() {
            self.replace(maze, earlier);
        }
    }

    fn replace(&mut self, maze: &mut Maze, with: Maze) {
        if maze.size() != with.size() {
            self.cursor = with.start();
        }
        *maze = with;
        self.release();
        self.is_stale = true;
    }

    fn remember(&mut self, maze: &Maze) {
        if self.earlier.len() * maze.state_count() / 4 > UNDO_BYTES {
            self.earlier.pop_front();
        }
        self.earlier.push_back(maze.clone());
    }
}
