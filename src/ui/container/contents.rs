//! From a step to what each container holds.

use super::holding::{Entry, Holding, Kind, MOST};
use crate::{
    app::Tone,
    replay::{Queued, Replay, Stacked},
    run::{Move, State},
    search::{Event, pile::Pile},
    text::{Lang, cost, pad, pseudocode::formula},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Frontier,
    /// The stack that turns the parent links round.
    Links,
    /// The moves of the answer so far.
    Walk,
}

pub fn of(lang: Lang, replay: &Replay, subject: Subject) -> Holding {
    let maker = Maker { lang, replay };
    match (subject, replay.scene().frontier.stack()) {
        (Subject::Links, _) => maker.links(),
        (Subject::Walk, _) => maker.walk(),
        (Subject::Frontier, Some(stack)) => maker.stack(stack),
        (Subject::Frontier, None) => maker.queue(),
    }
}

struct Maker<'a> {
    lang: Lang,
    replay: &'a Replay,
}

/// The last [`MOST`] items before `end`, each after its place.
fn latest<T: Copy>(pile: &Pile<T>, end: usize) -> impl Iterator<Item = (usize, T)> {
    (end.saturating_sub(MOST)..end).filter_map(|place| Some((place, *pile.get(place)?)))
}

impl Maker<'_> {
    fn empty(&self, title: String, kind: Kind, size: usize) -> Holding {
        let is_entering =
            matches!(self.replay.scene().event, Some(Event::Enqueue { .. } | Event::Push { .. }));
        Holding {
            title,
            kind,
            headings: Vec::new(),
            heading: String::new(),
            entries: Vec::new(),
            size,
            capacity: self.replay.survey.largest,
            label_width: self.replay.puzzle().controls().bounds().to_string().len(),
            outside: None,
            is_entering,
            is_leaving: matches!(
                self.replay.scene().event,
                Some(
                    Event::Dequeue { .. }
                        | Event::Pop { .. }
                        | Event::Skip { .. }
                        | Event::Walk { .. }
                )
            ),
        }
    }

    /// An entry in its cell's colour. `is_own` is false for a second entry of the step's state.
    fn entry(&self, place: usize, state: State, is_own: bool) -> Entry {
        let (replay, label) = (self.replay, self.replay.puzzle().label(state));
        let tone =
            replay.mark(state).map_or(Tone::Mixed, |mark| Tone::of_mark(replay, state, mark));
        let (tone, is_lit) = match replay.scene().event {
            Some(Event::Reject { target, state: from, .. })
                if target == state && target != from =>
            {
                (Tone::Refused, true)
            }
            _ if !is_own && matches!(tone, Tone::Subject | Tone::Refused) => {
                (Tone::Frontier, false)
            }
            _ => (tone, matches!(tone, Tone::Subject | Tone::Refused)),
        };
        Entry { cells: vec![label.clone()], line: label, note: String::new(), tone, place, is_lit }
    }

    /// The state that left last, for as long as it is being explored.
    fn taken(&self) -> Option<Queued> {
        let scene = self.replay.scene();
        match scene.event? {
            Event::Skip { facts, .. } => Some(Queued::new(facts, None, 0)),
            Event::Exhausted => None,
            _ => (scene.counts.removed > 0).then_some(scene.current),
        }
    }

    fn stack(&self, stack: &Pile<Stacked>) -> Holding {
        let (puzzle, scene, is_path) =
            (self.replay.puzzle(), self.replay.scene(), self.replay.holds_path());
        let empty = self.empty(self.lang.pane_stack(stack.len()), Kind::Stack, stack.len());
        let widths: Vec<_> =
            puzzle.controls().bounds().0.iter().map(|most| most.to_string().len()).collect();
        let braces = |parts: Vec<String>, di: &str| {
            let parts: String = parts
                .iter()
                .zip(&widths)
                .map(|(part, width)| format!("{part:>width$}, "))
                .collect();
            format!("{{{parts}{di:>2}}}")
        };
        let entry = |(place, stacked): (usize, Stacked)| {
            let is_top = place + 1 == stack.len() && empty.is_entering;
            let mut entry = self.entry(place, stacked.state, is_path || is_top);
            if is_path {
                let di = stacked.di_number().to_string();
                entry.line =
                    braces(puzzle.parts(stacked.state).0.iter().map(i32::to_string).collect(), &di);
                entry.note =
                    stacked.di.map(|di| self.lang.move_with_arrow(puzzle, di)).unwrap_or_default();
                entry.cells.push(format!("di {di}"));
            }
            entry
        };
        // While the answer is walked, the view follows the walker up from the bottom.
        let is_walking = is_path && matches!(scene.event, Some(Event::Walk { .. }));
        let end =
            if is_walking { (scene.walked.len() + MOST / 2).min(stack.len()) } else { stack.len() };
        let outside = if is_path {
            scene
                .popped
                .filter(|_| matches!(scene.event, Some(Event::Pop { .. })))
                .map(|popped| entry((stack.len(), popped)))
        } else {
            self.taken().map(|taken| self.entry(0, taken.state, true))
        };
        let names = puzzle.words().part_names().iter().map(|&name| name.into()).collect();
        let heading = if is_path { braces(names, "di") } else { String::new() };
        Holding { entries: latest(stack, end).map(entry).collect(), outside, heading, ..empty }
    }

    fn queue(&self) -> Holding {
        let (lang, scene) = (self.lang, self.replay.scene());
        let (size, ranked) = (
            scene.frontier.size(),
            self.replay.method().filter(|method| method.priority().is_some()),
        );
        let newest = match scene.event {
            Some(Event::Enqueue { facts, .. }) => Some(facts.node.number),
            _ => None,
        };
        let entry = |place: usize, queued: Queued, is_own: bool| {
            let mut entry = self.entry(place, queued.state, is_own);
            let [g, h, f] =
                [queued.rank.g, queued.rank.h, queued.rank.f].map(|value| cost(value, 1));
            entry.cells.extend(if ranked.is_some() {
                vec![format!("f={f}"), format!("{g}+{h}")]
            } else {
                vec![format!("d{}", queued.depth)]
            });
            entry
        };
        let waiting =
            |(place, queued): (usize, Queued)| entry(place, queued, newest == Some(queued.number));
        let mut entries: Vec<_> =
            scene.frontier.front(MOST).into_iter().enumerate().map(waiting).collect();
        // The newest entry is kept in sight, however long the queue.
        let is_in_sight = size <= MOST
            || ranked.is_some() && (newest.is_none() || entries.iter().any(|entry| entry.is_lit));
        if !is_in_sight {
            entries.extend(scene.frontier.back().map(|back| waiting((size - 1, back))));
        }
        let (title, headings) = match ranked {
            Some(method) => (
                format!("{}, {}", lang.pane_priority(size), formula(method)),
                vec![String::new(), "f".into(), "g+h".into()],
            ),
            None => (lang.pane_queue(size), vec![String::new(), lang.heading_depth()]),
        };
        let outside = self.taken().map(|taken| entry(0, taken, true));
        Holding { entries, headings, outside, ..self.empty(title, Kind::Queue, size) }
    }

    fn moved(
        &self,
        (place, (action, state)): (usize, (Move, State)),
        tone: Tone,
        is_lit: bool,
    ) -> Entry {
        let (name, label) = (
            self.lang.move_with_arrow(self.replay.puzzle(), action),
            self.replay.puzzle().label(state),
        );
        let tone = if is_lit { Tone::of(self.replay) } else { tone };
        let short =
            self.replay.puzzle().words().arrow(action).map_or_else(|| name.clone(), String::from);
        Entry {
            line: pad(&name, 9),
            note: label.clone(),
            cells: vec![label, short],
            tone,
            place,
            is_lit,
        }
    }

    fn links(&self) -> Holding {
        let (scene, size) = (self.replay.scene(), self.replay.scene().links.len());
        let is_entering = matches!(scene.event, Some(Event::Parent { .. }));
        let entry =
            |link: (usize, _)| self.moved(link, Tone::Traced, is_entering && link.0 + 1 == size);
        Holding {
            entries: latest(&scene.links, size).map(entry).collect(),
            outside: scene.walked.last().map(|&link| self.moved((size, link), Tone::Path, true)),
            capacity: scene.answer.as_ref().map_or(size, |answer| answer.moves as usize),
            is_entering,
            ..self.empty(self.lang.pane_answer_stack(size), Kind::Stack, size)
        }
    }

    fn walk(&self) -> Holding {
        let (scene, size) = (self.replay.scene(), self.replay.scene().walked.len());
        let entry = |step: (usize, _)| self.moved(step, Tone::Path, step.0 + 1 == size);
        Holding {
            entries: latest(&scene.walked, size).map(entry).collect(),
            capacity: size + scene.links.len(),
            ..self.empty(self.lang.pane_moves(size), Kind::List, size)
        }
    }
}
