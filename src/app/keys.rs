//! Tables of keys. They also feed the help and the hint line.

use super::input::Key;
use crate::{maze::Direction, text::Phrase};

/// What is going on, as a set of the flags below.
pub type Context = u32;

pub const ALWAYS: Context = 0;
/// There are steps to move through.
pub const TIMELINE: Context = 1;
/// The steps are those of a search.
pub const SEARCH: Context = TIMELINE | 1 << 1;
/// The mode leaves the hint line to the common keys.
pub const PLAIN: Context = 1 << 2;
/// The mode cannot change the puzzle.
pub const READ_ONLY: Context = 1 << 3;
/// A click inspects a state.
pub const SELECTS: Context = 1 << 4;
/// `Esc` would leave the mode.
pub const LEAVABLE: Context = 1 << 5;

/// A flag or a scene opened the mode, so `Esc` would not leave it.
pub const SCRIPTED: Context = 1 << 6;
/// The system can suspend a program.
pub const JOB_CONTROL: Context = 1 << 7;

pub const MAZE: Context = 1 << 8;
pub const POTS: Context = 1 << 9;
pub const DIAGONAL: Context = 1 << 10;

/// The learner has to know the rules of the search.
pub const PRACTICE: Context = 1 << 11;

pub const LESSON: Context = 1 << 12;
pub const NO_LESSON: Context = 1 << 13;
/// The lesson's scene plays itself.
pub const ANIMATED: Context = 1 << 14;
/// It is a slide of text.
pub const SLIDE: Context = 1 << 15;
/// A question is on screen.
pub const ASKING: Context = 1 << 16;

pub fn holds(flags: Context, context: Context) -> bool {
    flags & !context == 0
}

/// Some keys, what each does, and their row in the help.
pub struct Binding<A> {
    pub when: Context,
    pub keys: Vec<(Key, A)>,
    pub help: Phrase,
    /// Where it earns a place on the hint line, and how it reads there.
    pub hint: Option<(Context, Phrase)>,
}

pub fn bind<A>(
    when: Context,
    keys: impl IntoIterator<Item = (Key, A)>,
    help: Phrase,
) -> Binding<A> {
    Binding { when, keys: keys.into_iter().collect(), help, hint: None }
}

impl<A> Binding<A> {
    pub fn hint(self, when: Context, hint: Phrase) -> Self {
        Self { hint: Some((when, hint)), ..self }
    }

    /// The same row, for the help alone.
    pub fn listed(self) -> Binding<()> {
        let keys = self.keys.into_iter().map(|(key, _)| (key, ())).collect();
        Binding { when: self.when, keys, help: self.help, hint: self.hint }
    }
}

/// The first row that applies and has the key wins it.
pub fn look_up<A>(table: Vec<Binding<A>>, context: Context, key: Key) -> Option<A> {
    let rows = table.into_iter().filter(|row| holds(row.when, context));
    rows.flat_map(|row| row.keys).find(|(bound, _)| *bound == key).map(|(_, action)| action)
}

/// The arrows, then `hjkl`.
pub fn arrows<A>(action: fn(Direction) -> A) -> impl Iterator<Item = (Key, A)> {
    let keys = [Key::Left, Key::Down, Key::Up, Key::Right]
        .into_iter()
        .chain("hjkl".chars().map(Key::Char));
    keys.zip(HJKL.into_iter().cycle().map(action))
}

pub const HJKL: [Direction; 4] =
    [Direction::Left, Direction::Down, Direction::Up, Direction::Right];

/// The keys from `1`, for the numbers from 0.
pub fn digits<A>(
    numbers: std::ops::Range<u8>,
    action: fn(u8) -> A,
) -> impl Iterator<Item = (Key, A)> {
    numbers.map(move |number| (Key::Char((b'1' + number).into()), action(number)))
}
