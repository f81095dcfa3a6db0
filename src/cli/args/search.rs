use anyhow::{Result, bail, ensure};
use clap::Args;

use super::values::one_of;
use crate::{
    run::{Algo, Method},
    search::GoalTest,
};

#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    /// The search, or two to compare [default: bfs for pots, dfs for files, an example's own]
    #[arg(long, value_delimiter = ',', value_parser = one_of::<Algo>())]
    pub algo: Vec<Algo>,
    /// When bfs tests for the goal [default: enqueue]
    #[arg(long, value_name = "WHEN", value_parser = one_of::<GoalTest>())]
    pub goal_test: Option<GoalTest>,
    /// Find every simple path (backtrack)
    #[arg(long)]
    pub all: bool,
}

impl SearchArgs {
    pub fn is_named(&self) -> bool {
        self.all || !self.algo.is_empty()
    }

    /// The one search named, or `default`.
    pub fn single(&self, default: Algo) -> Result<Method> {
        match self.algo[..] {
            [] => self.method(&[if self.all { Algo::Backtrack } else { default }]),
            [algo] => self.method(&[algo]),
            _ => bail!("--algo names more than one search; name one, or use `potmaze compare`"),
        }
    }

    pub fn pair(&self) -> Result<(Method, Method)> {
        let (first, second) = match self.algo[..] {
            [] => (Algo::Bfs, Algo::Dfs),
            [first] => (first, Method::new(first).rival().algo),
            [first, second] => (first, second),
            _ => bail!("--algo names more than two searches; name two, such as bfs,dfs"),
        };
        let method = self.method(&[first, second])?;
        Ok((method, Method { algo: second, ..method }))
    }

    /// A method for the first of `algos`, provided that each option means something to one of them.
    fn method(&self, algos: &[Algo]) -> Result<Method> {
        ensure!(
            !self.all
                || algos.iter().any(|&algo| Method { all: true, ..Method::new(algo) }.finds_all()),
            "--all works only with backtrack; add --algo backtrack"
        );
        let method =
            Method { algo: algos[0], goal_test: self.goal_test.unwrap_or_default(), all: self.all };
        // The other searches have no choice, but it is no error to ask for what they do anyway.
        let heeds = |&algo: &Algo| {
            Method { algo, ..method }.tests_on_removal() == (method.goal_test == GoalTest::Dequeue)
        };
        ensure!(
            self.goal_test.is_none() || algos.iter().any(heeds),
            "only bfs has a choice of --goal-test; add --algo bfs, or leave it out"
        );
        Ok(method)
    }
}
