//! Fitting text into columns, where a Chinese character takes two.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// In a phrase, the words between these take the colour of what they describe.
pub const EMPHASIS: [char; 2] = ['⟦', '⟧'];

/// Chinese typesetting never starts a line with these.
const CLOSERS: &str = "，。：；！？、）”";

/// The text without its emphasis.
pub fn plain(text: &str) -> String {
    text.replace(EMPHASIS, "")
}

pub fn width(text: &str) -> usize {
    text.split(EMPHASIS).map(UnicodeWidthStr::width).sum()
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// The text, cut short with an ellipsis if it is too wide.
pub fn clip(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.into();
    }
    let mut used = 0;
    let kept = text.chars().take_while(|c| {
        used += c.width().unwrap_or(0);
        used < columns
    });
    kept.chain((columns > 0).then_some('…')).collect()
}

/// Breaks text into lines: at spaces, beside wide characters, or anywhere in an overlong word.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let is_wide = |c: char| c.width() == Some(2);
    let mut lines = Vec::new();
    let (mut line, mut last_break, mut previous) = (String::new(), 0, ' ');
    for c in text.chars() {
        let may_break = previous == ' '
            || (is_wide(c) || is_wide(previous)) && !CLOSERS.contains(c) && c != EMPHASIS[1];
        if may_break {
            last_break = line.len();
        }
        let before = line.len();
        line.push(c);
        if c != ' ' && width(&line) > columns && before > 0 {
            let rest = line.split_off(if last_break > 0 { last_break } else { before });
            lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
            last_break = 0;
        }
        previous = c;
    }
    lines.extend((!line.is_empty()).then(|| line.trim_end().to_owned()));
    lines
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn wrapping_counts_wide_characters_and_keeps_punctuation_attached() {
        assert_eq!(wrap("one ⟦two⟧ three", 7), ["one ⟦two⟧", "three"]);
        assert_eq!(wrap("入队出队，回溯", 8), ["入队出", "队，回溯"]);
        assert_eq!(wrap("abcdefg", 3), ["abc", "def", "g"]);
    }
}
