//! What was assumed in reading a file.

phrases! {
    reading:
    note_assumed(end, row, col, why) = "Assumed the {end} is ({row},{col}): {why}.";
    the_start() = "start";
    the_exit() = "exit";
    by_coordinates(line) = "the numbers from line {line}";
    by_declaration(line) = "the program says so on line {line}";
    by_region() = "an end of the largest open region";
    by_gap() = "a gap in the outer wall";
    by_inner_corner() = "the corner inside the wall";
    by_corner() = "the corner";
    note_skipped_line(line) = "Skipped line {line}.";
    note_skipped(first, last) = "Skipped lines {first} to {last}.";
    note_unused(end, line) = "Did not use the {end} on line {line}: it is not one free cell of floor.";
    note_program() = "The textbook's program clears its marks as it goes back; --algo backtrack does that.";
    note_size(line) = "Line {line} gives the size.";
    note_array(first, last) = "Read the array on lines {first} to {last} and skipped the rest.";
    note_filled(cols) = "Filled the short rows with zeros to the declared width, {cols}, as C does.";
    note_may_be_graph() = "This looks like an adjacency matrix; if it is one, write graph in place of maze.";
    note_largest(number, count) = "Took the largest of {count} mazes, number {number}; --pick N takes another.";
    note_pixels(wall, passage) = "Took walls of {wall} and passages of {passage} pixels as one cell.";
    note_margin() = "Cut off the margin.";
    note_two_characters() = "Took two characters as one cell.";
    note_floor(cell) = "Took '{cell}' as the floor.";
    note_one_is_wall() = "Took 1 as the wall; if 0 is, add --wall 0.";
}
