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
    web_needs_script() = "本页需要 JavaScript。请用浏览器打开，并启用 JavaScript。";
}
