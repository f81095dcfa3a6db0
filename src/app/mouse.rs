//! Clicking, dragging and the wheel.

use ratatui::layout::Position;

use super::{
    input::Mouse,
    keys::ClickSelects,
    layout::{Layout, Pane, room},
    mode::{Cue, Touch},
    state::{App, Grab},
    viewport::Viewport,
};
use crate::{run::State, setup::Opening};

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
            (Mouse::Drag, Some(Grab::Tool(viewport))) => {
                if let Some(state) = self.state_at(&viewport, point) {
                    self.touch(Touch::Drag(state));
                }
            }
            (Mouse::Release, grab) => {
                self.grab = None;
                match grab {
                    Some(Grab::Tool(_)) => _ = self.touch(Touch::Release),
                    Some(Grab::Maze { at, viewport, dragged: false }) => {
                        self.select(self.state_at(&viewport, at))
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
        if let Pane::Own(_) = placed.pane {
            let puzzle = self.stage.puzzle();
            return self.select(room(puzzle).state_in(puzzle, placed.area, point));
        }
        let Some(viewport) = layout.viewport(self, placed) else { return };
        let touch = self.state_at(&viewport, point).map(Touch::Press);
        self.grab = Some(if touch.is_some_and(|touch| self.touch(touch)) {
            // The maze must not slide about under the pointer.
            self.stage.view.camera.centre = Some(viewport.centre());
            Grab::Tool(viewport)
        } else {
            Grab::Maze { at: point, viewport, dragged: false }
        });
    }

    /// Returns whether the mode takes the mouse.
    fn touch(&mut self, touch: Touch) -> bool {
        self.mode.react(Cue::Touch(touch), &mut self.stage).is_some()
    }

    fn state_at(&self, viewport: &Viewport, point: Position) -> Option<State> {
        viewport.cell_at(point).and_then(|(row, col)| self.stage.puzzle().state_at(&[row, col]))
    }

    /// Only sets off, so that a burst of drags costs one seek.
    fn scrub(&mut self, layout: &Layout, point: Position) {
        let last = layout.bar.width.saturating_sub(1).max(1);
        let along = point.x.saturating_sub(layout.bar.x).min(last);
        self.stage
            .go_to((u128::from(self.span()) * u128::from(along)).div_ceil(last.into()) as u64);
    }

    /// A stray click must not end a comparison or a round of questions.
    fn select(&mut self, state: Option<State>) {
        if state.is_some() && self.has(ClickSelects) && self.stage.rival().is_none() {
            self.enter(Opening::Inspect(state));
        }
    }
}
