//! The commands that open the viewer.

use std::path::Path;

use anyhow::Result;

use super::{fresh_seed, load, progress};
use crate::{
    app::App,
    setup::{Kind, Look, LookArgs, PuzzleArgs, Setup, Show, lesson::Lesson},
    terminal,
};

pub fn app(setup: &Setup, look: LookArgs) -> App {
    App::new(setup, Look::from_environment(), look, fresh_seed())
}

/// The app on the default pots, which cost nothing to set up, for a menu or a lesson to take over.
fn idle_app(look: LookArgs) -> Result<App> {
    Ok(app(&Setup::plain(load(Kind::Pots, &PuzzleArgs::default())?), look))
}

pub fn menu(look: LookArgs) -> Result<()> {
    let mut app = idle_app(look)?;
    app.show_menu();
    terminal::run(app)
}

pub fn show(show: &Show, look: LookArgs) -> Result<()> {
    let (kind, args) = show.parts();
    let setup = Setup::new(load(kind, &args.puzzle)?, args, show.compares())?;
    terminal::run(app(&setup, look))
}

pub fn lesson(file: &Path, look: LookArgs) -> Result<()> {
    let lesson = progress::loading(true, || Lesson::open(file))?;
    let mut app = idle_app(look)?;
    app.teach(lesson);
    terminal::run(app)
}
