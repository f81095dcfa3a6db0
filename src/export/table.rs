//! The trace table that exams ask for, in Markdown.

use crate::{
    replay::{Entries, Replay},
    run::Step,
    search::{Event, Reason},
    text::{Lang, cost},
};

/// A longer frontier is cut short.
const MOST_ENTRIES: usize = 64;

pub fn heading(lang: Lang, replay: &Replay) -> String {
    let frontier = if replay.has_stack() { lang.table_stack() } else { lang.table_queue() };
    format!("| {} | {} | {frontier} |\n|---:|---|---|", lang.table_step(), lang.table_event())
}

/// The row for the current step. A blank one leaves the student all but its number to fill in.
pub fn row(lang: Lang, replay: &Replay, is_blank: bool) -> String {
    let (event, frontier) = match replay.scene().event {
        Some(event) if !is_blank => (happening(lang, replay, event), frontier(lang, replay)),
        _ => Default::default(),
    };
    format!("| {} | {event} | {frontier} |", replay.step())
}

fn happening(lang: Lang, replay: &Replay, event: Step) -> String {
    let puzzle = replay.puzzle();
    let label = |state| puzzle.label(state);
    let what = match event {
        Event::Enqueue { state, .. } => lang.event_enqueue(label(state)),
        Event::Dequeue { state, .. } => lang.event_dequeue(label(state)),
        Event::Push { state, .. } => lang.event_push(label(state)),
        Event::Pop { state, .. } => lang.event_pop(label(state)),
        Event::Reject { target, reason, .. } => {
            let reason = match reason {
                Reason::Wall => lang.key_wall(),
                Reason::Outside => lang.reason_outside(),
                Reason::TooDeep => lang.reason_too_deep(),
                Reason::Seen => lang.verdict_seen(),
                Reason::NoChange => lang.verdict_no_change(),
            };
            lang.event_reject(label(target), reason)
        }
        Event::Found { state, .. } => lang.event_found(label(state)),
        Event::Parent { state, .. } => lang.event_parent(label(state)),
        Event::Walk { state, .. } => lang.event_walk(label(state)),
        Event::Skip { state, .. } => lang.event_skip(label(state)),
        Event::Deepen { limit } => lang.event_deepen(limit),
        Event::Exhausted => lang.event_exhausted(),
    };
    event
        .action()
        .map_or_else(|| what.clone(), |action| format!("{}: {what}", lang.action(puzzle, action)))
}

fn frontier(lang: Lang, replay: &Replay) -> String {
    let (puzzle, frontier) = (replay.puzzle(), &replay.scene().frontier);
    let hidden = frontier.size().saturating_sub(MOST_ENTRIES);
    let more = (hidden > 0).then(|| lang.more(hidden));
    let queue = replay.scene().frontier.front(MOST_ENTRIES).into_iter();
    let entries: Vec<String> = match frontier {
        _ if frontier.size() == 0 => vec![lang.empty()],
        Entries::Stack(stack) => {
            let entries = (hidden..stack.len()).filter_map(|depth| stack.get(depth)).map(|entry| {
                if !replay.holds_path() {
                    return puzzle.label(entry.state);
                }
                format!("{{{},{}}}", puzzle.parts(entry.state).join(","), entry.di_number())
            });
            more.into_iter().chain(entries).collect()
        }
        Entries::Queue(_) => queue.map(|entry| puzzle.label(entry.state)).chain(more).collect(),
        Entries::Ranked(_) => queue
            .map(|entry| format!("{} f={}", puzzle.label(entry.state), cost(entry.rank.f, 2)))
            .chain(more)
            .collect(),
    };
    entries.join(" ")
}
