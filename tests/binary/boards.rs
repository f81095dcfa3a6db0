//! Queens and tiles, and the searches that came with them.

use serde_json::{Value, json};

use crate::run::{Ran, run_in};

fn potmaze(args: &str, input: &str) -> Ran {
    run_in(".".as_ref(), args, input)
}

fn solved(args: &str) -> Value {
    potmaze(&format!("solve {args} --json"), "").ok().parse().unwrap()
}

fn trace(args: &str) -> Vec<Value> {
    potmaze(&format!("trace {args}"), "").ok().lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn eight_queens_have_their_known_answers() {
    assert_eq!(potmaze("solve queens", "").ok(), "[0,4,7,5,2,6,1,3]\n");
    let first = solved("queens 8");
    assert_eq!([&first["counts"]["push"], &first["counts"]["reject"]], [114, 763]);
    assert_eq!(solved("queens --all")["paths"], 92);
    assert!(potmaze("solve queens --all", "6\n").ok().ends_with("[4,2,0,5,3,1]\nSolutions: 4.\n"));
    assert_eq!(potmaze("solve queens 3", "").ok(), "No solution.\n");
    let refusal = json!({"step": 3, "event": "reject", "state": [0], "action": "0", "target": [0, 0], "reason": "attacked"});
    assert_eq!(trace("queens 4")[2], refusal);
    for size in ["0", "17", "eight", "4 4"] {
        potmaze(&format!("solve queens {size}"), "").fails(2, "from 1 to 16");
    }
}

#[test]
fn tiles_take_their_known_moves() {
    let example = solved("tiles --order udlr --ties first");
    assert_eq!([&example["moves"], &example["expanded"]], [26, 3977]);
    assert_eq!(example["path"][26], json!([0, 1, 2, 3, 4, 5, 6, 7, 8]));
    assert_eq!(solved("tiles 867254301 --algo bidirectional")["moves"], 31);
    assert_eq!(potmaze("solve tiles", "1 2 3\n4 _ 5\n7 8 6\n").ok(), "2\nright\ndown\n");
    potmaze("solve tiles 724506833", "").fails(2, "tile 3 is doubled, tile 1 is missing");
    potmaze("solve tiles --heuristic octile", "").fails(2, "give one of manhattan, misplaced");
}

#[test]
fn a_board_of_the_wrong_parity_is_unsolved_at_once() {
    for algo in ["astar", "idastar", "bfs", "bidirectional"] {
        let args = format!("tiles 1,2,3,4,5,6,7,8,9,10,11,12,13,15,14,0 --algo {algo}");
        let ran = potmaze(&format!("solve {args}"), "");
        assert!(ran.status == 0 && ran.out == "No solution.\n" && ran.err.contains("parity"));
        assert_eq!(trace(&args), [json!({"step": 1, "event": "exhausted"})]);
    }
}

#[test]
fn a_generated_board_needs_the_moves_asked_for() {
    for (size, moves) in [("2x2", 6), ("2x3", 20), ("3x3", 17), ("4x4", 22)] {
        let board =
            potmaze(&format!("generate tiles --size {size} --moves {moves} --seed 3"), "").ok();
        let answer = potmaze("solve tiles --algo idastar", &board).ok();
        assert_eq!(answer.lines().next(), Some(&*moves.to_string()), "{board}");
    }
    potmaze("generate tiles --moves 32", "").fails(2, "at most 31");
}

#[test]
fn a_trace_has_the_bounds_and_the_sides() {
    let steps = trace("maze --example marsh --diagonal --algo idastar --to 400");
    let limits: Vec<_> = steps.iter().filter_map(|step| step["limit"].as_f64()).collect();
    assert!(limits.len() > 2 && limits.is_sorted_by(|a, b| a < b), "{limits:?}");
    assert!(limits.iter().any(|limit| limit.fract() > 0.0), "{limits:?}");

    let steps = trace("graph --example distances --goal 3 --algo bidirectional");
    let taken = steps.iter().filter(|step| step["event"] == "dequeue");
    let taken: Vec<_> = taken.map(|step| [&step["side"], &step["state"]]).collect();
    assert_eq!(taken, [["start", "0"], ["goal", "3"]]);
    potmaze("solve pots 3 5 4 --algo bidirectional", "").fails(2, "mazes, tiles and graphs");
}

#[test]
fn one_table_has_every_search_and_setting() {
    let args = "compare tiles 152043786 --table --algo bfs,astar,backtrack --heuristic misplaced,manhattan --max-steps 500";
    let table = potmaze(args, "").ok();
    let rows: Vec<Vec<_>> =
        table.lines().map(|row| row.split('|').map(str::trim).collect()).collect();
    assert_eq!(rows[0][1..6], ["Search", "Moves", "Cost", "States expanded", "Largest frontier"]);
    for (row, search) in
        rows[2..].iter().zip(["bfs", "astar --heuristic misplaced", "astar --heuristic manhattan"])
    {
        let expanded = solved(&format!("tiles 152043786 --algo {search}"))["expanded"].to_string();
        assert_eq!(row[1..5], [search, "5", "5", &expanded]);
    }
    assert_eq!((rows.len(), rows[5][2]), (6, "stopped at 500 steps"));
}
