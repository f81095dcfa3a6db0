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
}
