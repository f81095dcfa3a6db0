//! The program's variables once this step's line has run, with the changed ones picked out.

use ratatui::layout::Rect;

use super::pen::{Pen, indent, line};
use crate::{
    app::{App, Tone},
    program::Var,
    replay::Replay,
    text::width,
};

pub fn draw(pen: &mut Pen, app: &App, replay: &Replay, area: Rect) {
    let inner = pen.frame(area, &pen.lang().pane_variables());
    let Some(moment) = app.program(replay).and_then(|program| program.at(replay)) else {
        return pen.sentences(inner, &[pen.lang().no_variables()], Tone::Text);
    };
    let mut vars = moment.vars;
    if inner.height >= 7 {
        return table(pen, replay, &vars, indent(inner, 1));
    }
    // What does not fit gives way, the unchanged first.
    while flow(&vars, inner).last().is_some_and(|place| place.is_empty()) {
        vars.remove(vars.iter().rposition(|var| !var.is_changed).unwrap_or(vars.len() - 1));
    }
    for (var, place) in vars.iter().zip(flow(&vars, inner)) {
        let rest = pen.say(place, &format!("{}=", var.name), Tone::Dim);
        value(pen, var, rest);
    }
}

fn table(pen: &mut Pen, replay: &Replay, vars: &[Var], area: Rect) {
    for (index, var) in vars.iter().enumerate() {
        let row = line(area, index);
        pen.say(row, &var.name, Tone::Text);
        let rest = value(pen, var, indent(row, width(&var.name).max(15) + 2));
        if let Some(action) = var.action {
            pen.say(
                indent(rest, 2),
                &pen.lang().move_with_arrow(replay.puzzle(), action),
                Tone::Dim,
            );
        }
    }
}

fn value(pen: &mut Pen, var: &Var, area: Rect) -> Rect {
    let style = if var.is_changed { pen.patch(Tone::Subject).bold() } else { pen.ink(Tone::Text) };
    pen.write(area, &var.shown, style)
}

/// A place for each variable, as words fill lines. Those past the last line are empty.
fn flow(vars: &[Var], area: Rect) -> Vec<Rect> {
    let (mut row, mut column, gap) = (0, 0, if area.width < 34 { 1 } else { 3 });
    let place = |var: &Var| {
        let length = width(&var.name) + 1 + width(&var.shown);
        if column > 0 && column + length > area.width.into() {
            (row, column) = (row + 1, 0);
        }
        column += length + gap;
        indent(line(area, row), column - length - gap)
    };
    vars.iter().map(place).collect()
}
