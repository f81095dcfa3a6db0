//! Clicking, dragging and the wheel.

use ratatui::layout::Position;

use super::{
    App, Mouse,
    editor::Tool,
    layout::{Layout, Pane},
    stage::Mode,
    state_grid::StateGrid,
    viewport::Viewport,
};
use crate::{
    run::{Puzzle, State},
    search::Problem,
};

/// What the button went down on.
#[derive(Clone, Copy, Debug)]
pub enum Grab {
    Timeline,
    /// The maze, at this point, while this viewport showed it. A release without a drag is a click.
    Maze {
        at: Position,
        viewport: Viewport,
        dragged: bool,
    },
    Tool(Viewport),
}

impl App {
    pub(super) fn point(&mut self, mouse: Mouse, point: Position) {
        let Some(layout) = Layout::of(self).filter(|_| self.overlay.is_none()) else { return };
        match (mouse, self.grab) {
            (Mouse::WheelUp, _) => self.zoom(1),
            (Mouse::WheelDown, _) => self.zoom(-1),
            (Mouse::Press, _) => self.grab_at(&layout, point),
            (Mouse::Drag, Some(Grab::Timeline)) => self.scrub(&layout, point),
            (Mouse::Drag, Some(Grab::Maze { at, viewport, .. })) if point != at => {
                let moved = |from: u16, to: u16| i32::from(from) - i32::from(to);
                let (down, across) = viewport.cells_in(moved(at.y, point.y), moved(at.x, point.x));
                self.stage.view.camera.centre =
                    Some((viewport.centre().0 + down, viewport.centre().1 + across));
                self.grab = Some(Grab::Maze { at, viewport, dragged: true });
            }
            (Mouse::Drag, Some(Grab::Tool(viewport))) => self.draw_to(viewport.cell_at(point)),
            (Mouse::Release, grab) => {
                self.grab = None;
                match (grab, &mut self.stage.mode) {
                    (Some(Grab::Tool(_)), Mode::Edit(editor)) => editor.release(),
                    (Some(Grab::Maze { at, viewport, dragged: false }), _) => {
                        self.select(
                            viewport
                                .cell_at(at)
                                .and_then(|(row, col)| self.stage.puzzle().state_at(&[row, col])),
                        );
                    }
                    _ => {}
                }
            }
            (Mouse::Drag, _) => {}
        }
    }

    fn grab_at(&mut self, layout: &Layout, point: Position) {
        (self.grab, self.notice) = (None, None);
        if layout.bar.contains(point) {
            self.grab = Some(Grab::Timeline);
            return self.scrub(layout, point);
        }
        let Some(&placed) = layout.panes.iter().find(|placed| placed.area.contains(point)) else {
            return;
        };
        if let (Pane::States, Puzzle::Pots(pots)) = (placed.pane, self.stage.puzzle()) {
            let state = StateGrid::new(*pots, placed.area).and_then(|grid| grid.state_at(point));
            return self.select(state.map(|index| index as State));
        }
        let Some(viewport) = layout.viewport(self, placed) else { return };
        let stage = &mut self.stage;
        let (Mode::Edit(editor), Puzzle::Maze(maze)) = (&mut stage.mode, &mut stage.subject.puzzle)
        else {
            self.grab = Some(Grab::Maze { at: point, viewport, dragged: false });
            return;
        };
        let Some(cell) =
            viewport.cell_at(point).and_then(|(row, col)| maze.cell(row as usize, col as usize))
        else {
            return;
        };
        editor.cursor = cell;
        let tool = match cell {
            _ if cell == maze.start() => Tool::Start,
            _ if maze.is_goal(cell) && maze.exits().len() == 1 => Tool::Exit,
            _ => editor.opposite(maze),
        };
        editor.hold(maze, tool);
        // The maze must not slide about under the pointer.
        stage.view.camera.centre = Some(viewport.centre());
        self.grab = Some(Grab::Tool(viewport));
    }

    /// Only sets off, so that a burst of drags costs one seek.
    fn scrub(&mut self, layout: &Layout, point: Position) {
        let last = layout.bar.width.saturating_sub(1).max(1);
        let along = point.x.saturating_sub(layout.bar.x).min(last);
        self.stage
            .go_to((u128::from(self.span()) * u128::from(along)).div_ceil(last.into()) as u64);
    }

    /// Takes the held tool to a cell through every cell between, so that a quick stroke has no gaps.
    fn draw_to(&mut self, target: Option<(i32, i32)>) {
        let stage = &mut self.stage;
        let (Mode::Edit(editor), Puzzle::Maze(maze), Some(to)) =
            (&mut stage.mode, &mut stage.subject.puzzle, target)
        else {
            return;
        };
        let from = maze.position(editor.cursor);
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) as i64;
        let is_mark = matches!(editor.held, Some(Tool::Start | Tool::Exit));
        for step in if is_mark { steps.max(1) } else { 1 }..=steps {
            let between = |from: i32, to: i32| {
                (i64::from(from) + i64::from(to - from) * step / steps) as usize
            };
            if let Some(cell) = maze.cell(between(from.0, to.0), between(from.1, to.1)) {
                editor.move_to(maze, cell);
            }
        }
    }

    /// A stray click must not end a comparison or a round of questions.
    fn select(&mut self, state: Option<State>) {
        if let (Some(state), Mode::Watch | Mode::Inspect(_), None) =
            (state, &self.stage.mode, self.stage.rival())
        {
            self.stage.enter(Mode::Inspect(state));
        }
    }
}
