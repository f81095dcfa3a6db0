//! The named values of a step, from which a template works out its program's variables.

use serde_json::Value;

use super::language::Syntax;
use crate::{
    replay::{Replay, Stacked},
    run::{Move, State, Step},
    search::{Cost, Event, Node, Problem, Rank, Reason},
};

/// An expression of the program, and what it holds once the step's line has run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Var {
    pub name: String,
    pub value: Value,
    /// As the language writes it, such as `{2, 5, -1}` or `(2, 5)`.
    pub shown: String,
    /// Whether it was assigned since the step before, or the step is about it.
    pub is_changed: bool,
    /// The action that its value is the number of.
    pub action: Option<Move>,
}

pub(super) struct Values<'a> {
    replay: &'a Replay,
    event: Step,
    /// The node that the step is about. For a refused move, that is the one it was tried from.
    node: Node<State>,
    parent: Option<Node<State>>,
    rank: Rank,
}

impl<'a> Values<'a> {
    pub fn of(replay: &'a Replay) -> Option<Self> {
        let (event, current) = (replay.scene().event?, replay.scene().current);
        let (node, parent, rank) = match event {
            Event::Enqueue { facts, .. }
            | Event::Push { facts, .. }
            | Event::Dequeue { facts, .. }
            | Event::Pop { facts, .. }
            | Event::Found { facts, .. }
            | Event::Parent { facts, .. } => (facts.node, facts.parent, facts.rank),
            _ => {
                let state = event.state().unwrap_or(current.state);
                (Node { state, number: current.number, depth: current.depth }, None, current.rank)
            }
        };
        Some(Self { replay, event, node, parent, rank })
    }

    /// The kinds of step that this is, the most particular first.
    pub fn kinds(&self) -> &'static [&'static str] {
        let is_waiting = |state| self.replay.scene().waiting.contains(state);
        match self.event {
            Event::Enqueue { action: None, .. } | Event::Push { action: None, .. } => {
                &["start", "add"]
            }
            Event::Enqueue { .. } | Event::Push { .. } => &["add"],
            Event::Dequeue { .. } | Event::Pop { .. } => &["remove"],
            Event::Reject { reason: Reason::Outside, .. } => &["outside", "reject"],
            Event::Reject { reason: Reason::Wall, .. } => &["wall", "reject"],
            Event::Reject { target, .. } if !is_waiting(target) => &["closed", "reject"],
            Event::Reject { .. } => &["reject"],
            Event::Found { .. } if self.node.depth == 0 => &["found-start", "found"],
            Event::Found { .. } => &["found"],
            Event::Parent { .. } => &["parent"],
            Event::Walk { .. } => &["walk"],
            Event::Exhausted => &["exhausted"],
            Event::Skip { .. } | Event::Deepen { .. } => &[],
        }
    }

    /// Reads a list such as `top = size - 1; *i, j = there`, in which `*` marks a change.
    pub fn vars(&self, list: &str, syntax: &Syntax) -> Vec<Var> {
        let mut vars = Vec::new();
        for item in list.split("; ") {
            let (names, value) = item.split_once(" = ").expect("name = value");
            let (is_changed, names) = (names.starts_with('*'), names.trim_start_matches('*'));
            let action = self.event.action().filter(|_| value == "move");
            let mut add = |name: &str, value| {
                let shown = show(&value, syntax);
                vars.push(Var { name: name.into(), shown, value, is_changed, action })
            };
            match self.evaluate(value) {
                Value::Array(parts) if names.contains(", ") && !names.contains('(') => {
                    names.split(", ").zip(parts).for_each(|(name, part)| add(name, part))
                }
                value => add(names, value),
            }
        }
        vars
    }

    /// A number, a name with perhaps a number added or taken away, or a tuple of those.
    fn evaluate(&self, text: &str) -> Value {
        if let Some(items) = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')) {
            let spread = |item: &str| match self.evaluate(item.trim_start_matches("..")) {
                Value::Array(parts) if item.starts_with("..") => parts,
                value => vec![value],
            };
            return items.split(", ").flat_map(spread).collect();
        }
        let parts = |state| self.replay.puzzle().parts(state).0.into();
        match text.split(' ').collect::<Vec<_>>()[..] {
            ["here"] => parts(self.parent.unwrap_or(self.node).state),
            ["there"] => parts(self.there()),
            [left, "+", right] => (self.number(left) + self.number(right)).into(),
            [left, "-", right] => (self.number(left) - self.number(right)).into(),
            _ => self.number(text).into(),
        }
    }

    fn there(&self) -> State {
        if let Event::Reject { target, .. } = self.event { target } else { self.node.state }
    }

    fn number(&self, name: &str) -> i64 {
        let (replay, scene) = (self.replay, self.replay.scene());
        // No program has diagonal steps, so every cost is whole.
        let whole = |cost: Cost| cost.to_f64() as i64;
        let action = self.event.action();
        match name {
            "move" => action.map_or(-1, i64::from),
            "number" => self.node.number.into(),
            "pre" => self.parent.map_or(-1, |parent| parent.number.into()),
            "depth" => self.node.depth.into(),
            "di" => self.entry().map_or(-1, |entry| entry.di_number().into()),
            "mark" if matches!(self.event, Event::Reject { reason: Reason::Wall, .. }) => 1,
            "mark" => -1,
            "size" => scene.frontier.size() as i64,
            "added" => scene.counts.added as i64,
            "removed" => scene.counts.removed as i64,
            "marked" if replay.method().is_some_and(|it| it.clears_marks()) => self.number("size"),
            "marked" => scene.counts.seen as i64,
            "moves" => scene.answer.as_ref().map_or(0, |answer| answer.moves.into()),
            "links" => scene.links.len() as i64,
            "walked" => scene.walked.len() as i64,
            "g" => whole(self.rank.g),
            "h" => whole(self.rank.h),
            "f" => whole(self.rank.f),
            "new_g" => action.map_or(0, |action| {
                whole(self.rank.g + replay.puzzle().cost_from(self.node.state, action))
            }),
            "queued_g" => scene.frontier.find(self.there()).map_or(0, |entry| whole(entry.rank.g)),
            _ => name.parse().unwrap_or_else(|_| panic!("a step has no value called {name}")),
        }
    }

    /// The entry that has just left a path, or else its top.
    fn entry(&self) -> Option<Stacked> {
        let scene = self.replay.scene();
        match self.event {
            Event::Pop { .. } => scene.popped,
            _ => scene.frontier.stack()?.last().copied(),
        }
    }
}

fn show(value: &Value, syntax: &Syntax) -> String {
    let Value::Array(parts) = value else { return value.to_string() };
    let parts: Vec<_> = parts.iter().map(|part| show(part, syntax)).collect();
    syntax.tuple.join(&parts.join(", "))
}
