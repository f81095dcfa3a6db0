//! The verdict on a log.

use crate::{
    check::{Cause, Diagnosis, Grade, Parting, order_flag},
    run::{Frontier, Puzzle},
    search::Problem,
    text::{Lang, grouped},
};

impl Diagnosis {
    pub fn grade(&self) -> Grade {
        if self.parting.is_some() { Grade::Wrong } else { Grade::Accepted }
    }

    /// The first line that differs, the cause and the fix; or else what the log is right as.
    pub fn detail(&self, lang: Lang) -> String {
        let search = self.method.label(None) + &order_flag(&self.puzzle);
        let entries = grouped(self.entries as u64);
        let mut sentences = match &self.parting {
            Some(parting) => vec![self.place(parting, lang, &search), self.cause(parting, lang)],
            None if self.is_cut => vec![lang.log_begins_right(entries, search)],
            None => vec![lang.log_right(search)],
        };
        sentences.extend(self.could_be.map(|cause| match cause {
            Cause::MarkNotCleared => lang.log_is_dfs(),
            Cause::MarkCleared => lang.log_is_backtrack(),
            _ => lang.log_is_lifo(),
        }));
        sentences.extend(self.numbering.notes(lang));
        lang.sentences(sentences)
    }

    fn place(&self, parting: &Parting, lang: Lang, search: &str) -> String {
        let Parting { line, text, right, .. } = parting;
        let expected = right.expected.and_then(|event| {
            Some(format!("{} {}", event.name(), self.puzzle.label(event.state()?)))
        });
        match expected {
            Some(expected) if text.is_empty() => lang.log_stops(line, search, expected, right.step),
            Some(expected) => lang.log_differs(line, text, search, expected, right.step),
            None => lang.log_goes_on(line, text, search),
        }
    }

    fn cause(&self, parting: &Parting, lang: Lang) -> String {
        if let Some((line, state)) = &parting.illegal {
            return match self.puzzle {
                Puzzle::Maze(_) => lang.cause_trespass(line, state),
                Puzzle::Pots(_) | Puzzle::Jugs(_) => lang.cause_spill(line, state),
            };
        }
        match (parting.cause, self.method.frontier()) {
            (Cause::Order, _) => {
                let theirs = self.name_order(&parting.order);
                match self.order() {
                    Some(order) => lang.cause_directions(theirs, order),
                    None => lang.cause_operations(theirs, self.name_order(self.puzzle.actions())),
                }
            }
            (Cause::MarkNotCleared, _) => lang.cause_mark_not_cleared(),
            (Cause::MarkCleared, _) => lang.cause_mark_cleared(),
            (Cause::MarkedLate, _) => lang.cause_marked_late(),
            (Cause::NeverMarked, _) => lang.cause_never_marked(),
            (Cause::StartNotMarked, _) => lang.cause_start_not_marked(),
            (Cause::WrongEnd, Frontier::Queue) => lang.cause_takes_newest(),
            (Cause::WrongEnd, Frontier::Ranked) => lang.cause_takes_greatest(),
            (Cause::WrongEnd, Frontier::Stack | Frontier::Path) => lang.cause_takes_oldest(),
            (Cause::DirectionRestarts, _) => lang.cause_restarts(),
            (Cause::IllegalMove, _) => lang.cause_overflow(),
            (Cause::StopsEarly, _) => lang.cause_stops_early(),
            (Cause::Unknown, _) if parting.right.expected.is_none() => {
                let may_list_all = self.method.clears_marks() && !self.method.deepens();
                lang.cause_goes_on() + &if may_list_all { lang.or_all() } else { String::new() }
            }
            (Cause::Unknown, _) => lang.cause_unknown(),
        }
    }
}
