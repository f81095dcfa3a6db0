//! The maze.

phrases! {
    maze:
    up() = "up";
    right() = "right";
    down() = "down";
    left() = "left";
    up_right() = "up-right";
    down_right() = "down-right";
    down_left() = "down-left";
    up_left() = "up-left";
    direction() = "direction";
    header_maze(name, rows, cols) = "Maze: {name} {rows}x{cols}";
    pane_maze() = "Maze";
    camera_following() = "[ ] zoom  0 whole";
    camera_held() = "[ ] zoom  F follow";
    code_skip_maze() = "if blocked or marked: skip";
    goal_exit(start, exit) = "Find a way from the start, S at {start}, to the exit, E at {exit}.";
    goal_exits(start, count) = "Find a way from the start, S at {start}, to any of the {count} exits, E.";
    try_direction(from, direction, target) = "From {from}, try {direction}: {target}.";
    refused_wall() = "⟦That is a wall⟧, so the move is refused.";
    refused_corner() = "⟦That would cut the corner of a wall⟧, so the move is refused.";
    refused_outside() = "⟦That is outside the maze⟧, so the move is refused.";
    found_exit(state) = "⟦Found it⟧: {state} is the exit.";
    walled_off() = "The exit is walled off from the start: there is no path.";
    hand_maze() = "Your turn: walk with the ⟦arrow keys⟧, in as few moves as you can.";
    fault_ends_maze(state) = "it ends at {state}, which is not the exit";
    path_heading() = "Path:";
    no_path() = "No path.";
    try_costly(from, direction, target, cost) = "From {from}, try {direction}: {target}, which costs {cost} to enter.";
}
