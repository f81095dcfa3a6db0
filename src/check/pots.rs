//! Reading a pots answer: a count, then the operations.

use super::verdict::{Claim, Fault, says_no_solution};
use crate::{
    decode::excerpt,
    run::{Move, Puzzle, Route},
    search::Problem,
};

pub fn follow(puzzle: &Puzzle, answer: &str, route: &mut Route) -> Result<Claim, Fault> {
    let operation = |word: &str| -> Option<Move> {
        let word: String = word.split_whitespace().collect();
        puzzle
            .actions()
            .iter()
            .copied()
            .find(|&action| puzzle.action_name(action).eq_ignore_ascii_case(&word))
    };
    let is_count = |word: &str| {
        !word.is_empty() && word.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit())
    };
    let mut lines: Vec<&str> = answer
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with("```"))
        .collect();
    let has_operations = |line: &str| words(line).any(|word| operation(word).is_some());
    if says_no_solution(answer) && !lines.iter().any(|line| has_operations(line)) {
        return Ok(Claim::NoSolution);
    }

    // A heading is dropped, but not the count that it may end with, as in "Steps: 6".
    let is_bare_count = |line: &str| {
        words(line).next().is_some_and(is_count)
            && words(line).skip(1).all(|word| operation(word).is_some())
    };
    let mut count = None;
    if let Some(&heading) =
        lines.first().filter(|line| !is_bare_count(line) && !has_operations(line))
    {
        lines.remove(0);
        if !lines.first().is_some_and(|line| is_bare_count(line)) {
            count = heading.rsplit(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
        }
    }
    let mut words = lines.iter().flat_map(|line| words(line)).peekable();
    let count = count.or_else(|| words.next_if(|word| is_count(word)));
    let words: Vec<&str> = words.collect();

    for action in words.iter().map_while(|word| operation(word)) {
        route.0.push((action, puzzle.target(route.end(puzzle), action)));
    }
    let Some(said) = count else {
        return Err(if words.is_empty() { Fault::Empty } else { Fault::NoCount });
    };
    // Words after the promised operations are the console's, such as "Press any key".
    let is_complete = said.parse() == Ok(route.moves());
    let listed = if is_complete {
        words.iter().rposition(|word| word.contains('(')).map_or(0, |last| last + 1)
    } else {
        words.len()
    };
    if !is_complete && said.parse() != Ok(listed) {
        return Err(Fault::Count { said: excerpt(said), listed });
    }
    words[..listed]
        .get(route.moves())
        .map_or(Ok(Claim::Solution), |word| Err(Fault::Unknown(excerpt(word))))
}

/// A leading count, then whatever ends at each closing bracket, less any label such as "Step 1:"
/// and any state such as "(0,5)".
fn words(line: &str) -> impl Iterator<Item = &str> {
    let count = line
        .split_whitespace()
        .next()
        .filter(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
    let pieces = line[count.map_or(0, str::len)..].split_inclusive(')').map(|piece| {
        let name = &piece[..piece.find('(').unwrap_or(0)];
        piece[name.rfind([':', '.']).map_or(0, |label| label + 1)..]
            .trim_start_matches([' ', '\t', ',', ';', '→', '-', '>'])
            .trim()
    });
    count.into_iter().chain(pieces.filter(|word| !word.is_empty() && !word.starts_with('(')))
}
