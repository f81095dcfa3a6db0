//! Judging students' answers.

use crate::{
    check::check,
    decode::plain_text,
    tests::open,
    text::{Lang, plain},
};

fn assert_verdicts(args: &str, must_be_shortest: bool, cases: &[(&str, &str)]) {
    let puzzle = open(args).stage.subject.puzzle;
    for (answer, expected) in cases {
        let verdict = check(&puzzle, &plain_text(answer.as_bytes()).unwrap(), must_be_shortest);
        let words = plain(&verdict.describe(Lang::En, &puzzle));
        assert!(words.contains(expected), "{answer:?} gave {words:?}");
        assert_eq!(verdict.fault.is_none(), *expected == "Accepted");
    }
}

#[test]
fn pots_answers() {
    assert_verdicts(
        "pots 3 5 2",
        false,
        &[
            ("2\nFILL(2)\nPOUR(2,1)\n", "Accepted"),
            ("\u{feff}Answer:\r\n 2 \r\n\r\nfill (2)\r\nPour(2, 1)", "Accepted"),
            ("Case 1:\n2\nFILL(2)\nPOUR(2,1)", "Accepted"),
            ("最少步数：2\nFILL（2）\nPOUR（2，1）", "Accepted"),
            ("2 FILL(2) -> POUR(2,1)", "Accepted"),
            ("", "gives no moves"),
            ("FILL(2)\nPOUR(2,1)", "the count line is missing"),
            ("3\nFILL(2)\nPOUR(2,1)", "the count line is wrong: it says 3"),
            ("99999999999999999999999\nFILL(2)\nPOUR(2,1)", "the count line is wrong"),
            ("2\nFILL(2)\nPOUR(2,2)", "operation 2 is unknown: `POUR(2,2)`"),
            ("2\nFILL(2)\nPOUR(2,1)\nSPILL(1)", "operation 3 is unknown"),
            (
                "2\nFILL(2)\nPOUR(2,1)\nDROP(1)",
                "the count line is wrong: it says 2, but the list has 3",
            ),
            ("2\nFILL(2)\nbye", "operation 2 is unknown"),
            (
                "2\n1. FILL(2) (0,5)\nStep 2: POUR(2,1) -> (3,2)\n-----\nPress any key . . .",
                "Accepted",
            ),
            ("1\nFILL(2)", "it ends at (0,5) with no pot holding 2"),
            ("3\nFILL(2)\nFILL(2)\nPOUR(2,1)", "it is legal but takes 3 moves where 2 suffice"),
            ("Impossible", "a solution does exist"),
        ],
    );
    assert_verdicts("pots 2 2 2", false, &[("1\nFILL(1)", "Accepted"), ("1\nFILL(2)", "Accepted")]);
    assert_verdicts("pots 3 5 0", false, &[("0", "Accepted")]);
    assert_verdicts(
        "pots 4 6 5",
        false,
        &[("impossible\n", "Accepted"), ("0", "no pot holding 5"), ("", "gives no moves")],
    );
}

#[test]
fn maze_answers() {
    let args = "maze --example textbook --exit 2,2";
    assert_verdicts(
        args,
        false,
        &[
            ("Path:\n\t(1,1)\t(1,2)\t(2,2)\n", "Accepted"),
            ("Path from (1,1) to (2,2):\r\n(1, 1) -> (2, 1) → (2, 2)\r\nLength 2\r\n", "Accepted"),
            ("Path from (1,1) to (2,2)\n(1,1)(2,1)(2,2)", "Accepted"),
            ("path: [(1, 1), (2, 1), (3, 1), (3, 2), (2, 2)]", "Accepted"),
            ("The path is (1,1)-(2,1)-(2,2)", "Accepted"),
            ("Start: (1,1)\nStep 0: (1,1)\nStep 1: (2,1)\nStep 2: (2,2)\nExit: (2,2)", "Accepted"),
            ("迷宫路径如下：\n(1,1,1) (1,2,2) (2,2,-1)", "Accepted"),
            ("2\n1 1\n1 2\n2 2\n", "Accepted"),
            ("1,1 -> 1,2->2,2", "Accepted"),
            ("<1,1> {1,2,2} <2, 2>", "Accepted"),
            ("(2,2)<-(1,2)<-(1,1)", "printed backwards"),
            ("(1,1) (1,2) (1,3)", "move 2 walks into the wall at (1,3)"),
            ("(1,1) (1,2) (1,1)", "a cell is repeated: move 2 returns to (1,1)"),
            ("(1,1) (1,1)", "a cell is repeated"),
            ("(1,1) (2,2)", "move 1 jumps from (1,1) to (2,2)"),
            ("1,1-1,2-2,2", "Accepted"),
            ("1,1 - 1,2--2,2", "Accepted"),
            ("1,1 -> -1,2 -> 2,2", "move 1 jumps from (1,1) to (-1,2)"),
            ("1,1->-1,2->2,2", "move 1 jumps from (1,1) to (-1,2)"),
            ("1,1 -> 1,-2 -> 2,2", "move 1 jumps from (1,1) to (1,-2)"),
            ("-1,1 -> 1,2 -> 2,2", "it begins at (-1,1)"),
            ("(1,1) (1,2)", "it ends at (1,2), which is not the exit"),
            ("(1,2) (2,2)", "it begins at (1,2)"),
            ("(2,2) (1,2) (1,1)", "printed backwards"),
            ("(1,1) (1,x) (2,2)", "line 1 has `(1,x)`"),
            ("(1,1)\noops\n(1,2) (2,2)", "line 2 has `oops`"),
            ("No path.", "a solution does exist, of 2 moves"),
            ("Path:", "gives no moves"),
        ],
    );
    assert_verdicts(
        args,
        true,
        &[
            ("(1,1) (2,1) (3,1) (3,2) (2,2)", "takes 4 moves where 2 suffice"),
            ("(1,1) (2,1) (2,2)", "Accepted"),
        ],
    );
    assert_verdicts(
        "maze --start 3,2 --exit 4,1 --diagonal",
        false,
        &[("(3,2) (4,1)", "cuts the corner")],
    );
    assert_verdicts(
        "maze --example no-way-out",
        false,
        &[
            ("no path", "Accepted"),
            ("Path not found", "Accepted"),
            ("-1", "Accepted"),
            ("没有可走路径!", "Accepted"),
        ],
    );
}
