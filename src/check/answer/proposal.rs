//! What a reader hands to the judge.

use crate::{
    check::{
        scan::Written,
        verdict::{Fault, Form},
    },
    run::Move,
};

/// Takes each proposal as it is made, so that many paths need no more memory than one.
pub type Offer<'a> = &'a mut dyn FnMut(Proposal);

/// How likely it is that this is the answer. Only the most trusted proposals are judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Trust {
    /// Probably debugging.
    Stray,
    /// A number with no moves.
    Number,
    /// It may be the answer, or something else.
    Doubtful,
    /// An answer, unless there is a fuller one.
    Slight,
    Sure,
}

impl Trust {
    /// If not, a fault shows only that it was something other than an answer.
    pub fn can_be_wrong(self) -> bool {
        !matches!(self, Self::Stray | Self::Doubtful)
    }
}

pub enum Moves {
    /// One path or several, end to end.
    States(States),
    /// One path, with the line of each move.
    Actions(Vec<(Move, u32)>),
    Length(String),
}

pub struct Proposal {
    pub moves: Moves,
    pub form: Form,
    pub trust: Trust,
    /// What the reader found wrong after these moves, and on which line.
    pub trouble: Option<(Fault, Option<u32>)>,
}

/// States and their lines, packed, since there may be tens of millions.
#[derive(Clone)]
pub struct States {
    arity: usize,
    numbers: Vec<i32>,
}

impl States {
    pub fn new(arity: usize) -> Self {
        Self { arity, numbers: Vec::new() }
    }

    pub fn push(&mut self, state: Written, line: u32) {
        self.numbers.extend(&state[..self.arity]);
        self.numbers.push(line as i32);
    }

    pub fn len(&self) -> usize {
        self.numbers.len() / (self.arity + 1)
    }

    pub fn get(&self, index: usize) -> (Written, u32) {
        let (entry, mut state) = (&self.numbers[index * (self.arity + 1)..], [0; 3]);
        state[..self.arity].copy_from_slice(&entry[..self.arity]);
        (state, entry[self.arity] as u32)
    }

    pub fn last(&self) -> Option<Written> {
        Some(self.get(self.len().checked_sub(1)?).0)
    }
}
