//! Users' text in Markdown.

/// Text that Markdown shows as it is, also in a table.
pub fn escape(text: &str) -> String {
    let is_markup = |c| r"\`*_[]<>&#~$!|".contains(c);
    text.chars().flat_map(|c| is_markup(c).then_some('\\').into_iter().chain([c])).collect()
}
