translations! {
    web_first() = "开头";
    web_back() = "后退";
    web_play() = "播放";
    web_pause() = "暂停";
    web_forward() = "前进";
    web_last() = "结尾";
    web_position() = "进度";
    web_scene() = "场景";
    web_step(step) = "第 {step} 步";
    web_side(search, sentences) = "{search}：{sentences}";
    web_thinned(frames, out_of) = "共 {out_of} 帧，这里均匀抽取了 {frames} 帧。";
    web_unanswered(count, asked) = "{asked} 题中有 {count} 题未作答。";
    web_again() = "重做这一轮";
    web_needs_viewer() = "这个场景要自己动手操作，网页做不到。请在 potmaze 中打开这节课。";
    web_needs_script() = "本页需要 JavaScript。请用浏览器打开，并启用 JavaScript。";
}
