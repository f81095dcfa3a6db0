//! What can be opened.

use std::path::Path;

use anyhow::Result;

use super::{App, Notice, Purpose};
use crate::{
    setup::{Kind, PuzzleArgs, Setup, Subject, examples, lesson::Lesson},
    text::{Lang, Phrase},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Pots(&'static str),
    OwnPots,
    Maze(&'static str),
    File,
    /// With its name and its text.
    Lesson(&'static str, &'static str),
}

/// Each item and its description, in order.
pub fn items() -> Vec<(Item, Phrase)> {
    let pots = examples::POTS.map(|(line, point)| (Item::Pots(line), point));
    let mazes = examples::MAZES.map(|maze| (Item::Maze(maze.name), maze.point));
    let lessons =
        examples::LESSONS.map(|lesson| (Item::Lesson(lesson.name, lesson.text), lesson.point));
    let own: (Item, Phrase) = (Item::OwnPots, Lang::point_own_pots);
    let file: (Item, Phrase) = (Item::File, Lang::point_file);
    [&pots[..], &[own], &mazes, &[file], &lessons].concat()
}

impl App {
    pub(super) fn pick(&mut self, item: Item) {
        if let Err(error) = self.try_pick(item) {
            self.notice = Some(Notice::Failed(format!("{error:#}")));
        }
    }

    fn try_pick(&mut self, item: Item) -> Result<()> {
        let here = Path::new("");
        let mut open = |kind, args| {
            Subject::load(kind, &args, here).map(|subject| self.open(&Setup::plain(subject)))
        };
        match item {
            Item::Pots(line) => {
                open(Kind::Pots, PuzzleArgs { input: vec![line.into()], ..PuzzleArgs::default() })?
            }
            Item::Maze(name) => open(
                Kind::Maze,
                PuzzleArgs { example: Some(name.into()), ..PuzzleArgs::default() },
            )?,
            Item::Lesson(_, text) => self.teach(Lesson::parse(text, here)?),
            Item::OwnPots => self.ask(Purpose::Pots, ""),
            Item::File => self.ask(Purpose::File, ""),
        }
        Ok(())
    }
}
