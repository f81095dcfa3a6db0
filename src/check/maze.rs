//! Reading a maze answer: the cells of a path, from the start to an exit.

use super::verdict::{Claim, Fault, Verdict, says_no_solution};
use crate::{
    decode::excerpt,
    maze::{Cell, Maze, Tile},
    run::{Parts, Puzzle},
    search::{Event, Problem, Reason, bits::Bits},
};

const OPENERS: [char; 4] = ['(', '[', '{', '<'];
const CLOSERS: [char; 4] = [')', ']', '}', '>'];

pub fn follow(
    puzzle: &Puzzle,
    maze: &Maze,
    answer: &str,
    verdict: &mut Verdict,
) -> Result<Claim, Fault> {
    let mut cells = Vec::new();
    let reading = read(answer, &mut cells);
    let Some((first, rest)) = cells.split_first() else {
        return if says_no_solution(answer) {
            Ok(Claim::NoSolution)
        } else {
            Err(reading.err().unwrap_or(Fault::Empty))
        };
    };
    let mut here = puzzle.start();
    if *first != puzzle.parts(here) {
        let is_backwards = puzzle.state_at(&first.0).is_some_and(|state| puzzle.is_goal(state))
            && cells.last() == Some(&puzzle.parts(here));
        return Err(if is_backwards { Fault::Backwards } else { Fault::Begins(first.clone()) });
    }
    let mut visited = Bits::new(puzzle.state_count());
    visited.insert(here as usize);
    for cell in rest.iter().cloned() {
        let aimed = puzzle
            .actions()
            .iter()
            .find(|&&action| puzzle.parts(puzzle.target(here, action)) == cell);
        let &action = aimed.ok_or(if cell == puzzle.parts(here) {
            Fault::Repeated(cell.clone())
        } else {
            Fault::Jump(cell.clone())
        })?;
        let (target, reason) = match puzzle.apply(here, action) {
            Ok(next) if visited.insert(next as usize) => {
                verdict.route.0.push((action, next));
                here = next;
                continue;
            }
            Ok(next) => (next, Reason::Seen),
            Err(refusal) => refusal,
        };
        verdict.refused = Some(Event::reject(here, action, (target, reason)));
        return Err(match (reason, maze.tile(Cell(target))) {
            (Reason::Seen, _) => Fault::Repeated(cell),
            (_, Tile::Wall) => Fault::Wall(cell),
            (_, Tile::Outside) => Fault::Outside(cell),
            _ => Fault::Corner(cell),
        });
    }
    reading.map(|()| Claim::Solution)
}

/// Collects cells up to the first thing that is neither one nor a separator.
///
/// Lines of words before the cells are a heading, and those after them a footer.
fn read(answer: &str, cells: &mut Vec<Parts>) -> Result<(), Fault> {
    let mut stray = None;
    for (index, line) in answer.lines().enumerate() {
        let (before, line) = (cells.len(), without_label(line, cells.is_empty()));
        let Err(text) = read_line(line, cells) else {
            if let Some(fault) = stray.take().filter(|_| cells.len() > before) {
                cells.truncate(before);
                return Err(fault);
            }
            continue;
        };
        let fault = Fault::Unreadable { line: index + 1, text: excerpt(text) };
        let is_damaged = cells.len() > before || text.starts_with(OPENERS);
        if is_damaged {
            return Err(fault);
        } else if before > 0 {
            stray.get_or_insert(fault);
        }
    }
    Ok(())
}

/// Drops words that lead in to cells, as in "The path is (1,1) (1,2)" or "Step 2: (1,2)".
///
/// "Start: (1,1)" and "From (1,1) to (8,8)" only mention cells, so they are left to be skipped.
fn without_label(line: &str, is_first: bool) -> &str {
    let after_colon = line.rfind(':').map_or(0, |colon| colon + 1);
    let Some(bracket) = line[after_colon..].find(OPENERS) else { return line };
    let (label, rest) = line.split_at(after_colon + bracket);
    let mut cells = Vec::new();
    let is_list = read_line(rest, &mut cells).err().is_none_or(|stray| stray.starts_with(OPENERS));
    let is_numbered = label.contains(|c: char| c.is_ascii_digit());
    if is_list && (is_numbered || is_first && rest.matches(OPENERS).count() > 1) {
        rest
    } else {
        line
    }
}

/// Takes a cell in any brackets, with or without the textbooks' `di`; a bare `1,2`; or a line that
/// is just `1 2`.
fn read_line<'a>(line: &'a str, cells: &mut Vec<Parts>) -> Result<(), &'a str> {
    let numbers = |text: &str| -> Option<Vec<i32>> {
        text.split([',', ' ', '\t'])
            .filter(|word| !word.is_empty())
            .map(|word| word.parse().ok())
            .collect()
    };
    if let Some(&[row, col]) = numbers(line).as_deref() {
        cells.push(Parts(vec![row, col]));
        return Ok(());
    }
    // Like `str::find` on a tail of the line, but a minus sign counts as a digit.
    let find = |tail: &str, test: fn(char) -> bool| {
        let offset = line.len() - tail.len();
        let mut marks = tail.char_indices();
        marks
            .find(|&(at, c)| test(if is_sign(line, offset + at) { '0' } else { c }))
            .map(|(at, _)| at)
    };
    let mut rest = line;
    loop {
        rest = &rest[find(rest, |c| c != ',' && !is_separator(c)).unwrap_or(rest.len())..];
        if let Some(after_arrow) = rest.strip_prefix("<-") {
            rest = after_arrow;
            continue;
        } else if rest.is_empty() {
            return Ok(());
        }
        let inside = rest.trim_start_matches(|c| c == ' ' || OPENERS.contains(&c));
        let is_bare = inside.len() == rest.len();
        let end = if is_bare {
            find(inside, |c| c == '<' || is_separator(c)).or(Some(inside.len()))
        } else {
            inside.find(CLOSERS)
        };
        let (cell, after) = inside.split_at(end.unwrap_or(0));
        match numbers(cell).as_deref() {
            Some(&[row, col]) => cells.push(Parts(vec![row, col])),
            Some(&[row, col, _]) if !is_bare => cells.push(Parts(vec![row, col])),
            _ => return Err(rest.split_inclusive(CLOSERS).next().unwrap_or(rest)),
        }
        rest = after;
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ";.-=→←⇒—".contains(c) || CLOSERS.contains(&c)
}

/// Tells the minus of `1,1 -> -1,1` from the dashes that join cells in `1,1-1,2--1,3`.
fn is_sign(line: &str, at: usize) -> bool {
    let (before, after) = line.split_at(at);
    after.strip_prefix('-').is_some_and(|number| number.starts_with(|c: char| c.is_ascii_digit()))
        && !before.ends_with(|c: char| c.is_ascii_digit() || ")]}-".contains(c))
}
