//! Arrays pasted from C, Java, Python or JSON, alone or in a whole source file or handout.

mod reader;
mod scan;
mod tokens;

pub use reader::{evidence, read};
