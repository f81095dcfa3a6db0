use std::io::{self, Write};

use super::words::Words;
use crate::{
    maze::{Cell, Direction, Maze, Tile},
    puzzle::Rules,
    run::{Move, Route, State},
    search::Problem,
    text::Lang,
};

impl Words for Maze {
    fn title(&self, lang: Lang, name: &str) -> String {
        lang.header_maze(name, self.size().0, self.size().1)
    }

    fn pane_title(&self, lang: Lang) -> String {
        lang.pane_maze()
    }

    fn goal(&self, lang: Lang) -> String {
        let start = self.parts(self.start().0);
        match self.exits() {
            [(row, col)] => lang.goal_exit(start, format!("({row},{col})")),
            exits => lang.goal_exits(start, exits.len()),
        }
    }

    fn notation(&self, lang: Lang) -> String {
        lang.sheet_cells()
    }

    fn part_names(&self) -> &'static [&'static str] {
        &["i", "j"]
    }

    fn not_a_state(&self) -> &'static str {
        "is outside the maze; count from 0"
    }

    fn action(&self, lang: Lang, action: Move) -> String {
        match self.actions()[usize::from(action)] {
            Direction::Up => lang.up(),
            Direction::Right => lang.right(),
            Direction::Down => lang.down(),
            Direction::Left => lang.left(),
            Direction::UpRight => lang.up_right(),
            Direction::DownRight => lang.down_right(),
            Direction::DownLeft => lang.down_left(),
            Direction::UpLeft => lang.up_left(),
        }
    }

    fn action_kind(&self, lang: Lang) -> String {
        lang.direction()
    }

    fn arrow(&self, action: Move) -> Option<char> {
        Some(['▲', '▶', '▼', '◀', '↗', '↘', '↙', '↖'][self.actions()[usize::from(action)] as usize])
    }

    fn attempt(&self, lang: Lang, from: State, action: Move, target: State) -> String {
        let (from, action, to) = (self.parts(from), self.action(lang, action), self.parts(target));
        match self.terrain(Cell(target)) {
            1 => lang.try_direction(from, action, to),
            cost => lang.try_costly(from, action, to, cost),
        }
    }

    fn blocked(&self, lang: Lang, target: State) -> String {
        if self.tile(Cell(target)) == Tile::Wall {
            lang.refused_wall()
        } else {
            lang.refused_corner()
        }
    }

    fn skip_line(&self, lang: Lang) -> String {
        lang.code_skip_maze()
    }

    fn found(&self, lang: Lang, goal: State) -> String {
        lang.found_exit(self.parts(goal))
    }

    fn unfinished(&self, lang: Lang, state: State) -> String {
        lang.fault_ends_maze(self.parts(state))
    }

    fn why_impossible(&self, lang: Lang) -> String {
        lang.walled_off()
    }

    fn your_turn(&self, lang: Lang) -> String {
        lang.hand_maze()
    }

    fn print(&self, lang: Lang, answer: Option<&Route>, out: &mut Vec<u8>) -> io::Result<()> {
        let Some(route) = answer else { return writeln!(out, "{}", lang.no_path()) };
        writeln!(out, "{}", lang.path_heading())?;
        let states = [self.start().0].into_iter().chain(route.0.iter().map(|&(_, state)| state));
        states.enumerate().try_for_each(|(index, state)| {
            let end = if index % 5 == 4 || index == route.moves() { "\n" } else { "" };
            write!(out, "\t{}{end}", self.parts(state))
        })
    }
}
