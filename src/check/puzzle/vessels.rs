//! Pots and jugs are judged alike.

use super::interface::Judged;
use crate::{
    check::{
        answer::{Offer, lists, operations},
        numbering::Numbering,
        scan,
        verdict::Fault,
    },
    puzzle::Vessels,
    run::{Parts, Puzzle, State},
    search::Reason,
};

impl<V: Vessels> Judged for V {
    fn arity(&self) -> usize {
        self.sizes().len()
    }

    fn propose(&self, puzzle: &Puzzle, answer: &str, offer: Offer<'_>) {
        let has_operations = operations::read(puzzle, scan::lines(answer), offer);
        // `POUR(1,2)` could pass for a state.
        let lines = scan::lines(answer)
            .filter(|(_, line)| !has_operations || !operations::OPERATION.is_match(line));
        lists::read(puzzle, lines, has_operations, offer);
    }

    fn numberings(&self) -> &'static [Numbering] {
        &Numbering::ALL[..1]
    }

    fn asks_for_shortest(&self) -> bool {
        true
    }

    fn may_omit_start(&self) -> bool {
        true
    }

    /// An operation that gets nowhere is legal, and only makes the answer too long.
    fn refusal(&self, _: State, _: Reason) -> Option<Fault> {
        None
    }

    fn leap(&self, _: Parts, to: Parts) -> Fault {
        Fault::Spill(to)
    }

    fn forbids(&self, _: State, is_unreached: bool) -> bool {
        is_unreached
    }
}
