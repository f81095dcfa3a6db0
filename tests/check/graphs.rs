//! Answers and logs for graphs, whose names may be any words or numbers.

use crate::run::run_in;

const NUMBERED: &str =
    "digraph { 1 -> 2 [weight=2]; 1 -> 3 [weight=1]; 3 -> 4 [weight=4]; 2 -> 4 [weight=1]; 5 }";

/// The verdict's line.
fn judged(graph: &str, flags: &str, work: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("g.dot"), graph).unwrap();
    let ran = run_in(folder.path(), &format!("check graph {flags} -"), work);
    ran.out + &ran.err
}

#[track_caller]
fn all_are(graph: &str, flags: &str, rows: &[(&str, &str)]) {
    let verdicts = rows.iter().map(|(work, expected)| (work, expected, judged(graph, flags, work)));
    let wrong =
        Vec::from_iter(verdicts.filter(|(_, expected, verdict)| !verdict.starts_with(**expected)));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_path_is_read_among_numbers_that_are_also_names() {
    all_are(
        NUMBERED,
        "g.dot --goal 4 --shortest --answer",
        &[
            ("Path: 1 -> 2 -> 4\nCost: 3", "Accepted"),
            ("Shortest path from 1 to 4: 1 2 4 (cost 3)", "Accepted"),
            ("3\n1 2 4", "Accepted"),
            ("[1, 2, 4]\n3", "Accepted"),
            ("([1, 2, 4], 3)", "Accepted"),
            ("(3, [1, 2, 4])", "Accepted"),
            ("4 <- 2 <- 1", "Accepted"),
            ("1\n2\n4", "Accepted"),
            ("Visited: 1 3 2 4\nPath: 1 2 4\nExpanded 3 nodes", "Accepted"),
            ("3", "Accepted"),
            ("3\n1\n2\n4", "Accepted"),
            ("1\n2\n4\n3", "Accepted"),
            ("最短路径：1→2→4，长度为3", "Accepted"),
            ("Path: 1 -> 3 -> 4\nCost: 5", "Wrong"),
            ("Path: 1 -> 3 -> 2 -> 4", "Wrong"),
            ("No path.", "Wrong"),
        ],
    );
}

#[test]
fn a_path_is_read_among_words_that_are_also_names() {
    let graph = "graph { A -- B -- \"Old Town\" -- I; A -- C }";
    all_are(
        graph,
        "g.dot --goal I --answer",
        &[
            ("I found A path:\nA, B, Old Town, I", "Accepted"),
            ("A* search from A to I\n['A', 'B', 'Old Town', 'I']", "Accepted"),
            ("A -> C -> I", "Wrong"),
        ],
    );
}

#[test]
fn with_no_goal_the_answer_is_an_order_or_the_distances() {
    all_are(
        "",
        "--example traversal --answer",
        &[
            ("DFS from 1: 1 2 4 8 5 3 6 7", "Accepted"),
            ("1 3 2 7 6 5 4 8", "Accepted"),
            ("12345678", "Accepted"),
            ("visit 1\nvisit 2\nvisit 3\nvisit 4\nvisit 5\nvisit 6\nvisit 7\nvisit 8", "Accepted"),
            ("1 2 4 8 5 3 6", "Wrong: it never visits 7"),
            ("1 2 4 8 5 2 3 6 7", "Wrong: it visits 2 twice"),
            ("1 2 8 4 5 3 6 7", "Wrong: it visits 8 before"),
            ("done", "Unreadable"),
        ],
    );
    all_are(
        NUMBERED,
        "g.dot --start 1 --answer",
        &[
            ("Order: 1 3 2 4\n1: 0\n3: 1\n2: 2\n4: 3\nNot reached: 5", "Accepted"),
            ("{1: 0, 2: 2, 3: 1, 4: 3, 5: inf}", "Accepted"),
            ("dist = [0, 2, 1, 3, 2147483647]", "Accepted"),
            ("1 -> 2: 2\n1 -> 3: 1\n1 -> 4: 3", "Accepted"),
            ("1: 0\n2: 2\n3: 1\n4: 5", "Wrong: it gives 5 as the distance of 4"),
        ],
    );
}

#[test]
fn our_own_answers_and_logs_are_accepted_and_a_lost_move_is_not() {
    let searches =
        ["bfs", "dfs", "lifo --mark remove", "ucs", "astar", "astar --mark remove", "greedy"];
    for (example, search) in ["romania", "traversal", "distances"]
        .into_iter()
        .flat_map(|it| searches.map(|search| (it, search)))
    {
        let ours = |command| {
            run_in(
                ".".as_ref(),
                &format!("{command} graph --example {example} --algo {search}"),
                "",
            )
            .ok()
        };
        let steps = Vec::from_iter(
            ours("trace").lines().map(|line| line.parse::<serde_json::Value>().unwrap()),
        );
        let steps = steps.iter().filter(|step| {
            ["push", "pop", "enqueue", "dequeue"].iter().any(|event| step["event"] == *event)
        });
        let log = String::from_iter(
            steps.map(|step| format!("{} {}\n", step["event"], step["state"]).replace('"', "")),
        );
        all_are(
            "",
            &format!("--example {example} --answer"),
            &[(&ours("solve"), "Accepted"), (&ours("solve --json"), "Accepted")],
        );
        all_are("", &format!("--example {example} --log"), &[(&log, "Accepted")]);
    }
    let log = "enqueue 1\ndequeue 1\nenqueue 2\ndequeue 2\nenqueue 4\nenqueue 5\ndequeue 4";
    assert!(
        judged("", "--example traversal --algo bfs --json --log", log).contains("missing-move")
    );
}

#[test]
fn dijkstra_may_leave_in_the_last_node_and_no_other() {
    let log = "add 1\npop 1\nadd 2\nadd 3\npop 3\nadd 4\n";
    let rounds = [(log, "Wrong"), (&format!("{log}pop 2\nadd 4\n"), "Accepted")];
    all_are(NUMBERED, "g.dot --algo ucs --log", &rounds);
}
