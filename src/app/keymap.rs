//! The one table of keys. It also feeds the help and the hint line.

use super::input::Key::{self, *};
use crate::{
    maze::Direction,
    text::{Lang, Phrase},
};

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
    Open,
    Zoom(i32),
    Whole,
    Pan(Direction),
    Follow,
    Numbers,
    Tree,
    Full,
    Picture,
    NextTheme,
    NextLanguage,
    Ascii,
    Compare,
    Predict,
    Inspect,
    ByHand,
    Edit,
    NextScene,
    PreviousScene,
    /// To the end of a scene that plays itself, and from there to the next.
    FinishScene,
    /// To the end of the scene before.
    LeaveScene,
    /// Move the cursor, or walk.
    Go(Direction),
    /// The answer or operation with this number, from 0.
    Choose(u8),
    NextQuestion,
    FirstReached,
    NextTouch,
    PreviousTouch,
    Hint,
    Undo,
    ToggleWall,
    TogglePen,
    PlaceStart,
    PlaceExit,
    Roll,
    Save,
    Help,
    Leave,
    Suspend,
    Quit,
}

/// What is going on, as a set of the flags below: one mode, and any of the conditions.
pub type Context = u16;

pub const WATCH: Context = 1;
pub const QUIZ: Context = 1 << 1;
pub const INSPECT: Context = 1 << 2;
pub const HAND: Context = 1 << 3;
pub const EDIT: Context = 1 << 4;
pub const REVIEW: Context = 1 << 5;
const SEARCH: Context = WATCH | QUIZ | INSPECT;
const TIMELINE: Context = SEARCH | REVIEW;
const ANY: Context = TIMELINE | HAND | EDIT;

pub const MAZE: Context = 1 << 8;
pub const POTS: Context = 1 << 9;
pub const DIAGONAL: Context = 1 << 10;
pub const LESSON: Context = 1 << 11;
pub const NO_LESSON: Context = 1 << 12;
/// The lesson's scene plays itself.
pub const ANIMATED: Context = 1 << 13;
/// `Esc` would leave the mode.
pub const LEAVABLE: Context = 1 << 14;

pub struct Binding {
    /// It applies in any of the modes named here, if all the conditions named here hold.
    when: Context,
    keys: &'static [(Key, Action)],
    pub help: Phrase,
    /// Where it earns a place on the hint line, and how it reads there.
    hint: Option<(Context, Phrase)>,
}

const fn bind(when: Context, keys: &'static [(Key, Action)], help: Phrase) -> Binding {
    Binding { when, keys, help, hint: None }
}

impl Binding {
    const fn hint(self, when: Context, hint: Phrase) -> Self {
        Self { hint: Some((when, hint)), ..self }
    }
}

use Action as A;
use Direction as D;

const ARROWS: &[(Key, Action)] = &[
    (Left, A::Go(D::Left)),
    (Down, A::Go(D::Down)),
    (Up, A::Go(D::Up)),
    (Right, A::Go(D::Right)),
    (Char('h'), A::Go(D::Left)),
    (Char('j'), A::Go(D::Down)),
    (Char('k'), A::Go(D::Up)),
    (Char('l'), A::Go(D::Right)),
];

const DIGITS: &[(Key, Action)] = &[
    (Char('1'), A::Choose(0)),
    (Char('2'), A::Choose(1)),
    (Char('3'), A::Choose(2)),
    (Char('4'), A::Choose(3)),
    (Char('5'), A::Choose(4)),
    (Char('6'), A::Choose(5)),
    (Char('7'), A::Choose(6)),
    (Char('8'), A::Choose(7)),
];

const PANS: &[(Key, Action)] = &[
    (Char('H'), A::Pan(D::Left)),
    (Char('J'), A::Pan(D::Down)),
    (Char('K'), A::Pan(D::Up)),
    (Char('L'), A::Pan(D::Right)),
];

/// The first row that has a key wins it, so a mode's own keys come first.
#[rustfmt::skip]
const TABLE: &[Binding] = &[
    bind(QUIZ, DIGITS.split_at(4).0, Lang::help_answer).hint(QUIZ, Lang::hint_answer),
    bind(QUIZ, &[(Enter, A::NextQuestion)], Lang::help_next_question).hint(QUIZ, Lang::hint_next_question),

    bind(INSPECT | EDIT, ARROWS, Lang::help_cursor).hint(ANY, Lang::hint_cursor),
    bind(INSPECT, &[(Enter, A::FirstReached)], Lang::help_first_reached).hint(ANY, Lang::hint_first_reached),
    bind(INSPECT, &[(Char('<'), A::PreviousTouch), (Char('>'), A::NextTouch)], Lang::help_touch).hint(ANY, Lang::hint_touch),

    bind(HAND | MAZE, ARROWS, Lang::help_walk).hint(ANY, Lang::hint_walk),
    bind(HAND | DIAGONAL, DIGITS.split_at(4).1, Lang::help_diagonals).hint(ANY, Lang::hint_diagonals),
    bind(HAND | POTS, DIGITS.split_at(6).0, Lang::help_operate).hint(ANY, Lang::hint_operate),
    bind(HAND, &[(Enter, A::Hint)], Lang::help_hint).hint(ANY, Lang::hint_hint),

    bind(EDIT, &[(Char(' '), A::ToggleWall), (Enter, A::ToggleWall)], Lang::help_wall).hint(ANY, Lang::hint_wall),
    bind(EDIT, &[(Char('d'), A::TogglePen)], Lang::help_pen),
    bind(EDIT, &[(Char('S'), A::PlaceStart), (Char('s'), A::PlaceStart)], Lang::help_start).hint(ANY, Lang::hint_marks),
    bind(EDIT, &[(Char('E'), A::PlaceExit), (Char('x'), A::PlaceExit)], Lang::help_exit),
    bind(EDIT, &[(Char('r'), A::Roll)], Lang::help_roll).hint(ANY, Lang::hint_roll),
    bind(HAND | EDIT, &[(Char('u'), A::Undo), (Backspace, A::Undo)], Lang::help_undo).hint(ANY, Lang::hint_undo),
    bind(EDIT, &[(Char('w'), A::Save), (Ctrl('s'), A::Save)], Lang::help_save).hint(ANY, Lang::hint_save),

    bind(WATCH | ANIMATED, &[(PageDown, A::FinishScene)], Lang::help_finish_scene),
    bind(WATCH | ANIMATED, &[(PageUp, A::LeaveScene)], Lang::help_previous_scene),
    bind(TIMELINE, &[(Right, A::Forward), (Char('l'), A::Forward), (PageDown, A::Forward)], Lang::help_forward).hint(WATCH | QUIZ | REVIEW, Lang::hint_step),
    bind(TIMELINE, &[(Left, A::Back), (Char('h'), A::Back), (PageUp, A::Back)], Lang::help_back),
    bind(TIMELINE, &[(Char(' '), A::Play), (F5, A::Play), (Char('.'), A::Play)], Lang::help_play).hint(WATCH | REVIEW, Lang::hint_play),
    bind(TIMELINE, &[(Char('r'), A::Reverse)], Lang::help_reverse),
    bind(TIMELINE, &[(Char('+'), A::Faster), (Char('='), A::Faster), (Char('-'), A::Slower)], Lang::help_speed),
    bind(TIMELINE, &[(Home, A::First), (Char('g'), A::First)], Lang::help_first).hint(WATCH | REVIEW | NO_LESSON, Lang::hint_ends),
    bind(TIMELINE, &[(End, A::Last), (Char('G'), A::Last)], Lang::help_last),
    bind(TIMELINE, &[(Char(':'), A::GoTo)], Lang::help_go_to).hint(WATCH | NO_LESSON, Lang::hint_go_to),
    bind(SEARCH, &[(Char('s'), A::NextStride)], Lang::help_stride).hint(WATCH | NO_LESSON, Lang::hint_stride),
    bind(SEARCH, &[(Char('a'), A::NextAlgo)], Lang::help_algorithm).hint(WATCH | NO_LESSON, Lang::hint_algorithm),
    bind(ANY | LESSON, &[(Tab, A::NextScene), (PageDown, A::NextScene)], Lang::help_next_scene).hint(WATCH, Lang::hint_scene),
    bind(ANY | LESSON, &[(BackTab, A::PreviousScene), (PageUp, A::LeaveScene)], Lang::help_previous_scene),
    bind(ANY, &[(Char('o'), A::Open)], Lang::help_open),

    bind(ANY | MAZE, &[(Char('['), A::Zoom(-1)), (Char(']'), A::Zoom(1))], Lang::help_zoom),
    bind(ANY | MAZE, &[(Char('0'), A::Whole)], Lang::help_whole),
    bind(ANY | MAZE, PANS, Lang::help_pan),
    bind(ANY | MAZE, &[(Char('F'), A::Follow)], Lang::help_follow),
    bind(SEARCH, &[(Char('n'), A::Numbers)], Lang::help_numbers),
    bind(SEARCH, &[(Char('t'), A::Tree)], Lang::help_tree),
    bind(ANY, &[(Char('f'), A::Full)], Lang::help_full),
    bind(ANY, &[(Char('p'), A::Picture)], Lang::help_picture),
    bind(ANY, &[(Char('T'), A::NextTheme)], Lang::help_theme),
    bind(ANY, &[(Char('Z'), A::NextLanguage)], Lang::help_language),
    bind(ANY, &[(Char('A'), A::Ascii)], Lang::help_ascii),

    bind(SEARCH, &[(Char('c'), A::Compare)], Lang::help_compare),
    bind(SEARCH, &[(Char('z'), A::Predict)], Lang::help_predict),
    bind(SEARCH, &[(Char('i'), A::Inspect)], Lang::help_inspect),
    bind(SEARCH | HAND, &[(Char('m'), A::ByHand)], Lang::help_by_hand),
    bind(SEARCH | EDIT | MAZE, &[(Char('e'), A::Edit)], Lang::help_edit),

    bind(ANY, &[(Esc, A::Leave)], Lang::help_leave).hint(ANY & !WATCH | LEAVABLE, Lang::hint_leave),
    bind(ANY, &[(Char('?'), A::Help)], Lang::help_help).hint(ANY, Lang::hint_help),
    bind(ANY, &[(Ctrl('z'), A::Suspend)], Lang::help_suspend),
    bind(ANY, &[(Char('q'), A::Quit), (Ctrl('c'), A::Quit)], Lang::help_quit).hint(ANY & !EDIT, Lang::hint_quit),
];

fn holds(when: Context, context: Context) -> bool {
    when & context & ANY != 0 && when & !ANY & !context == 0
}

fn bindings(context: Context) -> impl Iterator<Item = &'static Binding> {
    TABLE.iter().filter(move |binding| holds(binding.when, context))
}

pub fn action(context: Context, key: Key) -> Option<Action> {
    bindings(context)
        .flat_map(|binding| binding.keys)
        .find(|(bound, _)| *bound == key)
        .map(|&(_, action)| action)
}

/// Each binding that applies, with those of its keys that no earlier one has taken.
pub fn help(context: Context) -> impl Iterator<Item = (Vec<Key>, Phrase)> {
    bindings(context).map(move |binding| {
        let live = binding.keys.iter().filter(|&&(key, does)| action(context, key) == Some(does));
        (live.map(|&(key, _)| key).collect(), binding.help)
    })
}

pub fn hints(context: Context) -> impl Iterator<Item = Phrase> {
    let hints = bindings(context).filter_map(|binding| binding.hint);
    hints.filter(move |&(when, _)| holds(when, context)).map(|(_, hint)| hint)
}
