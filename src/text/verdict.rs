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
        let pair = |(row, col): &(i32, i32)| format!("({row},{col})");
        let Some(fault) = &self.fault else {
            return if puzzle.is_goal(end) {
                lang.accepted(lang.length_of(puzzle, &self.route))
            } else {
                lang.accepted_none()
            };
        };
        lang.refused(match (fault, puzzle) {
            (Fault::Empty, _) => lang.fault_empty(),
            (Fault::NoCount, _) => lang.fault_no_count(),
            (Fault::Count { said, listed }, _) => lang.fault_count(said, listed),
            (Fault::Unknown(text), _) => lang.fault_unknown(number, text),
            (Fault::Unreadable { line, text }, _) => lang.fault_unreadable(line, text),
            (Fault::Unfinished, Puzzle::Pots(pots)) => {
                lang.fault_ends_pots(puzzle.label(end), pots.target())
            }
            (Fault::Unfinished, Puzzle::Maze(_)) => lang.fault_ends_maze(puzzle.label(end)),
            (Fault::Begins(cell), _) => lang.fault_starts(pair(cell), puzzle.label(puzzle.start())),
            (Fault::Backwards, _) => lang.fault_backwards(),
            (Fault::Longer(best), _) if puzzle.is_weighted() => {
                lang.fault_long(lang.length_of(puzzle, &self.route), lang.length_of(puzzle, best))
            }
            (Fault::Longer(best), _) => {
                lang.fault_long(lang.moves(self.route.moves()), best.moves())
            }
            (Fault::Wall(cell), _) => lang.fault_wall(number, pair(cell)),
            (Fault::Corner(cell), _) => lang.fault_corner(number, pair(cell)),
            (Fault::Outside(cell), _) => lang.fault_outside(number, pair(cell)),
            (Fault::Jump(cell), _) => lang.fault_jump(number, puzzle.label(end), pair(cell)),
            (Fault::Repeated(cell), _) => lang.fault_repeated(number, pair(cell)),
            (Fault::Solvable(best), _) => lang.fault_solvable(lang.length_of(puzzle, best)),
        })
    }
}
