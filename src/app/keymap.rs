//! The keys that do not belong to a mode. A mode's own keys come before these.

use super::{input::Key::*, keys::*};
use crate::{maze::Direction, setup::Opening, text::Lang};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Forward,
    Back,
    First,
    Last,
    GoTo,
    NextStride,
    Play,
    Reverse,
    Faster,
    Slower,
    NextAlgo,
    NextCode,
    Open,
    Zoom(i32),
    Whole,
    Pan(Direction),
    Follow,
    Numbers,
    Tree,
    Full,
    Rules,
    Picture,
    NextTheme,
    NextLanguage,
    Ascii,
    Compare,
    /// Into a mode, or out of it again.
    Switch(Opening),
    NextScene,
    PreviousScene,
    /// To the end of a scene that plays itself, and from there to the next.
    FinishScene,
    /// To the end of the scene before.
    LeaveScene,
    Help,
    Leave,
    Suspend,
    Quit,
}

#[rustfmt::skip]
pub fn table() -> Vec<Binding<Action>> {
    use Action as A;
    vec![
        bind(SLIDE, [Right, Char('l'), PageDown, Down, Char(' '), Enter].map(|key| (key, A::Forward)), Lang::help_forward),
        bind(SLIDE, [Left, Char('h'), PageUp, Up].map(|key| (key, A::Back)), Lang::help_back),
        bind(ASKING, [(Enter, A::Forward)], Lang::help_forward),
        bind(SEARCH | PLAIN | ANIMATED, [(PageDown, A::FinishScene), (Down, A::FinishScene)], Lang::help_finish_scene),
        bind(SEARCH | PLAIN | ANIMATED, [(PageUp, A::LeaveScene), (Up, A::LeaveScene)], Lang::help_previous_scene),
        bind(TIMELINE, [(Right, A::Forward), (Char('l'), A::Forward), (PageDown, A::Forward), (Down, A::Forward)], Lang::help_forward).hint(ALWAYS, Lang::hint_step),
        bind(TIMELINE, [(Left, A::Back), (Char('h'), A::Back), (PageUp, A::Back), (Up, A::Back)], Lang::help_back),
        bind(TIMELINE, [(Char(' '), A::Play), (F5, A::Play), (Char('.'), A::Play), (Char('b'), A::Play)], Lang::help_play).hint(PLAIN, Lang::hint_play),
        bind(TIMELINE, [(Char('r'), A::Reverse)], Lang::help_reverse),
        bind(TIMELINE, [(Char('+'), A::Faster), (Char('='), A::Faster), (Char('-'), A::Slower)], Lang::help_speed),
        bind(TIMELINE, [(Home, A::First), (Char('g'), A::First)], Lang::help_first).hint(PLAIN | NO_LESSON, Lang::hint_ends),
        bind(TIMELINE, [(End, A::Last), (Char('G'), A::Last)], Lang::help_last),
        bind(TIMELINE, [(Char(':'), A::GoTo)], Lang::help_go_to).hint(SEARCH | PLAIN | NO_LESSON, Lang::hint_go_to),
        bind(SEARCH, [(Char('s'), A::NextStride)], Lang::help_stride).hint(SEARCH | PLAIN | NO_LESSON, Lang::hint_stride),
        bind(SEARCH, [(Char('a'), A::NextAlgo)], Lang::help_algorithm).hint(SEARCH | PLAIN | NO_LESSON, Lang::hint_algorithm),
        bind(SEARCH, [(Char('C'), A::NextCode)], Lang::help_code).hint(SEARCH | PLAIN | NO_LESSON, Lang::hint_code),
        bind(PRACTICE, [(Char('R'), A::Rules)], Lang::help_rules).hint(ALWAYS, Lang::hint_rules),
        bind(LESSON, [(Tab, A::NextScene), (PageDown, A::NextScene), (Down, A::NextScene)], Lang::help_next_scene).hint(SEARCH | PLAIN, Lang::hint_scene),
        bind(LESSON, [(BackTab, A::PreviousScene), (PageUp, A::LeaveScene), (Up, A::LeaveScene)], Lang::help_previous_scene),
        bind(ALWAYS, [(Char('o'), A::Open)], Lang::help_open),

        bind(MAZE, [(Char('['), A::Zoom(-1)), (Char(']'), A::Zoom(1))], Lang::help_zoom),
        bind(MAZE, [(Char('0'), A::Whole)], Lang::help_whole),
        bind(MAZE, "HJKL".chars().map(Char).zip(HJKL.map(A::Pan)), Lang::help_pan),
        bind(MAZE, [(Char('F'), A::Follow)], Lang::help_follow),
        bind(SEARCH, [(Char('n'), A::Numbers)], Lang::help_numbers),
        bind(SEARCH, [(Char('t'), A::Tree)], Lang::help_tree),
        bind(ALWAYS, [(Char('f'), A::Full)], Lang::help_full),
        bind(ALWAYS, [(Char('p'), A::Picture)], Lang::help_picture),
        bind(ALWAYS, [(Char('T'), A::NextTheme)], Lang::help_theme),
        bind(ALWAYS, [(Char('Z'), A::NextLanguage)], Lang::help_language),
        bind(ALWAYS, [(Char('A'), A::Ascii)], Lang::help_ascii),

        bind(SEARCH, [(Char('c'), A::Compare)], Lang::help_compare),
        bind(SEARCH, [(Char('z'), A::Switch(Opening::Quiz))], Lang::help_predict),
        bind(SEARCH, [(Char('D'), A::Switch(Opening::Drill))], Lang::help_drill),
        bind(SEARCH, [(Char('i'), A::Switch(Opening::Inspect(None)))], Lang::help_inspect),
        bind(SEARCH, [(Char('m'), A::Switch(Opening::Hand))], Lang::help_by_hand),
        bind(SEARCH | MAZE, [(Char('e'), A::Switch(Opening::Edit))], Lang::help_edit),

        bind(ALWAYS, [(Esc, A::Leave)], Lang::help_leave).hint(LEAVABLE, Lang::hint_leave),
        bind(ALWAYS, [(Char('?'), A::Help)], Lang::help_help).hint(ALWAYS, Lang::hint_help),
        bind(JOB_CONTROL, [(Ctrl('z'), A::Suspend)], Lang::help_suspend),
        bind(ALWAYS, [(Char('q'), A::Quit), (Ctrl('c'), A::Quit)], Lang::help_quit).hint(READ_ONLY, Lang::hint_quit),
    ]
}
