/// When a search marks a state, so that no move may lead to it again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Marking {
    /// As it is added to the frontier.
    #[default]
    Add,
    /// As it is taken out, when it is also tested for the goal. Until then it may be added many
    /// times, and each entry after the first to leave is an [`Event::Skip`](super::Event::Skip).
    Remove,
    /// Tree search: a state is added by every way that leads to it, and tested for the goal as it is
    /// taken out. Where moves can go round in a circle, the search may never end.
    Never,
}
