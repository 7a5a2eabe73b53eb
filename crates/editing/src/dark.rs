//! Where a change goes that is for the dark scheme alone.

use crate::{Reach, Subject, subject::Place};
use layout::{StyleRule, Winner};
use ports::{Result, bail};
use schemars::JsonSchema;
use serde::Deserialize;

/// It adds no weight, so whatever overrode the rule in light, such as its hover, still does in dark.
const UNDER_CLASS: &str = ":where(html.dark *)";
const MEDIA_QUERY: &str = "@media (prefers-color-scheme: dark)";
/// Those that have no `color` in their names.
const COLOUR_PROPERTIES: [&str; 6] = ["background", "background-image", "box-shadow", "text-shadow", "fill", "stroke"];

// Which of the changes that are made in the dark scheme leave the light one as it is.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum DarkOnly {
    #[default]
    Colours,
    All,
    None,
}

/// A new rule that holds only in the dark.
#[derive(Clone)]
pub(crate) struct DarkRule<'a> {
    pub sheet: usize,
    /// The rule of that sheet that it follows. Without one, it comes last.
    pub after: Option<usize>,
    /// Empty where the element's own mark is all of it.
    pub selector: String,
    pub is_for_one: bool,
    pub overrides: Option<Winner<'a, 'a>>,
}

fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || "-_".contains(letter)
}

fn asks_for_dark_class(selector: &str) -> bool {
    let is_asked = |(at, name): (usize, &str)| {
        !selector[..at].ends_with(":not(") && !selector[at + name.len()..].starts_with(is_name_letter)
    };
    selector.match_indices(".dark").any(is_asked)
}

fn asks_for_dark_media(prelude: &str) -> bool {
    prelude.replace(char::is_whitespace, "").contains("prefers-color-scheme:dark") && !prelude.contains("not ")
}

impl Subject<'_> {
    pub(crate) fn is_for_dark_alone(&self, property: &str) -> bool {
        let is_colour = property.ends_with("color") || COLOUR_PROPERTIES.contains(&property);
        self.matched.dark && (self.dark_only == DarkOnly::All || self.dark_only == DarkOnly::Colours && is_colour)
    }

    /// Whether none of its declarations holds in light.
    pub(crate) fn is_dark_rule(&self, rule: &StyleRule) -> bool {
        let rules = &self.sources.sheets[rule.sheet].1.rules;
        let mut around = std::iter::successors(Some(rule.rule), |rule| rules[*rule].parent);
        if around.any(|outer| asks_for_dark_media(rules[outer].prelude)) {
            return true;
        }
        // A dark band of a light page may have the same class.
        let is_class_of_scheme = !self.matched.elements.iter().any(|element| {
            !["html", "body"].contains(&element.tag.as_str()) && element.classes.iter().any(|class| class == "dark")
        });
        let is_dark = |selector: &str| {
            selector.contains("html.dark") && asks_for_dark_class(selector)
                || is_class_of_scheme && asks_for_dark_class(selector)
                || selector.replace(['"', '\''], "").contains("=dark]") && !selector.contains(":not([")
        };
        let mut selectors = self.cascade.rules.iter().filter(|own| (own.sheet, own.rule) == (rule.sheet, rule.rule));
        selectors.all(|own| is_dark(&own.selector))
    }

    /// Whether the page turns dark with the visitor's system, and not with a class.
    fn follows_system(&self) -> bool {
        let says = |words: &str| self.sources.files.iter().any(|file| file.text.contains(words));
        let has_class = self.cascade.rules.iter().any(|rule| asks_for_dark_class(&rule.selector));
        if has_class || says("darkMode") && !says("'media'") && !says("\"media\"") || says("variant dark") {
            return false;
        }
        self.uses_tailwind || says("prefers-color-scheme") || says("light-dark(")
    }

    /// The selector of a rule for the dark, and the at-rule that it needs around it. They follow the page's own way.
    pub(crate) fn in_the_dark(&self, selector: &str) -> (String, Option<&'static str>) {
        if self.follows_system() {
            (selector.into(), Some(MEDIA_QUERY))
        } else {
            (format!("{selector}{UNDER_CLASS}"), None)
        }
    }

    /// `usual` is where the change would go if it were for both schemes.
    pub(crate) fn place_for_dark<'s>(&'s self, usual: Place<'s>, property: &str, reach: Reach) -> Result<Place<'s>> {
        let rule = match &usual {
            Place::Classes(_) => return Ok(usual),
            Place::Declaration(winner) | Place::Exception(winner) => winner.rule,
            Place::Rule(rule) => Some(*rule),
            _ => None,
        };
        if rule.is_some_and(|rule| self.is_dark_rule(rule)) {
            return Ok(usual);
        }
        let overrides = self.winner_on(self.matched.node, property);
        let anchor = rule.or(overrides.as_ref().and_then(|winner| winner.rule));
        if anchor.is_none() && self.uses_tailwind {
            return Ok(Place::Classes(vec![self.matched.node]));
        }
        let selector = match (&usual, anchor) {
            (Place::NewRule { selector, .. }, _) => selector.clone(),
            (_, Some(anchor)) => anchor.selector.clone(),
            _ => String::new(),
        };
        let is_exclusive = anchor.is_some_and(|anchor| self.is_exclusive(anchor));
        let is_for_one = selector.is_empty() || reach == Reach::Element && !is_exclusive;
        let (sheet, after) = match anchor.filter(|anchor| self.is_own(anchor.sheet) && !self.is_nested(anchor)) {
            Some(anchor) => (Some(anchor.sheet), Some(anchor.rule)),
            None => (self.last_own_sheet(), None),
        };
        let Some(sheet) = sheet else { bail!(InvalidArgument, "editing-dark-needs-sheet") };
        Ok(Place::DarkRule(DarkRule { sheet, after, selector, is_for_one, overrides }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_schemes_own_class_and_query_count() {
        for (selector, is_dark) in
            [(".dark .a", true), ("a:where(html.dark *)", true), (".dark-band a", false), ("html:not(.dark) a", false)]
        {
            assert_eq!(asks_for_dark_class(selector), is_dark, "{selector}");
        }
        assert!(asks_for_dark_media("@media (prefers-color-scheme : dark) and (width > 1px)"));
        assert!(!asks_for_dark_media("@media not (prefers-color-scheme: dark)"));
    }
}
