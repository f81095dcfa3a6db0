use std::sync::Arc;

use super::{Puzzle, Step};
use crate::{
    choice::choices,
    search::{self, BestFirst, Bfs, Cost, GoalTest, StackSearch},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algo {
    Bfs,
    Backtrack,
    Dfs,
    Dijkstra,
    Astar,
    Greedy,
}

choices!(Algo {
    Bfs = "bfs": "Breadth-first, with a queue: finds the fewest moves",
    Backtrack = "backtrack": "The textbook's stack search: clears a mark on pop",
    Dfs = "dfs": "Depth-first, with a stack: marks stay",
    Dijkstra = "dijkstra": "Best first by g, the cost so far",
    Astar = "astar": "Best first by g + h",
    Greedy = "greedy": "Best first by h, the distance left with no walls",
});

choices!(GoalTest {
    Enqueue = "enqueue",
    Dequeue = "dequeue",
});

impl Algo {
    /// The search that makes the sharpest contrast with this one.
    pub fn rival(self) -> Self {
        if self == Self::Bfs { Self::Dfs } else { Self::Bfs }
    }

    pub fn uses_stack(self) -> bool {
        matches!(self, Self::Backtrack | Self::Dfs)
    }

    pub fn is_best_first(self) -> bool {
        matches!(self, Self::Dijkstra | Self::Astar | Self::Greedy)
    }

    /// The number that a best-first search sorts its queue by.
    #[inline]
    pub fn priority(self, g: Cost, h: impl FnOnce() -> Cost) -> Cost {
        match self {
            Self::Astar => g + h(),
            Self::Greedy => h(),
            _ => g,
        }
    }
}

/// A search and its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub algo: Algo,
    /// Heeded by `bfs` alone.
    pub goal_test: GoalTest,
    /// Heeded by `backtrack` alone.
    pub all: bool,
}

impl Plan {
    pub fn new(algo: Algo) -> Self {
        Self { algo, goal_test: GoalTest::Enqueue, all: false }
    }

    pub fn tests_on_dequeue(self) -> bool {
        self.algo.is_best_first() || self.algo == Algo::Bfs && self.goal_test == GoalTest::Dequeue
    }

    pub fn finds_all(self) -> bool {
        self.all && self.algo == Algo::Backtrack
    }

    pub fn start(self, puzzle: &Puzzle) -> Search {
        let puzzle = puzzle.clone();
        match self.algo {
            Algo::Bfs => Search::Queue(search::bfs(puzzle).goal_test(self.goal_test)),
            Algo::Backtrack if self.all => Search::Stack(search::backtrack(puzzle).all_paths()),
            Algo::Backtrack => Search::Stack(search::backtrack(puzzle)),
            Algo::Dfs => Search::Stack(search::dfs(puzzle)),
            Algo::Dijkstra => Search::Best(search::dijkstra(puzzle)),
            Algo::Astar => Search::Best(search::astar(puzzle)),
            Algo::Greedy => Search::Best(search::greedy(puzzle)),
        }
    }
}

/// A source of steps.
#[derive(Clone)]
pub enum Search {
    Queue(Bfs<Puzzle>),
    Stack(StackSearch<Puzzle>),
    Best(BestFirst<Puzzle>),
    /// Steps that a person chose, and how many have been taken.
    Script(Arc<[Step]>, usize),
}

impl Search {
    /// Roughly the bytes that keeping this clone costs.
    pub fn footprint(&self) -> usize {
        match self {
            Self::Queue(search) => search.footprint(),
            Self::Stack(search) => search.footprint(),
            Self::Best(search) => search.footprint(),
            Self::Script(..) => 0,
        }
    }
}

impl Iterator for Search {
    type Item = Step;

    #[inline(always)]
    fn next(&mut self) -> Option<Step> {
        match self {
            Self::Queue(search) => search.next(),
            Self::Stack(search) => search.next(),
            Self::Best(search) => search.next(),
            Self::Script(steps, taken) => steps.get(*taken).copied().inspect(|_| *taken += 1),
        }
    }
}
