//! Finding the search, right or mistaken, that explains most of a log.

use super::{
    diagnosis::{Diagnosis, Parting},
    fit::{Fit, fit},
    mistake::{Cause, Habits},
    mistaken::Mistaken,
    read::{Change, Entry, Log},
};
use crate::{
    check::{numbering::Numbering, orders, scan},
    decode::excerpt,
    run::{Frontier, Method, Move, Puzzle, Search},
    search::{Problem, bits::Bits},
};

/// Unless it explains the whole log, a mistake must explain this many more lines than no mistake.
/// Fewer may be chance.
const CONVINCING: usize = 4;

/// A mistake that explains all of a log this long needs no rival, even if its run would go on.
const CERTAIN: usize = 1000;

/// What the program is meant to be.
#[derive(Clone, Debug)]
pub struct Intended {
    /// The searches that it may be. Of several that fit, the first is taken.
    pub methods: Vec<Method>,
    /// Whether a maze's directions may be in any order.
    pub any_order: bool,
}

impl Intended {
    /// This search and no other, in the puzzle's order.
    pub fn exactly(method: Method) -> Self {
        Self { methods: vec![method], any_order: false }
    }
}

/// A search that the program may be.
struct Suspect {
    cause: Option<Cause>,
    habits: Habits,
    order: Vec<Move>,
    view: Option<Change>,
    fit: Fit,
}

/// `None` if the text has no line of a log. `is_cut` says that it is only the log's beginning.
pub fn diagnose(
    puzzle: &Puzzle,
    text: &str,
    is_cut: bool,
    intended: &Intended,
) -> Option<Diagnosis> {
    let text = &scan::without_colours(text);
    let mut log = Log::read(text, puzzle.judged().arity(), is_cut);
    log.entries.first()?;
    let mut plain = None;
    for &numbering in puzzle.judged().numberings() {
        log.number(puzzle, numbering);
        let is_sound =
            |entry: &Entry| entry.state.is_some_and(|it| !puzzle.judged().forbids(it, false));
        if plain.is_some() && !log.entries.iter().all(is_sound) {
            continue;
        }
        let diagnosis = Inquiry { puzzle, log: &log, intended, numbering }.conclude(text)?;
        // Another numbering is believed only if it makes more sense of the log.
        match diagnosis.parting.as_ref().map(|parting| parting.cause) {
            Some(Cause::IllegalMove | Cause::Unknown) => plain.get_or_insert(diagnosis),
            Some(_) if plain.is_some() && log.entries.len() < 2 * CONVINCING => {
                continue;
            }
            _ => return Some(diagnosis),
        };
    }
    plain
}

struct Inquiry<'a> {
    puzzle: &'a Puzzle,
    log: &'a Log,
    intended: &'a Intended,
    numbering: Numbering,
}

impl Inquiry<'_> {
    fn infers_order(&self) -> bool {
        self.intended.any_order && self.puzzle.maze().is_some()
    }

    fn conclude(&self, text: &str) -> Option<Diagnosis> {
        let methods = || self.intended.methods.iter().copied();
        let right = self.best(methods().map(|method| (None, Habits::right(method))))?;
        let is_right = right.fit.is_whole;
        let mistakes = methods().filter(|_| !is_right).flat_map(|method| {
            let order = (!self.infers_order()).then_some((Cause::Order, Habits::right(method)));
            let wet = Habits::mistakes_with_water(method).filter(|_| self.puzzle.maze().is_none());
            Habits::mistakes(method)
                .chain(wet)
                .chain(order)
                .map(|(cause, habits)| (Some(cause), habits))
        });
        let convinces = |mistaken: &Suspect| {
            let is_all = mistaken.fit.matched == self.log.entries.len();
            is_all && mistaken.fit.score() > right.fit.score()
                || mistaken.fit.matched >= right.fit.matched + CONVINCING
        };
        let mut suspect = self.best(mistakes).filter(convinces).unwrap_or(right);

        let method = suspect.habits.method;
        let could_be = self.could_be(&suspect).filter(|_| is_right);
        let mut puzzle = self.puzzle.clone();
        if self.infers_order() {
            puzzle = orders::reordered(&puzzle, &suspect.order);
            suspect.order = puzzle.actions().into();
        }
        let parting = (!is_right).then(|| self.parting(&puzzle, suspect, text));
        let (entries, is_cut) = (self.log.entries.len(), self.log.is_cut);
        Some(Diagnosis {
            puzzle,
            method,
            numbering: self.numbering,
            entries,
            is_cut,
            could_be,
            parting,
        })
    }

    /// The one that explains most, in its best order. Of equals, the first.
    fn best(&self, searches: impl Iterator<Item = (Option<Cause>, Habits)>) -> Option<Suspect> {
        let (views, mut best) = (self.log.views(), None::<Suspect>);
        for (cause, habits) in searches {
            let all = self.log.entries.len();
            let settles =
                |fit: Fit| fit.is_whole || cause.is_some() && fit.matched >= all.max(CERTAIN);
            let score = |fit: Fit| (fit.matched, settles(fit));
            let measured = self.puzzle.measured_for(habits.method);
            for &view in views {
                // It would push for ever, and never come to a line of this log.
                if view == Some(Change::Remove)
                    && habits.method.holds_path()
                    && !habits.marks_on_adding
                {
                    continue;
                }
                let try_order = |order: &[Move]| self.fit(&measured, habits, order, view);
                let order = if self.infers_order() || cause == Some(Cause::Order) {
                    orders::best(self.puzzle, |order| score(try_order(order)))
                } else {
                    self.puzzle.actions().into()
                };
                let fit = try_order(&order);
                if best.as_ref().is_none_or(|best| fit.score() > best.fit.score()) {
                    best = Some(Suspect { cause, habits, order, view, fit });
                }
                if settles(fit) {
                    return best;
                }
            }
        }
        best
    }

    fn fit(&self, puzzle: &Puzzle, habits: Habits, order: &[Move], view: Option<Change>) -> Fit {
        fit(Mistaken::new(puzzle, habits, order), (puzzle, habits.method), self.log, view)
    }

    /// One search's mistake can be another search.
    fn could_be(&self, right: &Suspect) -> Option<Cause> {
        let (Suspect { habits, order, view, .. }, method) = (right, right.habits.method);
        let (cause, twin) = match (method.frontier(), habits.clears_marks) {
            _ if method.deepens()
                || self.intended.methods.iter().all(|it| it.algo == method.algo) =>
            {
                return None;
            }
            (Frontier::Path, false) => {
                (Cause::MarkNotCleared, Habits { clears_marks: true, ..*habits })
            }
            (Frontier::Path, true) => {
                (Cause::MarkCleared, Habits { clears_marks: false, ..*habits })
            }
            (Frontier::Stack, _) => (Cause::WrongEnd, Habits { takes_other_end: true, ..*habits }),
            _ => return None,
        };
        (!self.fit(self.puzzle, twin, order, *view).is_whole).then_some(cause)
    }

    fn parting(&self, puzzle: &Puzzle, suspect: Suspect, text: &str) -> Parting {
        let (Suspect { cause, habits, order, view, .. }, entries) = (suspect, &self.log.entries);
        let steps = Search::new(habits.method, puzzle.measured_for(habits.method));
        let right = fit(steps, (puzzle, habits.method), self.log, view);
        let entry = entries.get(right.matched).copied();
        let illegal =
            self.first_illegal(habits.method, view).filter(|_| cause.is_none() && entry.is_some());
        let line = entry.or(entries.last().copied()).map_or(0, |entry| entry.line);
        let written = entry.and_then(|_| text.lines().nth(line as usize - 1)).unwrap_or_default();
        Parting {
            cause: cause.unwrap_or(match (entry, illegal) {
                (None, _) => Cause::StopsEarly,
                (_, Some(_)) => Cause::IllegalMove,
                _ => Cause::Unknown,
            }),
            line,
            text: excerpt(&written.split_whitespace().collect::<Vec<_>>().join(" ")),
            right,
            illegal: illegal.map(|entry| (entry.line, entry.parts(puzzle, self.numbering))),
            order,
            entry,
            view,
            habits: cause.map(|_| habits),
        }
    }

    /// The rules can be broken in too many ways to run each, so the log itself is followed, as far
    /// as a state that no legal move reaches from those before it.
    fn first_illegal(&self, method: Method, view: Option<Change>) -> Option<&Entry> {
        let (puzzle, only_removes) = (self.puzzle, view == Some(Change::Remove));
        // A path is popped from its far end, so its pops do not show the way there.
        let shows_moves = !(only_removes && method.holds_path());
        let [mut reached, mut refused] = [(); 2].map(|()| Bits::new(puzzle.state_count()));
        reached.insert(puzzle.start() as usize);
        let mut last = puzzle.start();
        self.log.entries.iter().find(|entry| {
            for &action in puzzle.actions() {
                match puzzle.apply(last, action) {
                    Ok(next) => reached.insert(next as usize),
                    Err((target, _)) => refused.insert(target as usize),
                };
            }
            let Some(state) = entry.state else { return true };
            last = state;
            let is_move = shows_moves && (only_removes || entry.change != Some(Change::Remove));
            let is_unreached = is_move && !reached.contains(state as usize);
            is_unreached && refused.contains(state as usize)
                || puzzle.judged().forbids(state, is_unreached)
        })
    }
}
