//! The settings that match each course's own search.

use std::path::Path;

use serde_json::{Value, json};

use crate::run::{Ran, run_in};

fn run(args: &str, input: &str) -> Ran {
    run_in(Path::new(env!("CARGO_MANIFEST_DIR")), args, input)
}

fn lines(args: &str, input: &str) -> Vec<Value> {
    run(args, input).ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The events of a trace, less the refusals, with their states.
fn story(args: &str, input: &str) -> String {
    let told =
        lines(&format!("trace {args}"), input).into_iter().filter(|line| line["event"] != "reject");
    let words = told.map(|line| format!("{}{}", line["event"].as_str().unwrap(), line["state"]));
    words.collect::<Vec<_>>().join(" ").replace("null", "")
}

#[test]
fn the_textbooks_numbers_come_out() {
    let queue =
        &lines("solve maze --example textbook --algo bfs --goal-test dequeue --json", "")[0];
    assert_eq!([&queue["counts"]["enqueue"], &queue["expanded"]], [44, 40]);
    assert_eq!(
        lines("solve maze --example textbook --algo dfs --order rdlu --json", "")[0]["moves"],
        16
    );
}

#[test]
fn marking_late_adds_a_state_twice_and_skips_the_second() {
    let room = "S.#E\n..##";
    assert!(
        story("maze --algo bfs --mark remove", room)
            .ends_with("enqueue[1,1] dequeue[1,0] enqueue[1,1] dequeue[1,1] skip[1,1] exhausted")
    );
    assert_eq!(
        story("maze --algo lifo --mark remove", room),
        "push[0,0] pop[0,0] push[0,1] push[1,0] pop[1,0] push[1,1] pop[1,1] push[0,1] pop[0,1] skip[0,1] exhausted"
    );
    for flags in ["bfs", "lifo", "lifo --mark remove", "astar --mark remove", "dfs"] {
        assert_eq!(
            lines(&format!("solve maze --json --algo {flags}"), room)[0]["expanded"],
            4,
            "{flags}"
        );
    }
}

#[test]
fn deepening_goes_round_until_it_cuts_nothing() {
    assert_eq!(
        story("maze --algo ids", "S.#E"),
        "deepen push[0,0] pop[0,0] deepen push[0,0] push[0,1] pop[0,1] pop[0,0] exhausted"
    );
    let trace = lines("trace maze --algo ids --order rdlu", "S.#E");
    assert_eq!(
        (&trace[0], &trace[2]["reason"]),
        (&json!({"step": 1, "event": "deepen", "limit": 0}), &json!("too-deep"))
    );
    run("solve maze --example sealed-room --algo ids --max-steps 999", "").fails(3, "--algo bfs");
}

#[test]
fn ties_weights_and_heuristics_change_what_is_expanded() {
    let room = "S...\n....\n...E";
    for (flags, expanded, is_sure) in [
        ("--ties h", 5, true),
        ("--ties first", 11, true),
        ("--ties last", 5, true),
        ("--heuristic zero", 11, true),
        ("--ties first --weight 1.5", 5, false),
        ("--diagonal --heuristic manhattan", 3, false),
    ] {
        let ran = run(&format!("solve maze --json --algo astar {flags}"), room);
        assert_eq!(ran.err.contains("may not be the cheapest"), !is_sure, "{flags}");
        assert_eq!(
            serde_json::from_str::<Value>(&ran.ok()).unwrap()["expanded"],
            expanded,
            "{flags}"
        );
    }
}

#[test]
fn corners_are_cut_only_on_request() {
    let solved = |flags| {
        lines(&format!("solve maze --json --order e,se,s,sw,w,nw,n,ne{flags}"), "S#\n#E")[0]["solved"].clone()
    };
    assert_eq!([solved(""), solved(" --cut-corners")], [false, true]);
}

#[test]
fn a_flag_that_would_be_ignored_is_refused() {
    for (flags, words) in [
        (
            "maze --algo dfs --mark add",
            "only bfs, dijkstra, astar, greedy, lifo, ucs have a choice of --mark",
        ),
        ("maze --algo bfs --ties first", "choice of --ties"),
        ("maze --algo dijkstra --heuristic zero", "choice of --heuristic"),
        ("maze --algo greedy --weight 2", "only astar has"),
        ("maze --algo astar --weight -1", "from 0 to 100"),
        ("maze --algo astar --weight 1,2", "potmaze compare"),
        ("maze --algo bfs --mark remove --goal-test enqueue", "leave out --goal-test"),
        ("maze --algo ids --all", "only with backtrack"),
        ("maze --cut-corners", "add --diagonal"),
        ("pots 3 5 4 --algo astar --weight 2", "puzzles with a heuristic"),
    ] {
        run(&format!("solve {flags}"), "SE").fails(2, words);
    }
    run("compare maze --algo bfs,dfs --mark add,remove", "").fails(2, "choice of --mark");
}

#[test]
fn on_terrain_the_fewest_moves_are_not_the_cheapest() {
    let length = |algo| {
        let answer = &lines(&format!("solve maze --example marsh --json --algo {algo}"), "")[0];
        [answer["moves"].clone(), answer["cost"].clone()]
    };
    assert_eq!([length("bfs"), length("dijkstra"), length("astar")], [[9, 33], [15, 15], [15, 15]]);
    for (algo, status) in [("bfs", 1), ("astar", 0)] {
        let answer = run(&format!("solve maze --example marsh --algo {algo}"), "").ok();
        assert_eq!(run("check maze --example marsh --shortest --answer -", &answer).status, status);
    }
}

#[test]
fn jugs_are_answered_and_judged_like_pots() {
    let answer = run("solve jugs 8 5 3 --goal 4,4,0", "").ok();
    assert_eq!(
        answer,
        "7\nPOUR(1,2)\nPOUR(2,3)\nPOUR(3,1)\nPOUR(2,3)\nPOUR(1,2)\nPOUR(2,3)\nPOUR(3,1)\n"
    );
    assert_eq!(run("solve jugs", "").ok(), answer);
    assert!(run("check jugs --answer -", &answer).ok().starts_with("Accepted"));
    assert!(run("solve jugs --goal 4", "Sizes\r\n8,5,3\r\n").ok().starts_with("6\n"));
    assert_eq!(
        lines("solve jugs --json --start 4,2,2 --goal 6,0,2", "")[0]["path"],
        json!([[4, 2, 2], [6, 0, 2]])
    );
    for (args, words) in [
        ("jugs 12 7 5", "add --goal"),
        ("jugs 8 0 3 --goal 4", "jug 2 holds nothing"),
        ("jugs 8 5 3 --start 1,6,0", "jug 2 cannot start with 6"),
        ("jugs 8 5 3 --start 1,6", "three amounts"),
        ("jugs 8 5 3 --goal 4,4", "one amount"),
        ("jugs 4000000000 4000000000 9 --goal 1", "2000000 states"),
        ("pots 3 5 4 --goal 4", "for jugs, graphs and tiles only"),
    ] {
        run(&format!("solve {args}"), "").fails(2, words);
    }
}

#[test]
fn a_table_of_costs_is_told_its_flag() {
    run("solve maze", "0 0 0\n0 9 0\n0 1 0")
        .fails(2, "if the digits are costs, add --format terrain");
}
