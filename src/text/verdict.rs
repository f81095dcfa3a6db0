//! The wording of a judgement on a student's answer.

use super::Lang;
use crate::{
    check::{Fault, Verdict},
    run::Puzzle,
    search::Problem,
};

impl Verdict {
    pub fn describe(&self, lang: Lang, puzzle: &Puzzle) -> String {
        let (end, number) = (self.route.end(puzzle), self.route.moves() + 1);
        let Some(fault) = &self.fault else {
            return if puzzle.is_goal(end) {
                lang.accepted(lang.length_of(puzzle, &self.route))
            } else {
                lang.accepted_none()
            };
        };
        lang.refused(match fault {
            Fault::Empty => lang.fault_empty(),
            Fault::NoCount => lang.fault_no_count(),
            Fault::Count { said, listed } => lang.fault_count(said, listed),
            Fault::Unknown(text) => lang.fault_unknown(number, text),
            Fault::Unreadable { line, text } => lang.fault_unreadable(line, text),
            Fault::Unfinished => puzzle.words().unfinished(lang, end),
            Fault::Begins(cell) => lang.fault_starts(cell, puzzle.label(puzzle.start())),
            Fault::Backwards => lang.fault_backwards(),
            Fault::Longer(best) if puzzle.is_weighted() => {
                lang.fault_long(lang.length_of(puzzle, &self.route), lang.length_of(puzzle, best))
            }
            Fault::Longer(best) => lang.fault_long(lang.moves(self.route.moves()), best.moves()),
            Fault::Wall(cell) => lang.fault_wall(number, cell),
            Fault::Corner(cell) => lang.fault_corner(number, cell),
            Fault::Outside(cell) => lang.fault_outside(number, cell),
            Fault::Jump(cell) => lang.fault_jump(number, puzzle.label(end), cell),
            Fault::Repeated(cell) => lang.fault_repeated(number, cell),
            Fault::Solvable(best) => lang.fault_solvable(lang.length_of(puzzle, best)),
        })
    }
}
