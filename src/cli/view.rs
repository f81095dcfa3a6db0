//! The commands that open the viewer.

use std::path::Path;

use anyhow::Result;

use super::{
    args::{PuzzleArgs, Show, read_scene},
    load::{fresh_seed, load},
    progress,
};
use crate::{
    app::App,
    files,
    run::Kind,
    setup::{Look, Restyle, Setup, lesson::Lesson},
    stderr::note,
    terminal,
};

pub fn app(setup: &Setup, look: Restyle) -> App {
    App::new(setup, Look::from_environment(), look, fresh_seed(), read_scene)
}

/// The app on the default pots, which cost nothing to set up, for a menu or a lesson to take over.
fn idle_app(look: Restyle) -> Result<App> {
    Ok(app(&Setup::plain(load(Kind::Pots, &PuzzleArgs::default())?), look))
}

pub fn menu(look: Restyle) -> Result<()> {
    let mut app = idle_app(look)?;
    app.show_menu();
    terminal::run(app)
}

pub fn show(show: &Show, look: Restyle) -> Result<()> {
    let (kind, args) = show.parts();
    let setup = args.setup(load(kind, &args.puzzle)?, show.compares())?;
    terminal::run(app(&setup, look))
}

pub fn lesson(
    file: &Path,
    encoding: Option<&'static encoding_rs::Encoding>,
    look: Restyle,
) -> Result<()> {
    let lesson = progress::loading(true, || Lesson::open(file, encoding, read_scene))?;
    for remark in &lesson.remarks {
        note(format!("{}: {remark}", files::shown(file)));
    }
    let mut app = idle_app(look)?;
    app.teach(lesson);
    terminal::run(app)
}
