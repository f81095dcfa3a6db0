//! The searches: their names, their pseudocode (at most 34 columns with its indent), and what each
//! step does and why (each should fit 78 columns).

phrases! {
    search:
    algo_bfs() = "breadth-first (queue)";
    algo_backtrack() = "backtracking (stack)";
    algo_all() = "all paths (stack)";
    algo_dfs() = "depth-first (stack)";
    algo_dijkstra() = "Dijkstra (least g)";
    algo_astar() = "A* (least g + h)";
    algo_greedy() = "greedy (least h)";
    one_move() = "1 move";
    many_moves(count) = "{count} moves";
    moves_costing(moves, cost) = "{moves} costing {cost}";
    yes() = "yes";
    no() = "no";

    code_enqueue_start() = "enqueue the start, mark it";
    code_enqueue_start_ranked() = "enqueue the start with g = 0";
    code_while_queue() = "while the queue is not empty";
    code_dequeue() = "dequeue a state";
    code_dequeue_least(formula) = "dequeue the least {formula}";
    code_for_each(kind) = "for each {kind}";
    code_skip_ranked() = "if refused or no better: skip";
    code_enqueue() = "mark it, note parent, enqueue";
    code_enqueue_ranked() = "note g and parent, enqueue";
    code_goal_queue() = "if a goal: follow the parents";
    code_push_start() = "push the start, mark it";
    code_while_stack() = "while the stack is not empty";
    code_goal_stack() = "if the top is a goal: done";
    code_goal_report() = "if the top is a goal: report it";
    code_try_next(kind) = "try the next {kind} di";
    code_push() = "else push it, mark it";
    code_pop_clear() = "if none is left: pop, unmark";
    code_pop_keep() = "if none is left: pop, keep mark";

    press_to_begin() = "Press ⟦→⟧ or ⟦PageDown⟧ for the first step.";
    start_enqueued(state) = "The start, ⟦{state}, joins the queue⟧.";
    queue_holds() = "The queue holds the states that have been seen but not yet explored.";
    start_pushed(state) = "The start, ⟦{state}, is pushed⟧ on the stack and marked.";
    fresh_entry(kind) = "Its di is -1: no {kind} has been tried from it yet.";
    dequeued(state) = "⟦{state} leaves the queue⟧ from the front: it has waited longest.";
    dequeued_least(state, formula, f) = "⟦{state} leaves the queue⟧: its {formula} = {f} is the least.";
    try_each(moves, kind) = "It was reached in {moves}. Now each {kind} is tried from it.";
    test_then_try(moves, kind) = "It was reached in {moves}. Unless it is a goal, each {kind} is tried.";
    enqueued(parent) = "That is new: ⟦it joins the back of the queue⟧, with parent {parent}.";
    enqueued_ranked(g, h, f) = "That is new: ⟦it joins the queue⟧ with g = {g}, h = {h}, f = {f}.";
    enqueued_cheaper(g, h, f) = "A cheaper way there: ⟦it is queued again⟧ with g = {g}, h = {h}, f = {f}.";
    pushed() = "That is not marked: ⟦push it⟧, mark it, and carry on from there.";
    pushed_again(times) = "Its mark was cleared, so ⟦push it again⟧. That makes {times} visits.";
    refused_no_change() = "⟦Nothing changes⟧, so it is skipped.";
    refused_seen(depth) = "⟦That was seen already⟧, at depth {depth}. This way is no shorter, so skip it.";
    refused_on_stack() = "⟦That is on the stack already⟧: going there would walk in a circle.";
    refused_dead_end() = "⟦That is still marked⟧: it led nowhere before, so skip it.";
    refused_no_cheaper() = "⟦That is queued already⟧, at no greater cost, so skip it.";
    refused_closed() = "⟦That was explored already⟧, so skip it.";
    popped_cleared(state) = "⟦{state} is a dead end⟧: nothing is left to try. Pop it and clear its mark.";
    popped_kept(state) = "⟦{state} is a dead end⟧: nothing is left to try. Pop it; its mark stays.";
    popped_goal(state) = "⟦Pop the goal {state}⟧ and clear its mark, to look for another path.";
    resumes(state, di, action) = "Back at {state}, which resumes at di = {di}: {action}.";
    resumes_spent(state, kind) = "Back at {state}, which has now tried every {kind}.";
    stack_now_empty() = "That was the start, so the stack is now empty.";
    no_move_needed() = "That is the start, so no move is needed.";
    found_another(count, moves) = "The stack is path number {count}, of {moves}.";
    stack_is_answer() = "The stack, read from the bottom to the top, is the answer.";
    follow_parents() = "The queue does not hold the way here. The parent links do: follow them back.";
    parent_link(child, parent, action) = "{child} was reached from ⟦its parent {parent}⟧. That move was {action}.";
    link_pushed() = "The moves come out last first, so push each on a stack.";
    links_done() = "That is the start. Popping the stack now gives the moves in the right order.";
    answer_move(number, total, action, state) = "Move {number} of {total}: ⟦{action} to {state}⟧.";
    own_move(number, action, state) = "Move {number}: ⟦{action} to {state}⟧.";
    read_from_stack() = "It is the next entry up the stack.";
    popped_from_answer() = "It was popped from the answer stack.";
    done_bfs(length) = "Done in {length}. None is shorter: the queue tried every shorter way first.";
    done_fewest(length) = "Done in {length}: the fewest moves, but maybe not the least cost.";
    done_cheapest(length) = "Done in {length}. None is cheaper: every smaller f left the queue first.";
    done_greedy(length) = "Done in {length}. Greedy ignores g, so there may be a shorter way.";
    done_stack(length) = "Done in {length}. A stack keeps the first way it finds, short or not.";
    queue_ran_out(seen) = "⟦The queue ran out⟧, so there is no answer. States reached: {seen}.";
    stack_ran_out(seen) = "⟦The stack ran out⟧, so there is no answer. States reached: {seen}.";
    all_found(count) = "The stack ran out, so every simple path has been found: {count} in all.";
    all_shortest(length) = "The shortest has {length}.";
}
