//! The arguments that several commands and a lesson's scenes share, and the settings they make.

mod code;
mod jugs;
mod look;
mod maze_file;
mod puzzle;
mod record;
mod scene;
mod search;
mod show;
mod values;
mod view;

pub use code::CodeArgs;
pub use look::LookArgs;
pub use maze_file::parse_encoding;
pub use puzzle::PuzzleArgs;
pub use record::RecordArgs;
pub use scene::read_scene;
pub use search::SearchArgs;
pub use show::{Show, ShowArgs};
pub use values::{one_of, two_numbers};
