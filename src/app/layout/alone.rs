//! One pane by itself, no larger than it needs to be, for a figure.

use ratatui::layout::{Rect, Size};

use super::{
    ask::FRAME,
    pane::{Only, Pane, Placed},
    room::room,
    wants::{Wants, listing_width},
};
use crate::{
    app::{state::App, state_grid::StateGrid},
    choice::Choice,
    replay::Replay,
};

impl Only {
    /// `None` if the run has no such pane.
    pub fn pane(self, replay: &Replay) -> Option<Pane> {
        let (room, is_search) = (room(replay.puzzle()), replay.method().is_some());
        let (pane, exists) = match self {
            Self::Board => (Pane::Puzzle, true),
            Self::Stack => (Pane::Upright, replay.has_stack()),
            Self::Queue => (Pane::Strip, is_search && !replay.has_stack()),
            Self::Tree => (Pane::Tree, is_search),
            Self::Code => (Pane::Code, is_search),
            _ => return room.figures().iter().find(|own| own.0 == self).map(|own| own.1),
        };
        exists.then_some(pane)
    }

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

fn wanted(app: &App, replay: &Replay, pane: Pane, area: Rect) -> Size {
    let (wants, puzzle) = (Wants::of(app, replay), replay.puzzle());
    let ask = wants.rest().chain(wants.standing).chain([wants.lying]).find(|it| it.pane == pane);
    let asked = ask.map_or(area.as_size(), |ask| ask.wanted);
    match pane {
        Pane::Puzzle => room(puzzle).fit(area.as_size(), app.stage.view.camera.zoom),
        Pane::Own(_) => StateGrid::new(puzzle, area).map_or(area.as_size(), |grid| {
            Size::new((grid.area.width + 4 + FRAME).max(24), grid.area.height + 1 + FRAME)
        }),
        Pane::Upright => {
            let entries = replay.survey.largest.min(area.height.into()) as u16;
            Size::new(asked.width + 14, (entries + 4).max(12) + FRAME)
        }
        Pane::Strip => Size::new(asked.width.max(64), asked.height),
        Pane::Code => match app.program(replay) {
            Some(program) => {
                let lines = program.listing(app.look.lang.name());
                Size::new(listing_width(&lines) as u16 + 6 + FRAME, lines.len() as u16 + FRAME)
            }
            None => Size::new(asked.width + 4, asked.height),
        },
        _ => area.as_size(),
    }
}
