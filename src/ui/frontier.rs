//! The queue, the stack or the priority queue; and, once a queue search is over, its answer's stack.

use ratatui::layout::Rect;

use super::{
    list::{self, Row},
    pen::{Pen, line},
};
use crate::{
    app::{App, Tone},
    replay::{Entries, Queued, Replay, Stacked},
    run::{Move, State},
    search::Event,
    text::{Lang, cost, pad, pseudocode::formula},
};

/// A pane this short lists bare states in running text.
const SHORT: u16 = 3;

/// No pane has room for more states than this.
const MOST: usize = 200;

pub fn draw(pen: &mut Pen, app: &App, replay: &Replay, area: Rect) {
    let (lang, scene) = (pen.lang(), replay.scene());
    let size = scene.frontier.size();
    let is_waiting_for_rival = app.lanes().len() > 1 && replay.upcoming().is_none();
    let is_unwinding = matches!(scene.event, Some(Event::Parent { .. } | Event::Walk { .. }))
        && !replay.holds_path()
        && !is_waiting_for_rival;
    let title = match scene.frontier {
        _ if is_unwinding => lang.pane_answer_stack(scene.links.len()),
        Entries::Queue(_) => lang.pane_queue(size),
        Entries::Stack(_) => lang.pane_stack(size),
        Entries::Ranked(_) => match replay.method() {
            Some(method) if area.width >= 36 => {
                format!("{}, {}", lang.pane_priority(size), formula(method))
            }
            _ => lang.pane_priority(size),
        },
    };
    let inner = pen.frame(area, &title);
    let table = Table { lang, replay, room: inner.height.into(), is_wide: inner.width >= 30 };
    if app.mode.hides_queue(&app.stage) {
        pen.write_centred(inner, &lang.hidden(), pen.ink(Tone::Dim));
    } else if inner.height <= SHORT {
        let states: Vec<State> = match &scene.frontier {
            _ if is_unwinding => scene.links.iter().rev().take(MOST).map(|link| link.1).collect(),
            Entries::Stack(stack) => {
                stack.iter().rev().take(MOST).map(|entry| entry.state).collect()
            }
            _ => replay.scene().frontier.front(MOST).iter().map(|entry| entry.state).collect(),
        };
        let end = if replay.has_stack() || is_unwinding { lang.top() } else { lang.front() };
        let rows = states.iter().map(|&state| table.row(replay.puzzle().label(state), state));
        list::draw_flowed(
            pen,
            inner,
            [Row::new(end, Tone::Dim)].into_iter().filter(|_| !states.is_empty()).chain(rows),
        );
    } else {
        let rows = match scene.frontier {
            _ if is_unwinding => table.links(),
            Entries::Stack(_) if replay.holds_path() => table.stack(),
            _ => table.queue(),
        };
        list::draw(pen, inner, &rows);
        if size == 0 && !is_unwinding {
            pen.write_centred(line(inner, 2), &lang.empty(), pen.ink(Tone::Dim));
        }
    }
}

struct Table<'a> {
    lang: Lang,
    replay: &'a Replay,
    /// Lines to fill.
    room: usize,
    is_wide: bool,
}

impl Table<'_> {
    /// A row in the state's colour, lit if this step is about it.
    fn row(&self, text: String, state: State) -> Row {
        let event = self.replay.scene().event;
        let subject = match event {
            Some(Event::Reject { target, .. }) => Some(target),
            Some(Event::Parent { .. }) => self.replay.scene().links.last().map(|link| link.1),
            Some(Event::Pop { .. } | Event::Dequeue { .. }) | None => None,
            Some(event) => event.state(),
        };
        let tone = self
            .replay
            .mark(state)
            .map_or(Tone::Text, |mark| Tone::of_mark(self.replay, state, mark));
        Row::new(text, tone).lit((subject == Some(state)).then(|| Tone::of(self.replay)))
    }

    /// The word that marks an end of the list, in a column of its own.
    fn tag(&self, word: Option<String>) -> String {
        if self.is_wide { pad(&word.unwrap_or_default(), 7) } else { String::new() }
    }

    fn more(&self, count: usize) -> Option<Row> {
        (count > 0).then(|| Row::new(self.tag(None) + &self.lang.more(count), Tone::Dim))
    }

    /// How many of `count` rows to show in `room` lines, leaving one to say how many are not.
    fn fitting(count: usize, room: usize) -> usize {
        if count <= room { count } else { room.saturating_sub(1) }
    }

    fn stack(&self) -> Vec<Row> {
        let (lang, puzzle, scene) = (self.lang, self.replay.puzzle(), self.replay.scene());
        let Entries::Stack(stack) = &scene.frontier else { return Vec::new() };
        let digits = puzzle
            .maze()
            .map_or(1, |maze| (maze.size().0.max(maze.size().1) - 1).max(1).ilog10() as usize + 1);
        let braces = |parts: Vec<String>, di: &str| {
            if self.is_wide {
                let parts: String = parts.iter().map(|part| format!("{part:>digits$}, ")).collect();
                format!("{{{parts}{di:>2}}}")
            } else {
                format!("{{{},{di}}}", parts.join(","))
            }
        };
        let entry = |tag: Option<String>, entry: Stacked| {
            let action = entry.di.map_or_else(String::new, |di| {
                let arrow = puzzle.words().arrow(di).map(|arrow| format!(" {arrow} "));
                arrow.unwrap_or_default() + &lang.action(puzzle, di)
            });
            let parts = puzzle.parts(entry.state).0.iter().map(i32::to_string).collect();
            format!("{}{} {action}", self.tag(tag), braces(parts, &entry.di_number().to_string()))
        };
        let names = puzzle.words().part_names().iter().map(|&name| name.into()).collect();
        let mut rows = vec![Row::new(self.tag(None) + &braces(names, "di"), Tone::Dim)];
        if let (Some(Event::Pop { state, .. }), Some(popped)) = (scene.event, scene.popped) {
            let words = if self.is_wide {
                entry(Some(lang.popped()), popped)
            } else {
                format!("{} {}", puzzle.label(state), lang.popped())
            };
            rows.push(Row::new(words, Tone::DeadEnd).lit(Some(Tone::DeadEnd)));
        }
        // While the answer is walked, the list follows the walker up from the bottom.
        let shown = Self::fitting(stack.len(), self.room - rows.len());
        let is_walking = matches!(scene.event, Some(Event::Walk { .. }));
        let end = if is_walking { (scene.walked.len() + 1).max(shown) } else { stack.len() };
        for depth in (end - shown..end).rev() {
            if let Some(stacked) = stack.get(depth) {
                let tag = (depth + 1 == stack.len()).then(|| lang.top());
                rows.push(self.row(entry(tag, *stacked), stacked.state));
            }
        }
        rows.extend(self.more(stack.len() - shown));
        rows
    }

    fn queue(&self) -> Vec<Row> {
        let (lang, puzzle, scene) = (self.lang, self.replay.puzzle(), self.replay.scene());
        let (size, is_ranked) =
            (scene.frontier.size(), matches!(scene.frontier, Entries::Ranked(_)));
        let mut entries = scene.frontier.front(self.room);
        // The newest entry is kept in sight, however long the queue.
        let newest = match (&scene.frontier, scene.event) {
            (Entries::Queue(queue), _) => queue.back().copied(),
            (_, Some(Event::Enqueue { state, .. })) => scene.frontier.find(state),
            _ => None,
        };
        // The state last taken out heads the list, unless it could pass for the front.
        let just_left = matches!(scene.event, Some(Event::Dequeue { .. }));
        let has_tags = self.is_wide || !is_ranked && puzzle.label(scene.current.state).len() <= 8;
        let has_current = just_left
            || has_tags && scene.counts.removed > 0 && scene.event != Some(Event::Exhausted);
        let room = self.room - usize::from(is_ranked) - usize::from(has_current);
        entries.truncate(Self::fitting(size, room));
        let last = newest.filter(|newest| !entries.contains(newest) && entries.pop().is_some());

        let labels = entries
            .iter()
            .chain(&last)
            .chain([&scene.current])
            .map(|entry| puzzle.label(entry.state).len());
        let (label_width, number_width) =
            (labels.max().unwrap_or(0), if self.is_wide { 6 } else { 4 });
        let columns = |cells: [String; 3]| {
            cells.map(|cell| format!(" {cell:>0$}", number_width - 1)).concat()
        };
        let text = |tag: Option<String>, entry: &Queued| {
            let label = pad(&puzzle.label(entry.state), label_width);
            if is_ranked {
                let costs = [entry.rank.g, entry.rank.h, entry.rank.f];
                self.tag(tag) + &label + &columns(costs.map(|value| cost(value, 1)))
            } else if self.is_wide {
                format!("{}{label}  {}", self.tag(tag), lang.depth(entry.depth))
            } else if label_width <= 8 {
                format!("{}{label} d{}", pad(&tag.unwrap_or_default(), 6), entry.depth)
            } else {
                label
            }
        };

        let mut rows = Vec::new();
        if is_ranked {
            rows.push(Row::new(
                self.tag(None)
                    + &pad("", label_width)
                    + &columns(["g", "h", "f"].map(String::from)),
                Tone::Dim,
            ));
        }
        if has_current {
            rows.push(
                Row::new(text(Some(lang.taken()), &scene.current), Tone::Current)
                    .lit(just_left.then_some(Tone::Current)),
            );
        }
        let back = |entry: &Queued| (!is_ranked && Some(*entry) == newest).then(|| lang.back());
        for (place, entry) in entries.iter().enumerate() {
            rows.push(self.row(
                text(if place == 0 { Some(lang.front()) } else { back(entry) }, entry),
                entry.state,
            ));
        }
        rows.extend(self.more(size - entries.len() - usize::from(last.is_some())));
        rows.extend(last.map(|entry| self.row(text(back(&entry), &entry), entry.state)));
        rows
    }

    fn links(&self) -> Vec<Row> {
        let (lang, puzzle, scene) = (self.lang, self.replay.puzzle(), self.replay.scene());
        let text = |tag, &(action, state): &(Move, State)| {
            format!(
                "{}{} {}",
                self.tag(tag),
                pad(&lang.action(puzzle, action), 9),
                puzzle.label(state)
            )
        };
        let popped = scene.walked.last().map(|link| {
            let words = if self.is_wide {
                text(Some(lang.popped()), link)
            } else {
                format!("{} {}", pad(&lang.action(puzzle, link.0), 9), lang.popped())
            };
            Row::new(words, Tone::Path).lit(Some(Tone::Path))
        });
        let mut rows: Vec<_> = popped.into_iter().collect();
        let shown = Self::fitting(scene.links.len(), self.room - rows.len());
        for (place, link) in scene.links.iter().rev().take(shown).enumerate() {
            rows.push(self.row(text((place == 0).then(|| lang.top()), link), link.1));
        }
        rows.extend(self.more(scene.links.len() - shown));
        rows
    }
}
