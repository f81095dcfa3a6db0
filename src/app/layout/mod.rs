//! Where everything goes, for drawing and for the mouse alike.

mod alone;
mod arrange;
mod needs;
mod pane;
mod screen;

pub use alone::Only;
pub use pane::{Pane, Placed};
pub use screen::{Layout, SMALLEST};
