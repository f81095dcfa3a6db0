//! The hint line (a key, a space, a word) and the help (at most 23 columns).

phrases! {
    keys:
    hint_step() = "←→ step";
    hint_play() = "Space play";
    hint_ends() = "Home/End";
    hint_go_to() = ": go to";
    hint_stride() = "s stride";
    hint_algorithm() = "a algorithm";
    hint_scene() = "Tab next scene";
    hint_next_scene() = "PageDown: next scene";
    hint_panes() = "f panes";
    hint_leave() = "Esc leave";
    hint_help() = "? help";
    hint_quit() = "q quit";

    help_title() = "Keys";
    help_mouse() = "Mouse: click a cell, drag the maze or the timeline, wheel to zoom.";
    help_more(page, pages) = "{page}/{pages}  ↓ more keys";
    help_forward() = "one stride forward";
    help_back() = "one stride back";
    help_play() = "play or pause";
    help_reverse() = "reverse the playing";
    help_speed() = "faster, slower";
    help_first() = "first step";
    help_last() = "last step";
    help_go_to() = "go to step N";
    help_stride() = "stride: try/move/level";
    help_algorithm() = "next algorithm";
    help_next_scene() = "next scene";
    help_finish_scene() = "end of the animation";
    help_previous_scene() = "previous scene";
    help_open() = "open puzzle or lesson";
    help_zoom() = "zoom out, zoom in";
    help_whole() = "whole maze, or back";
    help_pan() = "pan";
    help_follow() = "follow, or stay put";
    help_numbers() = "numbers; g, h or f";
    help_tree() = "search tree";
    help_full() = "puzzle at full size";
    help_picture() = "save a picture";
    help_theme() = "next theme";
    help_language() = "Chinese or English";
    help_ascii() = "ASCII only, or not";
    help_compare() = "compare two searches";
    help_leave() = "close, cancel, leave";
    help_help() = "this help";
    help_suspend() = "suspend";
    help_quit() = "quit";
    help_kind() = "what < and > jump to";
    help_jump() = "last or next of it";
    help_code() = "pseudocode, C, Python";
    hint_code() = "C code";
}
