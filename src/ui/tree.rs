//! The search tree grown so far: wide under a queue, deep under a stack.

use ratatui::{layout::Rect, style::Style};

use super::{
    cells,
    pen::{Pen, line},
    tree_layout::{Node, arrange},
};
use crate::{
    app::{App, Tone},
    replay::Replay,
    search::Event,
    text::width,
};

/// A part of a drawing larger than its pane.
struct Window {
    area: Rect,
    /// The point of the drawing that is at the pane's top left.
    origin: (i32, i32),
}

impl Window {
    fn put(&self, pen: &mut Pen, (x, y): (i32, i32), text: &str, style: Style) {
        for (x, symbol) in (x..).zip(text.chars()) {
            let (x, y) = (x - self.origin.0, y - self.origin.1);
            if (0..self.area.width.into()).contains(&x) && (0..self.area.height.into()).contains(&y)
            {
                pen.dot(self.area.x + x as u16, self.area.y + y as u16, symbol, style);
            }
        }
    }
}

pub fn draw(pen: &mut Pen, app: &App, replay: &Replay, area: Rect, title: Option<String>) {
    let (lang, puzzle) = (pen.lang(), replay.puzzle());
    let inner = pen.frame(area, &title.unwrap_or_else(|| lang.pane_tree()));
    let newest = match replay.scene().event {
        Some(Event::Enqueue { state, .. }) => Some(state),
        _ => None,
    };
    let reached = app.mode.cursor().into_iter().chain(newest).chain([replay.focus()]);
    let Some((focus, visit)) =
        reached.filter_map(|state| Some((state, replay.visit(state)?))).next()
    else {
        return pen.write_centred(inner, &lang.empty(), pen.ink(Tone::Dim));
    };
    let nodes = arrange(replay, focus);

    let (left, right) =
        nodes.iter().fold((0, 0), |(left, right), node| (node.x.min(left), node.x.max(right)));
    let room = 2 * i32::from(inner.width) / (right - left + 2);
    let (labels, slot) = labels(replay, &nodes, room);
    let slot = room.clamp(slot, slot + 6);
    let x_of = |node: &Node| (node.x - left) * slot / 2 + slot / 2;

    // A level gets a line for its edges if one of them forks, or if there is room for them all.
    let levels = nodes.iter().map(|node| node.level).max().unwrap_or(0) + 1;
    let mut is_spaced = vec![2 * levels <= usize::from(inner.height) + 1; levels];
    nodes
        .iter()
        .filter(|node| node.children.len() > 1)
        .for_each(|node| is_spaced[node.level] = true);
    let mut tops = vec![0];
    for &spaced in &is_spaced[..levels - 1] {
        tops.push(tops[tops.len() - 1] + 1 + i32::from(spaced));
    }

    let in_focus = nodes.iter().find(|node| node.state == focus).unwrap_or(&nodes[0]);
    let (across, down) = ((right - left + 2) * slot / 2, tops[levels - 1] + 1);
    let (columns, lines) = (i32::from(inner.width), i32::from(inner.height));
    let x = if across <= columns {
        (across - columns) / 2
    } else {
        (x_of(in_focus) - columns / 2).clamp(0, across - columns)
    };
    let y = (tops[in_focus.level] - lines * 2 / 3).min(down - lines).max(0);
    let window = Window { area: inner, origin: (x, y) };

    let guide = cells::guide(&app.mode.guide(&app.stage), replay);
    for (node, (edge, label)) in nodes.iter().zip(&labels) {
        let (x, y) = (x_of(node), tops[node.level]);
        let tone = cells::tone(replay, &guide, node.state).unwrap_or(Tone::Floor);
        let style =
            pen.patch(if app.mode.cursor() == Some(node.state) { Tone::Cursor } else { tone });
        let start = x - (width(edge) + width(label)) as i32 / 2;
        window.put(pen, (start, y), edge, pen.ink(Tone::Text));
        window.put(pen, (start + width(edge) as i32, y), label, style);
        if !pen.has_colour() {
            window.put(
                pen,
                (start + (width(edge) + width(label)) as i32, y),
                &tone.symbol().to_string(),
                pen.ink(tone),
            );
        }
        let children: Vec<i32> = node.children.iter().map(|&child| x_of(&nodes[child])).collect();
        if let (Some(&first), Some(&last), true) =
            (children.first(), children.last(), is_spaced[node.level])
        {
            let fork: String = (first..=last)
                .map(|at| joint(at == x, children.contains(&at), at > first, at < last))
                .collect();
            window.put(pen, (first, y + 1), &fork, pen.ink(Tone::Frame));
        }
    }

    let summary = format!(
        " {} ",
        lang.tree_summary(replay.scene().counts.seen, puzzle.label(focus), visit.depth)
    );
    pen.write_centred(line(area, usize::from(area.height) - 1), &summary, pen.ink(Tone::Dim));
}

/// For each node, the action on its edge and its state; and the columns that the widest needs.
///
/// A maze's tree far too wide for its `room` shrinks to just the arrows, so that its shape still shows.
fn labels(replay: &Replay, nodes: &[Node], room: i32) -> (Vec<(String, String)>, i32) {
    let puzzle = replay.puzzle();
    let edge = |node: &Node| {
        let link = replay.visit(node.state).and_then(|visit| visit.link);
        link.map_or_else(String::new, |(_, action)| {
            puzzle
                .words()
                .arrow(action)
                .map_or_else(|| format!("{} ", puzzle.action_name(action)), String::from)
        })
    };
    let full: Vec<_> = nodes.iter().map(|node| (edge(node), puzzle.label(node.state))).collect();
    let slot =
        full.iter().map(|(edge, label)| width(edge) + width(label)).max().unwrap_or(0) as i32 + 1;
    if 2 * slot <= 3 * room || puzzle.words().arrow(0).is_none() {
        return (full, slot);
    }
    let arrows = full
        .into_iter()
        .map(|(edge, _)| (String::new(), if edge.is_empty() { "S".into() } else { edge }));
    (arrows.collect(), 2)
}

fn joint(up: bool, down: bool, left: bool, right: bool) -> char {
    match (up, down, left, right) {
        (_, _, false, false) => '│',
        (true, true, true, true) => '┼',
        (true, _, false, true) => '├',
        (true, _, true, false) => '┤',
        (true, false, ..) => '┴',
        (false, true, false, _) => '┌',
        (false, true, _, false) => '┐',
        (false, true, ..) => '┬',
        (false, false, ..) => '─',
    }
}
