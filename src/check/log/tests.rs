use proptest::{prelude::*, sample::subsequence};

use super::{Cause, Diagnosis, Intended, diagnose, mistake::Habits, mistaken::Mistaken};
use crate::{
    check::orders,
    choice::Choice,
    run::{Algo, Method, Move, Puzzle, Search, Step},
    search::{Event, Problem},
    tests::{any_method, any_puzzle, open, seeded},
};

fn puzzle(args: &str) -> Puzzle {
    open(args).stage.subject.puzzle
}

fn only(method: Method) -> Intended {
    Intended::exactly(method)
}

fn anything() -> Intended {
    Intended { methods: Algo::ALL.iter().map(|&algo| Method::new(algo)).collect(), any_order: true }
}

const ADDING: [&str; 2] = ["push", "enqueue"];
const REMOVING: [&str; 2] = ["pop", "dequeue"];
const BOTH: [&str; 4] = ["push", "enqueue", "pop", "dequeue"];

/// The first 400 lines for the events with these names.
fn log(puzzle: &Puzzle, steps: impl Iterator<Item = Step>, names: &[&str]) -> String {
    let shown = steps.take(20_000).filter(|event| names.contains(&event.name())).take(400);
    shown
        .map(|event| format!("{} {}\n", event.name(), puzzle.label(event.state().unwrap())))
        .collect()
}

fn right_log(puzzle: &Puzzle, algo: Algo) -> String {
    log(puzzle, Search::new(Method::new(algo), puzzle), &BOTH)
}

fn cause(puzzle: &Puzzle, text: &str, intended: &Intended) -> Option<Cause> {
    diagnose(puzzle, text, false, intended).unwrap().parting.map(|parting| parting.cause)
}

fn mistaken(puzzle: &Puzzle, algo: Algo, wanted: Cause) -> Diagnosis {
    let method = Method::new(algo);
    let (_, habits) = Habits::mistakes(method).find(|&(cause, _)| cause == wanted).unwrap();
    let text = log(puzzle, Mistaken::new(puzzle, habits, puzzle.actions()), &BOTH);
    diagnose(puzzle, &text, false, &only(method)).unwrap()
}

/// What is made of each mistake that a search can make, of half its log, and of a stray line.
pub fn every_mistake(puzzle: &Puzzle, method: Method) -> Vec<Diagnosis> {
    let measured = puzzle.measured_for(method);
    let run = |habits| log(puzzle, Mistaken::new(&measured, habits, puzzle.actions()), &BOTH);
    let mut logs: Vec<_> = Habits::mistakes(method).map(|(_, habits)| run(habits)).collect();
    let right = run(Habits::right(method));
    let lines: Vec<_> = right.lines().collect();
    logs.push(lines[..lines.len() / 2].join("\n"));
    logs.push([&lines[..1], &["push (0,0)"], &lines[1..]].concat().join("\n"));
    logs.iter().filter_map(|text| diagnose(puzzle, text, false, &only(method))).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn with_no_mistake_it_is_the_real_search(puzzle in any_puzzle(), method in any_method()) {
        let puzzle = puzzle.measured_for(method);
        let real = Search::new(method, &puzzle).filter(Event::is_searching);
        let general = Mistaken::new(&puzzle, Habits::right(method), puzzle.actions());
        let printed = |event: Step| (event.bare(), event.facts().map(|facts| (facts.node, facts.parent, facts.rank)));
        prop_assert!(real.take(3000).map(printed).eq(general.take(3000).map(printed)));
    }

    #[test]
    fn a_right_log_is_accepted_whatever_it_shows(puzzle in any_puzzle(), method in any_method(), shown in subsequence(vec![ADDING, REMOVING], 1..=2), is_bare: bool) {
        let text = log(&puzzle, Search::new(method, puzzle.measured_for(method)), shown.as_flattened());
        let text = if is_bare { text.replace(char::is_alphabetic, "") } else { text };
        let is_cut = text.lines().count() == 400;
        let diagnosis = diagnose(&puzzle, &text, is_cut, &only(method));
        prop_assert_eq!(diagnosis.map(|it| it.parting.is_none()), (!text.is_empty()).then_some(true));
    }

    #[test]
    fn a_log_that_lacks_a_line_never_is(puzzle in any_puzzle(), method in any_method(), place: prop::sample::Index) {
        let steps = Search::new(method, puzzle.measured_for(method));
        let text = log(&puzzle, steps, &BOTH);
        let mut lines: Vec<_> = text.lines().collect();
        let gone = lines.remove(place.index(lines.len()));
        let mut ends = (0..puzzle.state_count() as u64).filter(|&it| it == puzzle.start() || puzzle.is_goal(it));
        let has_both = [ADDING, REMOVING].iter().all(|names| lines.iter().any(|line| names.iter().any(|name| line.starts_with(name))));
        if has_both && !ends.any(|state| gone.ends_with(&puzzle.label(state))) {
            let diagnosis = diagnose(&puzzle, &lines.join("\n"), false, &only(method)).unwrap();
            let sides = diagnosis.side_by_side().unwrap();
            prop_assert!(sides.step <= sides.steps.len() as u64 && sides.blamed_step <= sides.right_step);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_order_of_six_or_eight_moves_is_found(order in Just((0..8).collect::<Vec<Move>>()).prop_shuffle()) {
        let maze = puzzle("maze --example textbook --diagonal --cut-corners");
        for algo in [Algo::Bfs, Algo::Dfs] {
            let text = right_log(&orders::reordered(&maze, &order), algo);
            prop_assert_eq!(cause(&maze, &text, &anything()), None);
        }
        let (pots, method) = (puzzle("pots 5 7 6"), Method::new(Algo::Dfs));
        let order: Vec<_> = order.into_iter().filter(|&action| action < 6).collect();
        let text = log(&pots, Mistaken::new(&pots, Habits::right(method), &order), &BOTH);
        let expected = (text != right_log(&pots, Algo::Dfs)).then_some(Cause::Order);
        prop_assert_eq!(cause(&pots, &text, &only(method)), expected);
    }
}

#[test]
fn each_mistake_of_each_search_is_found_in_any_order() {
    let maze = puzzle("maze --example textbook");
    let (order, mut found) = ([0, 3, 1, 2], 0);
    for method in Algo::ALL.iter().map(|&algo| Method::new(algo)) {
        let steps = |habits| Mistaken::new(&maze, habits, &order);
        for (planted, habits) in Habits::mistakes(method) {
            let text = log(&maze, steps(habits), &BOTH);
            if text != log(&maze, steps(Habits::right(method)), &BOTH) {
                let intended = Intended { any_order: true, ..only(method) };
                assert_eq!(cause(&maze, &text, &intended), Some(planted), "{method:?}");
                found += 1;
            }
        }
    }
    assert!(found > 35, "{found}");
}

#[test]
fn lines_are_read_as_students_write_them() {
    let maze = puzzle("maze --example textbook");
    let text = right_log(&maze, Algo::Backtrack);
    let each = |change: &dyn Fn(&str, &str) -> String| -> String {
        text.lines()
            .map(|line| line.split_once(' ').map(|(word, state)| change(word, state)).unwrap())
            .collect()
    };
    let from_one = |digit: char| digit.to_digit(10).map_or(digit, |it| char::from(b'1' + it as u8));
    for text in [
        each(&|word, state| {
            format!(
                "[3] {}ed {state} top=4\ncannot push (0,0)\n",
                word.to_uppercase().replace("POP", "POPP")
            )
        }),
        each(&|word, state| format!("{state}{}\n", if word == "push" { "进栈" } else { "退栈" })),
        each(&|word, state| format!("{word} {}\n", state.replace(['(', ',', ')'], " "))),
        each(&|word, state| format!("{word}{state} ")),
        each(&|word, state| {
            if word == "push" { format!("visit {state}\n") } else { String::new() }
        }),
        each(&|_, state| format!("{state}\n")) + "Path:\n(1,1)\n(1,2)\n",
        text.replace("push (1,1)\n", "").replace("push (8,8)\n", ""),
        format!("Maze 10 10\n{text}pop (8,8)\npop (7,8)\npop (6,8)\nPath:\n(1,1) (1,2)"),
        text.chars().map(from_one).collect(),
    ] {
        assert_eq!(cause(&maze, &text, &only(Method::new(Algo::Backtrack))), None, "{text}");
    }
    assert!(diagnose(&maze, "hello\nPath: (1,1) (1,2)", false, &anything()).is_none());
}

#[test]
fn what_no_mistaken_search_explains() {
    let (maze, pots) = (puzzle("maze --example textbook"), puzzle("pots 3 5 4"));
    let (stack, queue) = (right_log(&maze, Algo::Dfs), right_log(&pots, Algo::Bfs));
    for (puzzle, text, expected) in [
        (&maze, stack[..stack.len() / 2].to_owned(), Cause::StopsEarly),
        (&maze, stack.replace("push (2,2)", "push (1,3)"), Cause::IllegalMove),
        (&maze, stack.replace("push (2,2)", "push (-1,2)"), Cause::IllegalMove),
        (&maze, stack.replace("push (2,2)", "push (7,5)"), Cause::Unknown),
        (&maze, stack.clone() + "push (7,8)", Cause::Unknown),
        (&pots, queue.replace("(3,2)", "(3,3)"), Cause::IllegalMove),
        (&pots, queue.replace("(3,2)", "(1,1)"), Cause::IllegalMove),
    ] {
        assert_eq!(cause(puzzle, &text, &anything()), Some(expected), "{text}");
    }
}

#[test]
fn the_two_runs_part_at_the_line_and_an_earlier_step_is_blamed() {
    let maze = puzzle("maze --example textbook");
    let label = |event: Step| format!("{} {}", event.name(), maze.label(event.state().unwrap()));
    let steps_of = |diagnosis: Diagnosis| {
        let sides = diagnosis.side_by_side().unwrap();
        let right =
            |step| label(Search::new(diagnosis.method, &maze).nth(step as usize - 1).unwrap());
        let theirs = label(sides.steps[sides.step as usize - 1]);
        assert!(sides.steps.len() < 3000);
        [right(sides.blamed_step), right(sides.right_step), theirs].join(", ")
    };
    for (algo, cause, expected) in [
        (Algo::Backtrack, Cause::MarkNotCleared, "pop (2,5), push (2,5), pop (1,5)"),
        (Algo::Dfs, Cause::MarkCleared, "pop (2,5), pop (1,5), push (2,5)"),
        (Algo::Backtrack, Cause::DirectionRestarts, "pop (2,5), pop (2,6), push (2,5)"),
        (Algo::Bfs, Cause::MarkedLate, "enqueue (2,2), enqueue (3,1), enqueue (2,2)"),
        (Algo::Bfs, Cause::StartNotMarked, "enqueue (1,1), dequeue (2,1), enqueue (1,1)"),
        (Algo::Bfs, Cause::WrongEnd, "dequeue (1,2), dequeue (1,2), pop (2,1)"),
    ] {
        assert_eq!(steps_of(mistaken(&maze, algo, cause)), expected, "{cause:?}");
    }
    let into_wall =
        diagnose(&maze, "push 1 1\npush 1 2\npush 1 3", false, &only(Method::new(Algo::Dfs)));
    assert_eq!(steps_of(into_wall.unwrap()), "reject (1,2), push (2,2), push (1,3)");
}
