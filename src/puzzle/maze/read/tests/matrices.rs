use super::{check, refuses};

const OPEN: &str = "S../##./..E";

#[test]
fn any_separator_will_do() {
    for separator in ["", " ", "   ", "\t", ",", ", ", ";", " | ", "，", "\u{a0}", "\u{3000}"] {
        let row = |cells: [&str; 3]| cells.join(separator) + separator + "\r\n";
        check([["0", "0", "0"], ["1", "1", "0"], ["0", "0", "0"]].map(row).concat(), OPEN);
    }
    check("[0, 0, 0]\n[1, 1, 0]\n[0, 0, 0]", OPEN);
}

#[test]
fn marks_are_letters_or_digits() {
    for text in ["0 2 1\n1 3 0", "0,s,1\n1,f,0", "0A1\n1B0", ".,S,#\n#,E,.", "O;S;X\nX;E;O"] {
        check(text, ".S#/#E.");
    }
}

#[test]
fn spreadsheet_habits_are_understood() {
    check("sep=;\n\"0\";\"0\";\"0\";\"\"\n1.0;1E+00;0.00;\n0;0;0;\n;;;\n", OPEN);
    check("Level one,,,\n,,,\n,0,0,0\n,1,1,0\n,0,0,0", OPEN);
    check("\"SOO\"\n\"XXO\"\n\"OOE\"", OPEN);
}

#[test]
fn a_bad_cell_is_refused() {
    refuses("0,0,0\n1,,0\n0,0,0", "line 2, column 3: a cell is empty");
    refuses("0 0 0\n1 7 0\n0 0 0", "line 2, column 3: '7' is not a wall, floor or mark");
    refuses("0 0 0\n1 0.5 0\n0 0 0", "line 2, column 3: '0.5' is not a wall, floor or mark");
    refuses("0 0 0\n1 0\n0 0 0", "line 2, column 1: this row is 2 wide, not 3");
    for rows in ["[0 0 0; 1 1 0]", "[0,0,0],[1,1,0]"] {
        refuses(rows, "line 1, column 1: the rows seem to share one line");
    }
}

#[test]
fn rulers_are_refused() {
    let ruler = "line 1, column 1: these look like row or column numbers";
    refuses("0 1 2 3\n0 0 0 0\n1 1 0 0", ruler);
    refuses("1 0 0 0\n2 1 1 0\n3 0 0 0", ruler);
    refuses(format!("1 2 3 4 5 6 7 8 9\n{}", "0 0 0 0 0 0 0 0 0\n".repeat(2)), ruler);
}
