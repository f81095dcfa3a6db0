//! The searches, through the public API alone.

use std::collections::{BTreeMap, HashSet};

use pathfinding::prelude as peer;
use potmaze::{
    maze::{Heuristic, Maze},
    pots::Pots,
    search::{
        Cost, Event, GoalTest, Marking, Problem, Reason, Reversible, Space, Ties, astar, backtrack,
        bfs, bidirectional, dfs, dijkstra, greedy, idastar, ids, lifo,
    },
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

fn textbook() -> Maze {
    Maze::parse(include_str!("../assets/mazes/textbook.txt")).unwrap()
}

fn counts<S: Copy, A: Copy>(search: impl Iterator<Item = Event<S, A>>) -> String {
    let mut counts = BTreeMap::new();
    search.for_each(|event| *counts.entry(event.name()).or_insert(0) += 1);
    counts.iter().map(|(name, count)| format!("{count} {name}")).collect::<Vec<_>>().join(", ")
}

/// The answer's states and cost, after checking that it is legal, simple and ends at a goal.
fn answer<P: Problem>(
    problem: &P,
    search: impl Iterator<Item = Event<P::State, P::Action>>,
) -> Option<(Vec<usize>, f64)> {
    let (mut here, mut found, mut cost) = (problem.start(), false, 0.0);
    let mut path = vec![problem.index(here)];
    for event in search {
        found |= matches!(event, Event::Found { .. });
        if let Event::Walk { state, action, .. } = event {
            cost += problem.cost_from(here, action).to_f64();
            here = problem.apply(here, action).ok().expect("a legal move");
            assert_eq!(problem.index(here), problem.index(state));
            path.push(problem.index(here));
        }
    }
    assert_eq!(found, problem.is_goal(here));
    assert_eq!(path.iter().collect::<HashSet<_>>().len(), path.len());
    found.then_some((path, cost))
}

#[test]
fn the_classic_runs_have_their_known_events() {
    assert_eq!(
        counts(bfs(Pots::new(3, 5, 4).unwrap())),
        "12 dequeue, 14 enqueue, 1 found, 6 parent, 59 reject, 6 walk"
    );
    assert_eq!(counts(backtrack(textbook())), "1 found, 23 pop, 46 push, 100 reject, 22 walk");
    assert_eq!(counts(dfs(textbook())), "1 found, 11 pop, 34 push, 64 reject, 22 walk");
    assert_eq!(
        counts(bfs(textbook())),
        "36 dequeue, 41 enqueue, 1 found, 14 parent, 102 reject, 14 walk"
    );
    assert!(counts(backtrack(textbook()).all_paths()).starts_with("1 exhausted, 84 found"));
}

#[test]
fn clearing_marks_is_exponential_in_a_sealed_room() {
    let room = Maze::parse(format!("S....#E\n{}", ".....##\n".repeat(4))).unwrap();
    assert!(counts(backtrack(&room)).contains(" 153745 push"));
    assert!(counts(dfs(&room)).contains(" 25 push"));
}

#[test]
fn a_start_that_is_a_goal_takes_no_move() {
    let pots = Pots::new(3, 5, 0).unwrap();
    assert_eq!(counts(bfs(pots)), "1 enqueue, 1 found");
    assert_eq!(counts(dfs(pots)), "1 found, 1 push");
    assert_eq!(counts(astar(pots)), "1 dequeue, 1 enqueue, 1 found");
}

#[test]
fn best_first_ties_go_to_the_smaller_h_then_the_earlier_entry() {
    let room = Maze::parse("S..\n...\n..E").unwrap();
    let dequeued =
        astar(&room).filter(|event| event.name() == "dequeue").filter_map(|event| event.state());
    assert_eq!(
        dequeued.map(|cell| room.position(cell)).collect::<Vec<_>>(),
        [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
    );
}

#[test]
fn pots_are_solvable_exactly_when_the_gcd_rule_says() {
    for (a, b, c) in
        (1..=12).flat_map(|a| (1..=12).flat_map(move |b| (0..=13).map(move |c| (a, b, c))))
    {
        let (pots, gcd) =
            (Pots::new(a, b, c).unwrap(), (1..=a).rfind(|d| a % d == 0 && b % d == 0).unwrap());
        let next = |&(x, y): &(u32, u32)| {
            [
                (a, y),
                (x, b),
                (0, y),
                (x, 0),
                ((x + y).saturating_sub(b), b.min(x + y)),
                (a.min(x + y), (x + y).saturating_sub(a)),
            ]
        };
        let fewest = peer::bfs(&(0, 0), next, |&(x, y)| x == c || y == c).map(|path| path.len());
        assert_eq!(fewest.is_some(), c <= a.max(b) && c % gcd == 0);
        for found in
            [answer(&pots, bfs(pots)), answer(&pots, dijkstra(pots)), answer(&pots, astar(pots))]
        {
            assert_eq!(found.map(|(path, _)| path.len()), fewest, "{a} {b} {c}");
        }
        assert_eq!(answer(&pots, dfs(pots)).is_some(), fewest.is_some());
    }
}

/// A square of text with a start and one or two exits.
fn any_grid(side: usize) -> impl Strategy<Value = Vec<Vec<u8>>> {
    (vec(select(&b"..#"[..]), side * side), 0..side * side, vec(1..side * side, 1..3)).prop_map(
        move |(mut cells, start, exits)| {
            cells[start] = b'S';
            exits.iter().for_each(|offset| cells[(start + offset) % (side * side)] = b'E');
            cells.chunks(side).map(<[u8]>::to_vec).collect()
        },
    )
}

/// The least cost in millionths, worked out from the text by another library.
fn least(grid: &[Vec<u8>], diagonal_cost: Option<u64>) -> Option<u64> {
    let at = |(row, col): (i32, i32)| {
        *grid.get(row as usize).and_then(|cells| cells.get(col as usize)).unwrap_or(&b'#')
    };
    let side = grid.len() as i32;
    let start = (0..side * side).map(|n| (n / side, n % side)).find(|&cell| at(cell) == b'S')?;
    let next = |&(row, col): &(i32, i32)| {
        let around = (0..9).map(move |n| (row + n / 3 - 1, col + n % 3 - 1));
        let open = around.filter(move |&(r, c)| {
            [(r, c), (r, col), (row, c)].iter().all(|&cell| at(cell) != b'#')
        });
        open.filter_map(move |(r, c)| {
            let terrain = char::from(at((r, c))).to_digit(10).map_or(1, u64::from);
            Some(((r, c), terrain * if r == row || c == col { 1_000_000 } else { diagonal_cost? }))
        })
    };
    peer::dijkstra(&start, next, |&cell| at(cell) == b'E').map(|(_, cost)| cost)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn answers_are_legal_and_as_short_as_promised(grid in any_grid(9), diagonal: bool, order in select(&["urdl", "ldru", "rdul"][..])) {
        let maze = Maze::parse(grid.join(&b'\n')).unwrap().with_diagonals(diagonal).with_order(order.parse().unwrap());
        let fewest = least(&grid, diagonal.then_some(1_000_000)).map(|moves| moves as usize / 1_000_000);
        for goal_test in [GoalTest::Enqueue, GoalTest::Dequeue] {
            prop_assert_eq!(answer(&maze, bfs(&maze).goal_test(goal_test)).map(|(path, _)| path.len() - 1), fewest);
        }
        let cheapest = least(&grid, diagonal.then_some(1_414_214)).map(|cost| (cost as f64 / 1e4).round());
        for search in [dijkstra(&maze), astar(&maze)] {
            prop_assert_eq!(answer(&maze, search).map(|(_, cost)| (cost * 100.0).round()), cheapest);
        }
        prop_assert_eq!(answer(&maze, greedy(&maze)).is_some(), fewest.is_some());
        prop_assert_eq!(answer(&maze, dfs(&maze)).is_some(), fewest.is_some());
    }

    #[test]
    fn every_setting_keeps_its_promise(
        grid in any_grid(7),
        diagonal: bool,
        marking in select(&[Marking::Add, Marking::Remove][..]),
        ties in select(&[Ties::SmallerH, Ties::First, Ties::Last][..]),
        heuristic in select(&[Heuristic::Euclidean, Heuristic::Octile, Heuristic::Chebyshev, Heuristic::Zero][..]),
    ) {
        let maze = Maze::parse(grid.join(&b'\n')).unwrap().with_heuristic(heuristic).with_diagonals(diagonal);
        let fewest = least(&grid, diagonal.then_some(1_000_000)).map(|moves| moves as usize / 1_000_000);
        prop_assert_eq!(answer(&maze, bfs(&maze).marking(marking)).map(|(path, _)| path.len() - 1), fewest);
        prop_assert_eq!(answer(&maze, lifo(&maze).marking(marking)).is_some(), fewest.is_some());
        let cheapest = least(&grid, diagonal.then_some(1_414_214)).map_or(-1.0, |cost| cost as f64 / 1e6);
        for (search, most) in [(dijkstra(&maze), 1.0), (astar(&maze), 1.0), (astar(&maze).weight(2.0), 2.0)] {
            let cost = answer(&maze, search.marking(marking).ties(ties)).map_or(-1.0, |(_, cost)| cost);
            prop_assert!(cost >= cheapest - 1e-4 && cost <= cheapest.abs() * most + 1e-4, "{cost} against {cheapest}");
        }
    }

    #[test]
    fn astar_and_dijkstra_are_cheapest_on_terrain(mut grid in any_grid(8), costs in vec(b'2'..=b'9', 64), diagonal: bool) {
        let floor = grid.iter_mut().flatten().filter(|cell| **cell == b'.').step_by(2);
        floor.zip(costs).for_each(|(cell, cost)| *cell = cost);
        let maze = Maze::parse(grid.join(&b'\n')).unwrap().with_diagonals(diagonal);
        let cheapest = least(&grid, diagonal.then_some(1_414_214)).map_or(-1.0, |cost| cost as f64 / 1e6);
        for search in [dijkstra(&maze), astar(&maze), astar(&maze).marking(Marking::Remove)] {
            prop_assert!((answer(&maze, search).map_or(-1.0, |(_, cost)| cost) - cheapest).abs() < 1e-4);
        }
    }

    #[test]
    fn deepening_finds_what_the_peer_does(grid in any_grid(5), (a, b, c) in (1..7_u32, 1..7_u32, 0..7_u32)) {
        fn check<P: Problem<State: Eq + std::hash::Hash>>(problem: &P) {
            let next = |&state: &P::State| problem.actions().iter().filter_map(move |&action| problem.apply(state, action).ok());
            let theirs = peer::iddfs(problem.start(), next, |&state| problem.is_goal(state));
            let theirs = theirs.map(|path| path.into_iter().map(|state| problem.index(state)).collect());
            assert_eq!(answer(problem, ids(problem)).map(|(path, _)| path), theirs);
            assert_eq!(answer(problem, ids(problem)), answer(problem, bfs(problem)));
        }
        check(&Maze::parse(grid.join(&b'\n')).unwrap());
        check(&Pots::new(a, b, c).unwrap());
    }

    #[test]
    fn lifo_marking_late_is_the_peers_depth_first_search_backwards(grid in any_grid(9)) {
        let maze = Maze::parse(grid.join(&b'\n')).unwrap();
        let next = |&cell: &_| maze.actions().iter().rev().filter_map(|&way| maze.apply(cell, way).ok()).collect::<Vec<_>>();
        let theirs = peer::dfs(maze.start(), next, |&cell| maze.is_goal(cell));
        let theirs = theirs.map(|path| path.into_iter().map(|cell| maze.index(cell)).collect());
        prop_assert_eq!(answer(&maze, lifo(&maze).marking(Marking::Remove)).map(|(path, _)| path), theirs);
    }

    #[test]
    fn both_stack_searches_find_the_same_path(grid in any_grid(5), (a, b, c) in (1..7_u32, 1..7_u32, 0..7_u32)) {
        let (maze, pots) = (Maze::parse(grid.join(&b'\n')).unwrap(), Pots::new(a, b, c).unwrap());
        prop_assert_eq!(answer(&maze, backtrack(&maze)), answer(&maze, dfs(&maze)));
        prop_assert_eq!(answer(&pots, backtrack(pots)), answer(&pots, dfs(pots)));
    }

    #[test]
    fn a_clone_is_a_bookmark(grid in any_grid(7), taken in 0..150_usize) {
        fn check<I: Iterator<Item: PartialEq> + Clone>(mut search: I, taken: usize) -> bool {
            search.nth(taken);
            let bookmarked: Vec<_> = search.clone().collect();
            search.eq(bookmarked)
        }
        let maze = Maze::parse(grid.join(&b'\n')).unwrap();
        prop_assert!(check(bfs(&maze), taken) && check(dfs(&maze), taken) && check(astar(&maze), taken));
        prop_assert!(check(bfs(maze.with_diagonals(true)), taken));
        let pots = Pots::new(6, 15, taken as u32 % 17).unwrap();
        prop_assert!(check(bfs(pots), taken / 17) && check(bfs(pots).goal_test(GoalTest::Dequeue), taken / 17));
    }
}

#[test]
fn an_event_tells_its_parent_depth_and_cost() {
    let marsh = Maze::parse("S9E\n...").unwrap();
    let (start, swamp) = (marsh.start(), marsh.cell(0, 1));
    let into_swamp = |event: &Event<_, _>| event.name() == "enqueue" && event.state() == swamp;
    let ranked = dijkstra(&marsh).find(into_swamp).unwrap();
    assert_eq!(
        (ranked.parent(), ranked.depth(), ranked.g()),
        (Some(start), Some(1), Some(Cost::new(9.0)))
    );
    let plain = bfs(&marsh).find(into_swamp).unwrap();
    assert_eq!((plain.parent(), plain.depth(), plain.g()), (Some(start), Some(1), None));
    assert_ne!(plain, ranked);
    assert_eq!(
        bfs(&marsh).find(|event| event.name() == "found").unwrap().g(),
        Some(Cost::new(10.0))
    );
}

#[test]
fn a_setting_neither_changes_the_search_nor_loses_its_queue() {
    let maze = textbook();
    assert!(dijkstra(&maze).weight(1.0).eq(dijkstra(&maze)));
    assert!(greedy(&maze).weight(3.0).eq(greedy(&maze)));
    for taken in 1..150 {
        let (mut ranked, mut plain) = (astar(&maze), bfs(&maze));
        ranked.nth(taken);
        plain.nth(taken);
        assert!(ranked.clone().ties(Ties::SmallerH).weight(1.0).eq(ranked.clone()));
        assert_eq!(
            ranked.ties(Ties::Last).marking(Marking::Remove).solve().unwrap().actions.len(),
            14
        );
        assert!(plain.clone().marking(Marking::Remove).goal_test(GoalTest::Dequeue).eq(plain));
    }
}

#[test]
fn a_long_diagonal_costs_what_it_always_has() {
    let line = |row: usize| format!("{}.{}\n", "#".repeat(row), "#".repeat(999 - row));
    let text =
        (0..1000).map(line).collect::<String>().replacen('.', "S", 1).replace("#.\n", "#E\n");
    let maze = Maze::parse(text).unwrap().with_diagonals(true).with_corner_cutting(true);
    let cost = bfs(&maze).solve().unwrap().cost.to_f64();
    assert!((cost - 999.0 * 6_074_000_999.0 / 2_f64.powi(32)).abs() < 1e-9, "{cost}");
}

/// Binary words of 60 letters, which no table could hold.
struct Bits;

impl Problem for Bits {
    type State = u64;
    type Action = usize;

    fn start(&self) -> u64 {
        1 << 59
    }
    fn is_goal(&self, word: u64) -> bool {
        word == 1 << 59 | 1 << 40 | 1 << 20
    }
    fn action_count(&self, word: u64) -> usize {
        word.trailing_zeros() as usize
    }
    fn action_at(&self, _: u64, place: usize) -> usize {
        place
    }
    fn apply(&self, word: u64, bit: usize) -> Result<u64, (u64, Reason)> {
        Ok(word | 1 << bit)
    }
    fn index(&self, word: u64) -> usize {
        word as usize
    }
}

#[test]
fn states_need_no_table_and_moves_may_depend_on_them() {
    for solution in [bfs(Bits).solve(), ids(Bits).solve(), dijkstra(Bits).solve()] {
        assert_eq!(solution.unwrap().actions, [40, 20]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_space_of_closures_agrees_with_the_peer(edges in vec((0..12_u8, 0..12_u8, 0..9_u32), 0..60)) {
        let name = |node: u8| format!("node {node}");
        let next = |from: &String| Vec::from_iter(edges.iter().filter(|edge| name(edge.0) == *from).map(|edge| (name(edge.1), edge.2)));
        let (start, is_goal) = (name(0), |node: &String| *node == name(11));
        let space = Space::new(start.clone(), next, is_goal);
        let cheapest = peer::dijkstra(&start, next, is_goal).map(|(_, cost)| Cost::from(cost));
        prop_assert_eq!(space.solve(dijkstra).map(|solution| solution.cost), cheapest);
        let fewest = peer::bfs(&start, |node| next(node).into_iter().map(|edge| edge.0), is_goal);
        prop_assert_eq!(&space.solve(bfs).map(|solution| solution.path), &fewest);
        prop_assert_eq!(space.solve(dfs), space.solve(|space| backtrack(space).all_paths()));
        if fewest.is_some() {
            prop_assert_eq!(space.solve(|space| bfs(space).marking(Marking::Never)).map(|it| it.path), fewest);
        }
    }
}

/// Directed edges with costs, and a goal that is the last node.
struct Network(Vec<(u8, u8, u32)>);

impl Network {
    const GOAL: u8 = 8;

    fn edges(&self, is_own: impl Fn(u8, u8) -> bool) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(move |&edge| is_own(self.0[edge].0, self.0[edge].1))
    }
}

impl Problem for Network {
    type State = u8;
    type Action = usize;

    fn start(&self) -> u8 {
        0
    }
    fn is_goal(&self, node: u8) -> bool {
        node == Self::GOAL
    }
    fn action_count(&self, node: u8) -> usize {
        self.edges(|from, _| from == node).count()
    }
    fn action_at(&self, node: u8, place: usize) -> usize {
        self.edges(|from, _| from == node).nth(place).unwrap()
    }
    fn apply(&self, _: u8, edge: usize) -> Result<u8, (u8, Reason)> {
        Ok(self.0[edge].1)
    }
    fn cost(&self, edge: usize) -> Cost {
        self.0[edge].2.into()
    }
    fn index(&self, node: u8) -> usize {
        node.into()
    }
}

impl Reversible for Network {
    fn goals(&self) -> Vec<u8> {
        vec![Self::GOAL]
    }
    fn back_count(&self, node: u8) -> usize {
        self.edges(|_, to| to == node).count()
    }
    fn step_back(&self, node: u8, place: usize) -> (usize, Result<u8, (u8, Reason)>) {
        let edge = self.edges(|_, to| to == node).nth(place).unwrap();
        (edge, Ok(self.0[edge].0))
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn idastar_and_bidirectional_agree_with_the_peer_on_directed_graphs(edges in vec((0..9_u8, 0..9_u8, 0..6_u32), 0..26)) {
        let network = Network(edges.clone());
        let next = |&node: &u8| edges.iter().filter(move |edge| edge.0 == node).map(|edge| (edge.1, edge.2));
        let cheapest = peer::dijkstra(&0, next, |&node| node == Network::GOAL).map(|(_, cost)| f64::from(cost));
        prop_assert_eq!(answer(&network, idastar(&network)).map(|(_, cost)| cost), cheapest);
        let fewest = peer::bfs(&0, |node| next(node).map(|edge| edge.0), |&node| node == Network::GOAL);
        prop_assert_eq!(answer(&network, bidirectional(&network)).map(|(path, _)| path.len()), fewest.map(|path| path.len()));
    }

    #[test]
    fn idastar_and_bidirectional_agree_with_bfs_on_mazes(small in any_grid(4), large in any_grid(9), diagonal: bool) {
        let moves = |found: Option<(Vec<usize>, f64)>| found.map(|(path, _)| path.len());
        let maze = Maze::parse(small.join(&b'\n')).unwrap();
        prop_assert_eq!(moves(answer(&maze, idastar(&maze))), moves(answer(&maze, bfs(&maze))));
        let maze = Maze::parse(large.join(&b'\n')).unwrap().with_diagonals(diagonal);
        prop_assert_eq!(moves(answer(&maze, bidirectional(&maze))), moves(answer(&maze, bfs(&maze))));
    }
}
