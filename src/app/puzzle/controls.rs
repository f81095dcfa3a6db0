use crate::{
    app::keys::Context,
    maze::Direction,
    run::{Move, Parts, State},
};

pub trait Controls {
    /// Which keys apply to it.
    fn context(&self) -> Context;

    /// The greatest that each part of a state can be.
    fn bounds(&self) -> Parts;

    /// The state next to this one on screen, for a cursor to move to.
    fn beside(&self, state: State, direction: Direction) -> Option<State>;

    /// Whether its picture moves between one step and the next.
    fn flows(&self) -> bool {
        false
    }

    /// Goals that a picture must show, however many states it has to leave out.
    fn goals(&self) -> Vec<State> {
        Vec::new()
    }

    /// Whether no search could ever enter this state.
    fn is_solid(&self, _state: State) -> bool {
        false
    }

    /// The mistakes to be made in working out an action's result, if that is worth asking.
    fn sum(&self, _state: State, _action: Move) -> Option<Sum> {
        None
    }
}

pub struct Sum {
    /// Wrong results, likeliest first.
    pub slips: Vec<Parts>,
    pub is_pour: bool,
}
