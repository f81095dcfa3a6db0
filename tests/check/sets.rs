use std::fs;

use tempfile::TempDir;

use crate::{folders::marks, run_in};

/// A folder with a set of three in `set`, and an empty `in`.
fn course(args: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), &format!("exercises {args} --count 3 --seed 1 -o set"), "").ok();
    fs::create_dir(folder.path().join("in")).unwrap();
    folder
}

fn verdicts(folder: &TempDir, args: &str) -> Vec<String> {
    let (_, rows) = marks(folder.path(), args);
    rows.into_iter().map(|[file, verdict, _]| format!("{file} {verdict}")).collect()
}

#[test]
fn an_answer_is_paired_by_the_number_that_starts_its_name() {
    for kind in ["maze", "pots"] {
        let folder = course(kind);
        let answer = run_in(folder.path(), &format!("solve {kind} set/02.txt"), "").ok();
        for name in ["002.out", "01 copied.txt", "2-li.txt", "20240002.txt", "li-2.txt", "２王.txt"]
        {
            fs::write(folder.path().join("in").join(name), &answer).unwrap();
        }
        let check = format!("check {kind} set --answer in");
        assert_eq!(
            verdicts(&folder, &check),
            [
                "002.out accepted",
                "01 copied.txt wrong",
                "2-li.txt accepted",
                "20240002.txt unreadable",
                "li-2.txt unreadable",
                "２王.txt accepted"
            ]
        );
        run_in(folder.path(), &check, "").fails(1, "nothing was handed in for 3\n");
    }
}

#[test]
fn a_log_must_follow_the_sets_own_search() {
    let folder = course("maze --algo lifo --order ldru");
    for (name, flags) in
        [("1a", "lifo --order ldru"), ("1b", "lifo --order urdl"), ("1c", "bfs --order ldru")]
    {
        let trace = run_in(folder.path(), &format!("trace maze set/01.txt --algo {flags}"), "");
        let line = |line: &str| {
            let step: serde_json::Value = line.parse().unwrap();
            let is_logged = |event: &&str| ["push", "pop", "enqueue", "dequeue"].contains(event);
            Some(format!("{} {}\n", step["event"].as_str().filter(is_logged)?, step["state"]))
        };
        let log = String::from_iter(trace.ok().lines().filter_map(line));
        fs::write(folder.path().join("in").join(name), log).unwrap();
    }
    assert_eq!(
        verdicts(&folder, "check maze set --log in"),
        ["1a accepted", "1b wrong", "1c wrong"]
    );
}

#[test]
fn what_cannot_be_marked_is_refused() {
    let folder = course("maze");
    let refused = |args, words| run_in(folder.path(), &format!("check {args}"), "").fails(2, words);
    refused("pots set --answer in", "check maze");
    refused("maze in --answer set", "no set.toml");
    refused("maze set --answer set/01.txt", "name its puzzle");
    refused("maze set --log in --algo bfs", "leave out --algo");
    refused("maze set --answer in --diagonal", "leave out --diagonal");
    refused("maze set --answer in --json", "marked as CSV");

    let path = folder.path().join("set/set.toml");
    let manifest = fs::read_to_string(&path).unwrap();
    for (old, new, words) in [
        ("version = 1", "version = 2\nnovel = 1", "line 2: this potmaze reads sets of version 1"),
        ("count = 3", "count = 4", "04.txt: this puzzle of the set is missing"),
        ("count = 3", "count = 9999999999", "from 1 to 500"),
        ("dfs", "dsf", "line 5: invalid value 'dsf'"),
        ("--algo dfs --order urdl", "", "line 5: no search is named"),
        ("search", "serach", "line 5: unknown field"),
    ] {
        fs::write(&path, manifest.replace(old, new)).unwrap();
        refused("maze set --answer in", words);
    }
    // As Notepad saves it, it gets as far as the hand-ins.
    fs::write(&path, format!("\u{feff}{}", manifest.replace('\n', "\r\n"))).unwrap();
    refused("maze set --answer in", "the folder is empty");
}
