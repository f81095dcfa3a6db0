//! Reads code a word or a sign at a time, passing over spaces.

#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a str);

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Each name in some code, after its offset, with a cursor just past it.
pub fn names(code: &str) -> impl Iterator<Item = (usize, &str, Cursor<'_>)> {
    let mut rest = Cursor(code);
    std::iter::from_fn(move || {
        rest.0 = rest.0.trim_start_matches(|c: char| !c.is_alphabetic() && c != '_');
        let offset = code.len() - rest.0.len();
        Some((offset, rest.word()?, rest))
    })
}

impl<'a> Cursor<'a> {
    /// Takes the next character if it is one of these.
    pub fn eat(&mut self, signs: &str) -> bool {
        let rest = self.0.trim_ascii_start().strip_prefix(|c| signs.contains(c));
        self.0 = rest.unwrap_or(self.0);
        rest.is_some()
    }

    pub fn sees(mut self, signs: &str) -> bool {
        self.eat(signs)
    }

    /// A name or a number.
    pub fn word(&mut self) -> Option<&'a str> {
        let text = self.0.trim_ascii_start();
        let (word, rest) = text.split_at(text.find(|c| !is_in_word(c)).unwrap_or(text.len()));
        (!word.is_empty()).then(|| {
            self.0 = rest;
            word
        })
    }

    pub fn number(&mut self) -> Option<usize> {
        self.word()?.parse().ok()
    }

    /// Whether the statement or the line is over.
    pub fn is_done(self) -> bool {
        self.0.trim_start_matches([' ', '\t']).chars().next().is_none_or(|c| "\n;".contains(c))
    }
}
