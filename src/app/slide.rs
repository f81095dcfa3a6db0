//! The part of a slide that is on screen.

use ratatui::layout::{Constraint::Length, Rect};

use super::{layout::Layout, state::App};
use crate::text::{
    markdown::{self, Line},
    width,
};

/// Prose is hard to read in longer lines.
const WIDEST: u16 = 100;

pub struct Slide {
    pub area: Rect,
    pub lines: Vec<Line>,
    /// From 0. A slide that is too long for the screen goes on at the next press.
    pub page: usize,
    pub pages: usize,
}

impl App {
    pub fn slide(&self) -> Option<Slide> {
        let markdown = self.scene()?.slide.as_ref()?.raw(self.look.lang);
        let room = Layout::of(self)?.body;
        let lines = markdown::lines(&markdown, (room.width - 4).min(WIDEST).into());
        let columns = lines.iter().map(|line| width(&markdown::words(line))).max().unwrap_or(0);
        let height = lines.len().min(room.height.into()).max(1);
        let pages = lines.len().div_ceil(height).max(1);
        let page = self.page.min(pages - 1);
        let area = room.centered(Length(columns as u16), Length(height as u16));
        let lines = lines.into_iter().skip(page * height).take(height).collect();
        Some(Slide { area, lines, page, pages })
    }
}
