//! A slide's Markdown, as lines of a given width.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::fit::{EMPHASIS, width, wrap};
use crate::decode::printable;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Face {
    #[default]
    Plain,
    Heading,
    Strong,
    Italic,
    Code,
    /// Bullets, rules and the like.
    Faint,
}

const GLUE: char = '\u{e000}';

/// Each character with its face.
pub type Line = Vec<(char, Face)>;

pub fn words(line: &[(char, Face)]) -> String {
    line.iter().map(|&(character, _)| character).collect()
}

fn faced(text: &str, face: Face) -> Line {
    let text = printable(&text.replace('\t', "    ").replace(GLUE, ""));
    text.replace(EMPHASIS[0], "[").replace(EMPHASIS[1], "]").chars().map(|c| (c, face)).collect()
}

pub fn lines(markdown: &str, columns: usize) -> Vec<Line> {
    let mut page = Page { columns, ..Page::default() };
    let markdown = glued(&unindented(markdown));
    Parser::new_ext(&markdown, Options::ENABLE_TABLES).for_each(|event| page.take(event));
    page.lines.pop_if(|line| line.is_empty());
    page.lines
}

/// Text in a TOML string is often indented as a whole, which Markdown would take for code. If
/// nothing in it looks like Markdown, it is code.
fn unindented(markdown: &str) -> String {
    let filled = || markdown.lines().filter(|line| !line.trim().is_empty());
    let indent = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let marks = ["- ", "* ", "1. ", "# ", "## ", "```", "~~~", "| ", "> ", "**"];
    let is_marked = |line: &str| marks.iter().any(|mark| line.trim_start().starts_with(mark));
    let common = filled().map(indent).min().filter(|_| filled().any(is_marked)).unwrap_or(0);
    markdown.lines().flat_map(|line| [&line[common.min(indent(line))..], "\n"]).collect()
}

/// Markdown sees no emphasis in `**注意：**栈`, where no space follows the punctuation. So `GLUE`,
/// which it takes for a letter, goes between an asterisk and any sign beyond ASCII.
fn glued(markdown: &str) -> String {
    let is_sign = |c: char| !c.is_ascii() && !c.is_alphanumeric() && !c.is_whitespace();
    let pairs = markdown.chars().zip(markdown.chars().skip(1).chain([' ']));
    let glue =
        |(one, next)| (one == '*' && is_sign(next) || next == '*' && is_sign(one)).then_some(GLUE);
    pairs.flat_map(|pair| [Some(pair.0), glue(pair)]).flatten().collect()
}

#[derive(Default)]
struct Page {
    columns: usize,
    lines: Vec<Line>,
    /// What has been read of a paragraph, a line of code or a table's cell.
    text: Line,
    faces: Vec<Face>,
    /// What stands before a line, for each list item or quotation that it is in.
    margins: Vec<String>,
    /// The next number of each list that is open, if it has numbers.
    lists: Vec<Option<u64>>,
    links: Vec<String>,
    table: Vec<Vec<Line>>,
    keeps_lines: bool,
    is_in_comment: bool,
}

impl Page {
    fn take(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => self.close(tag),
            // A comment is for the teacher alone.
            Event::Html(text) | Event::InlineHtml(text)
                if self.is_in_comment || text.trim_start().starts_with("<!--") =>
            {
                let after = text.split_once("-->").map(|(_, after)| after.trim());
                self.is_in_comment = after.is_none();
                self.write(after.unwrap_or_default());
            }
            Event::InlineHtml(tag) if ["<br>", "<br/>", "<br />"].contains(&&*tag) => {
                if self.table.is_empty() { self.flush() } else { self.write(" ") }
            }
            // What else looks like HTML is more likely `vector<int>`.
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                for line in text.split_inclusive('\n') {
                    self.write(line.trim_end_matches(['\r', '\n']));
                    match (line.ends_with('\n'), self.keeps_lines) {
                        (true, true) => self.break_line(),
                        (true, false) => self.write(" "),
                        _ => {}
                    }
                }
            }
            Event::Code(code) => self.text.extend(faced(&code, Face::Code)),
            // Chinese has no spaces between words.
            Event::SoftBreak if self.text.last().is_some_and(|it| width(&words(&[*it])) > 1) => {}
            Event::SoftBreak => self.write(" "),
            Event::HardBreak => self.flush(),
            Event::Rule => {
                self.begin_block();
                self.text = faced(&"─".repeat(self.room().min(40)), Face::Faint);
                self.flush();
            }
            _ => {}
        }
    }

    fn open(&mut self, tag: Tag) {
        match tag {
            Tag::Emphasis => self.faces.push(Face::Italic),
            Tag::Strong => self.faces.push(Face::Strong),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.links.push(dest_url.into_string())
            }
            Tag::TableHead => {
                self.faces.push(Face::Strong);
                self.table.push(Vec::new());
            }
            Tag::TableRow => self.table.push(Vec::new()),
            Tag::TableCell => {}
            Tag::Item => {
                let number = self.lists.last_mut().and_then(Option::as_mut);
                self.margins.push(number.map_or("• ".into(), |number| {
                    *number += 1;
                    format!("{}. ", *number - 1)
                }));
            }
            block => {
                self.begin_block();
                match block {
                    Tag::Heading { .. } => self.faces.push(Face::Heading),
                    Tag::List(first) => self.lists.push(first),
                    Tag::BlockQuote(_) => self.margins.push("│ ".into()),
                    Tag::CodeBlock(_) => self.faces.push(Face::Code),
                    _ => {}
                }
                self.keeps_lines = matches!(block, Tag::CodeBlock(_) | Tag::HtmlBlock);
            }
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis | TagEnd::Strong | TagEnd::TableHead => drop(self.faces.pop()),
            TagEnd::Link | TagEnd::Image => {
                let address = self.links.pop().filter(|it| !words(&self.text).ends_with(it));
                self.text
                    .extend(address.iter().flat_map(|it| faced(&format!(" ({it})"), Face::Faint)));
            }
            TagEnd::TableCell => {
                let cell = std::mem::take(&mut self.text);
                self.table.last_mut().into_iter().for_each(|row| row.push(cell.clone()));
            }
            TagEnd::Table => self.lay_table(),
            block => {
                self.flush();
                self.keeps_lines = false;
                match block {
                    TagEnd::Heading(_) | TagEnd::CodeBlock => drop(self.faces.pop()),
                    TagEnd::List(_) => drop(self.lists.pop()),
                    TagEnd::Item | TagEnd::BlockQuote(_) => drop(self.margins.pop()),
                    _ => {}
                }
            }
        }
    }

    fn write(&mut self, text: &str) {
        self.text.extend(faced(text, self.faces.last().copied().unwrap_or_default()));
    }

    /// Blocks stand a line apart, except within a list.
    fn begin_block(&mut self) {
        self.flush();
        if self.lists.is_empty() && self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.lines.push(Line::new());
        }
    }

    fn lay_table(&mut self) {
        let (table, size) = (std::mem::take(&mut self.table), |cell: &Line| width(&words(cell)));
        let widest = |column| table.iter().filter_map(|row| row.get(column)).map(size).max();
        let widths: Vec<_> = (0..).map_while(widest).collect();
        for row in &table {
            for (cell, columns) in row.iter().zip(&widths) {
                self.text.extend(cell);
                self.write(&" ".repeat(columns + 3 - size(cell)));
            }
            self.flush();
        }
    }

    fn flush(&mut self) {
        if !self.text.is_empty() {
            self.break_line();
        }
    }

    fn room(&self) -> usize {
        self.columns.saturating_sub(width(&self.margins.concat())).max(self.columns / 2)
    }

    /// Ends the line, in several pieces if it is too wide.
    fn break_line(&mut self) {
        let text = std::mem::take(&mut self.text);
        // The rest of a line of code must not pass for a line of its own.
        let is_cut = self.keeps_lines && width(&words(&text)) > self.room();
        let mut pieces = wrap(&words(&text), self.room() - 2 * usize::from(is_cut));
        pieces.resize(pieces.len().max(1), String::new());
        let mut faces = text.into_iter();
        for (index, piece) in pieces.iter().enumerate() {
            let mut line = faced(&self.margins.concat(), Face::Faint);
            line.drain(..line.len().saturating_sub(self.columns - self.room()));
            line.extend(faced(if is_cut && index > 0 { "… " } else { "" }, Face::Faint));
            // Wrapping drops only spaces.
            line.extend(piece.chars().filter_map(|wanted| faces.find(|&(own, _)| own == wanted)));
            self.lines.push(line);
            // A bullet stands only before its first line.
            for margin in self.margins.iter_mut().filter(|margin| !margin.starts_with('│')) {
                *margin = " ".repeat(width(margin));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tests::seeded;

    fn shown(markdown: &str, columns: usize) -> String {
        Vec::from_iter(lines(markdown, columns).iter().map(|line| words(line))).join("\n")
    }

    #[test]
    fn prose_is_rewrapped_and_code_keeps_its_lines() {
        for (markdown, expected) in [
            ("# Top\none\ntwo three four five six", "Top\n\none two three four\nfive six"),
            ("- one two three four five\n  - in\n- b", "• one two three four\n  five\n  • in\n• b"),
            ("3. a\n\n4. b", "3. a\n4. b"),
            ("```c\nif (a)\n\n\tb  = *c*;\n```", "if (a)\n\n    b  = *c*;"),
            ("a `x` vector<int>\n\n<b>\nc", "a x vector<int>\n\n<b>\nc"),
            ("    a = b + c + d + e + f # g", "a = b + c + d + e\n… + f # g"),
            ("    # Top\n    - a\n      - b\n  ", "Top\n\n• a\n  • b"),
            ("a <!-- b -->c<br>d\n\n<!-- e\n\nf -->\n", "a c\nd"),
            ("**注意：**这是**“栈”**。", "注意：这是“栈”。"),
            ("> 先进\n> 先出", "│ 先进先出"),
            ("| a | b |\n|-|-|\n| one | 2 |", "a     b\none   2"),
            ("[see](x.org) <a:b> <ab:c>", "see (x.org) <a:b>\nab:c"),
        ] {
            assert_eq!(shown(markdown, 20), expected);
        }
    }

    #[test]
    fn emphasis_survives_a_line_break() {
        let faces = |line: &Line| Vec::from_iter(line.iter().map(|it| it.1));
        let faces: Vec<_> = lines("a **b c** *d*", 3).iter().map(faces).collect();
        use Face::*;
        assert_eq!(faces, [[Plain, Plain, Strong], [Strong, Plain, Italic]]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn no_word_is_lost_and_no_line_is_too_wide(markdown in "([-*>#|`_ \n\t]|1\\. |```\n|w|栈|\u{1b}){0,80}", columns in 8..40_usize) {
            let text = shown(&markdown, columns);
            prop_assert!(text.lines().all(|line| width(line) <= columns && !line.contains(char::is_control)), "{text}");
            // What follows a fence names a language, and a row may have more cells than its table.
            if !markdown.contains("```") && !markdown.contains('|') {
                prop_assert_eq!(text.matches(['w', '栈']).count(), markdown.matches(['w', '栈']).count());
            }
        }
    }
}
