//! Where everything goes, for drawing and for the mouse alike.

use std::cmp::Reverse;

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout as Split, Rect,
};

use super::{
    keys::{READ_ONLY, TIMELINE},
    state::App,
    viewport::{Camera, Scale, Viewport},
};
use crate::{
    maze::Cell,
    setup::{Opening, ZOOM_WHOLE, lesson::NOTE_LINES},
    text::wrap,
};

/// Below this there is only a message.
pub const SMALLEST: (u16, u16) = (32, 12);

/// Seven lines of pseudocode and a frame.
const CODE_HEIGHT: u16 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    /// The maze or the pots.
    Puzzle,
    /// The six operations.
    Tries,
    States,
    Frontier,
    Code,
    Tree,
    /// A person's own moves.
    Moves,
}

#[derive(Clone, Copy, Debug)]
pub struct Placed {
    pub pane: Pane,
    pub lane: usize,
    pub area: Rect,
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub header: Rect,
    pub note: Rect,
    pub panes: Vec<Placed>,
    /// Whether the puzzle pane has a frame.
    pub framed: bool,
    pub caption: Rect,
    pub status: Rect,
    /// The part of the status line that can be clicked and dragged.
    pub bar: Rect,
    pub hints: Rect,
}

/// The area cut across, with this many lines below the cut.
fn below(area: Rect, lines: u16) -> [Rect; 2] {
    Split::vertical([Fill(1), Length(lines)]).areas(area)
}

/// The area cut down, with this many columns left of the cut.
fn beside(area: Rect, columns: u16) -> [Rect; 2] {
    Split::horizontal([Length(columns), Fill(1)]).areas(area)
}

impl Layout {
    /// `None` if the screen is too small for anything.
    pub fn of(app: &App) -> Option<Self> {
        let (stage, (width, height)) = (&app.stage, app.size);
        if width < SMALLEST.0 || height < SMALLEST.1 {
            return None;
        }
        let is_compare = app.lanes().len() > 1;
        let is_bare = stage.view.full && !is_compare;
        let is_plain = app.is_in(Opening::Watch) && !is_compare;
        let note = app
            .scene()
            .map_or(0, |scene| wrap(&scene.note.get(app.look.lang), usize::from(width) - 2).len());
        let is_tight = is_bare || note > 0 || height < 24;
        let caption = if app.mode.asks() && width < 76 {
            6
        } else if height >= 36 {
            4
        } else {
            3 - u16::from(is_plain && is_tight && width >= 80)
        };

        let [header, note, rest, caption, status, hints] = Split::vertical([
            Length(u16::from(!is_bare || app.scene().is_some())),
            Length((note.min(NOTE_LINES) as u16).min(height / 4)),
            Fill(1),
            Length(caption),
            Length(app.has(TIMELINE).into()),
            Length(u16::from(!(is_bare && is_plain))),
        ])
        .areas(Rect::new(0, 0, width, height));
        let mut layout =
            Self { header, note, caption, status, hints, framed: !is_bare, ..Self::default() };

        // The bar leaves room for the longest step numbers, so that it keeps still.
        let digits = app.span().max(1).ilog10() as u16 + 1;
        let words = 2 * digits + if layout.hints.is_empty() { 34 } else { 25 };
        layout.bar = Rect { x: 10, width: width.saturating_sub(11 + words), ..layout.status };
        if layout.bar.width < 8 {
            layout.bar.width = 0;
        }

        if is_compare {
            let [left, rest] = beside(rest, width / 2);
            layout.arrange_lane(app, 0, left);
            layout.arrange_lane(app, 1, rest);
        } else {
            layout.arrange(app, rest);
        }
        Some(layout)
    }

    fn place(&mut self, pane: Pane, lane: usize, area: Rect) {
        if area.width >= 8 && area.height >= 3 {
            self.panes.push(Placed { pane, lane, area });
        }
    }

    fn arrange(&mut self, app: &App, body: Rect) {
        let stage = &app.stage;
        let (is_maze, is_search) =
            (stage.puzzle().maze().is_some(), app.lanes()[0].method().is_some());
        let (width, wants_tree) = (body.width, stage.view.tree && is_search);
        if stage.view.full || width < 60 || !app.has(READ_ONLY) {
            return self.place(if wants_tree { Pane::Tree } else { Pane::Puzzle }, 0, body);
        }
        let puzzle_width = match (is_maze, wants_tree) {
            (true, true) => (width * 2 / 5).max(38).min(width / 2),
            (true, false) => width - (width / 3).clamp(38, 60).min(width / 2),
            (false, _) => (width * 2 / 5).saturating_sub(7).max(24),
        };
        let [puzzle, body] = beside(body, puzzle_width);
        self.place(Pane::Puzzle, 0, puzzle);
        let list = if is_search { Pane::Frontier } else { Pane::Moves };
        if wants_tree {
            self.place(Pane::Tree, 0, body);
        } else if is_maze {
            let lines = match body.height {
                13..36 if is_search => CODE_HEIGHT,
                36.. if is_search => 2 * CODE_HEIGHT - 1,
                _ => 0,
            };
            let [upper, lower] = below(body, lines);
            self.place(Pane::Code, 0, lower);
            self.place(list, 0, upper);
        } else {
            self.arrange_pots(list, body);
        }
    }

    fn arrange_pots(&mut self, list: Pane, side: Rect) {
        if side.width < 52 {
            let [upper, lower] = below(side, if side.height >= 12 { side.height - 8 } else { 0 });
            self.place(Pane::Tries, 0, upper);
            return self.place(list, 0, lower);
        }
        let lower_height = if side.height >= 14 {
            side.height.div_ceil(2).max(10).min(side.height - 8)
        } else {
            0
        };
        if list == Pane::Moves {
            let [left, right] = beside(side, (side.width * 2 / 5).max(26));
            let [tries, states] = below(left, lower_height);
            self.place(Pane::States, 0, states);
            self.place(Pane::Tries, 0, tries);
            return self.place(list, 0, right);
        }
        let ([upper, lower], width) = (below(side, lower_height), side.width);
        let [tries, right] = beside(upper, (width / 2).max(31));
        let [states, code] = beside(lower, (width / 2).min(width - 38));
        for (pane, area) in
            [(Pane::Tries, tries), (list, right), (Pane::States, states), (Pane::Code, code)]
        {
            self.place(pane, 0, area);
        }
    }

    /// One side of a comparison.
    fn arrange_lane(&mut self, app: &App, lane: usize, mut area: Rect) {
        let view = app.stage.view;
        if !view.full && area.height >= 12 {
            let is_roomy = area.height >= if app.stage.puzzle().maze().is_some() { 18 } else { 24 };
            let [upper, lower] = below(area, if is_roomy { 5 } else { 3 });
            self.place(Pane::Frontier, lane, lower);
            area = upper;
        }
        if app.stage.puzzle().maze().is_none() && !view.full && !view.tree && area.width >= 40 {
            let [pots, states] = beside(area, (area.width / 2).max(25));
            self.place(Pane::States, lane, states);
            area = pots;
        }
        self.place(if view.tree { Pane::Tree } else { Pane::Puzzle }, lane, area);
    }

    /// The title of a pane that shows the puzzle or its tree. In a comparison that is its search.
    pub fn title(&self, app: &App, placed: Placed) -> Option<String> {
        let (lang, method) = (app.look.lang, app.lanes()[placed.lane].method());
        self.framed.then(|| match method.zip(app.lane_label(placed.lane)) {
            Some((_, label)) if label.contains(' ') => label,
            Some((method, _)) => lang.algo(method),
            None if placed.pane == Pane::Tree => lang.pane_tree(),
            None => app.stage.puzzle().words().pane_title(lang),
        })
    }

    /// The viewport of a pane, if it shows a maze.
    pub fn viewport(&self, app: &App, placed: Placed) -> Option<Viewport> {
        let replay = &app.lanes()[placed.lane];
        let maze = replay.puzzle().maze().filter(|_| placed.pane == Pane::Puzzle)?;
        let focus = maze.position(Cell(app.focus(replay)));
        let (camera, timeline) = (app.stage.view.camera, &app.stage.timeline);
        let at =
            |zoom| Viewport::new(maze, placed.area, self.framed, Camera { zoom, ..camera }, focus);
        let whole = at(Some(ZOOM_WHOLE));
        // An overview must either keep the corridors apart, or be far enough to show a path's sweep.
        let is_overview = match whole.scale {
            Scale::Blocks(Reverse(1)) => {
                app.look.has_blocks() && (timeline.step() == 0 || timeline.at_end())
            }
            Scale::Blocks(Reverse(3..)) => timeline.at_end(),
            _ => false,
        };
        let is_free = camera.zoom.is_none() && app.is_in(Opening::Watch);
        Some(if is_overview && is_free { whole } else { at(camera.zoom) })
    }
}
