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
    /// The language for a locale such as `zh_CN.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        let code = locale.split(['_', '-', '.']).next().unwrap_or(locale);
        Self::named(&code.to_lowercase()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::Lang;

    #[test]
    fn the_locale_picks_the_language() {
        let locales = ["zh_CN.UTF-8", "zh-Hans-CN", "zh", "en_GB", "C", "fr_FR", ""];
        assert_eq!(
            locales.map(|locale| Lang::of_locale(locale) == Lang::Zh),
            [true, true, true, false, false, false, false]
        );
    }
}
