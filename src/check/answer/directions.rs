//! Reading a path as directions: letters, words or arrows.

use std::mem;

use super::proposal::{Moves, Offer, Proposal, Trust};
use crate::{
    check::{
        verdict::{Fault, Form},
        words::{has_words, is_debugging, patterns},
    },
    decode::excerpt,
    maze::{Direction, Maze},
    run::{Move, Puzzle},
    search::Problem,
};

patterns! {
    /// What may come before a line's directions: a label, or a step's number.
    LABEL = r"^(.*[:=] | [0-9]+[.)] | step\s*[0-9]+ | (the\s)?(path|route|moves)(\sis)?\s)";
    /// A line of directions, and nothing else.
    DIRECTIONS = r#"^( [\s,;.'"\[\]()>|→←↑↓↗↘↙↖上下左右东南西北向往走。-]
        | \b( [udlr]+ | [nesw]+ | go | move | then | and
            | (up|down|north|south)?_?(left|right|east|west) | up | down | north | south )\b )+$"#;
    WORD = r"(up|down|north|south)[_-]?(left|right|east|west) | [a-z]+ | [上下左右东南西北]+";
    PART = r"up|down|left|right|north|south|east|west|.";
}

/// Each direction's symbols, in the order of [`Direction::ALL`]. A word goes by its first letter.
const SYMBOLS: [&str; 8] = ["un上北↑", "re右东→", "ds下南↓", "lw左西←", "↗", "↘", "↙", "↖"];

fn direction(symbol: char) -> Option<Direction> {
    let place = SYMBOLS.iter().position(|symbols| symbols.contains(symbol.to_ascii_lowercase()));
    place.map(|place| Direction::ALL[place])
}

/// The directions in one word: `RRD` is three, and `up-left` is one.
fn in_word(word: &str, has_diagonals: bool) -> Box<dyn Iterator<Item = Direction> + '_> {
    if ["go", "move", "then", "and"].iter().any(|filler| filler.eq_ignore_ascii_case(word)) {
        return Box::new([].into_iter());
    }
    let parts = || PART.find_iter(word).filter_map(|part| direction(part.as_str().chars().next()?));
    let is_spelt = word.is_ascii() && word.len() > 2;
    if let [first, second] = parts().take(3).collect::<Vec<_>>()[..]
        && (has_diagonals || is_spelt && !word.contains('-'))
    {
        let sum = (first.delta().0 + second.delta().0, first.delta().1 + second.delta().1);
        if let Some(diagonal) = Direction::ALL.into_iter().find(|way| way.delta() == sum) {
            return Box::new([diagonal].into_iter());
        }
    }
    Box::new(parts())
}

pub fn read<'a>(
    puzzle: &Puzzle,
    maze: &Maze,
    lines: impl Iterator<Item = (u32, &'a str)>,
    offer: Offer<'_>,
) {
    let (mut moves, mut here, mut has_letters) = (Vec::new(), puzzle.start(), false);
    let mut total = 0;
    let mut propose = |moves: Vec<(Move, u32)>, has_letters: bool, trouble| {
        // Arrows may only be decoration, and a letter or two may be anything.
        total += moves.len();
        let trust = if has_letters && total > 2 { Trust::Sure } else { Trust::Slight };
        offer(Proposal { moves: Moves::Actions(moves), form: Form::Directions, trust, trouble });
    };
    for (number, line) in lines {
        let (label, line) = line.split_at(LABEL.find(line).map_or(0, |label| label.end()));
        if !DIRECTIONS.is_match(line) || is_debugging(label) {
            continue;
        }
        // Between words, an arrow is only a separator.
        let is_worded = has_words(line);
        let words = WORD.find_iter(line).flat_map(|it| in_word(it.as_str(), maze.has_diagonals()));
        let arrows = line.chars().take_while(|_| !is_worded).filter_map(direction);
        let mut ways = words.chain(arrows).enumerate().peekable();
        while let Some((place, way)) = ways.next() {
            if place == 0 && ways.peek().is_some() && !moves.is_empty() && puzzle.is_goal(here) {
                propose(mem::take(&mut moves), has_letters, None);
                here = puzzle.start();
            }
            has_letters |= is_worded;
            let Some(action) = maze.move_towards(way) else {
                let unknown = Fault::Unknown(excerpt(way.name()));
                return propose(moves, has_letters, Some((unknown, Some(number))));
            };
            moves.push((action, number));
            here = puzzle.target(here, action);
            // So long a path has gone wrong already.
            if moves.len() > puzzle.state_count() {
                return propose(moves, has_letters, None);
            }
        }
    }
    if !moves.is_empty() {
        propose(moves, has_letters, None);
    }
}
