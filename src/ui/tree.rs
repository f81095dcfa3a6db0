//! The search tree grown so far: broad under a queue, deep under a stack.

use ratatui::{layout::Rect, style::Style};
use rustc_hash::FxHashMap;

use super::{
    cells,
    pen::{Pen, indent, line},
    tree_layout::{Node, arrange},
};
use crate::{
    app::{App, Tone},
    replay::Replay,
    text::width,
};

type Point = (i32, i32);

/// How the tree is laid out. It depends on the run and the pane, and never on the step.
#[derive(Clone, Copy)]
struct Shape {
    /// Whether depth runs to the right, and not down.
    is_lying: bool,
    /// Whether each label has its operation before it.
    is_named: bool,
    label: i32,
    /// The columns and lines from one node to the next.
    pitch: Point,
}

impl Shape {
    fn choose(app: &App, area: Rect) -> Self {
        let puzzle = app.stage.puzzle();
        let surveys = || app.lanes().iter().map(|lane| lane.survey);
        let levels = surveys().map(|survey| survey.deepest as i32 + 1).max().unwrap_or(1);
        // Branches that have ended keep their lanes for a while.
        let lanes =
            surveys().map(|survey| (survey.broadest * 3 / 2) as i32).max().unwrap_or(1).max(1);
        let bare = puzzle.controls().bounds().join(",").len() as i32;
        let (columns, lines) = (i32::from(area.width) - 4, i32::from(area.height) - 1);
        let names: &[bool] =
            if puzzle.words().arrow(0).is_some() { &[false] } else { &[true, false] };
        let styles =
            names.iter().flat_map(|&is_named| [true, false].map(|is_lying| (is_lying, is_named)));
        // In a comparison both trees stand up, so that one is seen to be broad and the other deep.
        let styles = styles.filter(|&(is_lying, _)| !is_lying || app.lanes().len() == 1).map(
            |(is_lying, is_named)| {
                let (across, down) = if is_lying { (levels, lanes) } else { (lanes, levels) };
                let least = bare + if is_named { 12 } else { 0 };
                let share = (columns * 100 / (across * (least + 2))).min(100)
                    * (lines * 100 / down).min(100);
                // A label grows by a column on each side, so that its words stay in the middle.
                let label = least + 2 * ((columns / across - least) / 4).clamp(0, 3);
                let pitch = (
                    (columns / across).clamp(label + 1, 2 * label + 4),
                    ((lines - 2) / (down - 1).max(1)).clamp(1, 7),
                );
                (share, Self { is_lying, is_named, label, pitch })
            },
        );
        let best = styles.reduce(|best, other| if other.0 > best.0 { other } else { best });
        best.map_or(
            Self { is_lying: false, is_named: false, label: bare, pitch: (bare + 1, 1) },
            |(_, style)| style,
        )
    }

    fn centre(self, level: usize, lane: usize) -> Point {
        let (across, down) = if self.is_lying { (level, lane) } else { (lane, level) };
        (across as i32 * self.pitch.0 + self.label / 2, down as i32 * self.pitch.1 + self.margin())
    }

    /// The lines that a node has above and below its words.
    fn margin(self) -> i32 {
        (self.pitch.1 >= 5).into()
    }
}

/// A part of a drawing larger than its pane.
struct Window {
    area: Rect,
    /// The point of the drawing that is at the pane's top left.
    origin: Point,
}

impl Window {
    fn put(&self, pen: &mut Pen, (x, y): Point, text: &str, style: Style) {
        for (x, symbol) in (x..).zip(text.chars()) {
            let (x, y) = (x - self.origin.0, y - self.origin.1);
            if (0..self.area.width.into()).contains(&x) && (0..self.area.height.into()).contains(&y)
            {
                pen.dot(self.area.x + x as u16, self.area.y + y as u16, symbol, style);
            }
        }
    }
}

/// The first point shown along one side. The root stays in view for as long as the focus does too,
/// and after that the view moves by half a pane at a time.
fn origin(focus: i32, reach: i32, pitch: i32, room: u16) -> i32 {
    let page = (i32::from(room) / 2 / pitch).max(1) * pitch;
    ((focus + reach - i32::from(room)).max(0) + page - 1) / page * page
}

pub fn draw(pen: &mut Pen, app: &App, replay: &Replay, area: Rect, title: Option<String>) {
    let (lang, puzzle) = (pen.lang(), replay.puzzle());
    let inner = pen.frame(area, &title.unwrap_or_else(|| lang.pane_tree()));
    let lit = replay.highlights()[0].map(|(state, _)| state);
    let reached = app.mode.cursor().into_iter().chain(lit).chain([replay.focus()]);
    let Some((focus, visit)) =
        reached.filter_map(|state| Some((state, replay.visit(state)?))).next()
    else {
        return pen.write_centred(inner, &lang.empty(), pen.ink(Tone::Dim));
    };
    let (nodes, style) = (arrange(replay, focus), Shape::choose(app, inner));
    let in_focus = nodes.iter().find(|node| node.state == focus).unwrap_or(&nodes[0]);
    let top = visit.depth.saturating_sub(in_focus.level as u32);
    let axis = replay.deepest().max(1).ilog10() as usize + 3;
    let view = if style.is_lying {
        Rect { y: inner.y + 1, height: inner.height - 1, ..indent(inner, 1) }
    } else {
        indent(inner, axis)
    };
    let (x, y) = style.centre(in_focus.level, in_focus.lane);
    let origin = (
        origin(x, style.label / 2 + 1, style.pitch.0, view.width),
        origin(y, 1 + style.margin(), style.pitch.1, view.height),
    );
    let window = Window { area: view, origin };

    for level in 0..=nodes.iter().map(|node| node.level).max().unwrap_or(0) {
        let (depth, (x, y)) = ((top + level as u32).to_string(), style.centre(level, 0));
        let ink = if level == in_focus.level {
            pen.ink(Tone::Subject).bold()
        } else {
            pen.ink(Tone::Dim)
        };
        if style.is_lying {
            Window { area: Rect { y: inner.y, height: 1, ..view }, origin: (origin.0, 0) }.put(
                pen,
                (x, 0),
                &depth,
                ink,
            );
        } else {
            Window { area: inner, origin: (0, origin.1) }.put(
                pen,
                ((axis - 1 - depth.len()) as i32, y),
                &depth,
                ink,
            );
        }
    }
    edges(pen, &window, &nodes, style);

    let guide = cells::guide(&app.mode.guide(&app.stage), replay);
    for node in &nodes {
        let (x, y) = style.centre(node.level, node.lane);
        let tone = cells::tone(replay, &guide, node.state).unwrap_or(Tone::Floor);
        let link = replay.visit(node.state).and_then(|visit| visit.link).filter(|_| style.is_named);
        let words = match link {
            Some((_, action)) => {
                format!("{} {}", puzzle.action_name(action), puzzle.label(node.state))
            }
            None if style.is_named => puzzle.label(node.state),
            None => puzzle.parts(node.state).join(","),
        };
        let (left, patch) = (
            x - style.label / 2,
            pen.patch(if app.mode.cursor() == Some(node.state) { Tone::Cursor } else { tone }),
        );
        for down in -style.margin()..=style.margin() {
            let words = if down == 0 { &words[..] } else { "" };
            window.put(pen, (left, y + down), &format!("{words:^0$}", style.label as usize), patch);
        }
        if !pen.has_colour() {
            window.put(
                pen,
                (left + style.label, y),
                &cells::symbol(replay, tone).to_string(),
                pen.ink(tone),
            );
        }
    }

    let summary = format!(
        " {} ",
        lang.tree_summary(replay.scene().counts.seen, puzzle.label(focus), visit.depth)
    );
    if width(&summary) + 2 <= area.width.into() {
        pen.write_centred(line(area, usize::from(area.height) - 1), &summary, pen.ink(Tone::Dim));
    }
}

/// An edge goes across to its child's lane, and then along to the child.
fn edges(pen: &mut Pen, window: &Window, nodes: &[Node], style: Shape) {
    // For each point, whether a line leaves it up, right, down and left.
    let mut joints: FxHashMap<Point, u8> = FxHashMap::default();
    let shown = (
        window.origin.0 - 1..=window.origin.0 + i32::from(window.area.width),
        window.origin.1 - 1..=window.origin.1 + i32::from(window.area.height),
    );
    let mut join = |from: Point, to: Point| {
        for x in (from.0.max(*shown.0.start())..to.0.min(*shown.0.end()))
            .filter(|_| shown.1.contains(&from.1))
        {
            *joints.entry((x, from.1)).or_default() |= 2;
            *joints.entry((x + 1, from.1)).or_default() |= 8;
        }
        for y in (from.1.max(*shown.1.start())..to.1.min(*shown.1.end()))
            .filter(|_| shown.0.contains(&from.0))
        {
            *joints.entry((from.0, y)).or_default() |= 4;
            *joints.entry((from.0, y + 1)).or_default() |= 1;
        }
    };
    for (node, parent) in nodes.iter().filter_map(|node| Some((node, &nodes[node.parent?]))) {
        let corner = style.centre(parent.level, node.lane);
        join(style.centre(parent.level, parent.lane), corner);
        join(corner, style.centre(node.level, node.lane));
    }
    for (point, ways) in joints {
        let symbols =
            [" ", "│", "─", "╰", "│", "│", "╭", "├", "─", "╯", "─", "┴", "╮", "┤", "┬", "┼"];
        window.put(pen, point, symbols[usize::from(ways)], pen.ink(Tone::Frame));
    }
}
