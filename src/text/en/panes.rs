//! The header, the status line and the panes.

phrases! {
    panes:
    versus(first, second) = "{first} against {second}";
    depth(depth) = "depth {depth}";
    count_seen(count) = "seen {count}";
    count_dequeued(count) = "dequeued {count}";
    count_pushed(count) = "pushed {count}";
    count_popped(count) = "popped {count}";
    count_paths(count) = "paths {count}";
    count_explored(first, second) = "explored {first} : {second}";
    status_paused() = "paused";
    status_playing() = "playing";
    status_reverse() = "reverse";
    status_seeking() = "seeking";
    status_step(step, total) = "step {step}/{total}";
    by_try() = "by try";
    by_move() = "by move";
    by_level() = "by level";
    too_small(columns, lines) = "Too small: {columns}x{lines} needed";

    pane_from(state) = "From {state}";
    pane_queue(size) = "Queue: {size}";
    pane_priority(size) = "Priority queue: {size}";
    pane_stack(size) = "Stack: {size}";
    pane_answer_stack(size) = "Answer stack: {size}";
    pane_code(algo) = "Code: {algo}";
    pane_tree() = "Search tree";
    pane_moves(count) = "Moves: {count}";
    tree_summary(nodes, state, depth) = "nodes {nodes}, {state} at depth {depth}";
    top() = "top";
    front() = "front";
    back() = "back";
    taken() = "out";
    popped() = "pop";
    empty() = "empty";
    more(count) = "… {count} more";
    verdict_new() = "new";
    verdict_seen() = "seen";
    verdict_no_change() = "no change";
    verdict_tried() = "tried";
    key_wall() = "wall";
    key_stack() = "on the stack";
    key_dead_end() = "dead end";
    key_refused() = "refused";
    key_path() = "path";
    key_current() = "now";
    key_queued() = "queued";
    key_link() = "parent";
    score_title() = "search";
    score_moves() = "moves";
    score_explored() = "states explored";
    score_frontier() = "largest frontier";
    score_shortest() = "shortest?";
    score_no_answer() = "no answer";
    count_limit(limit) = "limit {limit}";
    score_cost() = "moves / cost";
    score_cheapest() = "cheapest?";
    key_depths(deepest) = "depth 0-{deepest}";
    key_cost() = "cost";
    edge_too_deep() = "deep";
    heading_depth() = "depth";
    pushing() = "push";
    way_in() = "in";
    pane_tries() = "Moves to try";
}
