//! How two finished searches compare.

use ratatui::layout::Rect;

use super::pen::{Pen, indent, line};
use crate::{
    app::{App, Tone},
    choice::Choice,
    replay::Replay,
    run::Solver,
    text::width,
};

pub fn draw(pen: &mut Pen, app: &App, area: Rect) {
    let lang = pen.lang();
    let best = app
        .stage
        .shortest
        .as_ref()
        .and_then(Solver::answer)
        .map(|route| route.cost(app.stage.puzzle()));
    let row = |replay: &Replay| {
        let (scene, answer) = (replay.scene(), replay.scene().answer.as_ref());
        let (shortest, tone) = match answer {
            None => (lang.score_no_answer(), Tone::Dim),
            Some(_) if best.is_none() => ("…".into(), Tone::Dim),
            Some(answer) if Some(answer.cost) == best => (lang.yes(), Tone::Path),
            Some(_) => (lang.no(), Tone::Refused),
        };
        let name = replay.method().map(|method| method.algo.name().to_owned()).unwrap_or_default();
        let moves = answer.map_or("-".into(), |answer| answer.moves.to_string());
        (
            [
                name,
                moves,
                replay.explored().to_string(),
                scene.counts.largest_frontier.to_string(),
                shortest,
            ],
            tone,
        )
    };
    let headings = [
        lang.score_title(),
        lang.score_moves(),
        lang.score_explored(),
        lang.score_frontier(),
        lang.score_shortest(),
    ];
    let rows: Vec<_> =
        [(headings, Tone::Dim)].into_iter().chain(app.lanes().iter().map(row)).collect();

    let widths: [usize; 5] = std::array::from_fn(|column| {
        rows.iter().map(|row| width(&row.0[column])).max().unwrap_or(0)
    });
    let spare = usize::from(area.width).saturating_sub(widths.iter().sum());
    let gap = (spare / 5).clamp(1, 8);
    for (index, (cells, tone)) in rows.iter().enumerate() {
        let mut rest = indent(line(area, index), spare.saturating_sub(4 * gap) / 2);
        for (column, (cell, columns)) in cells.iter().zip(widths).enumerate() {
            let style = match (index, column) {
                (0, _) => pen.ink(Tone::Dim),
                (_, 4) => pen.patch(*tone).bold(),
                _ => pen.ink(Tone::Text).bold(),
            };
            let slot = Rect { width: rest.width.min(columns as u16), ..rest };
            if column == 0 {
                pen.write(slot, cell, style);
            } else {
                pen.write_centred(slot, cell, style);
            }
            rest = indent(rest, columns + gap);
        }
    }
}
