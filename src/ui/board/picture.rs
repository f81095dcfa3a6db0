use crate::{
    app::{
        App,
        layout::{Layout, Placed},
    },
    ui::pen::Pen,
};

pub trait Board {
    /// Draws the puzzle in its pane. The frame, if it has one, is already there.
    fn draw(&self, pen: &mut Pen, app: &App, layout: &Layout, placed: Placed);
}
