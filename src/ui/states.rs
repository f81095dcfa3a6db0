//! Every state of the pots, as a grid that the frontier spreads over.

use ratatui::layout::Rect;

use super::{
    board::Face,
    cells,
    pen::{Pen, indent, line},
};
use crate::{
    app::{App, Tone, state_grid::StateGrid},
    pots::Pots,
    replay::{Mark, Replay},
    run::State,
    text,
};

pub fn draw(pen: &mut Pen, app: &App, replay: &Replay, pots: Pots, area: Rect) {
    let ((a, b), target, grid) = (pots.capacities(), pots.target(), StateGrid::new(pots, area));
    let is_scaled = grid.is_some_and(|grid| grid.spots != (a + 1, b + 1));
    let title = if is_scaled { pen.lang().pane_states_scaled() } else { pen.lang().pane_states() };
    pen.frame(area, &title);
    let Some(grid) = grid else { return };
    let guide = cells::guide(&app.mode.guide(&app.stage), replay);
    for spot in (0..grid.spots.0).flat_map(|across| (0..grid.spots.1).map(move |up| (across, up))) {
        let runs = grid.states(spot);
        let Some(first) = runs.first().map(|run| *run.start()) else { continue };
        let holds = |state: State| runs.iter().any(|run| run.contains(&(state as usize)));
        let only = runs.iter().all(|run| *run == (first..=first)).then_some(first as State);
        let tone = match only {
            Some(state) => cells::tone(replay, &guide, state),
            None => {
                let lit =
                    replay.highlights().into_iter().flatten().find(|&(state, _)| holds(state));
                let mut layers = [(&guide, Mark::Traced)].into_iter().chain(replay.layers());
                let layer = layers
                    .find(|(set, _)| runs.iter().any(|run| set.any(*run.start()..run.end() + 1)));
                lit.map(|(_, mark)| mark)
                    .or(layer.map(|(_, mark)| mark))
                    .map(|mark| Tone::of_mark(replay, first as State, mark))
            }
        };
        let [xs, ys] = grid.levels(spot);
        let goals = [(target, 0), (target, b), (0, target), (a, target)];
        let is_goal = goals.iter().any(|(x, y)| xs.contains(x) && ys.contains(y));
        // A goal's neighbours must not make it look reached.
        let is_shared_goal = is_goal
            && only.is_none()
            && tone.is_some_and(|tone| matches!(tone, Tone::Layer(_) | Tone::DeadEnd));
        let tone = tone.filter(|_| !is_shared_goal);
        let face = Face {
            tone: tone.unwrap_or(Tone::Mixed),
            symbol: tone
                .map_or(if is_goal { 'G' } else { ' ' }, |tone| cells::symbol(replay, tone)),
            number: only
                .filter(|_| app.stage.view.numbers && replay.method().is_some())
                .and_then(|state| cells::number(replay, state)),
            costs: None,
            parent: None,
            end: None,
            terrain: 1,
            is_crossed: false,
            is_selected: app.mode.cursor().is_some_and(holds),
        };
        pen.fill(grid.area_of(spot), face.tone);
        face.draw(pen, grid.area_of(spot));
    }
    rulers(pen, &grid, pots, area);
}

/// Numbers every level if each has a spot of its own, and otherwise just the ends.
fn rulers(pen: &mut Pen, grid: &StateGrid, pots: Pots, pane: Rect) {
    let ((a, b), style) = (pots.capacities(), pen.ink(Tone::Dim));
    let foot = Rect { y: grid.area.bottom(), ..line(grid.area, 0) };
    if grid.spots.0 == a + 1 && u32::from(grid.spot_size.0) > a.ilog10() + 1 {
        for level in 0..=a {
            let (spot, label) = (grid.area_of((level, 0)), level.to_string());
            let lead = usize::from(spot.width).saturating_sub(label.len()).div_ceil(2);
            pen.write(indent(Rect { y: foot.y, ..spot }, lead), &label, style);
        }
    } else {
        pen.write(foot, "0", style);
        pen.write_right(foot, &a.to_string(), style);
    }
    let top = grid.spots.1 - 1;
    for up in (0..=top).filter(|&up| b < 1000 && (top == b || up == 0 || up == top)) {
        let spot = grid.area_of((0, up));
        let beside =
            Rect::new(pane.x + 1, spot.y + (spot.height - 1) / 2, grid.area.x - pane.x - 2, 1);
        pen.write_right(beside, &(if up == top { b } else { up }).to_string(), style);
    }
    let axes = format!(" {} ", pen.lang().states_axes());
    if text::width(&axes) + 2 <= pane.width.into() {
        pen.write_centred(line(pane, usize::from(pane.height) - 1), &axes, style);
    }
}
