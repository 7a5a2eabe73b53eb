//! The built-in styles. `styles.txt` describes them, and explains its own format.

mod effects;
mod theme;

use crate::Tokens;
use schemars::JsonSchema;
use serde::Deserialize;
use std::sync::LazyLock;

pub const ATTRIBUTION: &str = "Style ids, names and key colours are from UI/UX Pro Max (MIT).";
/// Records which style a design last took.
pub const STYLE_TOKEN: &str = "--style-id";

/// What styles set beyond colours and fonts, each with the value that has no effect.
pub(crate) const EFFECTS: &[(&str, &str)] = &[
    ("--heading-weight", "700"),
    ("--heading-tracking", "-0.02em"),
    ("--heading-case", "none"),
    ("--heading-shadow", "none"),
    ("--radius-control", "var(--radius)"),
    ("--border-width", "1px"),
    ("--shadow", "none"),
    ("--shadow-control", "none"),
    ("--panel-fill", "var(--panel)"),
    ("--panel-blur", "none"),
    ("--backdrop", "none"),
];

#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum FontMode {
    #[default]
    Auto,
    Serif,
    Sans,
    Mono,
}

pub struct Style {
    pub id: &'static str,
    pub name: &'static str,
    pub name_zh: &'static str,
    pub category: &'static str,
    pub status: &'static str,
    pub complexity: &'static str,
    pub description: &'static str,
    pub description_zh: &'static str,
    theme: &'static str,
}

pub static STYLES: LazyLock<Vec<Style>> = LazyLock::new(|| {
    let lines: Vec<_> =
        include_str!("styles.txt").lines().filter(|line| !line.is_empty() && !line.starts_with("//")).collect();
    let style = |lines: &[&'static str]| {
        let fields: Vec<_> = lines.iter().flat_map(|line| line.split('|')).map(str::trim).collect();
        let [id, name, category, status, complexity, name_zh, description, description_zh, theme] = fields[..] else {
            panic!("a style has nine fields: {fields:?}");
        };
        Style { id, name, name_zh, category, status, complexity, description, description_zh, theme }
    };
    lines.chunks(3).map(style).collect()
});

/// The headings under which one of the lists beside `styles.txt` names a style.
fn headings_of(list: &'static str, id: &str) -> impl Iterator<Item = &'static str> {
    let lines = list.lines().filter(|line| !line.starts_with("//")).filter_map(|line| line.split_once(": "));
    lines.filter(move |(_, ids)| ids.split(' ').any(|other| other == id)).map(|(heading, _)| heading)
}

impl Style {
    /// Other words that people look for it by.
    pub fn keywords(&self) -> String {
        headings_of(include_str!("keywords.txt"), self.id).collect::<Vec<_>>().join(" ")
    }

    /// What its name promises that tokens cannot give.
    pub fn beyond_tokens(&self) -> Option<&'static str> {
        headings_of(include_str!("beyond-tokens.txt"), self.id).next()
    }

    pub fn tokens(&self, fonts: FontMode) -> Tokens {
        theme::Theme::parse(self.theme).tokens(self.id, fonts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::roles::{PAIRS, contrast};
    use std::collections::HashSet;

    const ORIGINALS: &str = "bg panel bg-glow panel2 panel-2 panel-3 bg-deep text ink muted ink-soft ink-faint border line \
        line-strong accent gold gold-deep clay-deep teal-deep info gold-soft clay teal ok warn err radius radius-panel \
        radius-card radius-board radius-pill space font-body font-display font-mono";

    #[test]
    fn each_style_is_legible_and_has_the_originals_36_properties() {
        assert_eq!(ORIGINALS.split(' ').count(), 36);
        for style in STYLES.iter() {
            let tokens = style.tokens(FontMode::Auto);
            for name in ORIGINALS.split(' ') {
                assert!(tokens.resolved(&format!("--{name}")).is_some(), "{}: {name}", style.id);
            }
            for pair in PAIRS.iter().chain(&[("--accent-text", "--panel"), ("--err", "--bg"), ("--info", "--panel2")]) {
                assert!(contrast(&tokens, *pair).unwrap() >= 4.5, "{}: {pair:?}", style.id);
            }
            crate::write_tokens("", &tokens.into()).unwrap();
        }
    }

    #[test]
    fn in_each_style_the_statuses_differ_and_the_marks_of_a_chart_show() {
        for style in STYLES.iter() {
            let (tokens, statuses) = (style.tokens(FontMode::Auto), ["--ok", "--warn", "--err", "--info"]);
            let apart = |one: &str, other: &str| tokens.colour(one).unwrap().distance(tokens.colour(other).unwrap());
            for (one, other) in statuses
                .iter()
                .flat_map(|one| statuses.iter().map(move |other| (one, other)))
                .filter(|(one, other)| one < other)
            {
                assert!(apart(one, other) > 0.04, "{}: {one} and {other}", style.id);
            }
            assert!(apart("--accent", "--panel") >= 0.15 && apart("--accent-2", "--panel") >= 0.15, "{}", style.id);
        }
    }

    #[test]
    fn the_lists_name_only_styles_that_exist() {
        let lines =
            [include_str!("keywords.txt"), include_str!("beyond-tokens.txt")].map(str::lines).into_iter().flatten();
        let ids = lines
            .filter(|line| !line.starts_with("//"))
            .filter_map(|line| line.split_once(": "))
            .flat_map(|(_, ids)| ids.split(' '));
        assert_eq!(ids.filter(|id| STYLES.iter().all(|style| style.id != *id)).collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn there_are_88_and_no_two_are_alike() {
        let distinct = |field: fn(&Style) -> &str| STYLES.iter().map(field).collect::<HashSet<_>>().len();
        assert_eq!([STYLES.len(), distinct(|style| style.id), distinct(|style| style.theme)], [88; 3]);
    }
}
