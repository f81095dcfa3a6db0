//! Choosing puzzles with different answers and about the same difficulty.
//!
//! A seed names a set for good, so the dice rolls and the rules of the choice must never change.

use std::fmt;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use rustc_hash::FxHashSet;

use crate::{
    maze::{
        Maze, Order,
        generate::{self, generate},
    },
    pots::Pots,
    run::{Method, Outcome, Promise, Puzzle, Route, Search, Step},
    search::Event,
};

/// An answer of fewer moves is no exercise, and one of more does not fit its key.
const MOVES: std::ops::RangeInclusive<usize> = 4..=100;
const MOST_STEPS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// The rows and columns.
    Maze(usize, usize),
    /// The largest pot.
    Pots(usize),
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Maze(rows, cols) => write!(f, "{rows}x{cols}"),
            Self::Pots(litres) => write!(f, "{litres}"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Recipe {
    pub size: Size,
    pub method: Method,
    pub order: Order,
    pub count: usize,
    pub seed: u64,
}

#[derive(Clone)]
pub struct Exercise {
    pub puzzle: Puzzle,
    /// The cheapest, if the search finds several.
    pub answer: Route,
    pub paths: u64,
    /// As `trace` counts them.
    pub steps: usize,
    /// Whether the whole search fits the table on its sheet.
    pub fits: bool,
}

impl Exercise {
    /// The answer's cells or operations, on one line.
    pub fn listed(&self) -> String {
        let Self { puzzle, answer, .. } = self;
        match puzzle.maze() {
            Some(_) => Vec::from_iter(answer.states(puzzle).map(|it| puzzle.label(it))).join(" "),
            None => Vec::from_iter(answer.0.iter().map(|it| puzzle.action_name(it.0))).join(" "),
        }
    }
}

impl Recipe {
    /// `None` if the size allows too few. Searches that `fit` are preferred.
    pub fn choose(&self, fits: impl Fn(&[Step]) -> bool) -> Option<Vec<Exercise>> {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        let mut dice = ChaCha8Rng::from_seed(key);
        let draws = (0..3000 + 10 * self.count).filter_map(|_| self.draw(&mut dice));
        let pool: Vec<_> = draws.filter_map(|puzzle| self.assess(puzzle, &fits)).collect();
        alike(pool.iter().filter(|exercise| exercise.fits).collect(), self.count)
            .or_else(|| alike(pool.iter().collect(), self.count))
    }

    fn draw(&self, dice: &mut ChaCha8Rng) -> Option<Puzzle> {
        match self.size {
            Size::Maze(rows, cols) => {
                Some(Puzzle::Maze(self.maze(rows, cols, dice).with_order(self.order)))
            }
            Size::Pots(most) => {
                let [a, b, target] = [(); 3].map(|()| 1 + dice.next_u32() % most as u32);
                Pots::new(a, b, target).ok().filter(|_| target < a.max(b)).map(Puzzle::Pots)
            }
        }
    }

    /// Corridors keep a frontier short enough to write down. They get loops if the search is to
    /// weigh one way against another, and terrain if it minds the cost.
    fn maze(&self, rows: usize, cols: usize, dice: &mut ChaCha8Rng) -> Maze {
        let minds_cost = self.method.promise() == Promise::LeastCost;
        let has_loops = minds_cost || self.method.finds_all();
        let kind = if has_loops { generate::Kind::Braid } else { generate::Kind::Perfect };
        let maze = generate(rows, cols, kind, dice.next_u64());
        if !minds_cost {
            return maze;
        }
        let cost = |symbol| match dice.next_u32() % 32 {
            roll @ 2..=9 if symbol == '.' => roll as u8,
            _ => 1,
        };
        let costs = Vec::from_iter(maze.symbols().lines().flat_map(str::chars).map(cost));
        maze.with_terrain(&costs)
    }

    /// `None` if it would make a poor exercise.
    fn assess(&self, puzzle: Puzzle, fits: impl Fn(&[Step]) -> bool) -> Option<Exercise> {
        let outcome =
            Outcome::of(&puzzle, self.method, Some(MOST_STEPS as u64), |_| Ok::<_, ()>(()));
        let Outcome { route, found: paths, .. } = outcome.ok()??;
        let answer = route.filter(|route| MOVES.contains(&route.moves()))?;
        let steps = Vec::from_iter(Search::new(self.method, puzzle.measured_for(self.method)));
        if self.method.has_stack() && puzzle.maze().is_some() {
            let on_the_way = FxHashSet::from_iter(answer.states(&puzzle));
            let pops = steps.iter().filter(|step| matches!(step, Event::Pop { .. }));
            let popped = FxHashSet::from_iter(pops.filter_map(Step::state));
            popped.difference(&on_the_way).nth(1)?;
        }
        Some(Exercise { answer, paths, steps: steps.len(), fits: fits(&steps), puzzle })
    }
}

/// `count` of them with different moves, and steps within a fifth of their median. The set is as
/// near as it can be to what is typical of the pool.
fn alike(pool: Vec<&Exercise>, count: usize) -> Option<Vec<Exercise>> {
    let moves = |exercise: &Exercise| Vec::from_iter(exercise.answer.0.iter().map(|it| it.0));
    let answers = Vec::from_iter(pool.iter().map(|exercise| moves(exercise)));
    if FxHashSet::from_iter(&answers).len() < count {
        return None;
    }
    let mut middles = sorted_steps(pool.iter().copied());
    let typical = middles[middles.len() / 2];
    middles.dedup();
    middles.sort_by_key(|middle| middle.abs_diff(typical));
    middles.into_iter().find_map(|middle| {
        let distance = |at: &usize| pool[*at].steps.abs_diff(middle);
        let mut near = Vec::from_iter((0..pool.len()).filter(|at| distance(at) <= middle / 4));
        // Within a tenth any will do, which leaves the choice to the dice.
        near.sort_by_key(|at| distance(at).max(middle / 10));
        let mut seen = FxHashSet::default();
        near.retain(|&at| seen.len() < count && seen.insert(&answers[at]));
        near.sort();
        let set = near.iter().map(|&at| pool[at]);
        (near.len() == count && is_even(&sorted_steps(set.clone()))).then(|| set.cloned().collect())
    })
}

fn sorted_steps<'a>(exercises: impl Iterator<Item = &'a Exercise>) -> Vec<usize> {
    let mut steps = Vec::from_iter(exercises.map(|exercise| exercise.steps));
    steps.sort();
    steps
}

fn is_even(sorted: &[usize]) -> bool {
    let twice_median = sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2];
    sorted.iter().all(|steps| 5 * (2 * steps).abs_diff(twice_median) <= twice_median)
}
