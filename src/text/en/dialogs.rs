//! The menu, prompts and notices.

phrases! {
    dialogs:
    seeking(step) = "⟦Searching: step {step}⟧. Any key stops.";
    working() = "⟦Working it out⟧ …";
    stopped(step) = "⟦Stopped at step {step}⟧.";
    why_slow(algo) = "{algo} clears its marks, so it enters the same states again by every route.";
    lesson_over() = "The end. PageUp goes back; o opens the menu.";
    saved(name) = "⟦Saved⟧ {name}";
    failed(error) = "That did not work: {error}";

    tagline() = "Why a queue finds the shortest answer, and how a stack backtracks";
    menu_pots() = "Pots and jugs";
    menu_mazes() = "Mazes";
    menu_lessons() = "Lessons";
    menu_boards() = "Boards";
    menu_own() = "Your own";
    menu_file() = "a file …";
    menu_keys() = "↑↓ choose   Enter open   or just type A B C   q quit";
    point_pots() = "Measure 4 litres with pots of 3 and 5";
    point_impossible() = "An amount that cannot be measured, and why";
    point_own_pots() = "Pots of your own";
    point_textbook() = "The classic: backtracking with {{i, j, di}}";
    point_detour() = "The stack's path is far longer than the queue's";
    point_open_room() = "The queue spreads like a wave";
    point_no_way_out() = "How a search proves that there is no path";
    point_sealed_room() = "Clearing marks makes backtracking endless";
    point_file() = "Your own maze, graph or lesson";
    point_queue_or_stack() = "Queue against stack, on both puzzles";
    point_backtracking() = "Backtracking, and what clearing marks costs";

    ask_step() = "Go to step";
    ask_pots() = "Open pots";
    ask_file() = "Open a file";
    ask_save() = "Save";
    advice_step() = "Type a step number, then Enter. Esc cancels.";
    advice_pots() = "Type A B C: the two pots and the amount, such as 4 9 6. Esc cancels.";
    advice_file() = "Type the name of a maze or a graph, or of a lesson ending in .toml. Esc cancels.";
    advice_save() = "Enter saves it as text. Type to change the name. Esc cancels.";
    bad_step() = "That is not a step: type digits only, such as 40.";
    loading(name, seconds) = "Loading {name} … {seconds} s";
    any_key_cancels() = "Any key cancels.";
    unsaved_title() = "Unsaved edits";
    unsaved() = "There are unsaved edits. Discard them?";
    unsaved_keys() = "⟦y⟧ discard   ⟦w⟧ save first   ⟦n⟧ go back";
    overwrite(name) = "{name} exists already. Overwrite it?";
    overwrite_keys() = "⟦y⟧ overwrite   ⟦n⟧ choose another name";
    ask_pick() = "Which one?";
    advice_pick(count) = "The file has {count} of them. Type a number from 1 to {count}, then Enter.";
    try_tamed(algo) = "Press ⟦a⟧ for {algo}, which keeps them.";
    point_marsh() = "Terrain: the fewest moves are not the cheapest";
    missed() = "⟦No such step⟧ lies in that direction.";
    jumps_to(kind) = "< and > now jump to the previous and next ⟦{kind}⟧.";
    other_kind() = "Press / again for another kind.";
    kind_pop() = "pop";
    kind_dequeue() = "dequeue";
    kind_push() = "push";
    kind_enqueue() = "enqueue";
    kind_duplicate() = "duplicate";
    kind_blocked() = "blocked move";
    kind_skip() = "skip";
    kind_deepen() = "round";
    kind_found() = "goal found";
    no_program() = "This search has only pseudocode. potmaze code --code c says which have a program.";
    point_cheapest_path() = "From BFS through Dijkstra to A*, on terrain";
}
