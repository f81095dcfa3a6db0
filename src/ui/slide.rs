//! A slide of text.

use super::pen::{Pen, line};
use crate::{
    app::{Slide, Tone},
    text::markdown::{Face, words},
};

pub fn draw(pen: &mut Pen, slide: &Slide) {
    for (index, characters) in slide.lines.iter().enumerate() {
        let mut rest = line(slide.area, index);
        for run in characters.chunk_by(|one, next| one.1 == next.1) {
            // Pictures and some terminals have no italics, so each face has a colour too.
            let style = match run[0].1 {
                Face::Plain => pen.ink(Tone::Text),
                Face::Heading => pen.ink(Tone::Trail).bold(),
                Face::Strong => pen.ink(Tone::Subject).bold(),
                Face::Italic => pen.ink(Tone::Traced).italic(),
                Face::Code => pen.ink(Tone::Path),
                Face::Faint => pen.ink(Tone::Dim),
            };
            rest = pen.write(rest, &words(run), style);
        }
    }
}
