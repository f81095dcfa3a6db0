translations! {
    algo_bidirectional() = "双向搜索（两个队列）";
    code_enqueue_ends() = "起点和目标各自入队";
    code_while_queues() = "当两个队列都不空时";
    code_dequeue_in_turn() = "出队，两边轮流各走一层";
    code_meet() = "若两边都到过：连成解";
    goal_enqueued(state) = "目标 ⟦{state} 进入它自己的队列⟧。";
    two_waves() = "一边从起点向前扩展，另一边从目标向后扩展。";
    dequeued_from_start(state) = "轮到起点这一边：⟦{state} 出队⟧。";
    dequeued_from_goal(state) = "轮到目标这一边：⟦{state} 出队⟧。";
    try_each_back(moves) = "它离目标 {moves}。现在逐一试探能走到它的每种走法。";
    enqueued_for_start() = "这是新状态：⟦加入起点的队列⟧。";
    enqueued_for_goal() = "这是新状态：⟦加入目标的队列⟧。";
    waves_meet(state) = "另一边也到过这里：⟦两边在 {state} 相遇⟧。";
    join_halves(state) = "解就是从起点到 {state}，再从那里到目标。";
    along_halves() = "两段路都由前驱给出。";
    done_meeting(length) = "完成，共 {length}。没有更短的解：少走一层时两边还没有相遇。";
    one_side_ran_out(seen) = "两边还没相遇，⟦就有一个队列空了⟧，所以无解。共到达 {seen} 个状态。";
    rules_two_sides() = "起点和目标各有自己的队列和标记，轮流各走完整的一层。一边加入了另一边标记过的状态就结束。";
}
