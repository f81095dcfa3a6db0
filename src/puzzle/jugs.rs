//! Three jugs with no tap and no drain: share out the water by pouring alone.

use super::{
    rules::{Move, Rules, State},
    vessels::{Sequence, Vessels},
    written::Parts,
};
use crate::search::{Problem, Reason};

/// With this many, the viewer stays under 256 MB.
pub const MAX_STATES: usize = 2_000_000;

/// The litres in each jug.
pub type Levels = [u32; 3];

/// The jug that each action pours from and the one it pours into.
const POURS: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Exactly(Levels),
    /// This amount in any jug.
    Amount(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jugs {
    sizes: Levels,
    start: Levels,
    pub goal: Goal,
    sequence: Sequence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JugsError {
    #[error("jug {0} holds nothing; give it a size of 1 litre or more")]
    Empty(usize),
    #[error("jug {jug} cannot start with {litres} litres; give at most its size, {size}")]
    Overfull { jug: usize, litres: u32, size: u32 },
    #[error("these jugs may have over {MAX_STATES} states, which is the limit; give sizes that add up to at most {}", MAX_STATES / 2 - 4)]
    TooLarge,
}

impl Jugs {
    pub fn new(sizes: Levels, start: Levels, goal: Goal) -> Result<Self, JugsError> {
        for (jug, (size, litres)) in (1..).zip(sizes.into_iter().zip(start)) {
            if size == 0 {
                return Err(JugsError::Empty(jug));
            } else if litres > size {
                return Err(JugsError::Overfull { jug, litres, size });
            }
        }
        let jugs = Self { sizes, start, goal, sequence: Sequence::default() };
        if jugs.state_count() > MAX_STATES { Err(JugsError::TooLarge) } else { Ok(jugs) }
    }

    /// The water that there is.
    pub fn total(&self) -> u32 {
        self.start.iter().sum()
    }

    /// A jug that is empty or full, and which of the two. Every pour leaves one.
    pub fn edge(&self, levels: Levels) -> Option<(usize, bool)> {
        (0..3)
            .find(|&jug| [0, self.sizes[jug]].contains(&levels[jug]))
            .map(|jug| (jug, levels[jug] > 0))
    }

    /// An action's place in the usual order.
    fn pour(&self, action: Move) -> usize {
        self.sequence.0[action as usize].into()
    }

    /// How many states have this jug empty, or have it full: one for each level of the next jug.
    fn edge_length(&self, jug: usize) -> usize {
        self.sizes[(jug + 1) % 3] as usize + 1
    }
}

impl Problem for Jugs {
    type State = Levels;
    type Action = Move;

    fn start(&self) -> Levels {
        self.start
    }

    fn is_goal(&self, levels: Levels) -> bool {
        match self.goal {
            Goal::Exactly(wanted) => levels == wanted,
            Goal::Amount(litres) => levels.contains(&litres),
        }
    }

    fn actions(&self) -> &[Move] {
        &[0, 1, 2, 3, 4, 5]
    }

    fn apply(&self, mut levels: Levels, action: Move) -> Result<Levels, (Levels, Reason)> {
        let (from, into) = POURS[self.pour(action)];
        let poured = levels[from].min(self.sizes[into] - levels[into]);
        levels[from] -= poured;
        levels[into] += poured;
        if poured == 0 { Err((levels, Reason::NoChange)) } else { Ok(levels) }
    }

    fn state_count(&self) -> usize {
        1 + (0..3).map(|jug| 2 * self.edge_length(jug)).sum::<usize>()
    }

    /// States are numbered edge by edge. Only the start can be on no edge, and then it is 0.
    fn index(&self, levels: Levels) -> usize {
        self.edge(levels).map_or(0, |(jug, is_full)| {
            let earlier: usize = (0..jug).map(|other| 2 * self.edge_length(other)).sum();
            1 + earlier + 2 * levels[(jug + 1) % 3] as usize + usize::from(is_full)
        })
    }
}

impl Rules for Jugs {
    fn state(&self, index: State) -> Levels {
        let Some(mut place) = (index as usize).checked_sub(1) else { return self.start };
        let mut jug = 0;
        while jug < 2 && place >= 2 * self.edge_length(jug) {
            (place, jug) = (place - 2 * self.edge_length(jug), jug + 1);
        }
        let (own, next) = (self.sizes[jug] * (place % 2) as u32, (place / 2) as u32);
        let mut levels = [own, next, self.total().saturating_sub(own + next)];
        levels.rotate_right(jug);
        levels
    }

    fn parts(&self, index: State) -> Parts {
        Parts(self.state(index).map(|litres| litres as i32).into())
    }

    fn state_at(&self, parts: &[i32]) -> Option<Levels> {
        let levels = <[i32; 3]>::try_from(parts).ok()?.map(|litres| litres as u32);
        let fits = (0..3).all(|jug| levels[jug] <= self.sizes[jug])
            && levels.iter().sum::<u32>() == self.total();
        (fits && (self.edge(levels).is_some() || levels == self.start)).then_some(levels)
    }

    fn label_width(&self) -> usize {
        self.fullest().to_string().len()
    }

    fn action_name(&self, _: State, action: Move) -> &str {
        ["POUR(1,2)", "POUR(1,3)", "POUR(2,1)", "POUR(2,3)", "POUR(3,1)", "POUR(3,2)"]
            [self.pour(action)]
    }
}

impl Vessels for Jugs {
    fn sizes(&self) -> Vec<u32> {
        self.sizes.into()
    }

    fn flow(&self, action: Move) -> (Option<usize>, Option<usize>) {
        let (from, into) = POURS[self.pour(action)];
        (Some(from), Some(into))
    }

    fn sequence(&self) -> Sequence {
        self.sequence
    }

    fn in_sequence(self, sequence: Sequence) -> Self {
        Self { sequence, ..self }
    }

    fn wanted(&self, jug: usize) -> u32 {
        match self.goal {
            Goal::Exactly(levels) => levels[jug],
            Goal::Amount(litres) => litres,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{search::bfs, tests::seeded};

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn bfs_agrees_with_the_peer_and_every_state_has_its_own_index(sizes in [1..12_u32, 1..9_u32, 1..9_u32], fill in [0..13_u32, 0..9_u32, 0..3_u32], amount in 0..9_u32) {
            let start = [0, 1, 2].map(|jug| fill[jug].min(sizes[jug]));
            let jugs = Jugs::new(sizes, start, Goal::Amount(amount)).unwrap();
            let next = |&levels: &Levels| (0..9).map(|n| (n / 3, n % 3)).filter(|(from, into)| from != into).map(move |(from, into)| {
                let (mut next, both) = (levels, levels[from] + levels[into]);
                next[into] = both.min(sizes[into]);
                next[from] = both - next[into];
                next
            });
            let fewest = pathfinding::prelude::bfs(&start, next, |levels| levels.contains(&amount)).map(|path| path.len() - 1);
            let count = |name| bfs(jugs).filter(|event| event.name() == name).count();
            prop_assert_eq!((count("found") > 0).then(|| count("walk")), fewest);
            for levels in pathfinding::prelude::bfs_reach(start, next) {
                let index = jugs.key(levels);
                prop_assert_eq!((jugs.state(index), jugs.state_at(&jugs.parts(index).0)), (levels, Some(levels)));
            }
        }
    }
}
