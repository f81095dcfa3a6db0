//! Splits a line of a program into the parts that get a colour each.

use super::language::Syntax;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Plain,
    Keyword,
    Number,
    /// A string.
    Text,
    Comment,
}

/// No comment or string of a listing runs on to the next line, and no string has a quote in it.
pub(super) fn spans(mut line: &str, syntax: &Syntax) -> Vec<(Token, String)> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let [open, close] = &syntax.comment;
    let mut spans: Vec<(Token, String)> = Vec::new();
    while let Some(first) = line.chars().next() {
        let through = |from: usize, end: &str| {
            line[from..].find(end).map_or(line.len(), |at| from + at + end.len())
        };
        let word = &line[..line.find(|c| !is_word(c)).unwrap_or(line.len())];
        let (token, length) = match first {
            _ if line.starts_with(open) => (Token::Comment, through(open.len(), close)),
            '"' => (Token::Text, through(1, "\"")),
            '0'..='9' => (Token::Number, word.len()),
            _ if syntax.keywords.iter().any(|known| known == word) => (Token::Keyword, word.len()),
            _ => (Token::Plain, word.len().max(first.len_utf8())),
        };
        let (text, rest) = line.split_at(length);
        match spans.last_mut() {
            Some((last, so_far)) if *last == token => *so_far += text,
            _ => spans.push((token, text.into())),
        }
        line = rest;
    }
    spans
}

#[cfg(test)]
mod tests {
    use super::{Token::*, *};
    use crate::program::Language;

    fn check(language: Language, expected: &[(Token, &str)]) {
        let line: String = expected.iter().map(|span| span.1).collect();
        let expected: Vec<_> = expected.iter().map(|&(token, text)| (token, text.into())).collect();
        assert_eq!(spans(&line, language.syntax()), expected);
    }

    #[test]
    fn each_language_has_its_own_words_and_comments() {
        let c = [(Keyword, "if"), (Plain, " (def2 > "), (Number, "10"), (Plain, ") # ")];
        check(Language::C, &[&c[..], &[(Comment, "/* 是墙 if */"), (Plain, " iffy")]].concat());
        let python = [(Keyword, "def"), (Plain, " int("), (Text, "\"# 1\""), (Plain, ") ")];
        check(Language::Python, &[&python[..], &[(Comment, "# \"if\" */ 1")]].concat());
    }
}
