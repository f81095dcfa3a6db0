//! Where everything goes, for drawing and for the mouse alike.

mod alone;
mod arrange;
mod needs;
mod pane;
mod screen;
pub mod tree;

pub use needs::listing_width;
pub use pane::{Only, Pane, Placed};
pub use screen::{Layout, SMALLEST, WIDEST_SLIDE};
