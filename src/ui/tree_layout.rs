//! Placing the part of the search tree that is near one state.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::{replay::Replay, run::State};

/// More nodes than any screen shows. Those furthest from the focus are left out.
const MOST_NODES: usize = 400;

pub struct Node {
    pub state: State,
    /// How far below the topmost node it is.
    pub level: usize,
    /// Its place across the tree. A first child is in line with its parent.
    pub lane: usize,
    /// Its parent's place in the list of nodes.
    pub parent: Option<usize>,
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
    let root = replay
        .ancestry(focus)
        .take(MOST_NODES)
        .take_while(|state| near.contains(state))
        .last()
        .unwrap_or(focus);
    near.remove(&root);

    // Each branch is a run of first children. It takes the first lane that is free all along it,
    // counting the level of its parent, from which its edge comes.
    let (mut nodes, mut free_lanes) = (Vec::<Node>::new(), vec![0; near.len() + 2]);
    let mut branches = vec![(root, None)];
    while let Some((head, parent)) = branches.pop() {
        let (first, top) = (nodes.len(), parent.map_or(0, |parent: usize| nodes[parent].level + 1));
        let mut next = Some((head, parent));
        while let Some((state, parent)) = next {
            let children: Vec<_> =
                replay.children(state).filter(|(_, child)| near.remove(child)).collect();
            let mut children = children.into_iter().map(|(_, child)| (child, Some(nodes.len())));
            next = children.next();
            branches.extend(children.rev());
            nodes.push(Node { state, level: top + nodes.len() - first, lane: 0, parent });
        }
        let levels = &mut free_lanes[top.saturating_sub(1)..top + nodes.len() - first];
        let lane = levels.iter().copied().max().unwrap_or(0);
        levels.fill(lane + 1);
        nodes[first..].iter_mut().for_each(|node| node.lane = lane);
    }
    nodes
}
