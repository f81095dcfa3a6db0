//! The maze pane: the grid, its rulers and its legend.

use std::cmp::Reverse;

use ratatui::layout::Rect;

use super::{
    blocks,
    cells::{self, Face},
    pen::{Pen, indent, line},
};
use crate::{
    app::{
        App, Tone,
        viewport::{Scale, Viewport},
    },
    maze::{Cell, Maze, Tile},
    replay::Replay,
    search::{Problem, bits::Bits},
    text::width,
};

pub fn frame(
    pen: &mut Pen,
    app: &App,
    area: Rect,
    title: Option<String>,
    viewport: &Viewport,
    maze: &Maze,
) {
    let shows_all = viewport.shows_all(maze);
    let lang = pen.lang();
    let title = title.unwrap_or_else(|| lang.pane_maze());
    pen.frame(area, &title);
    if !shows_all || viewport.zoom != 0 {
        let is_held = app.stage.view.camera.centre.is_some() && !shows_all;
        let keys =
            format!(" {} ", if is_held { lang.camera_held() } else { lang.camera_following() });
        let room = indent(Rect { width: area.width - 1, ..area }, width(&title) + 4);
        if width(&keys) <= room.width.into() {
            pen.write_right(room, &keys, pen.ink(Tone::Dim));
        }
    }
}

pub fn draw(pen: &mut Pen, app: &App, replay: &Replay, maze: &Maze, viewport: &Viewport) {
    if viewport.grid.is_empty() {
        return;
    }
    let guide = cells::guide(app, replay);
    if let Scale::Blocks(Reverse(side)) = viewport.scale {
        blocks::draw(pen, replay, maze, viewport, side as usize, &guide);
        if let Some(area) =
            app.mode.cursor().and_then(|cursor| viewport.area_of(maze.position(Cell(cursor))))
        {
            pen.tile(area, '#', pen.patch(Tone::Cursor));
        }
    } else {
        let ((top, left), (rows, cols)) = (viewport.origin, viewport.extent);
        for position in
            (top..top + rows).flat_map(|row| (left..left + cols).map(move |col| (row, col)))
        {
            if let (Some(cell), Some(area)) =
                (maze.cell(position.0 as usize, position.1 as usize), viewport.area_of(position))
            {
                face(app, replay, maze, &guide, cell).draw(pen, area);
            }
        }
    }
    rulers(pen, viewport, maze.position(Cell(app.focus(replay))));
    legend(pen, app, replay, viewport.legend);
}

fn face(app: &App, replay: &Replay, maze: &Maze, guide: &Bits, cell: Cell) -> Face {
    let (tile, marked) = (maze.tile(cell), cells::tone(replay, guide, cell.0));
    let heading =
        || replay.heading(cell.0).and_then(|action| replay.puzzle().words().arrow(action));
    let number = || match tile {
        Tile::Wall => replay.holds_path().then(|| "1".into()),
        _ => cells::number(replay, cell.0),
    };
    Face {
        tone: marked.unwrap_or(if tile == Tile::Wall {
            Tone::Wall
        } else if maze.terrain(cell) > 1 {
            Tone::Mixed
        } else {
            Tone::Floor
        }),
        symbol: match marked {
            Some(Tone::Frontier) => heading().unwrap_or(Tone::Frontier.symbol()),
            None if maze.terrain(cell) > 1 => (b'0' + maze.terrain(cell)).into(),
            _ => marked.map_or(' ', Tone::symbol),
        },
        number: (app.stage.view.numbers && replay.method().is_some()).then(number).flatten(),
        letter: (tile == Tile::Exit).then_some('E').or((cell == maze.start()).then_some('S')),
        is_selected: app.mode.cursor() == Some(cell.0),
    }
}

/// Labels as many rows and columns as there is room for, at round numbers.
fn rulers(pen: &mut Pen, viewport: &Viewport, focus: (i32, i32)) {
    let ((top, left), (rows, cols), grid) = (viewport.origin, viewport.extent, viewport.grid);
    let round = |least: i32| {
        (0..9)
            .flat_map(|power| [1, 2, 5].map(|n| n * 10_i32.pow(power)))
            .find(|&n| n >= least)
            .unwrap_or(least)
    };
    let multiples = |first: i32, count: i32, every: i32| {
        ((first + every - 1) / every * every..first + count).step_by(every as usize)
    };
    let style = |pen: &Pen, is_focus: bool| {
        if is_focus { pen.ink(Tone::Text).bold() } else { pen.ink(Tone::Dim) }
    };
    let label_width = (left + cols - 1).max(1).ilog10() as i32 + 1;
    let is_far = matches!(viewport.scale, Scale::Blocks(_));
    // Rounding up, so that labels never touch.
    let least = viewport.cells_in(if is_far { 3 } else { 1 }, label_width);
    let least = (least.0, least.1 + if is_far { viewport.cells_in(0, 2).1 } else { 1 });

    for row in multiples(top, rows, round(least.0)) {
        if let Some(area) = viewport.area_of((row, left)) {
            let label = row.to_string();
            let x = grid.x.saturating_sub(label.len() as u16 + 1);
            pen.write(
                Rect::new(x, area.y + (area.height - 1) / 2, label.len() as u16, 1),
                &label,
                style(pen, row == focus.0),
            );
        }
    }
    for col in multiples(left, cols, round(least.1)) {
        if let Some(area) = viewport.area_of((top, col)) {
            let label = col.to_string();
            let x = area.x + area.width.saturating_sub(label.len() as u16).div_ceil(2);
            if x + label.len() as u16 <= grid.right() + 1 {
                pen.write(
                    Rect::new(x, grid.y - 1, label.len() as u16, 1),
                    &label,
                    style(pen, col == focus.1),
                );
            }
        }
    }
}

fn legend(pen: &mut Pen, app: &App, replay: &Replay, area: Rect) {
    let lang = pen.lang();
    let mut entries = if replay.holds_path() {
        vec![
            (Tone::Current, lang.key_top()),
            (Tone::Frontier, lang.key_stack()),
            (Tone::DeadEnd, lang.key_dead_end()),
            (Tone::Refused, lang.key_refused()),
            (Tone::Path, lang.key_path()),
        ]
    } else {
        vec![
            (Tone::Current, lang.key_current()),
            (Tone::Frontier, if replay.has_stack() { lang.key_stack() } else { lang.key_queued() }),
            (Tone::Fresh, lang.key_new()),
            (Tone::Layer(1), lang.key_explored()),
            (Tone::Refused, lang.key_refused()),
            (Tone::Traced, lang.key_link()),
            (Tone::Path, lang.key_path()),
        ]
    };
    app.mode.legend(lang, &mut entries);
    let (mut row, mut rest) = (0, line(area, 0));
    for (tone, name) in entries.into_iter().chain([(Tone::Wall, lang.key_wall())]) {
        if width(&name) + 3 > rest.width.into() {
            row += 1;
            rest = line(area, row);
        }
        let symbol = match tone {
            Tone::Frontier if replay.holds_path() => '▶',
            Tone::Wall if pen.has_colour() => ' ',
            _ => tone.symbol(),
        };
        rest = pen.say(rest, " ", Tone::Dim);
        rest = pen.write(rest, &symbol.to_string(), pen.patch(tone).bold());
        rest = pen.say(rest, &format!(" {name}"), Tone::Dim);
        if rest.width > 0 {
            rest = pen.say(rest, " ", Tone::Dim);
        }
    }
}
