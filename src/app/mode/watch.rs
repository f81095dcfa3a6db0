//! Just watching.

use super::interface::{Caption, Keys, Mode};
use crate::{
    app::{
        keys::{Context, PLAIN, READ_ONLY, SEARCH, SELECTS},
        stage::Stage,
    },
    setup::Opening,
    text::Lang,
};

pub struct Watch;

impl Keys for Watch {
    type Action = ();
}

impl Mode for Watch {
    fn opening(&self) -> Option<Opening> {
        Some(Opening::Watch)
    }

    fn context(&self) -> Context {
        SEARCH | PLAIN | READ_ONLY | SELECTS
    }

    fn caption(&self, stage: &Stage, lang: Lang, (columns, lines): (u16, u16)) -> Caption {
        let mut caption = Caption::of_stage(lang, stage);
        if stage.timeline.step() == 0 && lines > 2 && columns >= 78 {
            caption.sentences.extend(stage.puzzle().words().key(lang));
        }
        caption
    }
}
