translations! {
    up() = "向上";
    right() = "向右";
    down() = "向下";
    left() = "向左";
    up_right() = "向右上";
    down_right() = "向右下";
    down_left() = "向左下";
    up_left() = "向左上";
    direction() = "方位";
    header_maze(name, rows, cols) = "迷宫：{name} {rows}x{cols}";
    pane_maze() = "迷宫";
    camera_following() = "[ ] 缩放  0 全图";
    camera_held() = "[ ] 缩放  F 跟随";
    code_skip_maze() = "若不可走或已标记：跳过";
    goal_exit(start, exit) = "找一条从入口 S {start} 到出口 E {exit} 的路径。";
    goal_exits(start, count) = "找一条从入口 S {start} 到任一出口 E（共 {count} 个）的路径。";
    try_direction(from, direction, target) = "从 {from} {direction}试探：{target}。";
    refused_wall() = "⟦那里是墙⟧，不可走。";
    refused_corner() = "⟦斜走会切过墙角⟧，不可走。";
    refused_outside() = "⟦那里在迷宫之外⟧，不可走。";
    found_exit(state) = "⟦找到了⟧：{state} 就是出口。";
    walled_off() = "出口被墙隔开了：没有可走路径。";
    hand_maze() = "轮到你了：用⟦方向键⟧走，步数越少越好。";
    fault_ends_maze(state) = "结束于 {state}，那里不是出口";
    path_heading() = "迷宫路径如下:";
    no_path() = "没有可走路径!";
}
