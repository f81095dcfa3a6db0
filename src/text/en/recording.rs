//! A student's own program.

phrases! {
    recording:
    mode_student() = "your program";
    own_line(line, file) = "line {line} of {file}";
    own_frontier(name) = "The frontier was taken to be `{name}`; --frontier names another";
    own_recursion(name) = "The frontier was taken to be the calls of `{name}`; --frontier names another";
    own_table(name, marks) = "The frontier was taken to be the nodes that `{marks}` does not yet show as done, and that have a cost in `{name}`; --frontier names another";
    own_maze(name) = "The maze is its array `{name}`, as that was when the search began";
    own_start(cell) = "The start, {cell}, was taken from the program; --start gives another";
    own_exit(cell) = "The exit, {cell}, was taken from the program; --exit gives another";
    own_goal(node) = "The goal, {node}, was taken from the program; --goal gives another";
    own_diagonals() = "It steps diagonally, so it was judged as with --diagonal";
    own_cell_in_hand() = "It keeps its current cell off the stack, so a cell counts as pushed when it is marked";
    own_example() = "No puzzle was named, so it was held to the usual example";
    own_doubt(name) = "what `{name}` holds is no right search, but it may not be the frontier. Name the queue, the stack or the recursive function with --frontier";
    own_no_search(file) = "no search of this puzzle was found in {file}. Name its queue, its stack or its recursive function with --frontier";
    own_not_frontier(name, file) = "{file} has no container, array or function called `{name}` that holds this puzzle's states. Check the name that --frontier gives";
    own_no_maze(file) = "no maze was found in {file}, its input or its memory. Name the maze's file after `maze`";
    own_no_input() = "It was given no input; if it reads any, give that with --stdin FILE";
    own_unbuilt(file, message) = "{file} does not build: {message}";
    own_unbuilt_at(file, line, message) = "{file} does not build: line {line}: {message}";
    own_exited() = "The program has ended";
    own_crashed(line, message) = "It ⟦crashed⟧ on line {line}: {message}";
    own_cut(lines, line) = "It was ⟦cut off⟧ after {lines} lines, still running line {line}";
    own_stuck(line) = "It was ⟦cut off⟧, stuck on line {line}";
    own_opening(file) = "This is what ⟦{file}⟧ did";
    own_adds(line, state, name) = "Line {line} adds ⟦{state}⟧ to {name}";
    own_removes(line, state, name) = "Line {line} takes ⟦{state}⟧ out of {name}";
    own_calls(line, state, name) = "Line {line} calls {name} for ⟦{state}⟧";
    own_returns(line, state, name) = "On line {line}, {name} returns from ⟦{state}⟧";
    own_finds(line, state) = "By line {line} it has found a way to ⟦{state}⟧";
    own_chooses(line, state) = "By line {line} it has chosen ⟦{state}⟧ to explore";
    own_ran(line) = "Line {line} has run";
    own_press_for_fault() = "It breaks a rule later: press ⟦d⟧ to go there";
    own_past_fault() = "It has already broken a rule: press ⟦d⟧ to go back there";
    own_counts(added, removed) = "added {added}  removed {removed}";
    own_by_change() = "by change";
    own_by_line() = "by line";
    own_pane_frontier(name, count) = "Frontier: {name} ({count})";
    own_pane_calls(name, count) = "Frontier: calls of {name} ({count})";
    own_pane_variables(function) = "Variables in {function}";
    own_pane_output() = "Output";
    own_empty() = "empty";
    own_legend_held(name) = "in {name}";
    own_legend_gone() = "taken out";
    own_legend_marks(name) = "numbers: {name}";
    help_own_lines() = "Step by every line, or by additions and removals";
    hint_own_lines() = "s lines";
    help_own_fault() = "Go to the line that first breaks a rule, or to the verdict";
    hint_own_fault() = "d verdict";
    help_own_marks() = "Show the array that the program marks";
    hint_own_marks() = "n marks";
}
