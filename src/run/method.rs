//! Each search, described once. Everything else asks the description, and never which search it is.

use crate::{
    choice::{Choice, choices},
    maze::Heuristic,
    search::{Cost, GoalTest, Marking, Priority, Ties},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algo {
    Bfs,
    Backtrack,
    Dfs,
    Dijkstra,
    Astar,
    Greedy,
    Lifo,
    Ids,
}

choices!(Algo {
    Bfs = "bfs": "Breadth-first, with a queue: finds the fewest moves",
    Backtrack = "backtrack": "The textbook's stack search: clears a mark on pop",
    Dfs = "dfs": "Depth-first, with a stack: marks stay",
    Dijkstra = "dijkstra": "Best first by g, the cost so far",
    Astar = "astar": "Best first by g + h",
    Greedy = "greedy": "Best first by h, the distance left with no walls",
    Lifo = "lifo": "The AI courses' depth-first: pop a state, push all its neighbours",
    Ids = "ids": "Iterative deepening: backtrack to depth 0, 1, 2 and so on",
});

choices!(GoalTest {
    Enqueue = "enqueue",
    Dequeue = "dequeue",
});

choices!(Marking {
    Add = "add": "As it is added",
    Remove = "remove": "As it is taken out, so that it may be added many times",
});

choices!(Ties {
    SmallerH = "h": "The smaller h, then the earlier entry",
    First = "first": "The earlier entry",
    Last = "last": "The later entry",
});

/// Where a search keeps the states that it has yet to finish with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frontier {
    Queue,
    Stack,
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
    deepens: bool,
    promise: Promise,
}

/// A search and its settings. A setting means nothing to a search that has no such choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Method {
    pub algo: Algo,
    pub goal_test: GoalTest,
    pub all: bool,
    pub marking: Marking,
    pub ties: Ties,
    /// `None` for the one that suits the maze.
    pub heuristic: Option<Heuristic>,
    pub weight: Cost,
}

/// A choice that only some searches have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    GoalTest,
    Mark,
    Ties,
    Heuristic,
    Weight,
}

choices!(Setting {
    GoalTest = "goal-test",
    Mark = "mark",
    Ties = "ties",
    Heuristic = "heuristic",
    Weight = "weight",
});

impl Method {
    pub fn new(algo: Algo) -> Self {
        Self {
            algo,
            goal_test: GoalTest::Enqueue,
            all: false,
            marking: Marking::Add,
            ties: Ties::SmallerH,
            heuristic: None,
            weight: Cost::ONE,
        }
    }

    #[rustfmt::skip]
    fn description(self) -> Description {
        use {Frontier::*, GoalTest::*, Priority::*, Promise::*};
        let (frontier, goal_test, clears_marks, deepens, promise) = match self.algo {
            Algo::Bfs       => (Queue,                    None,          false, false, FewestMoves),
            Algo::Backtrack => (Path,                     Some(Enqueue), true,  false, Nothing),
            Algo::Dfs       => (Path,                     Some(Enqueue), false, false, Nothing),
            Algo::Dijkstra  => (Ranked(G),                Some(Dequeue), false, false, LeastCost),
            Algo::Astar     => (Ranked(Sum(self.weight)), Some(Dequeue), false, false, LeastCost),
            Algo::Greedy    => (Ranked(H),                Some(Dequeue), false, false, Nothing),
            Algo::Lifo      => (Stack,                    Some(Dequeue), false, false, Nothing),
            Algo::Ids       => (Path,                     Some(Enqueue), true,  true,  FewestMoves),
        };
        Description { frontier, goal_test, clears_marks, deepens, promise }
    }

    pub fn frontier(self) -> Frontier {
        self.description().frontier
    }

    /// Whether its frontier is the way from the start. Any other search needs parent links.
    pub fn holds_path(self) -> bool {
        self.frontier() == Frontier::Path
    }

    /// Whether it pushes and pops.
    pub fn has_stack(self) -> bool {
        matches!(self.frontier(), Frontier::Path | Frontier::Stack)
    }

    /// What a best-first search sorts its queue by.
    pub fn priority(self) -> Option<Priority> {
        if let Frontier::Ranked(priority) = self.frontier() { Some(priority) } else { None }
    }

    pub fn marks_on_removal(self) -> bool {
        self.marking == Marking::Remove && self.has(Setting::Mark)
    }

    pub fn tests_on_removal(self) -> bool {
        self.marks_on_removal()
            || self.description().goal_test.unwrap_or(self.goal_test) == GoalTest::Dequeue
    }

    /// If so, it enters a state again by every route, and may take exponential time.
    pub fn clears_marks(self) -> bool {
        self.description().clears_marks
    }

    pub fn deepens(self) -> bool {
        self.description().deepens
    }

    pub fn finds_all(self) -> bool {
        self.all && self.clears_marks() && !self.deepens()
    }

    pub fn promise(self) -> Promise {
        self.description().promise
    }

    pub fn has(self, setting: Setting) -> bool {
        match setting {
            Setting::GoalTest => self.description().goal_test.is_none() && !self.marks_on_removal(),
            Setting::Mark => !self.holds_path(),
            Setting::Ties => self.priority().is_some(),
            Setting::Heuristic => self.priority().is_some_and(|priority| priority != Priority::G),
            Setting::Weight => matches!(self.priority(), Some(Priority::Sum(_))),
        }
    }

    /// A setting as its flag would give it, if this search has that setting.
    pub fn value(self, setting: Setting) -> Option<String> {
        let value = match setting {
            Setting::GoalTest => self.goal_test.name().into(),
            Setting::Mark => self.marking.name().into(),
            Setting::Ties => self.ties.name().into(),
            Setting::Heuristic => self.heuristic?.name().into(),
            Setting::Weight => ((self.weight.to_f64() * 1e6).round() / 1e6).to_string(),
        };
        self.has(setting).then_some(value)
    }

    /// The flags that set it apart from the plain search, or from `other`.
    pub fn flags(self, other: Option<Self>) -> String {
        let others = || {
            [Self::new(self.algo)].into_iter().chain(other.filter(|other| other.algo == self.algo))
        };
        let flag = |&setting: &Setting| {
            let value = self.value(setting);
            let value = value.as_ref().filter(|_| {
                others().any(|other| other.value(setting) != value && other.has(setting))
            })?;
            Some(format!(" --{} {value}", setting.name()))
        };
        Setting::ALL.iter().filter_map(flag).collect()
    }

    /// Its name and [`flags`](Self::flags).
    pub fn label(self, other: Option<Self>) -> String {
        self.algo.name().to_owned() + &self.flags(other)
    }

    /// The search that makes the sharpest contrast with this one.
    pub fn rival(self) -> Self {
        let algo = if self.frontier() == Frontier::Queue { Algo::Dfs } else { Algo::Bfs };
        Self { algo, ..self }
    }

    /// A search that gives the same first answer, and is sure to finish soon.
    pub fn tamed(self) -> Self {
        match (self.clears_marks(), self.deepens()) {
            (false, _) => self,
            (true, false) => Self::new(Algo::Dfs),
            (true, true) => Self::new(Algo::Bfs),
        }
    }
}
