//! One HTML file that holds every frame, and a small player. `assets/web/player.js` reads these
//! structures as JSON.

use serde::Serialize;
use serde_json::json;

use super::{album::Album, drawing::escape, svg::language_tag};
use crate::{
    setup::{Look, Theme},
    text::{Lang, grouped},
};

#[derive(Serialize)]
pub struct Frame {
    pub step: u64,
    /// Its number in the album.
    pub picture: usize,
    pub sentences: Vec<String>,
    /// Empty unless the sentences ask a question.
    pub choices: Vec<String>,
    /// What each choice leads to, if that is known.
    pub replies: Vec<Frame>,
}

/// A run, or one scene of a lesson.
#[derive(Serialize)]
pub struct Scene {
    pub title: String,
    pub note: String,
    /// Whether it plays on being opened.
    pub plays: bool,
    /// Frames a second.
    pub speed: u32,
    pub frames: Vec<Frame>,
    /// How many frames there were before any thinning.
    #[serde(skip)]
    pub out_of: u64,
    #[serde(skip)]
    pub look: Look,
}

pub struct Page {
    pub title: String,
    /// The language of the controls.
    pub lang: Lang,
    pub is_lesson: bool,
    /// Whether the pictures are whole screens, with the sentences in them.
    pub is_captioned: bool,
    pub album: Album,
    pub scenes: Vec<Scene>,
}

impl Page {
    pub fn html(&self) -> String {
        let lang = self.lang;
        let scenes = self.scenes.iter().map(|scene| {
            let (frames, mut json) = (scene.frames.len() as u64, json!(scene));
            let thinning = (frames < scene.out_of)
                .then(|| lang.web_thinned(grouped(frames), grouped(scene.out_of)));
            json["thinning"] = thinning.unwrap_or_default().into();
            json["lang"] = language_tag(scene.look.lang).into();
            json["isDark"] = (scene.look.theme == Theme::Dark).into();
            json
        });
        let data = json!({
            "isLesson": self.is_lesson,
            "isCaptioned": self.is_captioned,
            "words": { "play": lang.web_play(), "pause": lang.web_pause(), "step": lang.web_step("#") },
            "scenes": Vec::from_iter(scenes),
            "album": self.album.to_json(),
        });
        format!(
            include_str!("../../assets/web/page.html"),
            lang = language_tag(lang),
            title = escape(&self.title),
            style = include_str!("../../assets/web/page.css"),
            player = include_str!("../../assets/web/player.js"),
            // Only these two can end a script, or hide its end.
            data = data.to_string().replace("</", r"<\/").replace("<!", r"\u003c!"),
            needs_script = lang.web_needs_script(),
            first = lang.web_first(),
            back = lang.web_back(),
            forward = lang.web_forward(),
            last = lang.web_last(),
            position = lang.web_position(),
            scene = lang.web_scene(),
        )
    }
}
