//! N queens: one in each row of a square board, so that none attacks another.

use super::{
    rules::{Move, Rules, State},
    written::Parts,
};
use crate::search::{Problem, Reason};

pub const MOST_QUEENS: u8 = 16;

const COLUMNS: [&str; MOST_QUEENS as usize] =
    ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queens {
    size: u8,
}

/// The columns of the queens in the first rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placement {
    /// Four bits a row, with the top row's lowest.
    packed: u64,
    pub rows: u8,
}

impl Placement {
    pub fn column(self, row: u8) -> u8 {
        (self.packed >> (4 * row) & 15) as u8
    }

    pub fn columns(self) -> impl Iterator<Item = u8> {
        (0..self.rows).map(move |row| self.column(row))
    }

    /// With a queen in the next row too.
    pub fn with(self, column: u8) -> Self {
        Self { packed: self.packed | u64::from(column) << (4 * self.rows), rows: self.rows + 1 }
    }

    /// Only its first rows.
    pub fn first(self, rows: u8) -> Self {
        self.columns().take(rows.into()).fold(Self::default(), Self::with)
    }

    /// The first row above a square whose queen attacks it.
    pub fn attacker(self, row: u8, column: u8) -> Option<u8> {
        (0..self.rows.min(row))
            .find(|&above| [0, row - above].contains(&self.column(above).abs_diff(column)))
    }
}

impl Queens {
    /// `None` unless the size is from 1 to [`MOST_QUEENS`].
    pub fn new(size: u8) -> Option<Self> {
        (1..=MOST_QUEENS).contains(&size).then_some(Self { size })
    }

    pub fn size(self) -> u8 {
        self.size
    }
}

impl Problem for Queens {
    type State = Placement;
    /// A column.
    type Action = u8;

    fn start(&self) -> Placement {
        Placement::default()
    }

    fn is_goal(&self, placed: Placement) -> bool {
        placed.rows == self.size
    }

    fn action_count(&self, placed: Placement) -> usize {
        if self.is_goal(placed) { 0 } else { self.size.into() }
    }

    fn action_at(&self, _: Placement, place: usize) -> u8 {
        place as u8
    }

    fn apply(&self, placed: Placement, column: u8) -> Result<Placement, (Placement, Reason)> {
        match placed.attacker(placed.rows, column) {
            Some(_) => Err((placed.with(column), Reason::Attacked)),
            None => Ok(placed.with(column)),
        }
    }

    fn index(&self, placed: Placement) -> usize {
        self.key(placed) as usize
    }

    /// The columns, after a 1 that shows where they end.
    ///
    /// Sixteen rows leave no room for it. But the first fifteen are then in different columns, so
    /// the top queen is in one of the two that the next fourteen leave free: a 2 or a 3 says which.
    fn key(&self, placed: Placement) -> State {
        if placed.rows < MOST_QUEENS {
            return 1 << (4 * placed.rows) | placed.packed;
        }
        let rest = Placement { packed: placed.packed >> 4, rows: 14 };
        let is_second = free_columns(rest).next() != Some(placed.column(0));
        (2 + u64::from(is_second)) << 60 | rest.packed
    }
}

fn free_columns(placed: Placement) -> impl Iterator<Item = u8> {
    (0..MOST_QUEENS).filter(move |&column| placed.columns().all(|taken| taken != column))
}

impl Rules for Queens {
    fn state(&self, key: State) -> Placement {
        let Some(which) = (key >> 60).checked_sub(2) else {
            let rows = (key.ilog2() / 4) as u8;
            return Placement { packed: key ^ 1 << (4 * rows), rows };
        };
        let top = free_columns(Placement { packed: key, rows: 14 }).nth(which as usize);
        Placement { packed: key << 4 | u64::from(top.unwrap_or(0)), rows: MOST_QUEENS }
    }

    fn parts(&self, key: State) -> Parts {
        Parts(self.state(key).columns().map(i32::from).collect())
    }

    fn state_at(&self, parts: &[i32]) -> Option<Placement> {
        parts.iter().try_fold(self.start(), |placed, &column| {
            let column = u8::try_from(column)
                .ok()
                .filter(|&it| usize::from(it) < self.action_count(placed))?;
            self.apply(placed, column).ok()
        })
    }

    fn label(&self, key: State) -> String {
        format!("[{}]", self.parts(key).join(","))
    }

    fn label_width(&self) -> usize {
        COLUMNS[..self.size.into()].iter().map(|name| name.len() + 1).sum::<usize>() + 1
    }

    fn action_name(&self, _: State, action: Move) -> &str {
        COLUMNS[action as usize]
    }

    fn has_equal_answers(&self) -> bool {
        true
    }

    fn most_moves(&self) -> usize {
        self.size.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Event, backtrack};

    #[test]
    fn eight_queens_take_their_known_steps() {
        let queens = Queens::new(8).unwrap();
        let count = |name| backtrack(queens).filter(|event| event.name() == name).count();
        assert_eq!((count("push"), count("reject")), (1 + 113, 763));
        assert_eq!(backtrack(queens).solve().unwrap().actions, [0, 4, 7, 5, 2, 6, 1, 3]);
    }

    #[test]
    fn every_size_has_its_known_number_of_answers() {
        let answers = |size| {
            backtrack(Queens::new(size).unwrap())
                .all_paths()
                .filter(|it| it.name() == "found")
                .count()
        };
        assert_eq!(Vec::from_iter((1..=8).map(answers)), [1, 0, 0, 2, 10, 4, 40, 92]);
    }

    #[test]
    fn a_key_gives_back_its_state_even_on_a_full_board_of_sixteen() {
        let queens = Queens::new(16).unwrap();
        let goal = *backtrack(queens).solve().unwrap().path.last().unwrap();
        let mirrored = goal.columns().fold(Placement::default(), |it, column| it.with(15 - column));
        let last_tries = [goal, mirrored]
            .into_iter()
            .flat_map(|it| (0..16).map(move |column| it.first(15).with(column)));
        let early = backtrack(queens).take(2000).filter_map(|event| match event {
            Event::Reject { target, .. } => Some(target),
            _ => event.state(),
        });
        for placed in early.chain(last_tries) {
            assert_eq!(queens.state(queens.key(placed)), placed);
        }
    }
}
