//! Zooming and panning.

use super::{keymap::Action, layout::Layout, state::App, viewport::Viewport};
use crate::setup::ZOOM_WHOLE;

impl App {
    fn viewport(&self) -> Option<Viewport> {
        let layout = Layout::of(self)?;
        layout.panes.iter().find_map(|&placed| layout.viewport(self, placed))
    }

    pub(super) fn zoom(&mut self, levels: i32) {
        if let Some(viewport) = self.viewport() {
            self.stage.view.camera.zoom = Some(viewport.zoom + levels);
        }
    }

    pub(super) fn steer(&mut self, action: Action) {
        let Some(viewport) = self.viewport() else { return };
        let camera = &mut self.stage.view.camera;
        match action {
            Action::Whole => {
                camera.zoom =
                    Some(if viewport.zoom == viewport.least_zoom { 0 } else { ZOOM_WHOLE })
            }
            Action::Pan(direction) => {
                let ((row, col), (down, across)) = (viewport.centre(), direction.delta());
                let (rows, cols) = viewport.extent;
                camera.centre =
                    Some((row + down * (rows / 3).max(1), col + across * (cols / 3).max(1)));
            }
            _ => camera.centre = camera.centre.is_none().then(|| viewport.centre()),
        }
    }
}
