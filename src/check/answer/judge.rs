//! The one judge of everything that the readers propose.

use std::cell::OnceCell;

use super::{
    claims::{self, Denial},
    follow::Follower,
    proposal::{Moves, Proposal, Trust},
};
use crate::{
    check::{
        scan,
        verdict::{Fault, Form, Grade, Verdict},
    },
    decode::excerpt,
    run::{Algo, Method, Puzzle, Route, Solver},
    search::{Cost, Problem},
};

/// An answer about water must always be a shortest one; a maze's only if `must_be_shortest`.
#[cfg(test)]
pub fn check(puzzle: &Puzzle, answer: &str, must_be_shortest: bool) -> Verdict {
    Judge::new(puzzle.clone(), must_be_shortest).check(answer)
}

/// The most bytes that an answer may have: room to list every state, in whole MiB.
pub fn longest_answer(puzzle: &Puzzle) -> usize {
    (4 + (16 * puzzle.state_count()) / (1 << 20)).min(128) << 20
}

/// Which legal paths are right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Any,
    Cheapest,
    /// Only this one, which a particular search finds.
    Key(Route),
}

/// Judges any number of answers to one puzzle, and solves it at most once for them.
pub struct Judge {
    pub puzzle: Puzzle,
    wanted: Wanted,
    cheapest: OnceCell<Option<Route>>,
    fewest_moves: OnceCell<Option<usize>>,
}

/// The most trusted paths so far: the first faulty one, or else the cheapest.
#[derive(Default)]
struct Standing {
    trust: Option<Trust>,
    verdict: Verdict,
    cost: Cost,
    /// The legal paths, by form. One path that is given in two forms counts once.
    paths: [usize; 4],
}

impl Standing {
    fn add(&mut self, trust: Trust, verdict: Verdict, puzzle: &Puzzle) {
        if Some(trust) < self.trust {
            return;
        }
        let (cost, is_legal) = (verdict.route.cost(puzzle), verdict.fault.is_none());
        let form = [Form::Operations, Form::Directions, Form::Drawn]
            .iter()
            .position(|&form| form == verdict.form);
        if Some(trust) > self.trust {
            *self = Self { trust: Some(trust), verdict, cost, paths: [0; 4] };
        } else if self.verdict.fault.is_none() && (!is_legal || cost < self.cost) {
            (self.verdict, self.cost) = (verdict, cost);
        }
        self.paths[form.unwrap_or(3)] += usize::from(is_legal);
    }
}

impl Judge {
    pub fn new(puzzle: Puzzle, must_be_shortest: bool) -> Self {
        let must_be_shortest = must_be_shortest || puzzle.judged().asks_for_shortest();
        Self::wanting(puzzle, if must_be_shortest { Wanted::Cheapest } else { Wanted::Any })
    }

    pub fn wanting(puzzle: Puzzle, wanted: Wanted) -> Self {
        Self { puzzle, wanted, cheapest: OnceCell::new(), fewest_moves: OnceCell::new() }
    }

    pub fn check(&self, answer: &str) -> Verdict {
        let (puzzle, answer) = (&self.puzzle, &scan::without_colours(answer));
        let (mut standing, mut follower) = (Standing::default(), Follower::new(puzzle));
        puzzle.judged().propose(puzzle, answer, &mut |proposal| {
            if Some(proposal.trust) >= standing.trust {
                self.follow(proposal, &mut follower, &mut standing);
            }
        });
        let Standing { trust, mut verdict, paths, .. } = standing;
        verdict.paths = paths.into_iter().max().unwrap_or(0);

        let is_path = trust >= Some(Trust::Doubtful) && verdict.fault.is_none();
        let has_moves = trust == Some(Trust::Sure) || is_path;
        match claims::denial(answer) {
            Some(Denial::Passing) if has_moves => {}
            Some(_) if has_moves || claims::has_bare_length(answer) => {
                return Verdict { fault: Some(Fault::BothClaims), line: None, ..verdict };
            }
            Some(_) => {
                let fault = self.cheapest().cloned().map(Fault::Solvable);
                return Verdict { fault, form: Form::NoSolution, ..Verdict::default() };
            }
            None => {}
        }

        let has_route = verdict.fault.is_none() && !matches!(verdict.form, Form::Length(_));
        if has_route {
            verdict.fault = self.shortfall(&verdict.route);
        }
        // Moves that lead legally to a goal were no accident.
        let is_guess = !has_route && verdict.grade() == Grade::Wrong;
        if trust.is_none_or(|trust| is_guess && !trust.can_be_wrong()) {
            return Verdict {
                route: verdict.route,
                fault: Some(Fault::Empty),
                ..Verdict::default()
            };
        }
        verdict
    }

    fn follow(&self, proposal: Proposal, follower: &mut Follower<'_>, standing: &mut Standing) {
        let (puzzle, Proposal { moves, form, trust, trouble }) = (&self.puzzle, proposal);
        let mut verdict = match moves {
            Moves::Length(said) => return standing.add(trust, self.length(&said), puzzle),
            Moves::Actions(actions) => follower.actions(&actions),
            Moves::States(states) => follower.states(&states, |it| standing.add(trust, it, puzzle)),
        };
        verdict.form = form;
        if let Some((fault, line)) = trouble
            && (verdict.fault.is_none() || matches!(fault, Fault::Garbled(_)))
        {
            (verdict.fault, verdict.line) = (Some(fault), line);
        }
        if verdict.fault.is_none() && !puzzle.is_goal(verdict.route.end(puzzle)) {
            verdict.fault = Some(Fault::Unfinished);
        }
        standing.add(trust, verdict, puzzle);
    }

    /// What keeps a legal path to a goal from being the one that is wanted.
    fn shortfall(&self, route: &Route) -> Option<Fault> {
        let puzzle = &self.puzzle;
        match &self.wanted {
            Wanted::Any => None,
            Wanted::Cheapest => {
                let best = self.cheapest().filter(|best| best.is_cheaper_than(route, puzzle));
                best.cloned().map(Fault::Longer)
            }
            // Two operations may have the same result, and a list of states does not say which.
            Wanted::Key(key) => {
                key.states(puzzle).ne(route.states(puzzle)).then(|| Fault::NotTheKey(key.clone()))
            }
        }
    }

    fn length(&self, said: &str) -> Verdict {
        if let Wanted::Key(_) = self.wanted {
            return Verdict { fault: Some(Fault::OnlyLength), ..Verdict::default() };
        }
        let fewest = *self.fewest_moves.get_or_init(|| {
            let solver = Solver::new(Method::new(Algo::Bfs), &self.puzzle, self.puzzle.start());
            solver.finish().as_ref().map(Route::moves)
        });
        match fewest {
            Some(moves) if said.parse() == Ok(moves) => {
                Verdict { form: Form::Length(moves), ..Verdict::default() }
            }
            _ => {
                let fault = Some(Fault::Length { said: excerpt(said), fewest });
                Verdict { fault, ..Verdict::default() }
            }
        }
    }

    fn cheapest(&self) -> Option<&Route> {
        let solve = || Solver::shortest(&self.puzzle, self.puzzle.start()).finish();
        self.cheapest.get_or_init(solve).as_ref()
    }
}
