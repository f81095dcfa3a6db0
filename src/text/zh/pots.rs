translations! {
    operation() = "操作";
    header_pots(a, b, target) = "倒水：{a} 升和 {b} 升，量出 {target} 升";
    pane_pots(target) = "水壶：目标 {target} 升";
    pane_states() = "状态";
    pane_states_scaled() = "状态区间";
    states_key() = "状态图：@ 当前，o 等待，+ 新状态，. 已出队，~ 前驱，* 答案，G 目标。";
    code_skip_pots() = "若结果已标记：跳过";
    goal_pots(target) = "两个壶起初都是空的。目标：让任意一个壶里恰好有 {target} 升水。";
    fills(operation, pot, result) = "{operation} 把{pot}装满，得到 {result}。";
    drops(operation, pot, result) = "{operation} 把{pot}倒空，得到 {result}。";
    pours(operation, litres, pot, result) = "{operation} 向{pot}倒入 {litres} 升，得到 {result}。";
    pours_one(operation, pot, result) = "{operation} 向{pot}倒入 1 升，得到 {result}。";
    already_empty(operation, pot) = "{operation} 不起作用：{pot}是空的。";
    already_full(operation, pot) = "{operation} 不起作用：{pot}已经满了。";
    found_pots(state, target) = "⟦找到了⟧：状态 {state} 中有一个壶恰好是 {target} 升。";
    fits_neither(target) = "不可能做到：两个壶都装不下 {target} 升。";
    not_a_multiple(target, a, b, gcd) = "不可能做到：水量总是 gcd({a},{b}) = {gcd} 的倍数，而 {target} 不是。";
    hand_pots() = "轮到你了：用 ⟦1 到 6⟧ 键操作水壶，步数越少越好。";
    fault_ends_pots(state, target) = "结束于 {state}，没有一个壶是 {target} 升";
    bad_count(count) = "需要三个数，实际有 {count} 个；请输入 A B C，如 3 5 4";
    bad_number(word) = "`{word}` 不是整数；请输入 A B C，如 3 5 4";
    bad_negative(word) = "{word} 是负数；壶的容量至少为 1 升，目标水量至少为 0";
    bad_huge(word, most) = "{word} 太大；最多 {most} 升";
    bad_capacity(pot, litres, most) = "壶{pot}的容量不能是 {litres} 升；请输入 1 到 {most}";
    pot(number) = "壶{number}";
    vessel_holds(vessel, litres) = "{vessel}：{litres}";
}
