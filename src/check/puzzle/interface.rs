use crate::{
    check::{answer::Offer, numbering::Numbering, verdict::Fault},
    run::{Parts, Puzzle, State},
    search::Reason,
};

pub trait Judged {
    /// How many numbers a state has.
    fn arity(&self) -> usize;

    /// Runs the readers that suit it. `puzzle` is itself, with its states numbered.
    fn propose(&self, puzzle: &Puzzle, answer: &str, offer: Offer<'_>);

    /// The ways in which a program may write its states.
    fn numberings(&self) -> &'static [Numbering];

    /// Whether only a shortest answer is right, even without `--shortest`.
    fn asks_for_shortest(&self) -> bool;

    /// Whether a list of states may begin after the first move.
    fn may_omit_start(&self) -> bool;

    /// What is wrong with a move that a search would refuse, if anything is.
    fn refusal(&self, target: State, reason: Reason) -> Option<Fault>;

    /// What is wrong with going to a state that no action is aimed at.
    fn leap(&self, from: Parts, to: Parts) -> Fault;

    /// Whether it breaks the rules to be in a state, perhaps one that no legal move has led to.
    fn forbids(&self, state: State, is_unreached: bool) -> bool;
}
