//! The sentences under the panes: what just happened and why, or what the mode has to say.

use ratatui::layout::{Margin, Rect};

use super::{
    mode_words,
    pen::{Pen, indent, line},
    quiz_words, scoreboard,
    theme::Tone,
};
use crate::{
    app::{
        App, Notice,
        question::Question,
        quiz::Quiz,
        stage::{Mode, Stage},
    },
    replay::Replay,
    text::{self, Lang, narrate::narrate},
};

pub fn draw(pen: &mut Pen, app: &App, area: Rect) {
    let (stage, lang) = (&app.stage, pen.lang());
    let area = area.inner(Margin::new(1, 0));
    // A tall screen has a spare line above.
    let area = if area.height == 4 {
        Rect { y: area.y + 1, height: area.height - 1, ..area }
    } else {
        area
    };
    if let Some((sentences, tone)) = announcement(app) {
        return pen.sentences(area, &sentences, tone);
    }
    if stage.lanes().len() > 1 {
        return compare(pen, stage, area);
    }
    if let (Some(question), Some(round)) = (stage.question(), stage.quiz()) {
        return ask(pen, stage, round, question, area);
    }
    let (sentences, tone) =
        match &stage.mode {
            Mode::Quiz(round) => after_question(lang, stage, round),
            Mode::Watch => {
                let (mut sentences, tone) = commentary(lang, stage);
                let is_roomy = stage.timeline.step() == 0 && area.height > 2 && area.width >= 78;
                sentences.extend(stage.puzzle().words().key(lang).filter(|_| is_roomy));
                (sentences, tone)
            }
            Mode::Inspect(state) => {
                let mut sentences =
                    mode_words::inspect(lang, stage.timeline.main(), *state, area.width.into());
                sentences.extend(
                    commentary(lang, stage).0.into_iter().take(1).map(|sentence| {
                        lang.this_step(stage.timeline.step(), text::plain(&sentence))
                    }),
                );
                (sentences, Tone::Cursor)
            }
            Mode::Hand(hand) if hand.hint.is_some() => {
                (mode_words::hand(lang, stage, hand), Tone::Traced)
            }
            Mode::Hand(hand) => {
                (mode_words::hand(lang, stage, hand), Tone::of(hand.replay.scene().event))
            }
            Mode::Edit(editor) => (
                mode_words::edit(lang, editor),
                if editor.is_solvable { Tone::Path } else { Tone::Refused },
            ),
            Mode::Review(verdict) if stage.timeline.at_end() => (
                vec![verdict.describe(lang, stage.puzzle())],
                if verdict.fault.is_some() { Tone::Refused } else { Tone::Path },
            ),
            Mode::Review(_) => commentary(lang, stage),
        };
    pen.sentences(area, &sentences, tone);
}

/// What takes the place of the usual sentences for a moment.
fn announcement(app: &App) -> Option<(Vec<String>, Tone)> {
    let (stage, lang) = (&app.stage, app.look.lang);
    let step = stage.timeline.step();
    let with_advice = |first: String| {
        let is_endless = |replay: &Replay| replay.clears_marks() && replay.total().is_none();
        // `a` changes the last lane, so only there is it the cure.
        let advice = match stage.timeline.lanes() {
            [.., last] if is_endless(last) => Some(lang.why_slow() + " " + &lang.try_dfs()),
            lanes => lanes.iter().any(is_endless).then(|| lang.why_slow()),
        };
        ([first].into_iter().chain(advice).collect(), Tone::Current)
    };
    Some(match &app.notice {
        None if stage.is_seeking() => with_advice(lang.seeking(text::grouped(step))),
        None => return None,
        Some(Notice::Stopped) => with_advice(lang.stopped(text::grouped(step))),
        Some(Notice::Missed) => (vec![lang.missed()], Tone::Refused),
        Some(Notice::Saved(name)) => (vec![lang.saved(name)], Tone::Path),
        Some(Notice::Failed(error)) => (vec![error.clone()], Tone::Refused),
    })
}

fn commentary(lang: Lang, stage: &Stage) -> (Vec<String>, Tone) {
    let replay = stage.timeline.main();
    let mut sentences = narrate(lang, replay);
    if replay.step() == 0 && !stage.subject.notes.is_empty() {
        sentences.truncate(1);
        sentences.extend(stage.subject.notes.iter().map(|note| lang.note(note)));
    }
    (sentences, Tone::of(replay.scene().event))
}

fn compare(pen: &mut Pen, stage: &Stage, area: Rect) {
    if stage.timeline.at_end() {
        return scoreboard::draw(pen, stage, area);
    }
    let half = area.width / 2;
    for (replay, area) in stage
        .lanes()
        .iter()
        .zip([Rect { width: half - 1, ..area }, indent(area, usize::from(half) + 1)])
    {
        let mut sentences = narrate(pen.lang(), replay);
        if text::wrap(&sentences.join(" "), area.width.into()).len() > area.height.into() {
            sentences.truncate(1);
        }
        pen.sentences(area, &sentences, Tone::of(replay.scene().event));
    }
}

fn ask(pen: &mut Pen, stage: &Stage, round: &Quiz, question: &Question, area: Rect) {
    let (lang, replay) = (pen.lang(), stage.timeline.main());
    // A narrow screen gives the caption the lines to list the choices one under another.
    let (lines, columns) = if area.height > 4 { (2, 1) } else { (1, 2) };
    let prompt = quiz_words::prompt(lang, replay, question, round.asked + 1);
    pen.sentences(Rect { height: lines, ..area }, &[prompt], Tone::Cursor);
    let width = (area.width / columns as u16).min(50);
    for (index, choice) in question.choices.iter().enumerate() {
        let row = line(area, usize::from(lines) + index / columns);
        let slot = Rect { width, ..indent(row, index % columns * usize::from(width)) };
        let rest = pen.write(slot, &format!(" {} ", index + 1), pen.patch(Tone::Cursor).bold());
        pen.say(indent(rest, 1), &quiz_words::choice(lang, replay, question, choice), Tone::Text);
    }
}

fn after_question(lang: Lang, stage: &Stage, round: &Quiz) -> (Vec<String>, Tone) {
    let replay = stage.timeline.main();
    match &round.told {
        Some((question, chosen)) if question.step + 1 == replay.step() => {
            let sentences = quiz_words::verdict(lang, replay, question, *chosen);
            let tone = chosen.map_or(Tone::Cursor, |chosen| {
                if chosen == question.right { Tone::Path } else { Tone::Refused }
            });
            (sentences, tone)
        }
        _ if round.due().is_none() => (quiz_words::score(lang, round), Tone::Path),
        _ => commentary(lang, stage),
    }
}
