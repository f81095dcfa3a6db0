//! A slide's Markdown: read once as teachers mean it, and then laid out in lines or put on a page.

mod lines;
mod read;
mod source;
#[cfg(test)]
mod tests;

pub use lines::{StyledLine, lines, words};
pub use read::{Face, Piece, pieces};
