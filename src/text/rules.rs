//! What someone must know to carry out a search by hand.

use super::{lang::Lang, pseudocode::formula};
use crate::{
    maze::Heuristic,
    run::{Frontier, Method, Puzzle, Setting},
    search::{Problem, Ties},
};

/// Short sentences: the order of moves, when a state is marked, when the goal is tested, and then
/// whatever else decides this search's next step.
pub fn rules(lang: Lang, puzzle: &Puzzle, method: Method) -> Vec<String> {
    let (add, remove) = lang.verbs(method.has_stack());
    let when = |is_late| if is_late { &remove } else { &add };
    let moves = Vec::from_iter(puzzle.actions().iter().map(|&action| lang.action(puzzle, action)));
    let (is_late, is_ranked) = (method.marks_on_removal(), method.priority().is_some());
    let mut rules = vec![
        lang.rules_order(moves.join(" ")),
        match method.frontier() {
            Frontier::Path if method.clears_marks() => lang.rules_mark_cleared(),
            Frontier::Path => lang.rules_mark_kept(),
            _ => lang.rules_mark(when(is_late || is_ranked)),
        },
        lang.rules_goal(when(method.tests_on_removal())),
        lang.rules_refused(),
        match method.frontier() {
            Frontier::Queue => lang.rules_queue(),
            Frontier::Stack => lang.rules_stack(),
            Frontier::Path => lang.rules_path(),
            Frontier::Ranked(_) => lang.rules_least(formula(method)),
        },
    ];
    rules.extend(is_ranked.then(|| match method.ties {
        Ties::SmallerH => lang.rules_ties_h(),
        Ties::First => lang.rules_ties_first(),
        Ties::Last => lang.rules_ties_last(),
    }));
    rules.extend((is_ranked && !is_late).then(|| lang.rules_cheaper()));
    rules.extend(is_late.then(|| lang.rules_twice()));
    rules.extend(method.deepens().then(|| lang.rules_deepen()));
    rules.extend(method.finds_all().then(|| lang.rules_all()));
    rules.extend(measures(lang, &puzzle.measured_for(method), method));
    rules
}

/// What g and h are, and how diagonals go, where those matter.
fn measures(lang: Lang, puzzle: &Puzzle, method: Method) -> impl Iterator<Item = String> {
    let (maze, is_ranked) = (puzzle.maze(), method.priority().is_some());
    let has_terrain = maze.is_some_and(|maze| maze.has_terrain());
    let diagonal = maze.filter(|maze| maze.has_diagonals());
    let uses_h = method.has(Setting::Heuristic) || is_ranked && method.ties == Ties::SmallerH;
    [
        is_ranked.then(|| if has_terrain { lang.rules_g_terrain() } else { lang.rules_g() }),
        diagonal.filter(|_| is_ranked).map(|_| lang.rules_g_diagonal()),
        uses_h.then(|| match maze.map_or(Heuristic::Zero, |maze| maze.heuristic()) {
            Heuristic::Manhattan => lang.rules_h_manhattan(),
            Heuristic::Euclidean => lang.rules_h_euclidean(),
            Heuristic::Octile => lang.rules_h_octile(),
            Heuristic::Chebyshev => lang.rules_h_chebyshev(),
            Heuristic::Zero => lang.rules_h_zero(),
        }),
        diagonal.map(|maze| {
            if maze.cuts_corners() { lang.rules_cut_corners() } else { lang.rules_corners() }
        }),
    ]
    .into_iter()
    .flatten()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{choice::Choice, maze::Maze, pots::Pots, run::Algo, search::Marking, text::width};

    fn maze() -> Puzzle {
        Puzzle::Maze(Maze::parse("S.\n.E").unwrap().with_order("rdlu".parse().unwrap()))
    }

    #[test]
    fn the_order_and_the_marks_come_first_and_fit_a_line() {
        let pots = Puzzle::Pots(Pots::new(3, 5, 4).unwrap());
        let opening = |lang, puzzle, algo| rules(lang, puzzle, Method::new(algo))[..2].join(" ");
        let maze = maze();
        assert_eq!(
            opening(Lang::En, &maze, Algo::Backtrack),
            "Order: right down left up. Mark on push; unmark on pop."
        );
        for &lang in Lang::ALL {
            assert!(width(&opening(lang, &pots, Algo::Bfs)) <= 76);
            assert!(Algo::ALL.iter().all(|&algo| width(&opening(lang, &maze, algo)) <= 76));
        }
    }

    #[test]
    fn searches_that_differ_have_different_rules() {
        let (bfs, astar) = (Method::new(Algo::Bfs), Method::new(Algo::Astar));
        let variants = [
            Method { goal_test: crate::search::GoalTest::Dequeue, ..bfs },
            Method { marking: Marking::Remove, ..bfs },
            Method { marking: Marking::Remove, ..astar },
            Method { ties: Ties::Last, ..astar },
            Method { heuristic: Some(Heuristic::Chebyshev), ..astar },
            Method { all: true, ..Method::new(Algo::Backtrack) },
        ];
        let mut seen = std::collections::HashSet::new();
        for method in Algo::ALL.iter().map(|&algo| Method::new(algo)).chain(variants) {
            assert!(seen.insert(rules(Lang::En, &maze(), method)), "{method:?}");
        }
    }
}
