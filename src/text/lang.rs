use crate::choice::{Choice, choices};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

choices!(Lang {
    En = "en": "English",
    Zh = "zh": "Simplified Chinese",
});

/// A phrase with nothing to fill in, such as `Lang::yes`.
pub type Phrase = fn(Lang) -> String;

impl Lang {
    /// As gettext chooses: the first known language in the list from `LANGUAGE`, and then that of
    /// the locale. The locale `C` asks for no translation at all.
    pub fn choose(wishes: &str, locale: &str) -> Self {
        let wishes = wishes.split(':').filter(|_| !["C", "POSIX"].contains(&locale));
        let known =
            |name: &str| Self::named(&name.split(['_', '-', '.', '@']).next()?.to_lowercase());
        wishes.chain([locale]).find_map(known).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::Lang::{self, En, Zh};

    #[test]
    fn the_language_is_chosen_as_gettext_would() {
        for (wishes, locale, lang) in [
            ("", "zh_CN.UTF-8", Zh),
            ("", "zh-Hans-CN", Zh),
            ("", "fr_FR", En),
            ("", "", En),
            ("zh_CN:en", "en_GB.UTF-8", Zh),
            ("fr:en", "zh_CN.UTF-8", En),
            ("fr", "zh", Zh),
            ("zh_CN", "C", En),
        ] {
            assert_eq!(Lang::choose(wishes, locale), lang, "{wishes} {locale}");
        }
    }
}
