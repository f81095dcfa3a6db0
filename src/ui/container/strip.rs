//! A container lying down. A queue's way out is at the left, and its way in at the right.

use ratatui::layout::{Constraint::Length, Rect};

use super::holding::{Entry, Holding, Kind};
use crate::{
    app::Tone,
    text::width,
    ui::pen::{Pen, indent, line},
};

/// A tile is never wider than its state by more than this.
const MOST_PADDING: usize = 5;

pub fn draw(pen: &mut Pen, holding: &Holding, pane: Rect) {
    let (lang, is_queue) = (pen.lang(), holding.kind == Kind::Queue);
    let all = || holding.entries.iter().chain(&holding.outside);
    let lines =
        all().map(|entry| entry.cells.len()).fold(holding.headings.len().max(1), usize::max) as u16;
    let has_rails = pane.height >= lines + 2;
    let mut band = pane.centered_vertically(Length(lines));
    if pane.width >= 60 && !holding.headings.is_empty() {
        for (index, heading) in holding.headings.iter().enumerate() {
            pen.say(indent(line(band, index), 1), heading, Tone::Dim);
        }
        band = indent(band, 7);
    }

    // Beside the tiles are the entry outside and the words at each mouth.
    let mouth = if band.width >= 50 { 6 } else { 1 };
    let room = usize::from(band.width).saturating_sub(if is_queue { 2 * mouth } else { mouth + 2 });
    let details =
        all().flat_map(|entry| &entry.cells[1..]).map(|cell| width(cell)).max().unwrap_or(0);
    let pitch =
        (room / (holding.capacity + 1)).saturating_sub(1).min(holding.label_width + MOST_PADDING);
    let least = holding.label_width - if room < 50 { 2 } else { 0 };
    let pitch = pitch.max(least).max(details) + 1;
    let slots =
        (room / pitch).saturating_sub(1).clamp(1, holding.capacity.max(holding.size).max(1));
    let lead = if is_queue { pitch + mouth } else { 2 };
    let tube = Rect { width: (slots * pitch) as u16, ..indent(band, lead) }.intersection(pane);
    let slot = |index: usize| {
        Rect { width: pitch as u16 - 1, ..indent(tube, index * pitch) }.intersection(pane)
    };
    let rails = [tube.y.saturating_sub(1), tube.bottom()].map(|y| Rect {
        x: tube.x.saturating_sub(1),
        y,
        width: tube.width + 1,
        height: 1,
    });
    if has_rails && holding.kind != Kind::List {
        rails
            .into_iter()
            .for_each(|rail| pen.tile(rail.intersection(pane), '─', pen.ink(Tone::Frame)));
    }

    let shown = choose(holding, slots);
    for (index, entry) in shown.iter().enumerate() {
        let Some(entry) = entry else {
            let hidden = holding.size + 1 - shown.len();
            pen.write_centred(slot(index), &format!("… {hidden}"), pen.ink(Tone::Dim));
            continue;
        };
        tile(pen, slot(index), entry);
        let end = match (holding.kind, entry.place + 1 == holding.size) {
            (Kind::Queue, _) if entry.place == 0 => lang.front(),
            (Kind::Queue, true) => lang.back(),
            (Kind::Stack, true) => lang.top(),
            _ => continue,
        };
        if has_rails && width(&end) < pitch {
            pen.write_centred(
                Rect { y: tube.bottom(), height: 1, ..slot(index) },
                &end,
                pen.ink(Tone::Text),
            );
        }
    }
    if holding.size == 0 && holding.kind != Kind::List {
        pen.write_centred(tube, &lang.empty(), pen.ink(Tone::Dim));
    }

    let style = |pen: &Pen, is_now: bool| {
        if is_now { pen.ink(Tone::Subject).bold() } else { pen.ink(Tone::Dim) }
    };
    let words = |arrow: char, word: String| {
        if mouth > 1 { format!("{arrow} {word}") } else { arrow.into() }
    };
    let after = |index: usize| {
        indent(
            Rect { x: tube.x, width: pane.right().saturating_sub(tube.x), ..band },
            index * pitch,
        )
    };
    let is_leaving =
        holding.outside.as_ref().is_some_and(|entry| entry.is_lit) && holding.is_leaving;
    match holding.kind {
        Kind::List => {}
        Kind::Queue => {
            holding
                .outside
                .iter()
                .for_each(|entry| tile(pen, Rect { width: pitch as u16 - 1, ..band }, entry));
            pen.write(indent(band, pitch), &words('◀', lang.taken()), style(pen, is_leaving));
            pen.write(after(slots), &words('◀', lang.way_in()), style(pen, holding.is_entering));
            if holding.is_entering && shown.len() < slots {
                pen.write(after(shown.len()), "◀◀", style(pen, true));
            }
        }
        Kind::Stack => {
            pen.tile(Rect { width: 1, ..band }, '┃', pen.ink(Tone::Frame));
            if holding.is_entering {
                pen.write(after(shown.len()), &words('◀', lang.pushing()), style(pen, true));
            } else if let Some(entry) = &holding.outside {
                let rest = pen.write(after(shown.len()), "▶ ", style(pen, is_leaving));
                tile(
                    pen,
                    Rect { width: rest.width.min(pitch as u16 - 1), height: band.height, ..rest },
                    entry,
                );
            }
        }
    }
}

/// The entries for this many slots, with `None` for a run of those left out.
fn choose(holding: &Holding, slots: usize) -> Vec<Option<&Entry>> {
    let entries = &holding.entries;
    if holding.size <= slots.min(entries.len()) {
        return entries.iter().map(Some).collect();
    } else if holding.kind != Kind::Queue {
        let end = entries
            .iter()
            .rposition(|entry| entry.is_lit && entry.tone != Tone::Refused)
            .map_or(entries.len(), |lit| (lit + 1).max(slots - 1).min(entries.len()));
        let kept = &entries[end.saturating_sub((slots - 1).max(1))..end];
        return (slots > 1).then_some(None).into_iter().chain(kept.iter().map(Some)).collect();
    }
    // The front, and at the end the entry that this step is about, or else the back.
    let front = slots.saturating_sub(2).min(entries.len() - 1);
    let last = entries[front..].iter().find(|entry| entry.is_lit).or(entries.last());
    entries[..front].iter().map(Some).chain([None, last]).take(slots.max(2)).collect()
}

fn tile(pen: &mut Pen, area: Rect, entry: &Entry) {
    pen.fill(area, entry.tone);
    for (index, cell) in entry.cells.iter().enumerate() {
        let cell =
            if width(cell) > area.width.into() { cell.trim_matches(['(', ')']) } else { cell };
        let style = if index == 0 { pen.patch(entry.tone).bold() } else { pen.patch(entry.tone) };
        pen.write_centred(line(area, index), cell, style);
    }
}
