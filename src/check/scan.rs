//! Finding the lines, the numbers and the states in a program's output.

use std::{borrow::Cow, iter, ops::Range};

use super::words::patterns;

/// A state as it was written. A state of two parts ends with a 0.
pub type Written = [i32; 3];

patterns! {
    COLOUR = r"\x1b\[[0-9;?]*[a-z]";
    JSON_KEY = r#""[a-z]+"\s*:"#;
    STATE = &r#"
          OPEN \s* PART ([,;\s]+ PART){1,3} ([,\s]+ ['"]?[a-z-]+['"]?)? [,\s]* CLOSE
        | \[ -?[0-9]+ \] \[ -?[0-9]+ \]
        | OPEN \s* (-?[0-9]+ \s* , OTHER | OTHER , \s* -?[0-9]+ \s*) CLOSE
        | WHOLE ((,WHOLE)+ | (,\sWHOLE)+)"#
        .replace("OPEN", r"[(\[{<]")
        .replace("CLOSE", r"[)\]}>]")
        .replace("PART", r#"(['"]?[a-z]{1,8}['"]?\s*[=:]\s*)? WHOLE"#)
        .replace("WHOLE", r"-?[0-9]+((\.[0-9]+)?e[+-]?[0-9]+ | \.0+\b)?")
        .replace("OTHER", r"[\x20-\x7e--[,()\[\]{}<>]]{0,8}");
    /// What follows the digits of a number that is not written as a whole one.
    INEXACT = r"^((\.[0-9]+)? e[+-]?[0-9]+ | \.0*[1-9][0-9]*)";
    EXPONENT = r"[0-9]e[+-]?[0-9]";
    FRACTION = r"[0-9]([:/][0-9] | \.0*[1-9])";
}

pub fn without_colours(text: &str) -> Cow<'_, str> {
    COLOUR.replace_all(text, "")
}

/// Each line, trimmed, with its number from 1. A field of `solve --json` is a line of its own.
pub fn lines(text: &str) -> impl Iterator<Item = (u32, &str)> {
    (1..).zip(text.lines()).flat_map(|(number, line)| {
        let is_json = line.starts_with('{') && line.contains("\"solved\"");
        let mut keys = is_json.then(|| JSON_KEY.find_iter(line));
        let mut from = Some(0);
        iter::from_fn(move || {
            let start = from?;
            from = keys.as_mut().and_then(Iterator::next).map(|key| key.start());
            Some((number, line[start..from.unwrap_or(line.len())].trim()))
        })
    })
}

pub fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// Whether one of [`numbers`] is written as a whole one. `1.5` and `1E+00` are not.
pub fn is_whole(number: &str) -> bool {
    !number.contains(['.', 'e', 'E'])
}

/// The numbers in some text, but for those that end a name, as in `pot1`. `3.0` is 3.
pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    iter::from_fn(move || {
        loop {
            let start = end + bytes[end..].iter().position(u8::is_ascii_digit)?;
            let digits =
                |from: usize| bytes[from..].iter().take_while(|it| it.is_ascii_digit()).count();
            let mut last = start + digits(start);
            if matches!(bytes.get(last), Some(b'.' | b'e' | b'E')) {
                last += INEXACT.find(&text[last..]).map_or(0, |found| found.end());
            }
            let zeros = bytes
                .get(last + 1..)
                .unwrap_or_default()
                .iter()
                .take_while(|&&it| it == b'0')
                .count();
            let is_point_zero = zeros > 0 && bytes[last] == b'.' && digits(last + 1) == zeros;
            end = if is_point_zero { last + 1 + zeros } else { last };
            match bytes[..start] {
                [.., letter] if letter.is_ascii_alphabetic() => {}
                [.., b'-'] => return Some(&text[start - 1..last]),
                _ => return Some(&text[start..last]),
            }
        }
    })
}

/// The first `arity` numbers, if there are that many, or up to `spare` more.
fn parse(text: &str, arity: usize, spare: usize) -> Option<Written> {
    let (mut numbers, mut state) = (numbers(text), [0; 3]);
    for part in &mut state[..arity] {
        *part = numbers.next()?.parse().ok()?;
    }
    numbers.nth(spare).is_none().then_some(state)
}

pub struct Found {
    pub span: Range<usize>,
    /// `None` for something such as `(1,x)`.
    pub state: Option<Written>,
}

/// The states in a line: in any brackets, with or without the textbook's `di`, or a bare `1,2`.
pub fn states(line: &str, arity: usize) -> impl Iterator<Item = Found> {
    STATE.find_iter(line).filter_map(move |found| {
        let (mut text, before) = (found.as_str(), &line[..found.start()]);
        // The dashes in `1,1-1,2--1,3` join cells, and are no signs.
        if before.ends_with(|c: char| c.is_ascii_digit() || ")]}-".contains(c)) {
            text = text.trim_start_matches('-');
        }
        let is_bracketed = text.starts_with(['(', '[', '{', '<']);
        let state = parse(text, arity, is_bracketed.into());
        let is_damaged = state.is_none()
            && (is_bracketed || EXPONENT.is_match(text))
            && text.matches(',').count() + 1 == arity;
        (state.is_some() || is_damaged).then(|| Found { span: found.range(), state })
    })
}

/// A state that is all the numbers in some text, as in `1 2` or `x=1 y=2`.
pub fn loose_state(text: &str, arity: usize) -> Option<Written> {
    parse(text, arity, 0).filter(|_| !FRACTION.is_match(text))
}

/// Whether a line would be a state such as `1 2`, but that it has a number such as `1E+00`.
pub fn is_scientific_state(line: &str, arity: usize) -> bool {
    EXPONENT.is_match(line)
        && line.split_whitespace().count() == arity
        && line.split_whitespace().all(|word| word.parse::<f64>().is_ok())
}
