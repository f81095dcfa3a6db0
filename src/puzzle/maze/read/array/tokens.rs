//! Just enough of the syntax of C, Java, Python and JSON to see an array.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Open,
    Close,
    Comma,
    /// A number, a name or anything else.
    Item(&'a str),
}

/// The tokens of a text, each after its offset, without spaces and comments.
///
/// A string such as `"#.#"` is a row, so it comes out like `{#.#}`, one item a character.
#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    offset: usize,
    /// Inside a string, the offset of its closing quote.
    string_end: Option<usize>,
}

impl<'a> Tokens<'a> {
    pub fn starting_at(text: &'a str, offset: usize) -> Self {
        Self { text, offset, string_end: None }
    }

    fn take(&mut self, len: usize) -> &'a str {
        self.offset += len;
        &self.text[self.offset - len..self.offset]
    }

    fn skip_past(&mut self, end: &str) {
        let rest = &self.text[self.offset..];
        self.offset += rest.find(end).map_or(rest.len(), |index| index + end.len());
    }

    fn single(&mut self, token: Token<'a>) -> Token<'a> {
        self.offset += 1;
        token
    }

    /// A quote that does not close on its line is only an apostrophe.
    fn string(&mut self, quote: char) -> Token<'a> {
        let rest = &self.text[self.offset + 1..];
        match rest.find([quote, '\n']).filter(|&len| rest[len..].starts_with(quote)) {
            None => Token::Item(self.take(1)),
            Some(len) if rest[..len].chars().nth(1).is_none() => Token::Item(self.take(len + 2)),
            Some(len) => {
                self.string_end = Some(self.offset + 1 + len);
                self.single(Token::Open)
            }
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let offset = self.offset;
            if self.string_end.take_if(|end| *end == offset).is_some() {
                return Some((offset, self.single(Token::Close)));
            } else if self.string_end.is_some() {
                let len = self.text[offset..].chars().next()?.len_utf8();
                return Some((offset, Token::Item(self.take(len))));
            }
            let token = match self.text.as_bytes()[offset..] {
                [] => return None,
                [b' ' | b'\t' | b'\n' | b'\\', ..] => {
                    self.offset += 1;
                    continue;
                }
                [b'#', ..] | [b'/', b'/', ..] => {
                    self.skip_past("\n");
                    continue;
                }
                [b'/', b'*', ..] => {
                    self.offset += 2;
                    self.skip_past("*/");
                    continue;
                }
                [b'{' | b'[' | b'(', ..] => self.single(Token::Open),
                [b'}' | b']' | b')', ..] => self.single(Token::Close),
                [b',', ..] => self.single(Token::Comma),
                [quote @ (b'"' | b'\''), ..] => self.string(quote.into()),
                [_, ref rest @ ..] => {
                    let len = rest.iter().take_while(|&&byte| !ends_item(byte)).count();
                    Token::Item(self.take(1 + len))
                }
            };
            return Some((offset, token));
        }
    }
}

fn ends_item(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b',' | b'/' | b'#' | b'"')
        || matches!(byte, b'{' | b'[' | b'(' | b'}' | b']' | b')')
}
