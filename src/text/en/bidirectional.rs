//! The search from both ends.

phrases! {
    bidirectional:
    algo_bidirectional() = "bidirectional (two queues)";
    code_enqueue_ends() = "enqueue the start, and the goal";
    code_while_queues() = "while neither queue is empty";
    code_dequeue_in_turn() = "dequeue, a layer a side in turn";
    code_meet() = "if both sides have it: join";
    goal_enqueued(state) = "The goal, ⟦{state}, joins a queue of its own⟧.";
    two_waves() = "One wave goes forwards from the start, and the other back from the goal.";
    dequeued_from_start(state) = "⟦{state} leaves the start's queue⟧: it is that side's turn.";
    dequeued_from_goal(state) = "⟦{state} leaves the goal's queue⟧: it is that side's turn.";
    try_each_back(moves) = "It is {moves} from the goal. Now each way that leads to it is tried.";
    enqueued_for_start() = "That is new: ⟦it joins the start's queue⟧.";
    enqueued_for_goal() = "That is new: ⟦it joins the goal's queue⟧.";
    waves_meet(state) = "The other side has it too: ⟦the two waves meet at {state}⟧.";
    join_halves(state) = "The answer is the way from the start to {state}, and from there to the goal.";
    along_halves() = "Parent links give each half of the way.";
    done_meeting(length) = "Done in {length}. None is shorter: the waves had not met a layer earlier.";
    one_side_ran_out(seen) = "⟦One queue ran out⟧ before the waves met: no answer. States reached: {seen}.";
    rules_two_sides() = "The start and the goal each have a queue and marks, and take whole layers in turn. It ends when a side adds what the other has marked.";
}
