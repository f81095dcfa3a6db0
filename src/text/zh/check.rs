translations! {
    mode_review() = "检查答案";
    accepted(length) = "⟦正确⟧：用 {length} 到达目标。";
    accepted_none() = "⟦正确⟧：确实无解。";
    refused(fault) = "⟦错误⟧：{fault}。";
    fault_empty() = "答案里没有能识别的步骤，也没有说明无解";
    fault_no_count() = "缺少步数行：第一行应当是操作的个数";
    fault_count(said, listed) = "步数行不对：写的是 {said}，实际列出 {listed} 个操作";
    fault_unknown(number, text) = "第 {number} 个操作无法识别：`{text}`";
    fault_unreadable(line, text) = "第 {line} 行的 `{text}` 不是 (1,2) 这样的方块";
    fault_starts(first, start) = "它从 {first} 开始，而入口是 {start}";
    fault_backwards() = "路径输出反了，是从出口到入口";
    fault_long(taken, enough) = "走法合法，但用了 {taken}，而 {enough} 就够了";
    fault_wall(number, cell) = "第 {number} 步撞上了 {cell} 处的墙";
    fault_corner(number, cell) = "第 {number} 步走向 {cell} 时切过了墙角";
    fault_outside(number, cell) = "第 {number} 步走到了迷宫之外的 {cell}";
    fault_jump(number, from, to) = "第 {number} 步从 {from} 跳到了不相邻的 {to}";
    fault_repeated(number, cell) = "方块重复：第 {number} 步又回到了 {cell}";
    fault_solvable(length) = "其实有解，只要 {length}";
    help_to_search() = "改看搜索过程";
}
