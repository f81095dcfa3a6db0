use proptest::prelude::*;

use super::{any_method, any_puzzle, open, open_puzzle, seeded};
use crate::{
    app::mode::{
        question::{Ask, Choice, Question},
        question_words,
    },
    replay::Replay,
    run::Search,
    search::Event,
    setup::Opening,
    text::Lang,
};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_right_answer_is_the_event_that_follows(puzzle in any_puzzle(), method in any_method()) {
        let mut replay = Replay::new(&puzzle, method);
        for event in Search::new(method, puzzle.clone()).take(300) {
            if let Some(question) = Question::at(&replay) {
                match (question.choices[question.right].clone(), event) {
                    (Choice::Event(choice), _) => prop_assert_eq!(choice, event),
                    (Choice::Levels(levels), Event::Reject { target: state, .. } | Event::Enqueue { state, .. } | Event::Push { state, .. }) => {
                        prop_assert_eq!(levels, puzzle.parts(state));
                        prop_assert_eq!(Some(question.ask), event.action().map(Ask::Result));
                    }
                    other => prop_assert!(false, "{other:?}"),
                }
                for lang in [Lang::En, Lang::Zh] {
                    let words: std::collections::HashSet<_> = question.choices.iter().map(|choice| question_words::choice(lang, &replay, &question, choice)).collect();
                    prop_assert!(words.len() == question.choices.len() && words.len() > 1, "{words:?}");
                }
            }
            replay.advance();
        }
    }

    #[test]
    fn a_round_of_right_answers_scores_full_marks(puzzle in any_puzzle(), method in any_method()) {
        let (mut app, mut asked) = (open_puzzle(puzzle, method), 0);
        app.keys("z");
        while let Some(question) = app.question() {
            app.keys(&(question.right + 1).to_string());
            app.shows("Right!");
            app.keys("Enter");
            asked += 1;
        }
        app.shows(&if asked == 0 { "Nothing to predict".into() } else { format!("{asked} of {asked} right") });
        app.keys("Enter");
        prop_assert!(app.is_in(Opening::Watch));
    }
}

#[test]
fn the_queue_is_hidden_while_it_is_asked_about_and_a_mistake_gets_its_reason() {
    let mut app = open("pots --quiz");
    while app.question().is_none_or(|question| question.ask != Ask::Leaves) {
        app.keys("PageDown");
    }
    app.hides("front");
    let wrong = if app.question().unwrap().right == 0 { "2" } else { "1" };
    app.keys(wrong);
    app.shows("A queue is first in, first out.");
    app.shows("score 0/1");
}

#[test]
fn a_round_can_begin_far_into_a_long_run() {
    let mut app = open("maze --example sealed-room --step 2000000 --quiz");
    app.keys("Enter");
    assert!(app.question().is_some_and(|question| question.step >= 2_000_000));
}

#[test]
fn playing_stops_before_a_question() {
    let mut app = open("maze --quiz --speed 1000");
    app.keys("1 Space");
    app.wait(100);
    app.shows("Question 2");
    assert!(!app.is_moving());
}

#[test]
fn a_direction_that_is_offered_twice_is_no_clue() {
    let stage = open("maze").stage;
    let (mut replay, mut clues) = (Replay::new(stage.puzzle(), stage.method), [0_u32; 2]);
    while replay.advance() {
        let Some(question) = Question::at(&replay) else { continue };
        let action =
            |choice: &Choice| if let Choice::Event(event) = choice { event.action() } else { None };
        let actions: Vec<_> = question.choices.iter().map(action).collect();
        for offered in
            (0..4).map(Some).filter(|one| actions.iter().filter(|other| *other == one).count() == 2)
        {
            clues[usize::from(offered == actions[question.right])] += 1;
        }
    }
    assert!(clues[1] > 50 && clues[1] < clues[0] * 5 / 4, "{clues:?}");
}

#[test]
fn right_answers_do_not_favour_one_key() {
    let mut replay = Replay::new(open("maze").stage.puzzle(), open("maze").stage.method);
    let mut counts = [0; 4];
    while replay.advance() {
        Question::at(&replay).into_iter().for_each(|question| counts[question.right] += 1);
    }
    assert!(counts.iter().all(|count| (25..60).contains(count)), "{counts:?}");
}
