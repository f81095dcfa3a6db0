//! A puzzle made of closures.

use std::{cell::RefCell, hash::Hash, ops::Range};

use rustc_hash::FxHashMap;

use super::{cost::Cost, ending::Solution, event::Reason, problem::Problem, solve::Solve};

/// A [`Problem`] made of closures, over any states that can be cloned, compared and hashed.
///
/// It numbers the states as a search meets them, so events hold a [`StateId`], and an action is a
/// place among a state's successors. It keeps every state that it has met, even for a search that
/// keeps only a path, and asks for each one's successors once.
///
/// ```
/// use potmaze::search::{Space, astar, bfs};
///
/// let longer = |word: &String| ["a", "b"].map(|letter| word.clone() + letter);
/// let words = Space::unweighted(String::new(), longer, |word| word == "ba")
///     .with_estimate(|word| 2_usize.saturating_sub(word.len()));
/// assert_eq!(words.solve(astar).unwrap().path, ["", "b", "ba"]);
///
/// let added = bfs(&words).filter(|event| event.name() == "enqueue");
/// let added: Vec<_> = added.filter_map(|event| event.state()).map(|id| words.state(id)).collect();
/// assert_eq!(added, ["", "a", "b", "aa", "ab", "ba"]);
/// ```
pub struct Space<'a, S> {
    successors: Question<'a, S, Vec<(S, Cost)>>,
    is_goal: Question<'a, S, bool>,
    estimate: Question<'a, S, Cost>,
    met: RefCell<Met<S>>,
}

type Question<'a, S, T> = Box<dyn Fn(&S) -> T + 'a>;

/// A state of one particular [`Space`]. [`Space::state`] gives the state itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StateId(usize);

struct Met<S> {
    ids: FxHashMap<S, StateId>,
    /// Each state, and where its successors are in `edges` once they are known.
    states: Vec<(S, Option<Range<usize>>)>,
    edges: Vec<(StateId, Cost)>,
}

impl<S: Clone + Eq + Hash> Met<S> {
    fn id(&mut self, state: S) -> StateId {
        *self.ids.entry(state).or_insert_with_key(|state| {
            self.states.push((state.clone(), None));
            StateId(self.states.len() - 1)
        })
    }
}

impl<'a, S: Clone + Eq + Hash> Space<'a, S> {
    /// `successors` gives each state that one move leads to, with that move's cost.
    pub fn new<Moves: IntoIterator<Item = (S, Number)>, Number: Into<Cost>>(
        start: S,
        successors: impl Fn(&S) -> Moves + 'a,
        is_goal: impl Fn(&S) -> bool + 'a,
    ) -> Self {
        let mut met = Met { ids: FxHashMap::default(), states: Vec::new(), edges: Vec::new() };
        met.id(start);
        let priced = |(next, cost): (S, Number)| (next, cost.into());
        Self {
            successors: Box::new(move |state| successors(state).into_iter().map(priced).collect()),
            is_goal: Box::new(is_goal),
            estimate: Box::new(|_| Cost::ZERO),
            met: RefCell::new(met),
        }
    }

    /// The same, where every move costs 1.
    pub fn unweighted<Moves: IntoIterator<Item = S>>(
        start: S,
        successors: impl Fn(&S) -> Moves + 'a,
        is_goal: impl Fn(&S) -> bool + 'a,
    ) -> Self {
        let priced = move |state: &S| successors(state).into_iter().map(|next| (next, Cost::ONE));
        Self::new(start, priced, is_goal)
    }

    /// Gives it a heuristic: see [`Problem::estimate`].
    #[must_use]
    pub fn with_estimate<Number: Into<Cost>>(self, estimate: impl Fn(&S) -> Number + 'a) -> Self {
        Self { estimate: Box::new(move |state| estimate(state).into()), ..self }
    }

    /// The state that an event names.
    ///
    /// # Panics
    ///
    /// It may, if `id` is from another space.
    pub fn state(&self, id: StateId) -> S {
        self.met.borrow().states[id.0].0.clone()
    }

    /// Runs a search, such as [`astar`](super::astar) or `|space| astar(space).weight(2.0)`, and gives
    /// the first way that it finds to a goal.
    pub fn solve<'s, Search: Solve<StateId, usize>>(
        &'s self,
        search: impl FnOnce(&'s Self) -> Search,
    ) -> Option<Solution<S, usize>> {
        let Solution { path, actions, cost } = search(self).solution()?;
        Some(Solution { path: path.into_iter().map(|id| self.state(id)).collect(), actions, cost })
    }

    fn edges(&self, id: StateId) -> Range<usize> {
        let met = &mut *self.met.borrow_mut();
        if let Some(known) = &met.states[id.0].1 {
            return known.clone();
        }
        let first = met.edges.len();
        for (next, cost) in (self.successors)(&met.states[id.0].0) {
            let next = met.id(next);
            met.edges.push((next, cost));
        }
        met.states[id.0].1.insert(first..met.edges.len()).clone()
    }

    fn edge(&self, id: StateId, place: usize) -> (StateId, Cost) {
        let at = self.edges(id).start + place;
        self.met.borrow().edges[at]
    }
}

impl<S: Clone + Eq + Hash> Problem for Space<'_, S> {
    type State = StateId;
    type Action = usize;

    fn start(&self) -> StateId {
        StateId(0)
    }

    fn is_goal(&self, id: StateId) -> bool {
        (self.is_goal)(&self.met.borrow().states[id.0].0)
    }

    fn action_count(&self, id: StateId) -> usize {
        self.edges(id).len()
    }

    fn action_at(&self, _: StateId, place: usize) -> usize {
        place
    }

    fn apply(&self, id: StateId, place: usize) -> Result<StateId, (StateId, Reason)> {
        Ok(self.edge(id, place).0)
    }

    fn index(&self, id: StateId) -> usize {
        id.0
    }

    fn cost_from(&self, id: StateId, place: usize) -> Cost {
        self.edge(id, place).1
    }

    fn estimate(&self, id: StateId) -> Cost {
        (self.estimate)(&self.met.borrow().states[id.0].0)
    }
}
