//! The controls of an exported web page.

phrases! {
    web:
    web_first() = "First";
    web_back() = "Back";
    web_play() = "Play";
    web_pause() = "Pause";
    web_forward() = "Forward";
    web_last() = "Last";
    web_position() = "Position";
    web_scene() = "Scene";
    web_step(step) = "Step {step}";
    web_side(search, sentences) = "{search}: {sentences}";
    web_thinned(frames, out_of) = "Thinned: {frames} of {out_of} frames are shown.";
    web_unanswered(count, asked) = "Not answered: {count} of {asked}.";
    web_again() = "Start the round again";
    web_needs_viewer() = "This scene takes your own moves, which a page cannot. Open the lesson in potmaze to try it.";
    web_needs_script() = "This page needs JavaScript. Open it in a browser, with JavaScript on.";
}
