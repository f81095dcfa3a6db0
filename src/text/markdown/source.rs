//! Changes to a slide's text, where Markdown would take it otherwise than its author does.

use std::{ops::Range, sync::LazyLock};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use regex::Regex;

/// Markdown takes both for letters. The first stands for nothing, and the second for an asterisk.
const GLUE: char = '\u{e000}';
const STAR: char = '\u{e001}';

/// A line that is more likely code than prose.
static CODE: LazyLock<Regex> = LazyLock::new(|| {
    let ending = r"[;{}]\s*$|^\s*[\w.]+\(.*\)\s*(#.*)?$";
    let assignment = r"^\s*[\w.\[\]]+(, \w+)* *[-+]?= ";
    let keyword =
        r"^\s*((def|if|elif|else|for|while|class)\b.*:|(return|import|#include|#define)\b)";
    Regex::new(&[ending, assignment, keyword].join("|")).expect("the pattern is valid")
});

pub fn prepared(markdown: &str) -> String {
    let markdown = unindented(&markdown.replace([GLUE, STAR], ""));
    starred(&unlinked(&fenced(&uncommented(&markdown))))
}

/// Text from [`prepared`], as it was written.
pub fn restored(text: &str) -> String {
    text.replace(GLUE, "").replace(STAR, "*")
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// Text in a TOML string is often indented as a whole, which Markdown would take for code. If
/// it looks more like code than like Markdown, it is code.
fn unindented(markdown: &str) -> String {
    let filled = || markdown.lines().filter(|line| !line.trim().is_empty());
    let has = |marks: &[&str]| {
        filled().any(|line| marks.iter().any(|it| line.trim_start().starts_with(it)))
    };
    // A heading and a comment look alike, so neither counts.
    let (code, prose): (Vec<_>, Vec<_>) = filled()
        .filter(|line| !line.trim_start().starts_with("# "))
        .partition(|line| CODE.is_match(line));
    let is_marked = has(&["- ", "* ", "1. ", "# ", "## ", "| ", "> ", "**"]);
    let is_markdown = has(&["```", "~~~"])
        || is_marked && prose.len() > code.len()
        || code.is_empty() && is_marked;
    let common = filled().map(indent).min().filter(|_| is_markdown).unwrap_or(0);
    markdown.lines().flat_map(|line| [&line[common.min(indent(line))..], "\n"]).collect()
}

fn ranges(markdown: &str, is_wanted: fn(&Event) -> bool) -> Vec<Range<usize>> {
    let events = Parser::new(markdown).into_offset_iter();
    events.filter(|(event, _)| is_wanted(event)).map(|(_, range)| range).collect()
}

/// A comment is for the teacher alone, unless it is quoted as code.
fn uncommented(markdown: &str) -> String {
    let code = ranges(markdown, |event| {
        matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))))
    });
    let (mut kept, mut from) = (String::new(), 0);
    for (at, _) in markdown.match_indices("<!--") {
        if at < from || code.iter().any(|range| range.contains(&at)) {
            continue;
        }
        kept += &markdown[from..at];
        from = markdown[at..].find("-->").map_or(markdown.len(), |end| at + end + 3);
        // A line that held nothing else must not end a paragraph or a table.
        let (before, after) = (kept.trim_end_matches([' ', '\t']), &markdown[from..]);
        if before.is_empty() || before.ends_with('\n') {
            from += indent(after);
            if markdown[from..].starts_with('\n') {
                kept.truncate(before.len());
                from += 1;
            }
        }
    }
    kept + &markdown[from..]
}

/// Code may be indented too little for Markdown, as in a list. Its `#` lines are still no headings.
fn fenced(markdown: &str) -> String {
    let headings = ranges(markdown, |event| matches!(event, Event::Start(Tag::Heading { .. })));
    let lines = Vec::from_iter(markdown.split_inclusive('\n'));
    let (mut text, mut offset) = (String::new(), 0);
    for block in lines
        .chunk_by(|one, next| [one, next].iter().all(|it| indent(it) > 0 && !it.trim().is_empty()))
    {
        let (whole, margin) = (block.concat(), &block[0][..indent(block[0])]);
        let span = offset..offset + whole.len();
        let has_heading = headings.iter().any(|heading| span.contains(&heading.start));
        offset = span.end;
        if has_heading
            && !margin.is_empty()
            && block.iter().any(|line| CODE.is_match(line))
            && !whole.contains(['`', '~'])
        {
            text += &format!("{margin}~~~\n{whole}{margin}~~~\n");
        } else {
            text += &whole;
        }
    }
    text
}

/// `[注意]: 先判空` is a remark, and not the definition of a link.
fn unlinked(markdown: &str) -> String {
    let mut parts = markdown.split("]:");
    let glue = |rest: &str| {
        if rest.trim_start().starts_with("http") { String::new() } else { GLUE.into() }
    };
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, rest| text + "]" + &glue(rest) + ":" + rest)
}

/// The star of `A*` or `a*b` is no emphasis, unless it closes one. And Markdown sees no emphasis in
/// `**队列(queue)**是`, where no space follows the punctuation, so a letter goes between those.
fn starred(markdown: &str) -> String {
    let characters = Vec::from_iter(markdown.chars());
    let (mut text, mut at, mut is_open) = (String::new(), 0, false);
    for run in characters.chunk_by(|one, next| one == next && *one == '*') {
        let before = characters[..at].last().copied().unwrap_or('\n');
        at += run.len();
        let after = characters.get(at).copied().unwrap_or('\n');
        is_open &= run[0] != '\n' || after.is_alphanumeric();
        if run[0] != '*' || before == '\\' {
            text.extend(run);
            continue;
        }
        if run.len() % 2 == 1 {
            let ends_name = before.is_ascii_alphanumeric() || ")]".contains(before);
            if ends_name && !is_open {
                text.extend([STAR].iter().chain(&run[1..]));
                continue;
            }
            is_open = if is_open { before.is_whitespace() } else { !after.is_whitespace() };
        }
        let is_unspaced = [before, after].iter().any(|it| !it.is_ascii());
        let glue =
            |c: char| (is_unspaced && !c.is_alphanumeric() && !c.is_whitespace()).then_some(GLUE);
        text.extend(glue(before).into_iter().chain(run.iter().copied()).chain(glue(after)));
    }
    text
}

pub fn is_code(line: &str) -> bool {
    CODE.is_match(line)
}
