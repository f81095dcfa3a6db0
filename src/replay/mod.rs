//! Moving about in a run. Start with `position.rs`.

mod entries;
mod growth;
mod history;
mod position;
mod query;
mod rounds;
mod scene;
mod survey;
#[cfg(test)]
mod tests;
mod timeline;

pub use entries::{Entries, Queued, Stacked};
pub use growth::{Growth, Shoot};
pub use position::{COUNTED_STEPS, Replay, VIEWER_ROOM};
pub use query::Mark;
pub use rounds::{has_rounds, rounds};
pub use scene::Stride;
pub use timeline::{EventKind, Progress, Stop, Timeline};
