//! Answers as students' programs print them.

use crate::{
    check::{Grade, Verdict, check},
    decode::plain_text,
    tests::open,
    text::{Lang, plain},
};

/// An answer is accepted unless the words expected of it begin with another grade.
fn assert_verdicts(args: &str, must_be_shortest: bool, cases: &[(&str, &str)]) {
    let puzzle = open(args).stage.subject.puzzle;
    let misjudged = |&(answer, expected): &(&str, &str)| {
        let verdict = check(&puzzle, &plain_text(answer.as_bytes()).unwrap(), must_be_shortest);
        let words = plain(&verdict.describe(Lang::En, &puzzle));
        let is_right = expected.split('…').all(|part| words.contains(part))
            && (verdict.grade() == Grade::Accepted)
                != (expected.starts_with("Wrong") || expected.starts_with("Unreadable"));
        (!is_right).then(|| format!("{answer:?} gave {words:?}"))
    };
    let wrong: Vec<_> = cases.iter().filter_map(misjudged).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn assert_all(args: &str, expected: &str, answers: &[&str]) {
    assert_verdicts(args, false, &answers.iter().map(|&it| (it, expected)).collect::<Vec<_>>());
}

const NEAR: &str = "maze --example textbook --exit 2,2";
/// Its ends are not alike with the column first. The shortest path is right, down, down.
const SKEW: &str = "maze --example textbook --exit 3,2";

#[test]
fn right_operations() {
    assert_all(
        "pots 3 5 2",
        "goal in 2 moves",
        &[
            "2\nFILL(2)\nPOUR(2,1)\n",
            "\u{feff}Answer:\r\n 2 \r\n\r\nfill (2)\r\nPour(2, 1)",
            "Case 1:\n2\nFILL(2)\nPOUR(2,1)",
            "Found 2\nFILL(2)\nPOUR(2,1)",
            "最少步数：2\nFILL（2）\nPOUR（2，1）",
            "2 FILL(2) -> POUR(2,1)",
            "3 5 2\n2\n1. FILL(2) (0,5)\nStep 2: POUR(2,1) -> (3,2)\n-----\nPress any key . . .",
            "trying FILL(1)\nenqueue (3,0)\n2\nFILL(2)\nPOUR(2,1)\nProcess returned 0 (0x0)",
            "FILL(2)\nPOUR(2,1)\nTotal steps: 2",
            "2\nfill pot 2: FILL(2)\npour pot 2 into pot 1: POUR(2,1)",
            "Steps: 2\nFill jug B\nPour from B to A",
            "0 0\n0 5\n3 2",
            "(0.0, 0.0) (0.0, 5.0) (3.0, 2.0)",
            "0.0,0.0\n0.0,5.0\n3.0,2.0",
            "2 Step 1: FILL(2)\nStep 2: POUR(2,1)",
            "Visited 9 states, found 2\nFILL(2)\nPOUR(2,1)",
            "2\nFILL(2)\nPOUR(2,1)\nStates: (0,0) (0,5) (3,2)",
            "(0,5) (3,2)",
            "3\n(0, 0) -> (0, 5) -> (3, 2)",
            "a=0 b=0\na=0 b=5\na=3 b=2",
            "\u{1b}[32m2\u{1b}[0m\nFILL(2)\nPOUR(2,1)",
        ],
    );
    assert_all("pots 2 2 2", "1 move", &["1\nFILL(1)", "1\nFILL(2)"]);
    assert_all("pots 3 5 0", "0 moves", &["0", "(0,0)"]);
    assert_all(
        "jugs 8 5 3 --goal 2",
        "2 moves",
        &["2\nPOUR(1,2)\nPOUR(2,3)", "8 0 0\n3 5 0\n3 2 3"],
    );
}

#[test]
fn faulty_operations() {
    assert_verdicts(
        "pots 3 5 2",
        false,
        &[
            ("", "Unreadable: it gives no moves…FILL(1)"),
            ("FILL(2)\nPOUR(2,1)", "Wrong: the count line is missing"),
            ("2E+00\nFILL(2)\nPOUR(2,1)", "Unreadable: line 1 has `2E+00`"),
            ("0.003\n2\nFILL(2)\nPOUR(2,1)\n1e-05", "2 moves"),
            ("3\nFILL(2)\nPOUR(2,1)", "Wrong: the count line is wrong: it says 3"),
            ("-2\nFILL(2)\nPOUR(2,1)", "Wrong: the count line is wrong: it says -2"),
            ("99999999999999999999999\nFILL(2)\nPOUR(2,1)", "Wrong: the count line is wrong"),
            ("2", "Unreadable"),
            ("2\nFILL(2)\nPOUR(2,1)\nDROP(1)", "Wrong…it says 2, but the list has 3"),
            ("2\nFILL(2)\nPOUR(2,2)", "Wrong: operation 2 is unknown: `POUR(2,2)`"),
            ("2\nFILL(2)\nPOUR(2,1)\nSPILL(1)", "Unreadable: line 4 has `SPILL(1)`"),
            ("1\nFILL(2)", "Wrong: it ends at (0,5) with no pot holding 2"),
            (
                "3\nFILL(2)\nFILL(2)\nPOUR(2,1)",
                "Wrong: it is legal but takes 3 moves where 2 suffice",
            ),
            (
                "(0,0) (0,5) (3,5) (3,2)",
                "Wrong: move 3 goes from (3,5) to (3,2), which no operation",
            ),
            ("Steps: 2\nFill 5 litres\nPour 2 litres", "Unreadable"),
            ("Steps: 2\nFill 1\nPour 2 to 1", "Unreadable"),
            ("Impossible", "Wrong: a solution does exist"),
            ("2\nFILL(2)\nPOUR(2,1)\nimpossible", "Unreadable: it gives an answer, and also"),
            (
                "2\nFILL(2)\nPOUR(2,1)\n1\nFILL(1)",
                "Unreadable: it gives a right answer and also a wrong",
            ),
        ],
    );
}

#[test]
fn right_cells() {
    assert_all(
        NEAR,
        "moves.",
        &[
            "Path:\n\t(1,1)\t(1,2)\t(2,2)\n",
            "Path from (1,1) to (2,2):\r\n(1, 1) -> (2, 1) → (2, 2)\r\nLength 3\r\n",
            "Path from (1,1) to (2,2)\n(1,1)(2,1)(2,2)",
            "Path from (1,1) to (2,2): (1,1)(2,1)(2,2)",
            "path: [(1, 1), (2, 1), (3, 1), (3, 2), (2, 2)]",
            "The path is (1,1)-(2,1)-(2,2)",
            "Start: (1,1)\nStep 0: (1,1)\nStep 1: (2,1)\nStep 2: (2,2)\nExit: (2,2)",
            "迷宫路径如下：\n(1,1,1) (1,2,2) (2,2,-1)",
            "2\n1 1\n1 2\n2 2\n",
            "10 10\n1 1\n2 2\n(1,1) (1,2) (2,2)",
            "1,1 -> 1,2->2,2",
            "1,1-1,2-2,2",
            "1,1 - 1,2--2,2",
            "<1,1> {1,2,2} <2, 2>",
            "[1][1] [1][2] [2][2]",
            "Point(x=1, y=1)\nPoint(x=1, y=2)\nPoint(x=2, y=2)",
            "(1,1) right\n(1,2) down\n(2,2) exit",
            "(1,1) -> (1,2)\n(1,2) -> (2,2)",
            "Move from (1,1) to (1,2)\nMove from (1,2) to (2,2)",
            "I am at (1,1)\nI am at (1,2)\nI am at (2,2)",
            "Stack: (1,1) (1,2) (2,2)",
            "(1,1)\n↓\n(2,1)\noops\n(2,2)\n1,024 nodes in 0.5 s",
            "push (1,1)\npush (2,1)\npop (2,1)\nno way from here\n(1,1) (1,2) (2,2)\nNo other path",
            "Visited:\n(1,1) (1,2) (2,1) (2,2)\n\n(1,1) (1,2) (2,2)",
            "(1,1)\n(1,2)\n(2,1)\n(2,2)\nPath: (1,1) (1,2) (2,2)",
            "queue: [(1,2), (2,1)]\nqueue: [(2,1), (2,2), (3,1)]\n[(1,1), (1,2), (2,2)]",
        ],
    );
    assert_verdicts(
        SKEW,
        false,
        &[
            ("(2,2) (2,3) (3,3) (4,3)", "count from 1"),
            ("(1,1) (2,1) (2,2) (2,3)", "column first"),
            ("(3,2)<-(2,2)<-(1,2)<-(1,1)", "backwards"),
            ("3,4 3,3 3,2 2,2", "count from 1…column first…backwards"),
            ("BFS: (1,1) (1,2) (2,2) (3,2)\nDFS: (1,1) (2,1) (3,1) (3,2)", "all 2 paths"),
        ],
    );
}

#[test]
fn faulty_cells() {
    assert_verdicts(
        NEAR,
        false,
        &[
            ("(1,1) (1,2) (1,3)", "Wrong: move 2 walks into the wall at (1,3)."),
            ("(1,1) (1,2) (1,1)", "Wrong: a cell is repeated: move 2 returns to (1,1)"),
            ("(1,1) (1,1)", "Wrong: a cell is repeated"),
            ("(1,1) (2,2)", "Wrong: move 1 jumps from (1,1) to (2,2)"),
            ("1,1 -> -1,2 -> 2,2", "Wrong: move 1 jumps from (1,1) to (-1,2)"),
            ("1,1->-1,2->2,2", "Wrong: move 1 jumps from (1,1) to (-1,2)"),
            ("1,1 -> 1,-2 -> 2,2", "Wrong: move 1 jumps from (1,1) to (1,-2)"),
            ("-1,1 -> 1,2 -> 2,2", "Wrong: it begins at (-1,1)"),
            ("(1,1) (1,2)", "Wrong: it ends at (1,2), which is not the exit"),
            ("(1,1)", "Wrong: it ends at (1,1)"),
            ("(1,2) (2,2)", "2 moves. It leaves out the start"),
            ("(3,1) (3,2) (2,2)", "Wrong: it begins at (3,1)"),
            ("(1,1) (1,2) (1,3)\nLength: 2", "Wrong: move 2"),
            ("A: (1,1) (1,2) (2,2)\nB: (1,1) (1,0) (2,2)", "Wrong: move 1…on line 2"),
            ("(1,1) (1,2) (2,2)\nRRD", "Wrong: move 2"),
            ("(1,1) (1,x) (2,2)", "Unreadable: line 1 has `(1,x)`"),
            ("(1,1) (1,2.5) (2,2)", "Unreadable: line 1 has `(1,2.5)`"),
            ("(1,1) (1,2e1) (2,2)", "Unreadable: line 1 has `(1,2e1)`"),
            ("1,1\n1E+00,2\n2,2", "Unreadable: line 2 has `1E+00,2`"),
            ("1 1\n2 1\n3 1.0E+00\n3 2\n2 2", "Unreadable: line 3 has `3 1.0E+00`"),
            ("Steps: 2e1", "Unreadable"),
            ("(1,1) (1,2) (2,2)\n1.5e-05 2e-05", "2 moves"),
            ("(1,1) (1,99999999999) (2,2)", "Unreadable: line 1"),
            ("at (1,1)\nat (1,2)\nat (2,1)\nat (2,2)\n2", "Unreadable"),
            ("push (1,1)\npush (1,2)\npush (2,2)", "Unreadable"),
            ("From (1,1) to (2,2)", "Unreadable"),
            ("Path:", "Unreadable: it gives no moves…RRD"),
            ("No path.", "Wrong: a solution does exist, of 2 moves"),
            ("(1,1) (1,2) (2,2)\nNo path.", "Unreadable: it gives an answer, and also"),
        ],
    );
    let corner = "maze --start 3,2 --exit 4,1 --diagonal";
    assert_all(corner, "Wrong: move 1 cuts the corner", &["(3,2) (4,1)", "down-left", "SW"]);
    assert_all(&format!("{corner} --cut-corners"), "1 move", &["(3,2) (4,1)", "左下", "↙"]);
}

#[test]
fn names_and_sentences_beside_a_path_are_not_moves() {
    let path = "(1,1) (1,2) (2,2) (3,2)";
    for (before, after) in [
        ("Student: Lu\n", ""),
        ("Wen\n", "\nnews"),
        ("Start: S\nExit: E\n", ""),
        ("Directions: north, east, south, west\n", ""),
        ("Solving case 2 from (1,1)\n", "\nWith 3 moves we are at (3,2)"),
        ("Corners: (0,0) (0,9) (9,0) (9,9)\n", "\n(3,2) is the exit"),
        ("", "\nWe leave (1,1), pass through (2,2) and finish at (3,2)."),
        ("(1,1) (1,2) (2,1) (2,2) (3,1) (3,2)\nShortest path: ", ""),
    ] {
        assert_all(SKEW, "goal in 3 moves", &[&[before, path, after].concat()]);
    }
    assert_verdicts(
        SKEW,
        false,
        &[
            ("Name: Wen\n3", "Only the length"),
            ("[RDD, DDR]", "all 2 paths"),
            ("[RDD, DDD]", "Wrong"),
            ("(1,2) (2,2) (3,2)\n(2,1) (3,1) (3,2)", "all 2 paths…leaves out the start"),
            (
                "(1,1) (2,2) (3,2)\nBest path: (1,1) (1,2) (2,2) (3,2)",
                "Unreadable: it gives a right",
            ),
            ("1 1\n1 2\n1 3\n3 2\nPath: (1,1) (1,2) (2,2) (3,2)", "Unreadable: it gives a right"),
        ],
    );
}

#[test]
fn on_terrain_a_number_is_the_least_cost() {
    let marsh = "maze --example marsh";
    assert_verdicts(
        marsh,
        true,
        &[
            ("15", "does cost 15"),
            ("Length: 9\nCost: 15", "does cost 15"),
            ("9", "Wrong: it gives only a number, 9, and the least cost is 15"),
        ],
    );
    assert_verdicts(marsh, false, &[("9", "does take 9 moves"), ("15", "does cost 15")]);
    let diagonal = "maze --example textbook --exit 2,2 --diagonal";
    assert_verdicts(
        diagonal,
        true,
        &[("1.41", "does cost 1.41"), ("1", "1 move"), ("1.7", "Wrong")],
    );
}

#[test]
fn the_best_path_must_be_shortest_if_that_is_asked() {
    let (long, short) = ("(1,1) (2,1) (3,1) (3,2) (2,2)\n", "(1,1) (2,1) (2,2)\n");
    assert_verdicts(
        NEAR,
        true,
        &[
            (long, "Wrong: it is legal but takes 4 moves where 2 suffice"),
            (short, "2 moves"),
            (&[long, short, long].concat(), "all 3 paths are legal, and the best takes 2 moves"),
        ],
    );
}

#[test]
fn directions_and_lengths() {
    assert_all(
        SKEW,
        "read as directions",
        &[
            "RDD",
            "Order: URDL\nPath: r, d, d\nLength: 4",
            "['East', 'South', 'South']",
            "1. go right\n2. go down\n3. go down",
            "E → S → S",
            "→↓↓",
            "路径：向右，向下，向下",
            "RDD\nDDR",
        ],
    );
    assert_verdicts(
        SKEW,
        false,
        &[
            ("RRD", "Wrong: move 2 walks into the wall"),
            ("RDD\nDD", "Wrong: it ends at (3,1)"),
            ("down southeast", "Wrong: move 2 goes down-right"),
            ("3", "Only the length was checked"),
            (
                "Start (1,1)\nvisit (1,2)\nvisit (2,1)\nShortest: 3 steps\nexit code 0",
                "Only the length",
            ),
            ("4", "does take 3 moves…counts the cells"),
            ("5", "Wrong: it gives only a length, 5, and the fewest moves are 3"),
            ("3\n4", "Unreadable"),
            ("+-+-+\n|* *|\n+-+-+\nLength: 5", "Unreadable"),
            ("Process finished with exit code 3", "Unreadable"),
        ],
    );
}

#[test]
fn no_solution_needs_words_that_say_so() {
    for args in ["maze --example no-way-out", "pots 4 6 5"] {
        assert_all(
            args,
            "indeed no solution",
            &[
                "impossible\n",
                "no path",
                "Path not found",
                "Target not found",
                "路径没有找到",
                "Not found!",
                "Sorry, this can't be solved.",
                "Could not find a way out",
                "No path from (1,1) to (8,8)",
                "visit (1,1)\nvisit (1,2)\nvisit (2,1)\nError: no solution exists",
                "-1",
                "Traceback (most recent call last):\n    raise Exception(\"no solution\")\nException: no solution",
                "Steps: -1",
                "没有可走路径!",
                "此题无解",
            ],
        );
        assert_all(
            args,
            "Unreadable",
            &[
                "",
                "zsh: command not found: maze",
                "sh: 1: ./a.out: not found",
                "The system cannot find the path specified.",
                "bash: ./a: 没有那个文件或目录",
                "Process finished with exit code -1",
                "7\nimpossible",
                "Traceback (most recent call last):\n    print(impossible)\nNameError: name 'impossible' is not defined",
                "a.c:9:14: error: 'impossible' undeclared\n    9 |     puts(impossible);",
                "#include <iostream>\n// no path\nint main() { return 0; }",
                "import sys\nanswer = 'impossible'",
            ],
        );
        assert_all(args, "Wrong", &["0"]);
    }
}

/// The textbook's maze with `*` on these cells, each symbol replaced as `style` says.
fn drawn(cells: &[(usize, usize)], style: [&str; 3]) -> String {
    let maze = include_str!("../../../assets/mazes/textbook.txt").lines().enumerate();
    let row = |(row, line): (usize, &str)| {
        let symbol =
            |(col, c)| style[if cells.contains(&(row, col)) { 2 } else { usize::from(c != '#') }];
        line.chars().enumerate().map(symbol).collect::<String>() + "\n"
    };
    maze.map(row).collect()
}

const STARS: [&str; 3] = ["#", " ", "*"];

#[test]
fn a_line_above_an_open_room_is_not_its_first_row() {
    let room = ["#######", "#S....#", "#.....#", "#....E#", "#######"].join("\n");
    let puzzle = crate::run::Puzzle::Maze(crate::maze::Maze::parse(&room).unwrap());
    let drawing = ["#######", "#*****#", "#    *#", "#    *#", "#######"].join("\n");
    for above in ["学号: 2023052", "用时 12 毫秒", "No. 202305"] {
        let verdict = check(&puzzle, &format!("{above}\n{drawing}\n"), false);
        assert_eq!((verdict.fault, verdict.route.moves()), (None, 6), "{above}");
    }
}

#[test]
fn drawings() {
    let (path, snake) = ([(1, 2), (2, 2)], [(1, 2), (2, 2), (2, 1), (3, 1)]);
    let inner = |line: &str| format!("    {}\n", &line[1..9]);
    let no_ring: String =
        drawn(&path, ["#", ".", "*"]).lines().skip(1).take(8).map(inner).collect();
    assert_all(
        SKEW,
        "3 moves. It was read from the drawing",
        &[
            &format!("Solved it!\n{}Length: 4", drawn(&path, STARS)),
            &(drawn(&[], STARS) + "\n" + &drawn(&path[..1], STARS) + &drawn(&path, STARS)),
            &drawn(&path, ["1 ", "0 ", "-1 "]),
            &drawn(&path, ["0,", "0,", "1,"]),
            &drawn(&path, ["██", "  ", ". "]),
            &drawn(&path, ["■", "  ", "★"]),
            &drawn(&path, ["#", ".", "o"]).replace("#....##", "#...x##"),
            &no_ring,
        ],
    );
    assert_verdicts(
        SKEW,
        false,
        &[
            (&drawn(&snake, STARS), "goal in 5 moves"),
            (&drawn(&[(1, 2), (5, 1)], STARS), "Wrong: the marks have a gap after (1,2)"),
            (&drawn(&[(1, 2), (1, 3)], STARS), "Wrong: move 2 walks into the wall at (1,3)"),
            (&drawn(&[(1, 2)], STARS), "Wrong: it ends at (1,2)"),
            (&drawn(&[(2, 1), (3, 1), (4, 1)], STARS), "Unreadable: the marks reach the exit"),
            (&drawn(&[], STARS), "Unreadable: it gives no moves"),
            (&drawn(&[], ["1, ", "0, ", ""]), "Unreadable: it gives no moves"),
        ],
    );
}

#[test]
fn a_wrong_answer_keeps_its_legal_moves() {
    let moves = |args: &str, answer: &str| {
        let Verdict { route, fault, .. } = check(&open(args).stage.subject.puzzle, answer, false);
        fault.map(|_| route.moves())
    };
    assert_eq!(moves("pots 3 5 2", "7\nFILL(2)\nPOUR(2,1)"), Some(2));
    assert_eq!(moves("pots 3 5 2", "FILL(2)\nPOUR(2,1)"), Some(2));
    assert_eq!(moves(SKEW, "(0,0) (1,2) (2,2) (3,2)"), Some(3));
    assert_eq!(moves(SKEW, "(4,3) (9,9) (3,3) (2,3) (2,2)"), Some(2));
    assert_eq!(moves(SKEW, &drawn(&[(1, 2), (5, 1)], STARS)), Some(1));
}

#[test]
fn queens_in_any_form() {
    assert_all(
        "queens 4",
        "no queen of [1,3,0,2] attacks",
        &[
            "[1,3,0,2]",
            "Solution 1: 2 4 1 3",
            "2413",
            "(0,1) (1,3) (2,0) (3,2)",
            "n = 4\n(3,1)\n(1,2)\n(4,3)\n(2,4)",
            "  0 1 2 3\n0 . Q . .\n1 . . . Q\n2 Q . . .\n3 . . Q .",
            "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
            "| |Q| | |\n+-+-+-+-+\n| | | |Q|\n|Q| | | |\n| | |Q| |",
            "['.Q..', '...Q', 'Q...', '..Q.']",
            "push (0,2)\npop (0,2)\n[] [1] [1,3] [1,3,0] [1,3,0,2]",
        ],
    );
    assert_verdicts(
        "queens 4",
        false,
        &[
            ("[[1, 3, 0, 2], [2, 0, 3, 1]]\n2 solutions", "all 2 placements"),
            ("4 queens have 2 solutions", "indeed 2"),
            ("3", "Wrong: it gives only a number, 3"),
            ("1 3 2 0", "Wrong: move 3, to [1,3,2]…row 1 has that diagonal"),
            ("No solution", "Wrong: a solution does exist"),
            ("hello", "Unreadable"),
        ],
    );
    assert_all("queens 3", "Accepted", &["No solution.", "0"]);
    assert_all("queens 1", "Accepted", &["[0]", "1", "Q"]);
}

#[test]
fn the_table_of_placements_is_what_the_search_counts() {
    for size in 1..=8 {
        let puzzle = open(&format!("queens {size}")).stage.subject.puzzle;
        let found = crate::search::backtrack(&puzzle).all_paths().filter(|it| it.name() == "found");
        assert_eq!(found.count() as u64, super::placements::PLACEMENTS[size - 1]);
    }
}

#[test]
fn tiles_in_any_form() {
    let tiles = "tiles 123046758 --goal 123456780";
    assert_all(
        tiles,
        "goal in 3 moves",
        &[
            "3\nright\ndown\nright",
            "1 2 3\n0 4 6\n7 5 8\nRDR",
            "LUL",
            "Tiles: 4 5 8",
            "3\n4\n5\n8",
            "123046758 -> 123406758 -> 123456708 -> 123456780",
            "1 2 3\n_ 4 6\n7 5 8\n\n1 2 3\n4 _ 6\n7 5 8\n\n1 2 3\n4 5 6\n7 _ 8\n\n1 2 3\n4 5 6\n7 8 _",
            "(1,2,3,4,0,6,7,5,8)\n(1,2,3,4,5,6,7,0,8)\n(1,2,3,4,5,6,7,8,0)",
        ],
    );
    assert_verdicts(
        tiles,
        true,
        &[
            ("123046758\n3", "Only the length"),
            ("7", "Wrong: it gives only a length"),
            ("RRRD", "Wrong: move 3 cannot go right"),
            ("RLRDR", "Wrong: it is legal but takes 5 moves"),
        ],
    );
}
