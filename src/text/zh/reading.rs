translations! {
    note_assumed(end, row, col, why) = "假定{end}为 ({row},{col})：{why}。";
    the_start() = "入口";
    the_exit() = "出口";
    by_coordinates(line) = "取自第 {line} 行起的坐标";
    by_declaration(line) = "取自程序第 {line} 行的声明";
    by_region() = "最大连通区域的一端";
    by_gap() = "外墙上的缺口";
    by_inner_corner() = "外墙内侧的角";
    by_corner() = "迷宫的角";
    note_skipped_line(line) = "跳过了第 {line} 行。";
    note_skipped(first, last) = "跳过了第 {first} 至 {last} 行。";
    note_unused(end, line) = "未采用第 {line} 行的{end}：它不是唯一且可走的空格。";
    note_program() = "教材中的程序在回退时会清除标记；--algo backtrack 才是这种做法。";
    note_size(line) = "第 {line} 行是迷宫的大小。";
    note_array(first, last) = "读取了第 {first} 至 {last} 行的数组，其余内容已跳过。";
    note_filled(cols) = "按 C 语言的规则，较短的行已用 0 补足到声明的宽度 {cols}。";
    note_may_be_graph() = "这看起来像邻接矩阵；如果是，请把 maze 换成 graph。";
    note_largest(number, count) = "文件中有 {count} 个迷宫，取了最大的第 {number} 个；可用 --pick N 另选。";
    note_pixels(wall, passage) = "墙宽 {wall} 像素、通道宽 {passage} 像素，各算作一格。";
    note_margin() = "已裁去边距。";
    note_two_characters() = "每两个字符算作一格。";
    note_floor(cell) = "把“{cell}”当作通道。";
    note_one_is_wall() = "把 1 当作墙；若 0 才是墙，请加 --wall 0。";
}
