//! The verdict on an answer.

use crate::{
    check::{Fault, Form, Grade, Verdict},
    run::Puzzle,
    search::Problem,
    text::Lang,
};

impl Verdict {
    pub fn describe(&self, lang: Lang, puzzle: &Puzzle) -> String {
        self.grade().announce(lang, &self.detail(lang, puzzle))
    }

    /// What was found, and how the answer was read.
    pub fn detail(&self, lang: Lang, puzzle: &Puzzle) -> String {
        let mut sentences = vec![match (&self.fault, self.form) {
            (Some(fault), _) => self.fault(fault, lang, puzzle),
            (None, Form::NoSolution) => lang.accepted_none(),
            (None, Form::Length(moves)) => lang.accepted_length(lang.moves(moves)),
            (None, _) if self.paths > 1 => {
                lang.accepted_paths(self.paths, lang.length_of(puzzle, &self.route))
            }
            (None, _) => lang.accepted_path(lang.length_of(puzzle, &self.route)),
        }];
        match self.form {
            Form::Directions => sentences.push(lang.read_directions()),
            Form::Drawn => sentences.push(lang.read_drawn()),
            _ => sentences.extend(self.numbering.notes(lang)),
        }
        sentences.extend(self.is_backwards.then(|| lang.read_backwards()));
        if self.grade() == Grade::Unreadable {
            sentences.push(match puzzle {
                Puzzle::Maze(_) => lang.forms_maze(),
                Puzzle::Pots(_) => lang.forms_water("FILL(1)", "(0,0) (3,0)"),
                Puzzle::Jugs(_) => lang.forms_water("POUR(1,2)", "(8,0,0) (3,5,0)"),
            });
        } else if self.paths > 0 {
            sentences.extend(self.line.map(|line| lang.in_one_of_the_paths(line)));
        }
        lang.sentences(sentences)
    }

    fn fault(&self, fault: &Fault, lang: Lang, puzzle: &Puzzle) -> String {
        let (end, number) = (self.route.end(puzzle), self.route.moves() + 1);
        match fault {
            Fault::Empty => lang.fault_empty(),
            Fault::Garbled(text) => lang.fault_garbled(self.line.unwrap_or(1), text),
            Fault::BothClaims => lang.fault_both(),
            Fault::Branches => lang.fault_branches(),
            Fault::NoCount => lang.fault_no_count(),
            Fault::Count { said, listed } => lang.fault_count(said, listed),
            Fault::Unknown(text) if self.form == Form::Directions => {
                lang.fault_diagonal(number, text)
            }
            Fault::Unknown(text) => lang.fault_unknown(number, text),
            Fault::Unfinished => puzzle.words().unfinished(lang, end),
            Fault::Begins(cell) => lang.fault_starts(cell, puzzle.label(puzzle.start())),
            Fault::Longer(best) if puzzle.is_weighted() => {
                lang.fault_long(lang.length_of(puzzle, &self.route), lang.length_of(puzzle, best))
            }
            Fault::Longer(best) => lang.fault_long(lang.moves(self.route.moves()), best.moves()),
            Fault::NotTheKey(key) => {
                let pairs = key.states(puzzle).zip(self.route.states(puzzle));
                let same = pairs.take_while(|(ours, theirs)| ours == theirs).count();
                match key.states(puzzle).nth(same) {
                    Some(state) => lang.fault_not_the_key(same, puzzle.label(state)),
                    None => lang.fault_past_the_key(same),
                }
            }
            Fault::OnlyLength => lang.fault_only_length(),
            Fault::Wall(cell) => lang.fault_wall(number, cell),
            Fault::Corner(cell) => lang.fault_corner(number, cell),
            Fault::Outside(cell) => lang.fault_outside(number, cell),
            Fault::Jump(cell) => lang.fault_jump(number, puzzle.label(end), cell),
            Fault::Spill(state) => lang.fault_spill(number, puzzle.label(end), state),
            Fault::Repeated(cell) => lang.fault_repeated(number, cell),
            Fault::Gap => lang.fault_gap(puzzle.label(end)),
            Fault::Solvable(best) => lang.fault_solvable(lang.length_of(puzzle, best)),
            Fault::Length { said, fewest: Some(moves) } => lang.fault_length(said, moves),
            Fault::Length { said, fewest: None } => lang.fault_length_of_nothing(said),
        }
    }
}
