//! How one state looks, in the maze and in the grid of pots states alike.

use ratatui::layout::Rect;

use super::pen::{Pen, indent};
use crate::{
    app::{App, Tone},
    replay::{Mark, Replay},
    run::State,
    search::{Problem, bits::Bits},
};

/// The states that the mode picks out.
pub fn guide(app: &App, replay: &Replay) -> Bits {
    let (puzzle, states) = (replay.puzzle(), app.mode.guide(&app.stage));
    let mut guide =
        if states.is_empty() { Bits::default() } else { Bits::new(puzzle.state_count()) };
    for state in states {
        guide.insert(state as usize);
    }
    guide
}

/// The colour of a state that has been marked.
pub fn tone(replay: &Replay, guide: &Bits, state: State) -> Option<Tone> {
    match replay.mark(state) {
        mark if guide.contains(state as usize) && mark < Some(Mark::Fresh) => Some(Tone::Traced),
        Some(Mark::Explored) => {
            Some(Tone::Layer(replay.visit(state).map_or(0, |visit| visit.depth)))
        }
        mark => mark.map(Tone::from),
    }
}

/// What a student's program would hold for a state: its mark under a stack, its depth under a queue.
pub fn number(replay: &Replay, state: State) -> Option<String> {
    if replay.holds_path() {
        return Some(if replay.is_marked(state) { "-1" } else { "0" }.into());
    }
    replay.visit(state).map(|visit| visit.depth.to_string())
}

/// What to show in a cell.
pub struct Face {
    pub tone: Tone,
    pub symbol: char,
    pub number: Option<String>,
    /// `S` or `E`.
    pub letter: Option<char>,
    pub is_selected: bool,
}

impl Face {
    /// What matters most is drawn last, over anything that a small cell has no room for.
    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        let has_brackets = self.is_selected && area.width >= 3;
        let tone = if self.is_selected && !has_brackets { Tone::Cursor } else { self.tone };
        let (style, width) = (pen.patch(tone), usize::from(area.width));
        let (centre, middle) = (area.x + area.width / 2, area.y + (area.height - 1) / 2);
        pen.fill(area, tone);

        let is_bare = self.symbol == ' ' && self.number.is_none();
        if self.symbol != ' ' {
            pen.dot(centre, middle, self.symbol, style.bold());
        } else if tone == Tone::Cursor && self.tone == Tone::Wall {
            pen.tile(area, '#', style);
        }
        match self.letter {
            Some(letter) if is_bare || has_brackets => {
                pen.dot(centre, middle, letter, style.bold())
            }
            Some(letter) => pen.dot(area.x, area.y, letter, style.bold()),
            None => {}
        }
        if let Some(number) = &self.number {
            // A number too long for the cell keeps its last digits, which are the ones that differ.
            let shown = if number.len() > width {
                format!("…{}", &number[number.len() + 1 - width..])
            } else {
                number.clone()
            };
            let y = if self.symbol == ' ' { middle } else { (middle + 1).min(area.bottom() - 1) };
            let lead = (width / 2 + 1).saturating_sub(shown.chars().count());
            pen.write(indent(Rect { y, height: 1, ..area }, lead), &shown, style);
        }
        if has_brackets {
            pen.tile(Rect { width: 1, ..area }, '[', pen.patch(Tone::Cursor).bold());
            pen.tile(
                Rect { x: area.right() - 1, width: 1, ..area },
                ']',
                pen.patch(Tone::Cursor).bold(),
            );
        }
    }
}
