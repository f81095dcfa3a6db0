//! What just happened, and why.

use super::{Lang, cost, pseudocode::formula};
use crate::{
    replay::{Entries, Replay},
    run::{Method, Move, Promise, Puzzle, State},
    search::{Event, Facts, Problem, Rank, Reason},
};

/// Two sentences, or now and then one, on the current step.
pub fn narrate(lang: Lang, replay: &Replay) -> Vec<String> {
    let narrator = Narrator { lang, replay, puzzle: replay.puzzle() };
    narrator.sentences().into_iter().filter(|sentence| !sentence.is_empty()).collect()
}

struct Narrator<'a> {
    lang: Lang,
    replay: &'a Replay,
    puzzle: &'a Puzzle,
}

impl Narrator<'_> {
    fn sentences(&self) -> [String; 2] {
        let Self { lang, replay, puzzle } = *self;
        let (scene, label) = (replay.scene(), |state| puzzle.label(state));
        let Some(event) = scene.event else {
            return [puzzle.words().goal(lang), lang.press_to_begin()];
        };
        let tried =
            |from, action| puzzle.words().attempt(lang, from, action, puzzle.target(from, action));
        match event {
            Event::Enqueue { state, action: None, .. } => {
                [lang.start_enqueued(label(state)), lang.queue_holds()]
            }
            Event::Push { state, action: None, .. } => {
                [lang.start_pushed(label(state)), lang.fresh_entry(lang.action_kind(puzzle))]
            }
            Event::Enqueue { action: Some(action), facts, .. } => {
                [tried(scene.current.state, action), self.enqueued(facts)]
            }
            Event::Push { state, action: Some(action), .. } => {
                let visit = replay.visit(state).unwrap_or_default();
                let why =
                    if visit.times > 1 { lang.pushed_again(visit.times) } else { lang.pushed() };
                [tried(visit.link.map_or(state, |link| link.0), action), why]
            }
            Event::Reject { state, action, target, reason } => {
                [tried(state, action), self.refused(target, reason)]
            }
            Event::Dequeue { state, .. } => {
                let (moves, kind) =
                    (lang.moves(scene.current.depth as usize), lang.action_kind(puzzle));
                let is_tested_now = replay.method().is_some_and(Method::tests_on_removal);
                let next = if is_tested_now {
                    lang.test_then_try(moves, kind)
                } else {
                    lang.try_each(moves, kind)
                };
                match replay.method().and_then(Method::priority) {
                    Some(priority) => [
                        lang.dequeued_least(
                            label(state),
                            formula(priority),
                            cost(scene.current.rank.f, 2),
                        ),
                        next,
                    ],
                    _ => [lang.dequeued(label(state)), next],
                }
            }
            Event::Pop { state, .. } => self.popped(state),
            Event::Found { state, .. } => self.found(state),
            Event::Parent { state, action, .. } => [
                lang.parent_link(
                    label(puzzle.target(state, action)),
                    label(state),
                    lang.action(puzzle, action),
                ),
                if state == puzzle.start() { lang.links_done() } else { lang.link_pushed() },
            ],
            Event::Walk { state, action } => self.walked(state, action),
            Event::Exhausted => match &scene.answer {
                Some(best) => [
                    lang.all_found(scene.counts.found),
                    lang.all_shortest(lang.length(puzzle, best.moves as usize, best.cost)),
                ],
                None if replay.uses_stack() => {
                    [lang.stack_ran_out(scene.counts.seen), puzzle.words().why_impossible(lang)]
                }
                None => {
                    [lang.queue_ran_out(scene.counts.seen), puzzle.words().why_impossible(lang)]
                }
            },
        }
    }

    fn enqueued(&self, Facts { node, rank: Rank { g, h, f }, .. }: Facts<State>) -> String {
        let (lang, replay) = (self.lang, self.replay);
        let [g, h, f] = [g, h, f].map(|value| cost(value, 2));
        match replay.method().and_then(Method::priority) {
            None => lang.enqueued(self.puzzle.label(replay.scene().current.state)),
            Some(_) if replay.visit(node.state).is_some_and(|visit| visit.times > 1) => {
                lang.enqueued_cheaper(g, h, f)
            }
            Some(_) => lang.enqueued_ranked(g, h, f),
        }
    }

    fn refused(&self, target: State, reason: Reason) -> String {
        let Self { lang, replay, puzzle } = *self;
        let is_waiting = replay.scene().waiting.contains(target as usize);
        match (reason, &replay.scene().frontier) {
            (Reason::Wall, _) => puzzle.words().blocked(lang, target),
            (Reason::Outside, _) => lang.refused_outside(),
            (Reason::NoChange, _) => lang.refused_no_change(),
            (Reason::Seen, Entries::Stack(_)) if is_waiting => lang.refused_on_stack(),
            (Reason::Seen, Entries::Stack(_)) => lang.refused_dead_end(),
            (Reason::Seen, Entries::Ranked(_)) if is_waiting => lang.refused_no_cheaper(),
            (Reason::Seen, Entries::Ranked(_)) => lang.refused_closed(),
            (Reason::Seen, Entries::Queue(_)) => {
                lang.refused_seen(replay.visit(target).unwrap_or_default().depth)
            }
        }
    }

    fn popped(&self, state: State) -> [String; 2] {
        let Self { lang, replay, puzzle } = *self;
        let (label, top) = (puzzle.label(state), replay.scene().current.state);
        let what = match replay.clears_marks() {
            _ if puzzle.is_goal(state) => lang.popped_goal(label),
            true => lang.popped_cleared(label),
            false => lang.popped_kept(label),
        };
        let next = replay
            .heading(top)
            .map(|di| di + 1)
            .filter(|&di| usize::from(di) < puzzle.actions().len());
        let then = match next {
            _ if replay.scene().frontier.size() == 0 => lang.stack_now_empty(),
            Some(di) => lang.resumes(puzzle.label(top), di, lang.action(puzzle, di)),
            None => lang.resumes_spent(puzzle.label(top), lang.action_kind(puzzle)),
        };
        [what, then]
    }

    fn found(&self, state: State) -> [String; 2] {
        let Self { lang, replay, puzzle } = *self;
        let (scene, what) = (replay.scene(), puzzle.words().found(lang, state));
        let then = match replay.method() {
            _ if state == puzzle.start() => lang.no_move_needed(),
            Some(method) if method.finds_all() => {
                lang.found_another(scene.counts.found, lang.moves(scene.current.depth as usize))
            }
            _ if replay.uses_stack() => lang.stack_is_answer(),
            _ => lang.follow_parents(),
        };
        [what, then]
    }

    fn walked(&self, state: State, action: Move) -> [String; 2] {
        let Self { lang, replay, puzzle } = *self;
        let (scene, name, label) =
            (replay.scene(), lang.action(puzzle, action), puzzle.label(state));
        let number = scene.walked.len();
        let (Some(answer), Some(method)) = (&scene.answer, replay.method()) else {
            return [lang.own_move(number, name, label), String::new()];
        };
        let length = lang.length(puzzle, answer.moves as usize, answer.cost);
        let then = match method.promise() {
            _ if replay.upcoming().is_some() && method.uses_stack() => lang.read_from_stack(),
            _ if replay.upcoming().is_some() => lang.popped_from_answer(),
            Promise::FewestMoves if puzzle.is_weighted() => lang.done_fewest(length),
            Promise::FewestMoves => lang.done_bfs(length),
            Promise::LeastCost => lang.done_cheapest(length),
            Promise::Nothing if method.uses_stack() => lang.done_stack(length),
            Promise::Nothing => lang.done_greedy(length),
        };
        [lang.answer_move(number, answer.moves, name, label), then]
    }
}
