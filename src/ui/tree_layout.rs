//! Placing the part of the search tree that is near one state.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::{replay::Replay, run::State};

/// More nodes than any screen shows. Those furthest from the focus are left out.
const MOST_NODES: usize = 400;

pub struct Node {
    pub state: State,
    pub level: usize,
    /// Its centre, in half-slots: neighbours on a level are at least two apart.
    pub x: i32,
    /// Places in the list of nodes.
    pub children: Vec<usize>,
}

/// The nodes nearest to `focus`, each before its children. The first is the topmost.
pub fn arrange(replay: &Replay, focus: State) -> Vec<Node> {
    let parent = |state| replay.ancestry(state).nth(1);
    let mut near = FxHashSet::from_iter([focus]);
    let mut queue = VecDeque::from([focus]);
    while let Some(state) = queue.pop_front().filter(|_| near.len() < MOST_NODES) {
        let linked =
            parent(state).into_iter().chain(replay.children(state).map(|(_, child)| child));
        queue.extend(linked.filter(|&next| near.insert(next)));
    }
    let root =
        replay.ancestry(focus).take_while(|state| near.contains(state)).last().unwrap_or(focus);

    let mut nodes = Vec::new();
    place(replay, &near, root, 0, &mut nodes);
    // So far each x is relative to the parent's.
    for index in 0..nodes.len() {
        for child in nodes[index].children.clone() {
            nodes[child].x += nodes[index].x;
        }
    }
    nodes
}

/// Adds a subtree, packing each child's as close to its elder siblings' as their outlines allow.
/// Returns its own outline: the least and greatest x on each level, relative to its top.
fn place(
    replay: &Replay,
    near: &FxHashSet<State>,
    state: State,
    level: usize,
    nodes: &mut Vec<Node>,
) -> Vec<(i32, i32)> {
    let index = nodes.len();
    nodes.push(Node { state, level, x: 0, children: Vec::new() });
    let (mut outline, mut children): (Vec<(i32, i32)>, _) = (Vec::new(), Vec::new());
    for (_, child) in replay.children(state).filter(|(_, child)| near.contains(child)) {
        let at = nodes.len();
        let shape = place(replay, near, child, level + 1, nodes);
        let shift =
            outline.iter().zip(&shape).map(|(elder, this)| elder.1 + 2 - this.0).max().unwrap_or(0);
        for (depth, (left, right)) in shape.into_iter().enumerate() {
            match outline.get_mut(depth) {
                Some(span) => span.1 = right + shift,
                None => outline.push((left + shift, right + shift)),
            }
        }
        nodes[at].x = shift;
        children.push(at);
    }
    let middle = children.last().map_or(0, |&last| nodes[last].x / 2);
    children.iter().for_each(|&child| nodes[child].x -= middle);
    nodes[index].children = children;
    [(0, 0)]
        .into_iter()
        .chain(outline.into_iter().map(|(left, right)| (left - middle, right - middle)))
        .collect()
}
