//! Checking an answer.

phrases! {
    check:
    mode_review() = "checking an answer";
    accepted(detail) = "⟦Accepted⟧: {detail}";
    wrong(detail) = "⟦Wrong⟧: {detail}";
    unreadable(detail) = "⟦Unreadable⟧: {detail}";
    full_stop(sentence) = "{sentence}. ";
    accepted_path(length) = "it reaches the goal in {length}";
    accepted_paths(count, length) = "all {count} paths are legal, and the best takes {length}";
    accepted_length(length) = "the shortest path does take {length}. Only the length was checked";
    accepted_none() = "there is indeed no solution";
    read_directions() = "It was read as directions";
    read_drawn() = "It was read from the drawing";
    read_from_one() = "Its cells count from 1, and ours from 0";
    read_column_first() = "It puts the column first, and we put the row first";
    read_backwards() = "It was read backwards, since it is printed from the goal to the start";
    in_one_of_the_paths(line) = "That is on line {line}, and every path must be legal";
    forms_maze() = "Print cells such as (1,1) (1,2), directions such as RRD, the maze with the path drawn on it, the fewest moves, or `No path`";
    forms_water(operation, states) = "Print a count and then operations such as {operation}, or states such as {states}, or `impossible`";
    fault_empty() = "it gives no moves that can be read, and does not say that there is no solution";
    fault_garbled(line, text) = "line {line} has `{text}` where a move should be";
    fault_both() = "it gives an answer, and also says that there is no solution";
    fault_branches() = "the marks reach the exit, but no single path was found that covers them all";
    fault_gap(cell) = "the marks have a gap after {cell}";
    fault_diagonal(number, way) = "move {number} goes {way}, and diagonal steps need --diagonal";
    fault_spill(number, from, to) = "move {number} goes from {from} to {to}, which no operation does";
    fault_length(said, moves) = "it gives only a length, {said}, and the fewest moves are {moves}";
    fault_length_of_nothing(said) = "it gives a length, {said}, but there is no path";
    fault_no_count() = "the count line is missing: the first line must be the number of operations";
    fault_count(said, listed) = "the count line is wrong: it says {said}, but the list has {listed}";
    fault_unknown(number, text) = "operation {number} is unknown: `{text}`";
    fault_starts(first, start) = "it begins at {first}, not at the start {start}";
    fault_long(taken, enough) = "it is legal but takes {taken} where {enough} suffice";
    fault_wall(number, cell) = "move {number} walks into the wall at {cell}";
    fault_corner(number, cell) = "move {number} cuts the corner of a wall on its way to {cell}";
    fault_outside(number, cell) = "move {number} leaves the maze at {cell}";
    fault_jump(number, from, to) = "move {number} jumps from {from} to {to}, which is not next to it";
    fault_repeated(number, cell) = "a cell is repeated: move {number} returns to {cell}";
    fault_solvable(length) = "a solution does exist, of {length}";
    marking(done, total) = "marked {done} of {total}";
    not_a_file() = "it is a folder, a pipe or a broken link, not a file";
    file_unreadable(error) = "{error}";
    help_to_search() = "watch the search";
}
