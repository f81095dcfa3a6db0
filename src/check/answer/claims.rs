//! Reading an answer that has no moves: a length, or that there is no solution.

use super::proposal::{Moves, Offer, Proposal, Trust};
use crate::check::{
    scan::{self, has_digit},
    verdict::Form,
    words::{LENGTH, has_words, is_debugging, patterns},
};

patterns! {
    NO_SOLUTION = &r#"
          \b(impossible|unreachable|unsolvable|insoluble)\b
        | \bno [\s_-]* ((valid|possible|such|feasible)\s+)? (THING|escape)
        | \bTHING \s+ ((is|was|does|could|can)\s*)? (not|n't) \s+ (be\s+)? (found|exist)
        | \b(not|cannot|unable\sto|failed\sto) \s+ WAY_OUT | n't \s+ WAY_OUT
        | \bnot \s+ (possible|reachable|solvable)\b
        | ^\W* (not\s+found | 没有(找到)? | 未找到 | 找不到) \W*$
        | "solved" \s*:\s* false
        | 无解 | 不可能 | 不可达 | 走不[出通到] | [无没]法(到达|走出|得到|量出|完成|实现)
        | (没有?|无|不存在|找不到|未找到) \w{0,12} (路|解|出口|方案|答案|结果)
        | (路径|通路|出口|解) (不存在|没有?找到|未找到)"#
        .replace("WAY_OUT", r"((be\s+)?(solve|reach|escape|measure) | find \s+ (\w+\s+)? THING)")
        .replace("THING", r"(paths?|pathway|solutions?|way|route|exit|goal|target|answer)\b");
    /// The same words come from shells, compilers and crashes.
    SYSTEM = r"\b(file|directory|command|specified|module|code|host|network|statement)\b
        | 文件 | 目录 | 命令 | 指定";
    /// These speak of one part of the search.
    PARTLY = r"\b(other|more|shorter|further|back|here|from|this\s(way|cell))\b | 其[他它] | 更 | 此路";
}

/// How an answer says that there is no solution.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Denial {
    /// In words that could be debugging, if there is a path beside them.
    Passing,
    Flat,
}

/// The number in `8` or `Length: 8`.
fn length(line: &str) -> Option<&str> {
    let mut numbers = scan::numbers(line);
    let only = numbers.next().filter(|it| scan::is_whole(it) && numbers.next().is_none())?;
    (!has_words(line) || LENGTH.is_match(line) && !is_debugging(line)).then_some(only)
}

pub fn denial(answer: &str) -> Option<Denial> {
    let of_line = |(_, line): (u32, &str)| {
        if NO_SOLUTION.is_match(line) && !SYSTEM.is_match(line) {
            let is_passing = has_digit(line) || PARTLY.is_match(line) || is_debugging(line);
            Some(if is_passing { Denial::Passing } else { Denial::Flat })
        } else {
            (line.contains("-1") && length(line) == Some("-1")).then_some(Denial::Passing)
        }
    };
    scan::lines(answer).filter_map(of_line).max()
}

/// Whether a line is just a number of moves, which contradicts "no solution".
pub fn has_bare_length(answer: &str) -> bool {
    scan::lines(answer).any(|(_, line)| line.parse::<u32>().is_ok_and(|moves| moves > 0))
}

/// Proposes the one length that is given. One with a label outranks any bare number.
pub fn read_length<'a>(lines: impl Iterator<Item = (u32, &'a str)>, offer: Offer<'_>) {
    // Of the bare numbers and the labelled: the first, and whether the rest agree with it.
    let (mut lengths, mut unread) = ([None; 2], 0);
    for (_, line) in lines {
        if let Some(said) = length(line) {
            let (first, agree) = lengths[usize::from(has_words(line))].get_or_insert((said, true));
            *agree &= *first == said;
        } else if !line.is_empty() && !has_words(line) {
            unread += 1;
        }
    }
    if let Some((said, true)) = lengths[1].or(lengths[0]) {
        let moves = Moves::Length(said.into());
        // Lines of symbols may be a path that we cannot read, and then the length may count cells.
        let trust = if unread > 2 { Trust::Stray } else { Trust::Number };
        offer(Proposal { moves, form: Form::Listed, trust, trouble: None });
    }
}
