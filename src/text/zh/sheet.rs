translations! {
    sheet_cells() = "格子写作 (行,列)，从 0 数起。";
    sheet_pots() = "状态写作 (壶1的水量,壶2的水量)。FILL 装满一个壶，DROP 倒空一个壶，POUR(i,j) 把 i 倒入 j，直到 i 空或 j 满。";
    sheet_jugs() = "状态写作各容器中的油量。POUR(i,j) 把 i 倒入 j，直到 i 空或 j 满。";
    sheet_search(name) = "搜索：{name}";
    sheet_rows_try() = "每加入或取出一个状态、每拒绝一种走法，各写一行。";
    sheet_rows_move() = "每加入或取出一个状态，写一行。";
    sheet_rows_level() = "队列每到新的一层、栈每遇到一条死路、每加深一轮，各写一行。";
    sheet_di() = "栈元素的最后一项是 di，即从它继续前进所用的走法，按上面的顺序从 0 数起；尚未前进时为 -1。";
    sheet_stop() = "搜索结束或表格写满即止；表格可能有剩余。";
}
