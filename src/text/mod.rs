//! Every sentence that a person reads on screen, by language and by topic.
//!
//! A file in `en/` defines each phrase as a method of [`Lang`] that also calls the function of the
//! same name in `zh/`, so a missing translation does not compile.

macro_rules! phrases {
    ($topic:ident: $($name:ident($($argument:ident),*) = $text:literal;)*) => {
        impl crate::text::Lang {
            $(pub fn $name(self, $($argument: impl std::fmt::Display),*) -> String {
                match self {
                    Self::En => format!($text),
                    Self::Zh => crate::text::zh::$topic::$name($($argument),*),
                }
            })*
        }
    };
}

macro_rules! translations {
    ($($name:ident($($argument:ident),*) = $text:literal;)*) => {
        $(pub fn $name($($argument: impl std::fmt::Display),*) -> String {
            format!($text)
        })*
    };
}

mod en;
mod fit;
pub mod narrate;
mod notes;
pub mod pseudocode;
mod puzzle;
mod verdict;
mod zh;

pub use fit::{EMPHASIS, clip, pad, plain, width, wrap};

use crate::{
    choice::{Choice, choices},
    run::{Algo, Method, Move, Puzzle, Route},
    search::Cost,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

choices!(Lang {
    En = "en": "English",
    Zh = "zh": "Simplified Chinese",
});

/// A phrase with nothing to fill in, such as `Lang::yes`.
pub type Phrase = fn(Lang) -> String;

impl Lang {
    /// The language for a locale such as `zh_CN.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        let code = locale.split(['_', '-', '.']).next().unwrap_or(locale);
        Self::named(&code.to_lowercase()).unwrap_or_default()
    }

    pub fn algo(self, method: Method) -> String {
        match method.algo {
            Algo::Bfs => self.algo_bfs(),
            Algo::Backtrack if method.all => self.algo_all(),
            Algo::Backtrack => self.algo_backtrack(),
            Algo::Dfs => self.algo_dfs(),
            Algo::Dijkstra => self.algo_dijkstra(),
            Algo::Astar => self.algo_astar(),
            Algo::Greedy => self.algo_greedy(),
        }
    }

    pub fn action(self, puzzle: &Puzzle, action: Move) -> String {
        puzzle.words().action(self, action)
    }

    pub fn action_kind(self, puzzle: &Puzzle) -> String {
        puzzle.words().action_kind(self)
    }

    pub fn moves(self, count: usize) -> String {
        if count == 1 { self.one_move() } else { self.many_moves(count) }
    }

    /// How long an answer is: its moves, and its cost where that differs.
    pub fn length(self, puzzle: &Puzzle, moves: usize, total: Cost) -> String {
        if puzzle.is_weighted() {
            self.moves_costing(self.moves(moves), cost(total, 2))
        } else {
            self.moves(moves)
        }
    }

    pub fn length_of(self, puzzle: &Puzzle, route: &Route) -> String {
        self.length(puzzle, route.moves(), route.cost(puzzle))
    }
}

/// A cost, with decimals only if it is not whole.
pub fn cost(value: Cost, decimals: usize) -> String {
    let value = value.to_f64();
    format!("{value:.0$}", if value.fract() == 0.0 { 0 } else { decimals })
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
