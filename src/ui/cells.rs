//! How one state looks, in the maze and in the grid of pots states alike.

use ratatui::layout::Rect;

use super::{
    pen::{Pen, indent, line},
    theme::Tone,
};
use crate::{
    app::stage::{Mode, Stage},
    replay::{Mark, Replay},
    run::{Move, Puzzle, State},
    search::{Problem, bits::Bits},
};

/// States that the mode picks out: the selected state's ancestors, or a better way than the player's.
pub fn guide(stage: &Stage, replay: &Replay) -> Bits {
    let puzzle = replay.puzzle();
    let states: Vec<State> = match &stage.mode {
        Mode::Inspect(state) => replay.ancestry(*state).collect(),
        Mode::Hand(hand) if hand.is_done() => {
            let better =
                stage.shortest().filter(|best| best.cost(puzzle) < hand.route.cost(puzzle));
            let states = better.into_iter().flat_map(|best| best.states(puzzle));
            states.filter(|&state| replay.mark(state).is_none()).collect()
        }
        Mode::Hand(hand) => {
            hand.hint.iter().flatten().filter_map(|way| Some(way.0.first()?.1)).collect()
        }
        _ => Vec::new(),
    };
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

/// The symbol for a direction, or for an operation its number.
pub fn arrow(puzzle: &Puzzle, action: Move) -> char {
    match puzzle.maze() {
        Some(maze) => {
            ['▲', '▶', '▼', '◀', '↗', '↘', '↙', '↖'][maze.actions()[usize::from(action)] as usize]
        }
        None => char::from(b'1' + action),
    }
}

/// What a student's program would hold for a state: its mark under a stack, its depth under a queue.
pub fn number(replay: &Replay, state: State) -> Option<String> {
    if replay.uses_stack() {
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
    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        let tone = if self.is_selected && area.width < 3 { Tone::Cursor } else { self.tone };
        let style = pen.patch(tone);
        let bold = style.bold();
        pen.fill(area, tone);
        let (middle, centre) =
            (line(area, usize::from((area.height - 1) / 2)), area.x + area.width / 2);
        let has_symbol = self.symbol != ' ';
        if let Some(number) = &self.number {
            let width = usize::from(area.width);
            // A number too long for the cell keeps its last digits, which are the ones that differ.
            let shown = if number.len() > width {
                format!("…{}", &number[number.len() + 1 - width..])
            } else {
                number.clone()
            };
            let below = line(
                area,
                usize::from(area.height / 2 + area.height % 2).min(usize::from(area.height) - 1),
            );
            let target = if area.height > 1 && has_symbol { below } else { middle };
            pen.write(indent(target, (width - shown.chars().count()).div_ceil(2)), &shown, style);
        }
        if has_symbol && (self.number.is_none() || area.height > 1) {
            pen.dot(centre, middle.y, self.symbol, bold);
        }
        match self.letter {
            Some(letter) if !has_symbol && self.number.is_none() => {
                pen.dot(centre, middle.y, letter, bold)
            }
            Some(letter)
                if area.width > 1
                    && (area.height > 1
                        || self.number.as_ref().is_none_or(|n| n.len() < area.width.into())) =>
            {
                pen.dot(area.x, area.y, letter, bold);
            }
            _ => {}
        }
        if self.is_selected && area.width >= 3 {
            pen.tile(Rect { width: 1, ..area }, '[', pen.patch(Tone::Cursor).bold());
            pen.tile(
                Rect { x: area.right() - 1, width: 1, ..area },
                ']',
                pen.patch(Tone::Cursor).bold(),
            );
            if let (Some(letter), None) = (self.letter, &self.number) {
                pen.dot(centre, middle.y, letter, bold);
            }
        } else if self.is_selected && self.tone == Tone::Wall {
            pen.tile(area, '#', bold);
        }
    }
}
