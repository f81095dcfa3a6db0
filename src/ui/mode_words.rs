//! What the inspect, by-hand and edit modes say.

use crate::{
    app::{
        editor::{Editor, Tool},
        hand::Hand,
        stage::Stage,
    },
    replay::Replay,
    run::{Route, State},
    search::Problem,
    text::{Lang, clip, narrate::narrate, width},
};

/// Two lines of at most `columns`: the state's story, and its chain of parents.
pub fn inspect(lang: Lang, replay: &Replay, state: State, columns: usize) -> Vec<String> {
    let (puzzle, scene) = (replay.puzzle(), replay.scene());
    let label = puzzle.label(state);
    let Some(visit) = replay.visit(state) else {
        return if puzzle.controls().is_solid(state) {
            vec![lang.is_wall(label)]
        } else {
            vec![lang.not_reached(label), lang.find_first()]
        };
    };
    let now = match (scene.waiting.contains(state as usize), replay.uses_stack()) {
        (true, true) => lang.now_on_stack(),
        (true, false) => lang.now_queued(),
        (false, true) => lang.now_popped(),
        (false, false) => lang.now_dequeued(),
    };
    let times = if visit.times == 1 { lang.once() } else { lang.times(visit.times) };

    // A long chain keeps both its ends.
    let ending = format!(" ← … ← {}", puzzle.label(puzzle.start()));
    let mut chain = lang.parents(&label);
    let mut ancestors = replay.ancestry(state).skip(1).peekable();
    while let Some(ancestor) = ancestors.next() {
        let link = format!(" ← {}", puzzle.label(ancestor));
        if width(&chain) + width(&link) + ancestors.peek().map_or(0, |_| width(&ending)) > columns {
            chain += &ending;
            break;
        }
        chain += &link;
    }
    let chain = if visit.link.is_some() { clip(&chain, columns) } else { lang.no_parent() };
    vec![lang.story(label, visit.depth, times, now), chain]
}

pub fn hand(lang: Lang, stage: &Stage, hand: &Hand) -> Vec<String> {
    let puzzle = stage.puzzle();
    if hand.is_done() {
        let (yours, best) = (lang.length_of(puzzle, &hand.route), stage.shortest());
        let better = best.filter(|best| best.is_cheaper_than(&hand.route, puzzle));
        let verdict = better.map_or_else(
            || lang.hand_best(),
            |best| lang.hand_longer(lang.length_of(puzzle, best)),
        );
        return vec![lang.hand_solved(yours), verdict];
    }
    match &hand.hint {
        Some(None) => vec![lang.hint_none(), puzzle.words().why_impossible(lang)],
        Some(Some(way)) => {
            let next = hand.hinted().into_iter();
            next.map(|(action, state)| {
                lang.hint(lang.action(puzzle, action), puzzle.label(state), lang.moves(way.moves()))
            })
            .collect()
        }
        None if hand.replay.step() > 0 => narrate(lang, &hand.replay),
        None => vec![puzzle.words().goal(lang), puzzle.words().your_turn(lang)],
    }
}

pub fn edit(lang: Lang, editor: &Editor) -> Vec<String> {
    let puzzle = editor.preview.puzzle();
    let route = Route(editor.preview.scene().walked.iter().copied().collect());
    let result = if editor.is_solvable {
        lang.edit_path(lang.length_of(puzzle, &route))
    } else {
        lang.edit_no_path()
    };
    let cursor = puzzle.label(editor.cursor.0);
    let tool = match editor.held {
        Some(Tool::Wall) => lang.edit_drawing(cursor),
        Some(Tool::Floor) => lang.edit_erasing(cursor),
        _ => lang.edit_cursor(cursor),
    };
    vec![result, tool]
}
