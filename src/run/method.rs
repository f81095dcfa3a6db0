//! Each search, described once. Everything else asks the description, and never which search it is.

use crate::{
    choice::choices,
    search::{GoalTest, Priority},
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

/// Where a search keeps the states that it has yet to finish with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontier {
    Queue,
    /// A stack that holds the way from the start, and tries one action at a time from its top.
    Path,
    Ranked(Priority),
}

/// What can be said of a search's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    FewestMoves,
    LeastCost,
    Nothing,
}

struct Description {
    frontier: Frontier,
    /// When it tests for the goal, unless that is the user's choice.
    goal_test: Option<GoalTest>,
    clears_marks: bool,
    promise: Promise,
}

/// A search and its settings. A setting means nothing to a search that has no such choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub algo: Algo,
    pub goal_test: GoalTest,
    pub all: bool,
}

impl Method {
    pub fn new(algo: Algo) -> Self {
        Self { algo, goal_test: GoalTest::Enqueue, all: false }
    }

    fn description(self) -> Description {
        use Frontier::*;
        use GoalTest::*;
        use Promise::*;
        let (frontier, goal_test, clears_marks, promise) = match self.algo {
            Algo::Bfs => (Queue, None, false, FewestMoves),
            Algo::Backtrack => (Path, Some(Enqueue), true, Nothing),
            Algo::Dfs => (Path, Some(Enqueue), false, Nothing),
            Algo::Dijkstra => (Ranked(Priority::G), Some(Dequeue), false, LeastCost),
            Algo::Astar => (Ranked(Priority::Sum), Some(Dequeue), false, LeastCost),
            Algo::Greedy => (Ranked(Priority::H), Some(Dequeue), false, Nothing),
        };
        Description { frontier, goal_test, clears_marks, promise }
    }

    pub fn frontier(self) -> Frontier {
        self.description().frontier
    }

    pub fn uses_stack(self) -> bool {
        self.frontier() == Frontier::Path
    }

    /// What a best-first search sorts its queue by.
    pub fn priority(self) -> Option<Priority> {
        if let Frontier::Ranked(priority) = self.frontier() { Some(priority) } else { None }
    }

    pub fn tests_on_removal(self) -> bool {
        self.description().goal_test.unwrap_or(self.goal_test) == GoalTest::Dequeue
    }

    /// If so, it enters a state again by every route, and may take exponential time.
    pub fn clears_marks(self) -> bool {
        self.description().clears_marks
    }

    pub fn finds_all(self) -> bool {
        self.all && self.clears_marks()
    }

    pub fn promise(self) -> Promise {
        self.description().promise
    }

    /// The search that makes the sharpest contrast with this one.
    pub fn rival(self) -> Self {
        let algo = if self.frontier() == Frontier::Queue { Algo::Dfs } else { Algo::Bfs };
        Self { algo, ..self }
    }

    /// A search that gives the same first answer, and is sure to finish soon.
    pub fn tamed(self) -> Self {
        Self { algo: if self.clears_marks() { Algo::Dfs } else { self.algo }, all: false, ..self }
    }
}
