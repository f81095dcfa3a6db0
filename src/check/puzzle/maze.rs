use super::interface::Judged;
use crate::{
    check::{
        answer::{Offer, claims, directions, drawing, lists},
        numbering::Numbering,
        scan,
        verdict::Fault,
    },
    maze::{Cell, Maze, Tile},
    puzzle::Rules,
    run::{Parts, Puzzle, State},
    search::Reason,
};

impl Judged for Maze {
    fn arity(&self) -> usize {
        2
    }

    fn propose(&self, puzzle: &Puzzle, answer: &str, offer: Offer<'_>) {
        // The rows of a drawing could pass for cells or for numbers.
        let drawn = drawing::read(puzzle, self, answer, offer);
        let lines = || scan::lines(answer).filter(|&(number, _)| !drawn.contains(number as usize));
        lists::read(puzzle, lines(), false, offer);
        directions::read(puzzle, self, lines(), offer);
        claims::read_length(lines(), offer);
    }

    fn numberings(&self) -> &'static [Numbering] {
        &Numbering::ALL
    }

    fn asks_for_shortest(&self) -> bool {
        false
    }

    fn may_omit_start(&self) -> bool {
        false
    }

    fn refusal(&self, target: State, reason: Reason) -> Option<Fault> {
        let fault = match (reason, self.tile(Cell::of(target))) {
            (Reason::Seen, _) => Fault::Repeated,
            (_, Tile::Wall) => Fault::Wall,
            (_, Tile::Outside) => Fault::Outside,
            _ => Fault::Corner,
        };
        Some(fault(self.parts(target)))
    }

    fn leap(&self, from: Parts, to: Parts) -> Fault {
        if from == to { Fault::Repeated(to) } else { Fault::Jump(to) }
    }

    fn forbids(&self, state: State, _: bool) -> bool {
        self.tile(Cell::of(state)) == Tile::Wall
    }
}
