use std::{collections::VecDeque, ops::Range};

use super::{
    ending::{Ending, Phase},
    event::{Event, Reason},
    node::{Node, Side},
    pile::Pile,
    problem::Reversible,
    state_set::StateSet,
};

/// Breadth-first search from both ends at once. The answer it finds has the fewest moves.
///
/// ```text
/// enqueue the start in one queue, and the goals in the other
/// while neither queue is empty
///     for each state of one queue's next layer, taking the queues in turn
///         dequeue it
///         for each action, forwards from the start's side and backwards from the goal's
///             if it is refused or this side has marked the result: skip
///             mark the result, note its parent, enqueue it
///             if the other side has marked it: join the two ways
/// ```
///
/// Two waves of half the depth hold far fewer states than one. [`Event::side`] tells them apart.
///
/// ```
/// use potmaze::{maze::Maze, search::{Side, bidirectional}};
///
/// let corridor = Maze::parse("S...E")?;
/// let taken = bidirectional(&corridor).filter(|event| event.name() == "dequeue");
/// let sides: Vec<_> = taken.filter_map(|event| event.side()).collect();
/// assert_eq!(sides, [Side::Start, Side::Goal, Side::Start, Side::Goal]);
/// assert_eq!(bidirectional(&corridor).solve().unwrap().actions.len(), 4);
/// # Ok::<(), potmaze::maze::ReadError>(())
/// ```
pub fn bidirectional<P: Reversible>(problem: P) -> Bidirectional<P> {
    let wave = || Wave { queue: VecDeque::new(), marked: StateSet::new(&problem) };
    let goals = problem.goals().into_iter().map(|goal| (Side::Goal, goal));
    Bidirectional {
        ends: [(Side::Start, problem.start())].into_iter().chain(goals).collect(),
        waves: [wave(), wave()],
        added: Pile::default(),
        side: Side::Goal,
        layer_left: 0,
        current: Node::start(problem.start()),
        untried: 0..0,
        phase: Phase::Searching,
        problem,
    }
}

/// The events of a search from both ends. Made by [`bidirectional`].
#[derive(Clone)]
#[must_use = "a search does nothing until its events are taken"]
pub struct Bidirectional<P: Reversible> {
    problem: P,
    /// The start and the goals, until they are enqueued.
    ends: VecDeque<(Side, P::State)>,
    pub(super) waves: [Wave<P::State>; 2],
    /// By number, each node's state, and its parent's number unless it is an end.
    pub(super) added: Pile<(P::State, Option<u32>)>,
    /// Whose turn it is, and how many more states it dequeues in that turn.
    side: Side,
    layer_left: usize,
    /// The node last dequeued, and the places of the actions still to be tried from it.
    current: Node<P::State>,
    untried: Range<usize>,
    pub(super) phase: Phase<P::State, P::Action>,
}

#[derive(Clone)]
pub struct Wave<S> {
    pub queue: VecDeque<Node<S>>,
    pub marked: StateSet,
}

impl<P: Reversible> Iterator for Bidirectional<P> {
    type Item = Event<P::State, P::Action>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.phase {
            Phase::Found(answer) => return answer.next(),
            Phase::Exhausted => return None,
            Phase::Start | Phase::Searching => {}
        }
        Some(if let Some((side, end)) = self.ends.pop_front() {
            self.enqueue(side, end, None)
        } else if let Some(place) = self.untried.next() {
            self.try_action(place)
        } else {
            self.dequeue()
        })
    }
}

impl<P: Reversible> Bidirectional<P> {
    fn dequeue(&mut self) -> Event<P::State, P::Action> {
        let begins_layer = self.layer_left == 0;
        if begins_layer {
            self.side = self.side.other();
            self.layer_left = self.waves[self.side as usize].queue.len();
        }
        // while neither queue is empty
        let is_stuck = self.waves[self.side.other() as usize].queue.is_empty();
        let Some(node) = self.waves[self.side as usize].queue.pop_front().filter(|_| !is_stuck)
        else {
            self.phase = Phase::Exhausted;
            return Event::Exhausted;
        };
        let actions = match self.side {
            Side::Start => self.problem.action_count(node.state),
            Side::Goal => self.problem.back_count(node.state),
        };
        (self.current, self.untried, self.layer_left) = (node, 0..actions, self.layer_left - 1);
        Event::dequeue(node).beginning_level(begins_layer).on(self.side)
    }

    fn try_action(&mut self, place: usize) -> Event<P::State, P::Action> {
        let (here, side) = (self.current.state, self.side);
        let (action, result) = match side {
            Side::Start => {
                let action = self.problem.action_at(here, place);
                (action, self.problem.apply(here, action))
            }
            Side::Goal => self.problem.step_back(here, place),
        };
        match result {
            Err(refusal) => Event::reject(here, action, refusal).on(side),
            Ok(next) if self.waves[side as usize].marked.contains(self.problem.key(next)) => {
                Event::reject(here, action, (next, Reason::Seen)).on(side)
            }
            Ok(next) => self.enqueue(side, next, Some((self.current, action))),
        }
    }

    fn enqueue(
        &mut self,
        side: Side,
        state: P::State,
        from: Option<(Node<P::State>, P::Action)>,
    ) -> Event<P::State, P::Action> {
        let (parent, key) = (from.map(|(parent, _)| parent), self.problem.key(state));
        let depth = parent.map_or(0, |parent| parent.depth + 1);
        let node = Node { state, number: self.added.len() as u32, depth };
        self.added.push((state, parent.map(|parent| parent.number)));
        self.waves[side as usize].marked.insert(key);
        self.waves[side as usize].queue.push_back(node);
        // if the other side has marked it: join the two ways
        if self.waves[side.other() as usize].marked.contains(key) {
            self.phase = Phase::Found(self.join(side, node));
        }
        Event::enqueue(node, from).on(side)
    }

    /// The answer through a state that `side` has just added and the other side added before.
    fn join(&self, side: Side, meeting: Node<P::State>) -> Ending<P::State, P::Action> {
        let is_at = |state, other| self.problem.key(state) == self.problem.key(other);
        let earlier = self.added.iter().position(|&(state, _)| is_at(state, meeting.state));
        let mut halves = [Some(meeting.number), earlier.map(|number| number as u32)].map(|last| {
            let node = |number: Option<u32>| self.added.get(number? as usize);
            Vec::from_iter(
                std::iter::successors(node(last), |link| node(link.1)).map(|link| link.0),
            )
        });
        halves.rotate_left(side as usize);
        let [to_start, to_goal] = halves;
        let path: Vec<_> = to_start.into_iter().rev().chain(to_goal.into_iter().skip(1)).collect();

        // The goal's side went backwards, so each move is looked up again, forwards.
        let forwards = path.windows(2).filter_map(|pair| {
            let actions = (0..self.problem.action_count(pair[0]))
                .map(|at| self.problem.action_at(pair[0], at));
            { actions }
                .find(|&it| self.problem.apply(pair[0], it).is_ok_and(|to| is_at(to, pair[1])))
        });
        Ending::direct(&self.problem, forwards.zip(1..))
    }
}
