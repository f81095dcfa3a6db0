//! One pane by itself, no larger than it needs to be, for a figure.

use ratatui::layout::{Rect, Size};

use super::{
    needs::{Needs, listing_width, strip_height},
    pane::{Only, Pane, Placed},
};
use crate::{
    app::{state::App, state_grid::StateGrid, viewport::Viewport},
    choice::Choice,
    replay::Replay,
    run::Puzzle,
};

/// A pane's frame, in columns or in lines.
const FRAME: u16 = 2;

impl Only {
    /// The pane of each lane that has one, side by side from the corner of the screen.
    pub fn arrange(self, app: &App) -> Vec<Placed> {
        let own = |(lane, replay)| Some((lane, self.pane(replay)?));
        let panes: Vec<_> = app.lanes().iter().enumerate().filter_map(own).collect();
        let mut room = Rect::new(0, 0, app.size.0 / panes.len().max(1) as u16, app.size.1);
        let place = |(lane, pane)| {
            let size = wanted(app, &app.lanes()[lane], pane, room);
            // A listing is given all its lines, since part of a program is no figure.
            room.height = if pane == Pane::Code { size.height } else { app.size.1 };
            let area = Rect::from((room.as_position(), size)).intersection(room);
            room.x = area.right();
            Placed { pane, lane, area }
        };
        panes.into_iter().map(place).collect()
    }
}

fn wanted(app: &App, replay: &Replay, pane: Pane, room: Rect) -> Size {
    let (needs, puzzle) = (Needs::of(app, replay), replay.puzzle());
    match (pane, puzzle) {
        (Pane::Puzzle, Puzzle::Maze(maze)) => {
            let camera = app.stage.view.camera;
            let room = Rect { width: Viewport::pane_width(maze, room, camera.zoom), ..room };
            let grid = Viewport::new(maze, room, room, true, camera, (0, 0)).grid;
            // A ruler stands above the cells, and the legend below.
            Size::new(room.width, grid.height + 4 + FRAME)
        }
        (Pane::Puzzle, _) => Size::new(
            room.height * (puzzle.controls().bounds().0.len() as u16 + 1) / 2,
            room.height,
        ),
        (Pane::States, _) => StateGrid::new(puzzle, room).map_or(room.as_size(), |grid| {
            Size::new((grid.area.width + 4 + FRAME).max(24), grid.area.height + 1 + FRAME)
        }),
        (Pane::Upright, _) => {
            let entries = replay.survey.largest.min(room.height.into()) as u16;
            Size::new(needs.list_size.width + 14, (entries + 4).max(12) + FRAME)
        }
        (Pane::Strip, _) => Size::new(needs.list_size.width.max(64), strip_height(app, replay)),
        (Pane::Code, _) => match app.program(replay) {
            Some(program) => {
                let lines = program.listing(app.look.lang.name());
                Size::new(listing_width(&lines) as u16 + 6 + FRAME, lines.len() as u16 + FRAME)
            }
            None => {
                needs.code.map_or(room.as_size(), |code| Size::new(code.width + 4, code.height))
            }
        },
        _ => room.as_size(),
    }
}
