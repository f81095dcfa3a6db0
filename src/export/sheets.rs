//! A set of exercises to print. Every part of a page has a fixed height, so a page never grows.

use super::{
    drawing::escape,
    svg::language_tag,
    turns::{ENTRIES, ROWS, Turn, turns},
};
use crate::{
    maze::Maze,
    pots::Pots,
    run::{Method, Puzzle, Route},
    setup::exercises::Exercise,
    text::{Lang, rules},
};

/// The start, and the first row that follows from it.
const WORKED_ROWS: usize = 2;

pub struct Sheets<'a> {
    pub lang: Lang,
    pub method: Method,
    pub exercises: &'a [Exercise],
}

impl Sheets<'_> {
    pub fn for_students(&self) -> String {
        let (lang, method) = (self.lang, self.method);
        self.document(&lang.sheet_title(), |number, Exercise { puzzle, .. }| {
            let words = puzzle.words();
            let task = [
                Some(if method.holds_path() { lang.sheet_path() } else { lang.sheet_turns() }),
                method.priority().map(|_| lang.sheet_f()),
                Some(lang.sheet_entries(ENTRIES)),
                Some(lang.sheet_stop()),
            ];
            let paragraphs = [
                lang.paragraph([words.goal(lang), words.notation(lang)]),
                lang.paragraph(rules(lang, puzzle, method)),
                lang.paragraph(task.into_iter().flatten()),
            ];
            let ask = match puzzle.maze() {
                _ if method.finds_all() => lang.sheet_ask_all(),
                Some(_) => lang.sheet_ask_path(),
                None => lang.sheet_ask_operations(),
            };
            format!(
                "<header><h1>{}</h1><span>{}</span></header>\n{}{}<footer>{ask}</footer>\n",
                self.heading(lang.sheet_exercise(number)),
                lang.sheet_name(),
                brief(picture(lang, puzzle, None), &paragraphs),
                self.table(&turns(lang, puzzle, method)[..WORKED_ROWS]),
            )
        })
    }

    /// `command` gives the one that shows the search of an exercise, by its number.
    pub fn keys(&self, command: impl Fn(usize) -> String) -> String {
        let lang = self.lang;
        self.document(&lang.sheet_keys_title(), |number, exercise| {
            let Exercise { puzzle, answer, paths, steps, fits } = exercise;
            let length = lang.length_of(puzzle, answer);
            let paragraphs = [
                puzzle.words().goal(lang),
                if self.method.finds_all() {
                    lang.paths_summary(paths, length)
                } else {
                    lang.sheet_answer(length)
                },
                exercise.listed(),
                lang.paragraph(
                    [lang.sheet_steps(steps)].into_iter().chain((!fits).then(|| lang.sheet_cut())),
                ),
            ];
            format!(
                "<header><h1>{}</h1></header>\n{}{}<footer><code>{}</code></footer>\n",
                self.heading(lang.sheet_key(number)),
                brief(picture(lang, puzzle, Some(answer)), &paragraphs),
                self.table(&turns(lang, puzzle, self.method)),
                escape(&command(number)),
            )
        })
    }

    fn document(&self, title: &str, page: impl Fn(usize, &Exercise) -> String) -> String {
        let pages = self.exercises.iter().zip(1..);
        let pages =
            pages.map(|(it, number)| format!("<section>\n{}</section>\n", page(number, it)));
        format!(
            include_str!("../../assets/web/sheets.html"),
            lang = language_tag(self.lang),
            title = title,
            style = include_str!("../../assets/web/sheets.css"),
            pages = String::from_iter(pages),
        )
    }

    fn heading(&self, name: String) -> String {
        format!("{name} <small>{}</small>", self.lang.algo(self.method))
    }

    /// Two halves side by side, with blank rows after `turns`.
    fn table(&self, turns: &[Turn]) -> String {
        let lang = self.lang;
        let (added, removed) = lang.verbs(self.method.has_stack());
        let after = if self.method.has_stack() { lang.sheet_stack() } else { lang.sheet_queue() };
        let row = |index: usize| {
            let [removed, added, after] = turns.get(index).cloned().unwrap_or_default();
            format!("<tr><td>{removed}<td>{}<td>{after}\n", fitted(&added, 30))
        };
        let half = |first: usize| {
            let rows = String::from_iter((first..first + ROWS / 2).map(row));
            format!(
                "<table><thead><tr><th>{removed}<th>{added}<th>{after}<tbody>\n{rows}</table>\n"
            )
        };
        format!("<div class=\"turns\">\n{}{}</div>\n", half(0), half(ROWS / 2))
    }
}

/// Text that is set smaller if it has more characters than its place has `room` for.
fn fitted(text: &str, room: usize) -> String {
    let html = escape(text);
    if text.chars().count() > room { format!("<span class=\"long\">{html}</span>") } else { html }
}

fn brief(picture: String, paragraphs: &[String]) -> String {
    let text =
        String::from_iter(paragraphs.iter().map(|text| format!("<p>{}</p>", fitted(text, 600))));
    format!("<div class=\"brief\">{picture}\n<div>{text}</div></div>\n")
}

fn picture(lang: Lang, puzzle: &Puzzle, answer: Option<&Route>) -> String {
    let (width, height, shapes) = match puzzle {
        Puzzle::Maze(maze) => {
            let cells = answer.into_iter().flat_map(|answer| answer.states(puzzle));
            let points = cells.map(|cell| puzzle.parts(cell).0);
            let points = points.map(|at| format!("{},{} ", 15 + 10 * at[1], 15 + 10 * at[0]));
            let (rows, cols) = maze.size();
            let path = format!("<polyline points=\"{}\"/>", String::from_iter(points));
            (11 + 10 * cols, 11 + 10 * rows, path + &grid(maze))
        }
        Puzzle::Pots(pots) => (100, 100, vessels(lang, pots)),
        Puzzle::Jugs(_) => return String::new(),
    };
    let name = puzzle.words().title(lang, "");
    format!(
        "<svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{name}\">{shapes}</svg>"
    )
}

fn label(x: usize, y: usize, text: impl std::fmt::Display) -> String {
    format!("<text x=\"{x}\" y=\"{y}\">{text}</text>")
}

/// Ten units to a cell, after a row and a column of numbers.
fn grid(maze: &Maze) -> String {
    let (mut walls, mut floor) = (String::new(), String::new());
    let mut labels = String::from_iter((0..maze.size().1).map(|col| label(15 + 10 * col, 5, col)));
    for (row, line) in maze.symbols().lines().enumerate() {
        labels += &label(5, 15 + 10 * row, row);
        for (col, symbol) in line.chars().enumerate() {
            let (x, y) = (10 + 10 * col, 10 + 10 * row);
            *if symbol == '#' { &mut walls } else { &mut floor } += &format!("M{x} {y}h10v10h-10z");
            if !matches!(symbol, '#' | '.') {
                labels += &label(x + 5, y + 5, symbol);
            }
        }
    }
    format!("<path class=\"floor\" d=\"{floor}\"/><path class=\"wall\" d=\"{walls}\"/>{labels}")
}

/// Two empty pots, to scale.
fn vessels(lang: Lang, pots: &Pots) -> String {
    let (a, b) = pots.capacities();
    let pot = |(number, litres): (usize, u32)| {
        let (x, height) = (45 * number - 35, (70 * litres).div_ceil(a.max(b)) as usize);
        format!("<path class=\"pot\" d=\"M{x} {}v{height}h35v-{height}\"/>", 85 - height)
            + &label(x + 17, 79 - height, lang.sheet_litres(litres))
            + &label(x + 17, 92, lang.pot(number))
    };
    pot((1, a)) + &pot((2, b))
}
