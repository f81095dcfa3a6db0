//! The puzzles and lessons that are built in.

use crate::{
    puzzle::jugs::{Goal, Levels},
    run::Algo,
    text::{Lang, Phrase},
};

pub struct MazeExample {
    pub name: &'static str,
    pub algo: Algo,
    /// The one point that it makes.
    pub point: Phrase,
    pub text: &'static str,
}

macro_rules! maze {
    ($name:literal, $algo:ident, $point:ident) => {
        MazeExample {
            name: $name,
            algo: Algo::$algo,
            point: Lang::$point,
            text: include_str!(concat!("../../assets/mazes/", $name, ".txt")),
        }
    };
}

/// The first is the default.
pub static MAZES: [MazeExample; 6] = [
    maze!("textbook", Backtrack, point_textbook),
    maze!("detour", Dfs, point_detour),
    maze!("open-room", Bfs, point_open_room),
    maze!("no-way-out", Dfs, point_no_way_out),
    maze!("sealed-room", Backtrack, point_sealed_room),
    maze!("marsh", Dijkstra, point_marsh),
];

/// The first is the default.
pub const POTS: [(&str, Phrase); 2] =
    [("3 5 4", Lang::point_pots), ("4 6 5", Lang::point_impossible)];

pub const JUGS: (Levels, Goal) = ([8, 5, 3], Goal::Exactly([4, 4, 0]));

pub struct LessonExample {
    pub name: &'static str,
    pub point: Phrase,
    pub text: &'static str,
}

pub const LESSONS: [LessonExample; 3] = [
    LessonExample {
        name: "queue-or-stack",
        point: Lang::point_queue_or_stack,
        text: include_str!("../../assets/lessons/queue-or-stack.toml"),
    },
    LessonExample {
        name: "backtracking",
        point: Lang::point_backtracking,
        text: include_str!("../../assets/lessons/backtracking.toml"),
    },
    LessonExample {
        name: "cheapest-path",
        point: Lang::point_cheapest_path,
        text: include_str!("../../assets/lessons/cheapest-path.toml"),
    },
];
