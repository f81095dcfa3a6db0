use crate::run::{Move, State};

/// How a search got to a state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    /// The parent, and the action tried from it. `None` for the start.
    pub link: Option<(State, Move)>,
    pub depth: u32,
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
}

/// One visit a state. Memory is used only where one has been written.
pub struct Visits(Vec<[u32; 2]>);

/// A parent or a depth takes the low bits of a word; the action or the times take the rest.
const LOW_BITS: u32 = 27;
const LOW: u32 = (1 << LOW_BITS) - 1;

impl History {
    pub fn new(state_count: usize) -> Self {
        let visits = || Visits(vec![[0; 2]; state_count]);
        Self { first: visits(), last: visits() }
    }
}

impl Visits {
    pub fn set(&mut self, state: State, visit: Visit) {
        let link =
            visit.link.map_or(0, |(parent, action)| parent | u32::from(action + 1) << LOW_BITS);
        let times = visit.times.min(u64::from(u32::MAX >> LOW_BITS)) as u32;
        self.0[state as usize] = [link, visit.depth | times << LOW_BITS];
    }

    pub fn get(&self, state: State) -> Option<Visit> {
        let [link, depth] = self.0[state as usize];
        (depth >> LOW_BITS > 0).then(|| Visit {
            link: (link >> LOW_BITS).checked_sub(1).map(|action| (link & LOW, action as Move)),
            depth: depth & LOW,
            times: (depth >> LOW_BITS).into(),
        })
    }
}
