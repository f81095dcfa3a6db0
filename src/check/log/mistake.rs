//! The mistakes that students make.

use crate::{choice::choices, run::Method};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Order,
    MarkNotCleared,
    MarkCleared,
    MarkedLate,
    NeverMarked,
    StartNotMarked,
    WrongEnd,
    DirectionRestarts,
    IllegalMove,
    StopsEarly,
    Unknown,
}

choices!(Cause {
    Order = "order",
    MarkNotCleared = "mark-not-cleared",
    MarkCleared = "mark-cleared",
    MarkedLate = "marked-late",
    NeverMarked = "never-marked",
    StartNotMarked = "start-not-marked",
    WrongEnd = "wrong-end",
    DirectionRestarts = "direction-restarts",
    IllegalMove = "illegal-move",
    StopsEarly = "stops-early",
    Unknown = "unknown",
});

/// Everything about a search that a mistake may change, but for its order.
#[derive(Clone, Copy, Debug)]
pub struct Habits {
    pub method: Method,
    pub marks_start: bool,
    pub marks_on_adding: bool,
    pub marks_on_removal: bool,
    /// Whether it looks for a mark before it adds a state.
    pub refuses_marked: bool,
    /// Whether it looks for a mark after it removes one.
    pub skips_marked: bool,
    /// Whether only a mark stops it from adding a state again by a move that changes nothing.
    pub adds_unchanged: bool,
    /// Whether a pour empties its source, even if the water does not all fit.
    pub spills: bool,
    pub clears_marks: bool,
    pub takes_other_end: bool,
    pub restarts_directions: bool,
}

impl Habits {
    pub fn right(method: Method) -> Self {
        let is_late = method.marks_on_removal();
        Self {
            method,
            marks_start: !is_late,
            marks_on_adding: !is_late,
            marks_on_removal: is_late,
            refuses_marked: true,
            skips_marked: is_late,
            adds_unchanged: false,
            spills: false,
            clears_marks: method.clears_marks(),
            takes_other_end: false,
            restarts_directions: false,
        }
    }

    /// The further mistakes of a search about water. One that loses it may reach only real states.
    pub fn mistakes_with_water(method: Method) -> impl Iterator<Item = (Cause, Self)> {
        let unchanged = |(cause, habits)| (cause, Self { adds_unchanged: true, ..habits });
        let spill = (Cause::IllegalMove, Self { spills: true, ..Self::right(method) });
        Self::mistakes(method).map(unchanged).chain([spill])
    }

    /// Each mistake that this search can make. Of two that explain a log, the earlier is blamed.
    #[rustfmt::skip]
    pub fn mistakes(method: Method) -> impl Iterator<Item = (Cause, Self)> {
        use Cause::*;
        let right = Self::right(method);
        let (is_path, clears, is_early) = (method.holds_path(), right.clears_marks, right.marks_on_adding);
        let never = Self { marks_start: false, marks_on_adding: false, marks_on_removal: false, ..right };
        let late = Self { marks_on_removal: true, skips_marked: true, ..never };
        let can_be_late = is_early && !is_path;
        [
            (clears,             MarkNotCleared,    Self { clears_marks: false, ..right }),
            (is_path && !clears, MarkCleared,       Self { clears_marks: true, ..right }),
            (is_early,           StartNotMarked,    Self { marks_start: false, ..right }),
            (can_be_late,        MarkedLate,        late),
            (can_be_late,        MarkedLate,        Self { skips_marked: false, ..late }),
            (can_be_late,        MarkedLate,        Self { refuses_marked: false, ..late }),
            (true,               NeverMarked,       never),
            (is_early,           NeverMarked,       Self { marks_start: true, ..never }),
            (!is_path,           WrongEnd,          Self { takes_other_end: true, ..right }),
            (clears,             DirectionRestarts, Self { restarts_directions: true, ..right }),
        ]
        .into_iter()
        .filter_map(|(applies, cause, habits)| applies.then_some((cause, habits)))
    }
}
