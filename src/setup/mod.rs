//! From arguments, or a lesson's scene, to a puzzle, a search and view settings.

mod args;
pub mod examples;
pub mod lesson;
mod look;
pub mod pots_input;
pub mod pots_line;
mod subject;

use anyhow::{Context, Result, bail, ensure};
pub use args::*;
pub use look::{Look, Theme};
pub use subject::Subject;

use crate::{
    run::{Algo, Plan, State},
    search::GoalTest,
};

/// Everything needed to put a run on screen, already checked.
#[derive(Clone, Debug)]
pub struct Setup {
    pub subject: Subject,
    pub plan: Plan,
    /// The search to show beside the first.
    pub rival: Option<Algo>,
    pub view: ViewArgs,
}

impl Setup {
    /// A puzzle with its own search and no options.
    pub fn plain(subject: Subject) -> Self {
        Self { plan: Plan::new(subject.algo), subject, rival: None, view: ViewArgs::default() }
    }

    pub fn new(subject: Subject, args: &ShowArgs, compare: bool) -> Result<Self> {
        let view = args.view.clone();
        let kind = if subject.puzzle.maze().is_some() { Kind::Maze } else { Kind::Pots };
        let (plan, rival) = if compare {
            let (plan, rival) = args.search.pair()?;
            (plan, Some(rival))
        } else {
            (args.search.single(subject.algo)?, None)
        };
        if let (Some(step), Some(to)) = (view.step, view.to) {
            ensure!(step <= to, "--to {to} comes before the first step, {step}; swap them");
        }
        ensure!(kind == Kind::Maze || !view.edit, "--edit is for mazes only; leave it out");
        let has_mode = view.quiz || view.inspect.is_some() || view.by_hand || view.edit;
        ensure!(
            !(compare && has_mode),
            "--quiz, --inspect, --by-hand and --edit show one search; leave out the second"
        );
        let setup = Self { subject, plan, rival, view };
        if let Some((first, second)) = setup.view.inspect {
            setup.inspected().with_context(|| match kind {
                Kind::Maze => {
                    format!("--inspect {first},{second} is outside the maze; count from 0")
                }
                Kind::Pots => format!(
                    "--inspect {first},{second} is not a state; one pot is always full or empty"
                ),
            })?;
        }
        Ok(setup)
    }

    /// The state that `--inspect` names.
    pub fn inspected(&self) -> Option<State> {
        let (first, second) = self.view.inspect?;
        self.subject.puzzle.state_at((first.try_into().ok()?, second.try_into().ok()?))
    }
}

impl Show {
    pub fn compares(&self) -> bool {
        matches!(self, Self::Compare { .. })
    }

    pub fn parts(&self) -> (Kind, &ShowArgs) {
        match self {
            Self::Pots(args) => (Kind::Pots, args),
            Self::Maze(args) => (Kind::Maze, args),
            Self::Compare { puzzle, args } => (*puzzle, args),
        }
    }
}

impl SearchArgs {
    /// The one search named, or `default`.
    pub fn single(&self, default: Algo) -> Result<Plan> {
        match self.algo[..] {
            [] => self.plan(&[if self.all { Algo::Backtrack } else { default }]),
            [algo] => self.plan(&[algo]),
            _ => bail!("--algo names more than one search; name one, or use `potmaze compare`"),
        }
    }

    fn pair(&self) -> Result<(Plan, Algo)> {
        let (first, second) = match self.algo[..] {
            [] => (Algo::Bfs, Algo::Dfs),
            [first] => (first, first.rival()),
            [first, second] => (first, second),
            _ => bail!("--algo names more than two searches; name two, such as bfs,dfs"),
        };
        Ok((self.plan(&[first, second])?, second))
    }

    /// A plan for the first of `algos`, provided that each option means something to one of them.
    fn plan(&self, algos: &[Algo]) -> Result<Plan> {
        ensure!(
            !self.all || algos.contains(&Algo::Backtrack),
            "--all works only with backtrack; add --algo backtrack"
        );
        let plan =
            Plan { algo: algos[0], goal_test: self.goal_test.unwrap_or_default(), all: self.all };
        // The other searches have no choice, but it is no error to ask for what they do anyway.
        let heeds = |&algo: &Algo| {
            Plan { algo, ..plan }.tests_on_dequeue() == (plan.goal_test == GoalTest::Dequeue)
        };
        ensure!(
            self.goal_test.is_none() || algos.iter().any(heeds),
            "only bfs has a choice of --goal-test; add --algo bfs, or leave it out"
        );
        Ok(plan)
    }
}
