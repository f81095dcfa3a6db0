//! Sharing out the room between the header and the caption. The step plays no part, so panes
//! never jump.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout as Split, Rect,
};

use super::{
    needs::{Needs, strip_height},
    pane::{Pane, Placed},
};
use crate::app::{keys::READ_ONLY, state::App, viewport::Viewport};

/// A tree or a grid of states needs this many lines to be worth having.
const LEAST_PICTURE: u16 = 9;

/// The columns of a program's pane, with its line numbers.
const LISTING: u16 = 59;

/// The area cut across, with this many lines below the cut.
fn below(area: Rect, lines: u16) -> [Rect; 2] {
    Split::vertical([Fill(1), Length(lines)]).areas(area)
}

/// The area cut down, with this many columns left of the cut.
fn beside(area: Rect, columns: u16) -> [Rect; 2] {
    Split::horizontal([Length(columns), Fill(1)]).areas(area)
}

pub fn arrange(app: &App, mut body: Rect) -> Vec<Placed> {
    let mut plan = Plan { app, needs: Needs::of(app, &app.lanes()[0]), lane: 0, panes: Vec::new() };
    if let [_, second] = app.lanes() {
        if second.is_scripted() && !app.stage.view.full {
            body = plan.shared_code(body);
        }
        let [left, right] = beside(body, body.width / 2);
        plan.half(left);
        (plan.needs, plan.lane) = (Needs::of(app, second), 1);
        plan.half(Rect { width: left.width, ..right });
    } else {
        plan.whole(body);
    }
    plan.panes.sort_by_key(|placed| placed.pane != Pane::Puzzle);
    plan.panes
}

struct Plan<'a> {
    app: &'a App,
    needs: Needs,
    lane: usize,
    panes: Vec<Placed>,
}

impl Plan<'_> {
    fn place(&mut self, pane: Pane, area: Rect) {
        if area.width >= 8 && area.height >= 3 {
            self.panes.push(Placed { pane, lane: self.lane, area });
        }
    }

    /// Places a pane along the bottom of an area, and returns the rest.
    fn place_below(&mut self, pane: Pane, area: Rect, lines: u16) -> Rect {
        let [rest, own] = below(area, lines);
        self.place(pane, own);
        rest
    }

    fn place_beside(&mut self, pane: Pane, area: Rect, columns: u16) -> Rect {
        let [own, rest] = beside(area, columns);
        self.place(pane, own);
        rest
    }

    /// The columns that the puzzle can use in an area.
    fn puzzle_width(&self, area: Rect) -> u16 {
        match self.app.stage.puzzle().maze() {
            Some(maze) => Viewport::pane_width(maze, area, self.app.stage.view.camera.zoom),
            None => {
                let vessels = self.app.stage.puzzle().controls().bounds().0.len() as u16;
                (self.app.size.0 * (vessels + 1) / 10).max(10 * vessels + 5).min(area.width)
            }
        }
    }

    fn whole(&mut self, mut body: Rect) {
        let (view, Needs { list, list_size, code, .. }) = (self.app.stage.view, self.needs);
        let wants_tree = view.tree && code.is_some();
        if view.full || body.width < 60 || !self.app.has(READ_ONLY) {
            return self.place(if wants_tree { Pane::Tree } else { Pane::Puzzle }, body);
        }
        if self.needs.has_program && !wants_tree {
            return self.with_program(body);
        }
        let column = if list == Pane::Upright && body.width >= 120 { list_size.width } else { 0 };
        let side =
            (code.map_or(list_size.width, |code| code.width) + column).min(body.width * 2 / 3);
        let room = |body: Rect| Rect { width: body.width - side, ..body };

        // A long queue runs under the puzzle too, unless that would cost a maze its cells.
        let shorter = below(body, list_size.height)[0];
        let keeps_cells = |maze| {
            Viewport::has_cells(maze, room(shorter)) == Viewport::has_cells(maze, room(body))
        };
        let spans = list == Pane::Strip
            && !wants_tree
            && list_size.width > body.width - self.puzzle_width(room(body))
            && shorter.height >= if self.needs.has_states { 20 } else { 12 }
            && self.app.stage.puzzle().maze().is_none_or(keeps_cells);
        if spans {
            body = self.place_below(list, body, list_size.height);
        }
        let width = self.puzzle_width(room(body));
        if wants_tree {
            let side = self.place_beside(Pane::Puzzle, body, width.min(body.width / 2));
            return self.place(Pane::Tree, side);
        }
        // With no code to show, the puzzle has whatever the list does not need.
        let is_alone = code.is_none() && !self.needs.has_states;
        let mut side =
            self.place_beside(Pane::Puzzle, body, if is_alone { room(body).width } else { width });
        if column > 0 {
            side = self.place_beside(list, side, column);
        }
        self.side(side, (!spans && column == 0).then_some(list));
    }

    /// A program's listing takes the right-hand side, since it is wide and long.
    fn with_program(&mut self, mut body: Rect) {
        let Needs { list, list_size, tries, .. } = self.needs;
        let strip = strip_height(self.app, &self.app.lanes()[0]);
        if body.width < LISTING + list_size.width.min(30) + 30 || body.height < 24 {
            let least = self.app.stage.puzzle().maze().map_or_else(
                || self.puzzle_width(body),
                |maze| 2 * maze.size().1.min(15) as u16 + 6,
            );
            let least = least.clamp(30, (body.width - 44).max(30));
            let [left, right] = beside(body, body.width - (body.width - least).min(LISTING));
            let rest =
                self.place_below(Pane::Variables, left, if body.height < 17 { 4 } else { 5 });
            self.place(Pane::Puzzle, rest);
            let rest = self.place_below(
                Pane::Strip,
                right,
                if body.height < strip + 7 { 0 } else { strip },
            );
            return self.place(Pane::Code, rest);
        }
        if list == Pane::Strip {
            body = self.place_below(list, body, strip);
        }
        let [mut left, right] = beside(body, body.width - LISTING);
        if list == Pane::Upright {
            let [rest, column] = beside(left, left.width - list_size.width.min(left.width - 30));
            self.place(list, column);
            left = rest;
        }
        // The variables go between the puzzle and the listing if there is room for a column.
        let width = self.puzzle_width(left);
        if left.width - width < tries.width.max(34) {
            self.place(Pane::Puzzle, left);
            let rest =
                self.place_below(Pane::Variables, right, if right.height < 28 { 4 } else { 9 });
            return self.place(Pane::Code, rest);
        }
        self.place(Pane::Code, right);
        let middle = self.place_beside(Pane::Puzzle, left, width);
        let middle = self.place_below(Pane::Variables, middle, 9);
        let has_pictures = middle.height >= tries.height + LEAST_PICTURE;
        let rest = self.place_below(
            Pane::Tries,
            middle,
            if has_pictures { tries.height } else { middle.height },
        );
        self.pictures(rest, None);
    }

    /// The code and the tries, `list` if it has no place yet, and pictures in whatever is left.
    fn side(&mut self, mut area: Rect, mut list: Option<Pane>) {
        let Needs { code, tries, list_size, has_states, .. } = self.needs;
        let Some(code) = code else {
            if has_states && area.width >= 52 {
                let [left, right] = beside(area, area.width - list_size.width.min(area.width - 26));
                let states = if left.height >= 14 { left.height - tries.height } else { 0 };
                let rest = self.place_below(Pane::States, left, states);
                self.place(Pane::Tries, rest);
                area = right;
            }
            return self.place(Pane::Moves, area);
        };

        let words = code.height.max(tries.height);
        let is_wide = area.width >= code.width + tries.width;
        let words_height = if is_wide { words } else { code.height + tries.height };
        let list_height =
            list.map_or(0, |list| if list == Pane::Strip { list_size.height } else { 9 });
        if has_states && area.height < words_height + list_height + LEAST_PICTURE {
            return self.two_by_two(area, list, code.width);
        }
        if list == Some(Pane::Strip) {
            area = self.place_below(Pane::Strip, area, list_size.height.min(area.height));
            list = None;
        }
        if area.height < code.height + 4 * u16::from(list.is_some()) {
            return self.place(list.unwrap_or(Pane::Code), area);
        }
        let spare = |area: Rect, lines: u16| {
            area.height.saturating_sub(lines + list.map_or(0, |_| list_size.height))
        };
        // Lines that are too few for a picture go to the code.
        let stretch = |area: Rect, lines: u16| {
            if list.is_none() && spare(area, lines) < LEAST_PICTURE { area.height } else { lines }
        };
        if is_wide {
            let [rest, row] = below(area, stretch(area, words));
            let right =
                self.place_beside(Pane::Code, row, (row.width + code.width - tries.width) / 2);
            self.place(Pane::Tries, right);
            area = rest;
        } else {
            let lines = if spare(area, code.height) >= tries.height { tries.height } else { 0 };
            area = self.place_below(Pane::Tries, area, lines);
            area = self.place_below(Pane::Code, area, stretch(area, code.height));
        }
        self.pictures(area, list);
    }

    fn pictures(&mut self, mut area: Rect, list: Option<Pane>) {
        let has_states = self.needs.has_states;
        if let Some(list) = list {
            let is_shared =
                area.width >= self.needs.list_size.width + if has_states { 20 } else { 44 };
            area = self.place_beside(
                list,
                area,
                if is_shared { self.needs.list_size.width } else { area.width },
            );
        }
        if has_states {
            let columns = (2 * area.height + 8).min(area.width);
            area = self.place_beside(
                Pane::States,
                area,
                if area.width - columns < 30 { area.width } else { columns },
            );
        }
        self.place(Pane::Tree, area);
    }

    /// For pots on a small screen: the tries and the list above, the states and the code below.
    fn two_by_two(&mut self, mut area: Rect, list: Option<Pane>, code_width: u16) {
        let Needs { tries, code, list_size, .. } = self.needs;
        let Some(code) = code.filter(|_| area.width >= 46 && area.height >= 14) else {
            let spare = area.height.saturating_sub(tries.height + list_size.height);
            if list == Some(Pane::Strip) && spare >= 6 {
                area = self.place_below(Pane::Code, area, spare);
            }
            let rest = self.place_below(
                list.unwrap_or(Pane::Code),
                area,
                area.height.saturating_sub(tries.height),
            );
            return self.place(Pane::Tries, rest);
        };
        let [upper, lower] = below(
            area,
            area.height.div_ceil(2).max(code.height + 1).min(area.height - tries.height),
        );
        let right = self.place_beside(
            Pane::Tries,
            upper,
            if list.is_some() { tries.width.min(upper.width - 22) } else { upper.width },
        );
        list.into_iter().for_each(|list| self.place(list, right));
        let right =
            self.place_beside(Pane::States, lower, (lower.width / 2).min(lower.width - code_width));
        self.place(Pane::Code, right);
    }

    /// The code under or beside both lanes, when only the first follows it. Returns the rest.
    fn shared_code(&mut self, body: Rect) -> Rect {
        if body.width >= LISTING + 90 {
            let [rest, column] = beside(body, body.width - LISTING);
            self.place(Pane::Code, column);
            return rest;
        }
        let lines = (body.height / 4).max(body.height.saturating_sub(12).clamp(3, 7));
        self.place_below(Pane::Code, body, lines.min(body.height / 2))
    }

    /// One side of a comparison.
    fn half(&mut self, mut area: Rect) {
        let (view, Needs { list, list_size, has_states, .. }) = (self.app.stage.view, self.needs);
        let has_code = view.code.language.is_some() && self.app.stage.rival().is_some();
        if has_code && !view.full && area.height >= 12 {
            area = self.place_below(
                Pane::Code,
                area,
                (area.height / 4).max(area.height.saturating_sub(13).clamp(3, 7)),
            );
        }
        // An upright stack takes width, so it must not cost a maze its size.
        let narrower = Rect { width: area.width.saturating_sub(list_size.width), ..area };
        let is_upright = list == Pane::Upright
            && narrower.width >= self.puzzle_width(below(area, 6)[0]).saturating_sub(2).max(52);
        if is_upright && !view.full {
            let [rest, column] = beside(area, area.width - list_size.width);
            self.place(list, column);
            area = rest;
        } else if !view.full
            && area.height
                >= if view.code.language.is_some() { 15 + 2 * u16::from(has_code) } else { 12 }
        {
            let lines =
                self.app.lanes().iter().map(|lane| strip_height(self.app, lane)).max().unwrap_or(0);
            area = self.place_below(
                Pane::Strip,
                area,
                lines.min(area.height.saturating_sub(13)).max(3),
            );
        }
        if view.tree {
            return self.place(Pane::Tree, area);
        }
        if has_states && !view.full && area.width >= 40 {
            let is_tall = area.height >= 30 && area.width < 70;
            let [rest, states] = if is_tall {
                below(area, area.height / 2)
            } else {
                beside(area, (area.width / 2).max(25))
            };
            self.place(Pane::States, states);
            area = rest;
        }
        self.place(Pane::Puzzle, area);
    }
}
