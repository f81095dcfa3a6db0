//! How one state looks, in every pane.

use crate::{
    app::Tone,
    replay::{Mark, Replay},
    run::State,
    search::{Event, StateSet},
};

/// The states of the way that the mode picks out.
pub fn guide(way: &[State], replay: &Replay) -> StateSet {
    let mut guide = StateSet::new(replay.puzzle());
    for &state in way {
        guide.insert(state);
    }
    guide
}

/// The colour of a state that has been marked.
pub fn tone(replay: &Replay, guide: &StateSet, state: State) -> Option<Tone> {
    let mark = replay.mark(state).max(guide.contains(state).then_some(Mark::Traced));
    mark.map(|mark| Tone::of_mark(replay, state, mark))
}

/// The symbol of a state in that colour. The accent's says what has happened to it.
pub fn symbol(replay: &Replay, tone: Tone) -> char {
    match (tone, replay.scene().event) {
        (Tone::Subject, Some(Event::Enqueue { .. } | Event::Push { .. }))
            if !replay.holds_path() =>
        {
            '+'
        }
        (Tone::Subject, Some(Event::Pop { .. })) if replay.holds_path() => 'x',
        _ => tone.symbol(),
    }
}

/// What a student's program would hold for a state: its mark under a stack, its depth under a queue.
pub fn number(replay: &Replay, state: State) -> Option<String> {
    if replay.holds_path() {
        return Some(if replay.is_marked(state) { "-1" } else { "0" }.into());
    }
    replay.visit(state).map(|visit| visit.depth.to_string())
}
