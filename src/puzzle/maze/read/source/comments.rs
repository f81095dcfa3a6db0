//! Tells a program's comments from its code. Both keep the lines and columns that they had.

use std::ops::Range;

use crate::maze::read::lines::Lines;

/// Whether a text has a line that only C, Java or Python would.
pub fn is_program(text: &str) -> bool {
    const OPENINGS: [&str; 5] = ["#include", "#define", "import ", "def ", "print("];
    Lines::of(text).map(|line| line.text.trim_ascii()).any(|line| {
        OPENINGS.iter().any(|opening| line.starts_with(opening))
            || (line.contains(" main(") && line.starts_with(char::is_alphabetic))
            || (line.ends_with(");") && line.starts_with(char::is_alphabetic))
    })
}

/// The text with spaces in place of its comments, byte for byte.
pub fn code(text: &str) -> String {
    let mut code = String::with_capacity(text.len());
    for Comment { whole, .. } in Comment::all(text) {
        code += &text[code.len()..whole.start];
        code.extend(text[whole].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
    }
    let rest = &text[code.len()..];
    code + rest
}

/// What the comments say, without their markers. A line of code becomes `~`, which keeps apart
/// the comments above and below it.
pub fn comments(text: &str) -> String {
    let (mut said, mut done) = (String::new(), 0);
    let (is_c, mut wall_end) = (text.contains("#include"), None);
    for Comment { body, whole } in Comment::all(text) {
        // C has no `#` comments, and in a handout `#####` and the lines under it are a maze.
        if text[whole.clone()].starts_with('#') {
            let (line, is_under_wall) = (&text[body.clone()], wall_end == Some(whole.start));
            if is_c || is_under_wall || !line.starts_with([' ', '0', '1']) {
                wall_end = (is_under_wall || line.ends_with('#')).then_some(whole.end + 1);
                continue;
            }
        }
        let mut lines = text[done..whole.start].split('\n');
        let beside = lines.next_back().unwrap_or_default();
        said.extend(lines.map(|line| if line.trim_ascii().is_empty() { "\n" } else { "~\n" }));
        said += &" ".repeat(beside.chars().count() + body.start - whole.start);

        // Many block comments have a star down their left side, under the first.
        let mut lines = text[body.clone()].split('\n');
        said += lines.next().unwrap_or_default();
        let has_star =
            |line: &str| line.get(beside.len()..).is_some_and(|rest| rest.starts_with(" *"));
        let is_starred = lines.clone().all(|line| has_star(line) || line.trim_ascii().is_empty());
        for line in lines {
            said.push('\n');
            said += &line.replacen('*', " ", is_starred.into());
        }
        said += &" ".repeat(whole.end - body.end);
        done = whole.end;
    }
    said
}

/// A comment, or one of Python's long strings.
struct Comment {
    whole: Range<usize>,
    /// Without the markers.
    body: Range<usize>,
}

impl Comment {
    fn all(text: &str) -> impl Iterator<Item = Self> {
        let mut next = 0;
        std::iter::from_fn(move || {
            loop {
                let start = next + text[next..].find(['/', '#', '"', '\''])?;
                if let Some(comment) = Self::at(text, start) {
                    next = comment.whole.end;
                    return Some(comment);
                }
                // Pass over a string. A quote that does not close on its line is an apostrophe.
                let (sign, rest) = (char::from(text.as_bytes()[start]), &text[start + 1..]);
                let string = "\"'".contains(sign).then(|| rest.find([sign, '\n'])).flatten();
                next = start
                    + 1
                    + string.filter(|&len| rest[len..].starts_with(sign)).map_or(0, |len| len + 1);
            }
        })
    }

    fn at(text: &str, start: usize) -> Option<Self> {
        const MARKERS: [(&str, &str); 5] =
            [("/*", "*/"), ("//", "\n"), ("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")];
        let rest = Some(&text[start..]).filter(|rest| !rest.starts_with("#define"))?;
        let (open, close) = MARKERS.into_iter().find(|(open, _)| rest.starts_with(open))?;
        let first = start + open.len();
        let last = text[first..].find(close).map_or(text.len(), |len| first + len);
        let end = if close == "\n" { last } else { text.len().min(last + close.len()) };
        // The stars of a banner belong to the markers.
        let stars = if open == "/*" { &['*'][..] } else { &[] };
        let inside = text[first..last].trim_start_matches(stars);
        let first = last - inside.len();
        Some(Self { whole: start..end, body: first..first + inside.trim_end_matches(stars).len() })
    }
}

#[cfg(test)]
mod tests {
    use crate::maze::read::checks::{MATRIX, OPEN, check, refuses};

    const C: &str = "#include <stdio.h>\n/*********\n * Mazes *\n *********/\n\
        int step[4][2] = {{0,1},{1,0},{0,-1},{-1,0}}; // 4 ways\n\
        int main(void) { puts(\"/* 1 1 1\"); return 0; }\n";

    fn behind(marker: &str, lines: &str) -> String {
        lines.lines().map(|line| format!("{marker}{line}\n")).collect()
    }

    #[test]
    fn a_sample_is_found_in_any_kind_of_comment() {
        for maze in [MATRIX, "3 3\n000\n110\n000", "S  \n## \n  E", "[[0,0,0],\n[1,1,0],[0,0,0]]"] {
            check(format!("{C}/* input:\n{maze}\n*/"), OPEN);
            check(format!("{C}/**\n{} */", behind(" * ", maze)), OPEN);
            check(format!("{}{C}", behind("// ", maze)), OPEN);
            check(format!("import sys\n{}print(1)", behind("# ", maze)), OPEN);
            check(format!("def run():\n    \"\"\"Try\n{}    \"\"\"", behind("    ", maze)), OPEN);
        }
        check(format!("{C}/*\n*****\n*S E*\n*****\n*/"), "#####/#S.E#/#####");
    }

    #[test]
    fn a_maze_in_the_code_outranks_a_comment_even_if_it_is_damaged() {
        let source = |maze| format!("{C}int m[2][3] = {maze};\n/*\n{MATRIX}\n*/");
        check(source("{{0,1,0},{0,0,0}}"), "S#./..E");
        refuses(source("{{0,1,0},{0,8,0}}"), "line 7, column 27: '8' is not a wall, floor or mark");
    }

    #[test]
    fn a_fault_in_a_comment_keeps_its_place() {
        let source = format!("{C}// 0 0 0\n// 1 7 0\n// 0 0 0");
        refuses(source, "line 8, column 6: '7' is not a wall, floor or mark");
    }

    #[test]
    fn the_walls_of_a_maze_in_a_handout_are_not_comments() {
        check(format!("{C}#####\n#S.E#\n#####"), "#####/#S.E#/#####");
        check("import sys\n\n#####\n# S #\n# E #\n#####", "#####/#.S.#/#.E.#/#####");
        check(format!("{C}# # # #\n# S E #\n# # # #"), "####/#SE#/####");
        check("```\nimport sys\n```\n# # # #\n# S E #\n# # # #", "####/#SE#/####");
    }
}
