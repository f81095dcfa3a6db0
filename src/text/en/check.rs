//! Checking an answer.

phrases! {
    check:
    mode_review() = "checking an answer";
    accepted(length) = "⟦Accepted⟧: it reaches the goal in {length}.";
    accepted_none() = "⟦Accepted⟧: there is indeed no solution.";
    refused(fault) = "⟦Wrong⟧: {fault}.";
    fault_empty() = "the answer gives no moves that can be read, and does not say that there is no solution";
    fault_no_count() = "the count line is missing: the first line must be the number of operations";
    fault_count(said, listed) = "the count line is wrong: it says {said}, but the list has {listed}";
    fault_unknown(number, text) = "operation {number} is unknown: `{text}`";
    fault_unreadable(line, text) = "line {line} has `{text}` where a cell such as (1,2) should be";
    fault_starts(first, start) = "it begins at {first}, not at the start {start}";
    fault_backwards() = "it is printed backwards, from the exit to the start";
    fault_long(taken, enough) = "it is legal but takes {taken} where {enough} suffice";
    fault_wall(number, cell) = "move {number} walks into the wall at {cell}";
    fault_corner(number, cell) = "move {number} cuts the corner of a wall on its way to {cell}";
    fault_outside(number, cell) = "move {number} leaves the maze at {cell}";
    fault_jump(number, from, to) = "move {number} jumps from {from} to {to}, which is not next to it";
    fault_repeated(number, cell) = "a cell is repeated: move {number} returns to {cell}";
    fault_solvable(length) = "a solution does exist, of {length}";
    help_to_search() = "watch the search";
}
