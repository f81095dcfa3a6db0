use crate::{
    run::{Move, State},
    search::Cost,
};

/// How a search got to a state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    /// The parent, and the action tried from it. `None` for the start.
    pub link: Option<(State, Move)>,
    pub depth: u32,
    /// The cost from the start. It means something only under a best-first search with costs.
    pub g: Cost,
    /// How many times the state has joined the frontier.
    pub times: u64,
}

/// Visits that are written once and shared by every checkpoint.
///
/// That is sound because a run is deterministic: whichever route reaches a step, it would write the
/// same values. A scene knows which of them lie in its future.
pub struct History {
    pub first: Visits,
    /// For a state that was added again while it waited: the visit that it left the frontier with.
    pub last: Visits,
    /// Under a plain queue, the states in the order that they first joined it.
    pub order: Vec<State>,
}

/// One visit a state. Memory is used only where one has been written.
pub struct Visits {
    words: Vec<[u32; 2]>,
    /// Empty if every move costs 1.
    costs: Vec<u64>,
}

/// A parent or a depth takes the low bits of a word; the action or the times take the rest.
const LOW_BITS: u32 = 27;
const LOW: u32 = (1 << LOW_BITS) - 1;

impl History {
    pub fn new(state_count: usize, has_costs: bool) -> Self {
        let visits = || Visits {
            words: vec![[0; 2]; state_count],
            costs: vec![0; if has_costs { state_count } else { 0 }],
        };
        Self { first: visits(), last: visits(), order: Vec::new() }
    }
}

impl Visits {
    pub fn set(&mut self, state: State, visit: Visit) {
        let link =
            visit.link.map_or(0, |(parent, action)| parent | u32::from(action + 1) << LOW_BITS);
        let times = visit.times.min(u64::from(u32::MAX >> LOW_BITS)) as u32;
        if let Some(cost) = self.costs.get_mut(state as usize) {
            *cost = visit.g.0;
        }
        self.words[state as usize] = [link, visit.depth | times << LOW_BITS];
    }

    pub fn get(&self, state: State) -> Option<Visit> {
        let [link, depth] = self.words[state as usize];
        (depth >> LOW_BITS > 0).then(|| Visit {
            link: (link >> LOW_BITS).checked_sub(1).map(|action| (link & LOW, action as Move)),
            depth: depth & LOW,
            g: Cost(self.costs.get(state as usize).copied().unwrap_or(0)),
            times: (depth >> LOW_BITS).into(),
        })
    }
}
