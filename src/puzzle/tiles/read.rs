//! Boards as people write them.

use super::frame::{Frame, Tray};
use crate::{
    decode::excerpt,
    puzzle::maze::{Direction, Order},
};

/// Far more than two boards and their titles take.
pub const MAX_INPUT: usize = 1 << 20;

/// What may stand for the blank, besides 0.
const BLANKS: [char; 5] = ['_', '-', '.', 'x', 'X'];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error("there is no board; give its tiles row by row with 0 for the blank, such as 724506831")]
    Empty,
    #[error("line {line}: `{word}` is not a tile; give numbers, with 0, _, - or . for the blank")]
    Word { line: usize, word: String },
    #[error("there are {0} numbers; give one board from 2x2 to 4x4, and perhaps its goal after it")]
    Count(usize),
    #[error("{board}{faults}; a {}x{} board has each of 1 to {} once, and a blank", .frame.rows, .frame.cols, .frame.places() - 1)]
    Tiles { board: &'static str, faults: String, frame: Frame },
    #[error("line {0}: this row has too many tiles or too few; give the same number in each")]
    Ragged(usize),
}

/// A board, and the goal if one is written with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boards {
    pub frame: Frame,
    pub start: Tray,
    pub goal: Option<Tray>,
}

#[derive(Clone, PartialEq)]
struct TileRow {
    line: usize,
    tiles: Vec<i32>,
}

pub fn boards(text: &str) -> Result<Boards, BoardError> {
    let rows = rows(text)?;
    let plain = without_size(&rows, None);
    // A first line of one or two numbers may be the size, which the goal may repeat.
    let size = rows.first().and_then(|first| match first.tiles[..] {
        [side] => Frame::new(side as usize, side as usize),
        [down, across] => Frame::new(down as usize, across as usize),
        _ => None,
    });
    let boards = match size.filter(|_| plain.is_err() && rows.len() > 1) {
        Some(frame) => {
            let is_size =
                |row: &&TileRow| row.tiles == rows[0].tiles && frame.cols != row.tiles.len();
            let rest: Vec<_> = rows[1..].iter().filter(|row| !is_size(row)).cloned().collect();
            let count: usize = rest.iter().map(|row| row.tiles.len()).sum();
            if count + 1 >= frame.places() { without_size(&rest, Some(frame)) } else { plain }
        }
        None => plain,
    }?;
    Ok(match boards.goal.filter(|_| names_goal_first(text)) {
        Some(second) => Boards { start: second, goal: Some(boards.start), ..boards },
        None => boards,
    })
}

/// One board whose shape is known.
pub fn board_in(text: &str, frame: Frame) -> Result<Tray, BoardError> {
    tray(&flat(&rows(text)?), frame)
}

/// Says which tiles are wrong, unless each is there once.
pub fn tray(tiles: &[i32], frame: Frame) -> Result<Tray, BoardError> {
    let (wanted, mut faults) = (0..frame.places() as i32, Vec::new());
    let name = |tile| if tile == 0 { "the blank".into() } else { format!("tile {tile}") };
    faults.extend(
        tiles.iter().find(|tile| !wanted.contains(tile)).map(|it| format!("there is no tile {it}")),
    );
    let count = |tile| tiles.iter().filter(|&&other| other == tile).count();
    faults.extend(wanted.clone().filter(|&it| count(it) > 1).map(|it| name(it) + " is doubled"));
    faults.extend(wanted.filter(|&it| count(it) == 0).map(|it| name(it) + " is missing"));
    match faults.len() {
        0 => Ok(Tray::of(tiles.iter().map(|&tile| tile as u8))),
        count => {
            Err(BoardError::Tiles { board: "", faults: faults[..count.min(4)].join(", "), frame })
        }
    }
}

fn flat(rows: &[TileRow]) -> Vec<i32> {
    rows.iter().flat_map(|row| row.tiles.iter().copied()).collect()
}

fn without_size(rows: &[TileRow], frame: Option<Frame>) -> Result<Boards, BoardError> {
    let tiles = flat(rows);
    let greatest = *tiles.iter().max().ok_or(BoardError::Empty)? as usize;
    let blanks = tiles.iter().filter(|&&tile| tile == 0).count();
    let is_pair = match frame {
        Some(frame) => 2 * tiles.len() > 3 * frame.places(),
        None => {
            tiles.len() > 17 || tiles.len() >= 7 && blanks > 1 && 2 * greatest <= tiles.len() + 1
        }
    };
    if tiles.len() > 33 || is_pair && blanks > 2 {
        return Err(BoardError::Count(tiles.len()));
    }
    // The goal begins at the line that is nearest the middle, or else in the middle of the only line.
    let before = |row: usize| rows[..row].iter().map(|row| row.tiles.len()).sum::<usize>();
    let middle = (1..rows.len()).min_by_key(|&row| (2 * before(row)).abs_diff(tiles.len()));
    let (own, count) = match (is_pair, middle) {
        (false, _) => (rows, tiles.len()),
        (true, Some(row)) => (&rows[..row], before(row)),
        (true, None) => (rows, tiles.len() / 2),
    };
    let frame = frame.unwrap_or_else(|| shape(own, count));
    let start = tray(&tiles[..count], frame)?;
    let in_goal = |error| match error {
        BoardError::Tiles { faults, .. } => {
            BoardError::Tiles { board: "in the goal, ", faults, frame }
        }
        other => other,
    };
    let goal = is_pair.then(|| tray(&tiles[count..], frame).map_err(in_goal)).transpose()?;
    match rows.iter().find(|row| row.tiles.len() % frame.cols > 0 && row.tiles.len() > 1) {
        Some(row) => Err(BoardError::Ragged(row.line)),
        None => Ok(Boards { frame, start, goal }),
    }
}

/// That of the rows, if they have one, and otherwise the square that is nearest to so many tiles.
fn shape(rows: &[TileRow], count: usize) -> Frame {
    let is_even = rows.iter().all(|row| row.tiles.len() == rows[0].tiles.len());
    let side = if count <= 5 {
        2
    } else if count <= 12 {
        3
    } else {
        4
    };
    let written = Frame::new(rows.len(), rows[0].tiles.len()).filter(|_| is_even);
    written.unwrap_or(Frame { rows: side, cols: side })
}

fn names_goal_first(text: &str) -> bool {
    let text = text.to_lowercase();
    let first = |words: &[&str]| words.iter().filter_map(|word| text.find(word)).min();
    let [goal, start] =
        [&["goal", "target", "目标"][..], &["start", "initial", "初始", "起始"]].map(first);
    // A title may speak of both, so a board must stand between them.
    goal.zip(start)
        .and_then(|(goal, start)| text.get(goal..start))
        .is_some_and(|between| rows(between).is_ok_and(|rows| without_size(&rows, None).is_ok()))
}

/// The lines that hold tiles. Titles and comments are passed over, and so is a label before a board.
fn rows(text: &str) -> Result<Vec<TileRow>, BoardError> {
    let mut lines = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let text =
            text.split('#').next().unwrap_or_default().split("//").next().unwrap_or_default();
        let (label, text) = text.rsplit_once([':', '=', '：']).unwrap_or(("", text));
        for piece in text.split(['/', ']']) {
            let words = words(piece);
            let strays: Vec<_> = words.iter().filter(|word| !word.chars().all(is_tile)).collect();
            match strays[..] {
                _ if !piece.contains(|c: char| c.is_ascii_digit()) => {}
                // Such as `moves: 26`, which is a note and no row.
                [] if !label.is_empty() && words.len() == 1 && words[0].len() < 3 => {}
                [] => lines.push((line, words)),
                [stray] if words.len() > 2 && stray.chars().count() < 3 => {
                    return Err(BoardError::Word { line, word: excerpt(stray) });
                }
                _ => {}
            }
        }
    }
    // Tiles are run together where a word is too long to be one, or is all that each row has.
    let is_packed = lines.len() > 1
        && lines.iter().skip(1).all(|(_, words)| words.len() == 1 && words[0].len() > 1);
    let row = |(line, words): (usize, Vec<&str>)| {
        let mut tiles = Vec::new();
        for word in words {
            if word.len() > 2 || is_packed || word.len() == 1 {
                tiles.extend(word.chars().map(|c| c.to_digit(10).unwrap_or(0) as i32));
            } else {
                let blank = word.chars().all(|c| BLANKS.contains(&c)).then_some(0);
                let tile = word.parse().ok().filter(|_| !word.starts_with('-')).or(blank);
                tiles.push(tile.ok_or_else(|| BoardError::Word { line, word: excerpt(word) })?);
            }
        }
        Ok(TileRow { line, tiles })
    };
    lines.into_iter().map(row).collect()
}

fn is_tile(c: char) -> bool {
    c.is_ascii_digit() || BLANKS.contains(&c)
}

fn words(text: &str) -> Vec<&str> {
    // A size such as 3x3 or 3 x 3.
    let sides: Vec<_> = text.split(['x', 'X', '×', '*']).map(str::trim).collect();
    if sides.len() == 2 && sides[0] == sides[1] && sides[0].len() == 1 {
        return sides;
    }
    let is_gap = |c: char| !c.is_alphanumeric() && !BLANKS.contains(&c);
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    // A spreadsheet may write 7 as 7.0, which cannot be a row, since it would have two blanks.
    words.map(|word| word.strip_suffix(".0").filter(|it| !it.is_empty()).unwrap_or(word)).collect()
}

/// The order in which the blank's moves are tried.
pub fn order(text: &str) -> Result<[Direction; 4], &'static str> {
    let order = text.parse::<Order>().ok().filter(|order| !order.has_diagonals);
    let straight = order.and_then(|order| order.directions[..4].try_into().ok());
    straight.ok_or("give the blank's four moves in order, such as udlr")
}
