//! Between bytes as people save them and text that is safe to parse and to print.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How many bytes the detector reads, from just before the first that is not ASCII. It is slow.
const DETECTOR_SAMPLE: usize = 1 << 16;

/// With fewer bytes than this beyond ASCII, the detector takes Chinese for Korean or Thai.
const ENOUGH_TO_DETECT: usize = 48;

/// Why some bytes could not be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotText {
    #[error("this is binary data, not text")]
    Binary,
    #[error("this is not text in {}, the encoding that was named", .0.name())]
    NotIn(&'static Encoding),
}

/// Decodes prose, such as a lesson, in the encoding that the user named, if any, and drops a
/// byte-order mark.
pub fn text_in<'a>(
    bytes: &'a [u8],
    named: Option<&'static Encoding>,
) -> Result<Cow<'a, str>, NotText> {
    any_text(bytes, named, true)
}

/// Decodes data, such as a maze or an answer. It also ends every line with `\n` and turns the
/// look-alikes from web pages, Word and Chinese keyboards into ASCII. Visible characters keep
/// their lines and columns.
pub fn plain_text(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    plain_text_in(bytes, None)
}

/// Like [`plain_text`], in the encoding that the user named, if any.
pub fn plain_text_in<'a>(
    bytes: &'a [u8],
    named: Option<&'static Encoding>,
) -> Result<Cow<'a, str>, NotText> {
    let text = any_text(bytes, named, false)?;
    if leading(text.as_bytes(), is_plain) == text.len() {
        return Ok(text);
    }
    let mut plain = String::with_capacity(text.len());
    let mut rest = text.chars();
    loop {
        let (run, tail) = rest.as_str().split_at(leading(rest.as_str().as_bytes(), is_plain));
        plain.push_str(run);
        rest = tail.strip_prefix("\r\n").map_or(tail, |_| &tail[1..]).chars();
        let Some(c) = rest.next() else { break };
        plain.extend(fold(c));
    }
    Ok(plain.into())
}

/// The beginning of a longer text, without its last line, since half a line could be misread and
/// half a character would not decode.
pub fn whole_lines(bytes: &[u8]) -> &[u8] {
    let last = |separator| bytes.iter().rposition(|&byte| byte == separator);
    let end = last(b'\n').or_else(|| last(b' ')).unwrap_or(0);
    &bytes[..if bytes.contains(&0) { end - end % 2 } else { end }]
}

/// Writes as escapes, such as `\u{1b}`, the characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || is_bidi(c) || matches!(c, '\u{2028}' | '\u{2029}') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// A piece of someone's input, short and safe enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    text.char_indices()
        .nth(30)
        .map_or_else(|| printable(text), |(cut, _)| printable(&text[..cut]) + "…")
}

/// How many bytes at the start pass a test. Whole blocks are tested without a branch, which lets
/// the compiler test many bytes at once.
pub fn leading(bytes: &[u8], passes: impl Fn(u8) -> bool) -> usize {
    const BLOCK: usize = 32;
    let all_pass = |block: &&[u8]| block.iter().fold(true, |all, &byte| all & passes(byte));
    // Short runs are common, and must not pay for a whole block.
    let first = bytes.iter().take(4).take_while(|&&byte| passes(byte)).count();
    if first < 4 {
        return first;
    }
    let whole = BLOCK * bytes.chunks_exact(BLOCK).take_while(all_pass).count();
    whole + bytes[whole..].iter().take_while(|&&byte| passes(byte)).count()
}

fn is_plain(byte: u8) -> bool {
    (b' '..=b'~').contains(&byte) | (byte == b'\n') | (byte == b'\t')
}

fn any_text<'a>(
    bytes: &'a [u8],
    named: Option<&'static Encoding>,
    is_prose: bool,
) -> Result<Cow<'a, str>, NotText> {
    let certain = |encoding, bytes| decode(encoding, bytes).filter(|text| !text.contains('\0'));
    // Almost any bytes decode in the older encodings, so a guess must also look like text.
    let guessed = |encoding| decode(encoding, bytes).filter(|text| !text.contains(is_binary));
    match (Encoding::for_bom(bytes), named) {
        (Some((encoding, mark)), _) => certain(encoding, &bytes[mark..]),
        (None, Some(encoding)) => return certain(encoding, bytes).ok_or(NotText::NotIn(encoding)),
        _ if bytes.contains(&0) => utf16_order(bytes).and_then(guessed),
        _ => decode(UTF_8, bytes)
            .or_else(|| detect(bytes, is_prose).and_then(guessed))
            .or_else(|| guessed(WINDOWS_1252)),
    }
    .ok_or(NotText::Binary)
}

/// The detector's guess, where it can be trusted. A title or a maze's symbols give it little to go
/// on, so there it only chooses between Chinese and Western text.
fn detect(bytes: &[u8], is_prose: bool) -> Option<&'static Encoding> {
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..];
    let sample = &rest[..rest.len().min(DETECTOR_SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == rest.len());
    let [guess, in_china] =
        [None, Some(&b"cn"[..])].map(|hint| detector.guess(hint, Utf8Detection::Deny));

    let is_long = sample.iter().filter(|byte| !byte.is_ascii()).count() >= ENOUGH_TO_DETECT;
    let is_accent = |pair: &[u8]| !pair.is_ascii() && pair.iter().any(u8::is_ascii_alphabetic);
    let is_western = guess == WINDOWS_1252 && sample.windows(2).any(is_accent);
    if is_prose && (is_long || is_western) {
        Some(guess)
    } else {
        Some(in_china).filter(|encoding| !encoding.is_single_byte())
    }
}

fn decode<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Option<Cow<'a, str>> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes)
}

/// In UTF-16 an ASCII character has a zero byte, and the side it is on gives the byte order.
fn utf16_order(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_ascii = |byte| matches!(byte, b'\n' | b' '..=b'~');
    let count = |zero: usize| {
        bytes.chunks_exact(2).filter(|unit| unit[zero] == 0 && is_ascii(unit[1 - zero])).count()
    };
    let (big, little) = (count(0), count(1));
    (big != little).then_some(if big > little { UTF_16BE } else { UTF_16LE })
}

fn is_binary(c: char) -> bool {
    // An escape begins a colour code.
    c.is_ascii_control() && !c.is_ascii_whitespace() && c != '\u{1b}' && fold(c).is_some()
}

fn is_bidi(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The plain form of a character, or `None` if it is invisible.
#[inline]
fn fold(c: char) -> Option<char> {
    const FULL_WIDTH_SHIFT: u32 = '！' as u32 - '!' as u32;
    match c {
        ' '..='~' | '\n' | '\t' => Some(c),
        '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_SHIFT),
        '、' => Some(','),
        '【' => Some('['),
        '】' => Some(']'),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '−' => Some('-'),
        // A page break, the end-of-file mark of DOS, a soft hyphen, and the zero-width characters.
        '\u{c}' | '\u{1a}' | '\u{ad}' => None,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}' => None,
        _ => Some(c),
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, GB18030, GBK, SHIFT_JIS, WINDOWS_1251};

    use super::*;

    fn text(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
        text_in(bytes, None)
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let sample = "迷宫\n█ █\n";
        let marked = format!("\u{feff}{sample}");
        for source in [sample, &marked] {
            let little: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = source.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [source.as_bytes(), &little, &big] {
                assert_eq!(text(bytes).unwrap(), sample);
            }
        }
        assert_eq!(text(&GB18030.encode(sample).0).unwrap(), sample);
        assert_eq!(text(b"caf\xe9\n").unwrap(), "café\n");
    }

    #[test]
    fn binary_data_is_not_text() {
        for bytes in [&b"\0\0\0\0"[..], b"PK\x03\x04\x14\0", b"\xff\xd8\xff\x10", b"\xff\xfe1"] {
            assert_eq!(text(bytes), Err(NotText::Binary));
        }
    }

    #[test]
    fn only_plain_text_folds_look_alikes() {
        let typed = "｛１，\u{200b}Ｓ｝\r\n3\u{a0}5\u{3000}4\r\r\n";
        assert_eq!(plain_text(typed.as_bytes()).unwrap(), "{1,S}\n3 5 4\n\n");
        assert_eq!(text(typed.as_bytes()).unwrap(), typed);
    }

    #[test]
    fn control_characters_become_escapes() {
        assert_eq!(printable("迷\x1b[2J\n\u{9b}\u{202e}"), r"迷\u{1b}[2J\n\u{9b}\u{202e}");
    }

    #[test]
    fn a_leading_run_may_end_anywhere() {
        for len in 0..100 {
            let bytes = [vec![b'a'; len], vec![b'b'], vec![b'a'; 40]].concat();
            assert_eq!(leading(&bytes, |byte| byte == b'a'), len);
            assert_eq!(leading(&bytes[..len], |byte| byte == b'a'), len);
        }
    }

    #[test]
    fn a_lesson_keeps_its_title() {
        let russian = "Поиск в ширину находит кратчайший путь через лабиринт, шаг за шагом";
        let japanese = "幅優先探索は、迷路のいちばん短い道を一歩ずつ見つけます";
        for (encoding, titles) in [
            (WINDOWS_1252, &["Présentation", "Größe", "Dijkstra’s", "5×5", "Week 1 – stacks"][..]),
            (GBK, &["迷宫", "入队", "实验一：迷宫", "BFS 演示"]),
            (WINDOWS_1251, &[russian]),
            (SHIFT_JIS, &[japanese]),
        ] {
            for title in titles {
                let lesson = format!("version = 1\ntitle = \"{title}\"\n");
                assert_eq!(text(&encoding.encode(&lesson).0).unwrap(), lesson);
            }
        }
    }

    #[test]
    fn short_data_is_chinese_or_western() {
        for (encoding, data) in [
            (GBK, "无解\n"),
            (GBK, "(1,1)→(1,2)"),
            (GBK, "■■■\n■□■"),
            (WINDOWS_1252, "S·#\n#·E"),
            (WINDOWS_1252, "(1,1) » (1,2)"),
        ] {
            assert_eq!(plain_text(&encoding.encode(data).0).unwrap(), data);
        }
    }

    #[test]
    fn a_named_encoding_yields_only_to_a_byte_order_mark() {
        assert_eq!(text_in(&BIG5.encode("迷宮").0, Some(BIG5)).unwrap(), "迷宮");
        assert_eq!(plain_text_in(b"3\xa05\xa04", Some(WINDOWS_1252)).unwrap(), "3 5 4");
        assert_eq!(text_in("\u{feff}é".as_bytes(), Some(BIG5)).unwrap(), "é");
        assert_eq!(text_in(b"caf\xe9", Some(UTF_8)), Err(NotText::NotIn(UTF_8)));
    }
}
