//! Worksheets, and sets of exercises.

phrases! {
    sheet:
    sheet_cells() = "A cell is (row,column), counted from 0.";
    sheet_pots() = "A state is (litres in pot 1, litres in pot 2). FILL fills a pot, DROP empties it, and POUR(i,j) pours i into j until i is empty or j is full.";
    sheet_jugs() = "A state is the litres in each jug. POUR(i,j) pours i into j until i is empty or j is full.";
    sheet_search(name) = "Search: {name}";
    sheet_rows_try() = "Write a row for each state that is added or taken out, and for each move that is refused.";
    sheet_rows_move() = "Write a row for each state that is added or taken out.";
    sheet_rows_level() = "Write a row for each new layer of a queue, dead end of a stack, or round of deepening.";
    sheet_di() = "A stack entry ends with di, the move that led on from it, counted from 0 in the order above; it is -1 until there is one.";
    sheet_stop() = "Stop when the search ends or the table is full; rows may be left over.";
    sheet_title() = "Exercises";
    sheet_keys_title() = "Keys";
    sheet_exercise(number) = "Exercise {number:02}";
    sheet_key(number) = "Key {number:02}";
    sheet_name() = "Name:";
    sheet_litres(litres) = "{litres} L";
    sheet_turns() = "Write a row for each state taken out, with the states that it adds, down the left half and then the right.";
    sheet_path() = "Write a row for each push and each pop, down the left half and then the right.";
    sheet_f() = "Put f after each state that you add.";
    sheet_entries(count) = "In the last column, list only the {count} states that would leave first.";
    sheet_queue() = "queue after it (front first)";
    sheet_stack() = "stack after it (top first)";
    sheet_depth(limit) = "depth {limit}";
    sheet_ask_path() = "Draw on the maze the path that this search finds. Its number of moves:";
    sheet_ask_operations() = "The operations that this search finds:";
    sheet_ask_all() = "The number of paths, and the moves in the shortest:";
    sheet_answer(length) = "The answer has {length}.";
    sheet_steps(steps) = "The search takes {steps} steps in the viewer.";
    sheet_cut() = "The table holds only its beginning.";
    sheet_unnumbered(count) = "its name does not start with a puzzle's number, from 1 to {count}";
}
