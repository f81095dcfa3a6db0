translations! {
    algo_idastar() = "IDA*（栈，限制 g + h）";
    count_bound(bound) = "上界 {bound}";
    count_next_bound(next) = "下一轮 {next}";
    code_first_bound() = "上界 = 起点的 h；重复";
    code_skip_over() = "若 g + h > 上界：剪掉";
    code_next_bound() = "上界 = 剪掉的最小 f；没有则无解";
    new_bound(bound) = "⟦新的一轮，上界为 {bound}⟧：从起点重新搜索。";
    first_bound_why() = "任何解的代价都不小于起点的 h，所以它是第一个上界。";
    next_bound_why() = "上一轮没有找到目标，这是被剪掉的最小的 g + h。";
    within_bound(g, h, f, bound) = "g + h = {g} + {h} = {f}，没有超过上界 {bound}：⟦进栈⟧。";
    over_bound(f, bound, next) = "⟦g + h = {f}，超过了上界 {bound}⟧，剪掉。目前下一轮的上界是 {next}。";
    refused_undo() = "⟦这会撤销上一步⟧，跳过。";
    popped_in_round(state) = "⟦{state} 在上界之内已无路可走⟧，退栈。";
    done_bounded(length) = "完成，共 {length}。没有代价更小的解：前几轮已试遍更小的 f。";
    rules_bound() = "g + h 超过上界的走法不可走。第一个上界是起点的 h，之后取上一轮超出的最小值。";
    rules_undo() = "只有撤销上一步才算重复。";
    no_search_needed() = "⟦无解⟧，不用搜索就能知道。";
}
