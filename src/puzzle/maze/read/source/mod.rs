//! What a program says around its maze: comments, sizes, and where the ends are.

mod comments;
mod cursor;
mod declared;
mod sizes;

pub use comments::{code, comments, is_program};
pub use declared::ends;
pub use sizes::{Constants, declared_size};
