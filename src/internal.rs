//! For this crate's own binary and benchmarks. None of it is API, and it may change at any time.

use ratatui::buffer::Buffer;

pub use crate::cli::main;
use crate::{
    app::App,
    choice::Choice,
    cli::args::read_scene,
    maze::{Maze, generate},
    run::Puzzle,
    setup::{Look, Restyle, Setup, Subject, ZOOM_WHOLE},
    ui,
};

/// What `potmaze generate` prints, for a square of the named kind.
pub fn generated(side: usize, kind: &str, seed: u64) -> Option<Maze> {
    Some(generate::generate(side, side, Choice::named(kind)?, seed))
}

/// The viewer without a terminal, showing the whole of a maze.
pub struct Viewer(App);

impl Viewer {
    pub fn new(maze: &Maze, algo: &str, size: (u16, u16)) -> Option<Self> {
        let algo = Choice::named(algo)?;
        let mut setup = Setup::plain(Subject::unnamed(Puzzle::Maze(maze.clone()), algo));
        setup.view.zoom = Some(ZOOM_WHOLE);
        let mut app = App::new(&setup, Look::default(), Restyle::default(), 0, read_scene);
        app.size = size;
        Some(Self(app))
    }

    /// Returns the step reached.
    pub fn seek(&mut self, step: u64) -> u64 {
        self.0.stage.go_to(step);
        while self.0.work() {}
        self.0.stage.timeline.step()
    }

    pub fn frame(&self) -> Buffer {
        ui::frame(&self.0)
    }
}
