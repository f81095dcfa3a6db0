//! Reading the value of one flag.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::{choice::Choice, run::Parts};

/// Reads a [`Choice`], and lists its values in the help.
pub fn one_of<T: Choice>() -> impl TypedValueParser<Value = T> {
    let value = |choice: &T| {
        let value = PossibleValue::new(choice.name());
        if choice.help().is_empty() { value } else { value.help(choice.help()) }
    };
    PossibleValuesParser::new(T::ALL.iter().map(value))
        .map(|name| T::named(&name).unwrap_or(T::ALL[0]))
}

/// Two whole numbers, split by any of `separators`.
pub fn two_numbers(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

pub fn parse_pair(text: &str) -> Result<(usize, usize), &'static str> {
    two_numbers(text.trim_matches(['(', ')']), &[',', '，'])
        .ok_or("give two whole numbers from 0, such as 1,1")
}

/// A state, such as `1,1` or `(8,0,0)`.
pub fn parse_parts(text: &str) -> Result<Parts, &'static str> {
    Parts::read(text)
        .filter(|parts| !parts.0.is_empty())
        .ok_or("give whole numbers from 0, such as 1,1")
}
