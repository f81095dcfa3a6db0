translations! {
    seeking(step) = "⟦正在搜索：步骤 {step}⟧。按任意键停止。";
    working() = "⟦正在计算⟧ …";
    stopped(step) = "⟦已停在步骤 {step}⟧。";
    why_slow(algo) = "{algo} 会清除标记，所以会沿每一条路线反复进入同样的状态。";
    lesson_over() = "本课结束。PageUp 返回，o 打开菜单。";
    saved(name) = "⟦已保存⟧ {name}";
    failed(error) = "操作没有成功：{error}";

    tagline() = "队列为什么能找到最短解，栈又是怎样回溯的";
    menu_pots() = "倒水和分油";
    menu_mazes() = "迷宫";
    menu_lessons() = "课程";
    menu_file() = "文件 …";
    menu_keys() = "↑↓ 选择   Enter 打开   或直接输入 A B C   q 退出";
    point_pots() = "用 3 升和 5 升的壶量出 4 升";
    point_impossible() = "量不出来的水量，以及原因";
    point_own_pots() = "自己指定水壶";
    point_textbook() = "经典例题：用 {{i, j, di}} 回溯";
    point_detour() = "栈找到的路径比队列的长得多";
    point_open_room() = "队列像水波一样扩散";
    point_no_way_out() = "搜索怎样证明没有路径";
    point_sealed_room() = "清除标记会让回溯没完没了";
    point_file() = "你自己的迷宫或课程";
    point_queue_or_stack() = "在两个问题上比较队列和栈";
    point_backtracking() = "回溯，以及清除标记的代价";

    ask_step() = "跳到第几步";
    ask_pots() = "打开倒水问题";
    ask_file() = "打开文件";
    ask_save() = "保存迷宫";
    advice_step() = "输入步骤编号后按 Enter，Esc 取消。";
    advice_pots() = "输入 A B C：两个壶的容量和目标水量，如 4 9 6。Esc 取消。";
    advice_file() = "输入迷宫文件名，或以 .toml 结尾的课程文件名。Esc 取消。";
    advice_save() = "按 Enter 存为纯文本网格，也可以输入别的文件名。Esc 取消。";
    bad_step() = "这不是步骤编号：请只输入数字，如 40。";
    loading(name, seconds) = "正在读取 {name} … {seconds} 秒";
    any_key_cancels() = "按任意键取消。";
    unsaved_title() = "修改未保存";
    unsaved() = "迷宫有尚未保存的修改。要放弃吗？";
    unsaved_keys() = "⟦y⟧ 放弃   ⟦w⟧ 先保存   ⟦n⟧ 返回";
    overwrite(name) = "{name} 已经存在。要覆盖吗？";
    overwrite_keys() = "⟦y⟧ 覆盖   ⟦n⟧ 换个文件名";
    ask_pick() = "打开哪个迷宫？";
    advice_pick(count) = "文件里有 {count} 个迷宫。请输入 1 到 {count} 的编号后按 Enter。";
    try_tamed(algo) = "按 ⟦a⟧ 换成保留标记的 {algo}。";
    point_marsh() = "地形：步数最少的路，代价不是最小";
}
