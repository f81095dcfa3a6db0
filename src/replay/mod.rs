//! Moving about in a run. Start with `position.rs`.

mod entries;
mod history;
mod position;
mod query;
mod scene;
mod timeline;

pub use entries::{Entries, Queued};
#[cfg(test)]
pub use history::Visit;
pub use position::{COUNTED_STEPS, Replay};
pub use query::Mark;
pub use scene::Stride;
pub use timeline::{Progress, Stop, Timeline};
