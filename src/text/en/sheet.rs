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
    sheet_stop_at_end() = "Stop when the search ends; rows may be left over.";
    sheet_stop_when_full() = "This search is longer than the table: stop when the table is full.";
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

    hand_in_unnumbered(count) = "its name does not start with a puzzle's number, from 1 to {count}";
    hand_in_of_nobody() = "its name has no id or name from the class list. Put the student's id in it";
    hand_in_between(puzzles) = "its name could mean more than one puzzle: {puzzles}. Rename it to mean one";
    hand_in_unconfirmed(puzzle) = "its name may mean puzzle {puzzle}, but not surely, and it is not right for that one. Rename it to say whose it is";
    hand_in_empty_folder() = "this folder has no file that could be a program's output";
    hand_in_several(files) = "this folder has several files that could be the one to mark: {files}. Leave one";
    hand_in_crowded(count) = "this folder holds more than {count} files. Leave only the one to mark";
    hand_in_read_from(file) = "It was read from {file}";
    hand_in_missing() = "nothing was handed in";
    hand_in_perhaps(files) = "It may be one of those whose names are in doubt: {files}";
    key_accepted_counts(paths, length) = "there are indeed {paths} paths, and the shortest takes {length}. Only those numbers were checked";
    key_accepted_length(search, length) = "the answer of {search} does take {length}. Only the length was checked";
    key_accepted_cost(search, cost) = "the answer of {search} does cost {cost}. Only the cost was checked";
    key_other_length(said, search, length) = "it gives only a number, {said}, and the answer of {search} has {length}";
    key_other_counts(one, other, paths, length) = "it gives {one} and {other}, but there are {paths} paths, and the shortest takes {length}";
    key_other_paths(listed, paths) = "the number of paths that it lists is {listed}, and there are {paths}";
    key_several(listed, search) = "it gives {listed} paths, and the set asks for the one that {search} finds";
    key_of_other(other, search) = "It is the answer of {other}, and the set is for {search}";
    class_marked(accepted, wrong, unreadable) = "{accepted} accepted, {wrong} wrong, {unreadable} unreadable";
    class_missing(marked, missing) = "{marked}, {missing} missing";
    class_mistake(count, gist, cause, file) = "{count} wrong: the program {gist} ({cause}), as in {file}";
    class_too_long() = "finds a way that is not the cheapest";
    class_not_the_key() = "finds another way than the set's search";
    class_wrong_number() = "gives a wrong number";
    class_no_path() = "gives no proper way to the goal";
    class_unread(files) = "read these yourself: {files}";
    class_absent(puzzles) = "nothing was handed in for {puzzles}";
    class_repeated(puzzles) = "more than one was handed in for {puzzles}";
    class_needs_logs() = "backtrack and dfs give the same answer; only --log tells them apart";
}
