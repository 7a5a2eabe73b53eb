//! How much of a design a change of tokens reaches.

use crate::{Literal, Sheet, Tokens, literals, value};
use std::collections::HashSet;

const PAINTING: &[&str] = &["color", "background", "border", "outline", "fill", "stroke"];
const MAX_ALIAS_DEPTH: usize = 8;

/// Counts of the declarations that paint.
#[derive(Debug, Default, PartialEq)]
pub struct TokenCoverage {
    pub following: usize,
    pub fixed: usize,
}

impl TokenCoverage {
    pub fn of(tokens: &Tokens, sheets: &[&str]) -> Self {
        let declarations: Vec<_> = sheets.iter().flat_map(|css| Sheet::parse(css).declarations).collect();
        let (customs, plain): (Vec<_>, Vec<_>) = declarations.iter().partition(|found| found.name.starts_with("--"));
        let defined: Tokens = customs.iter().map(|custom| (custom.name, custom.value)).collect();
        let uses =
            |text: &str, names: &HashSet<&str>| value::variables(text).iter().any(|used| names.contains(used.name));
        let mut changing: HashSet<_> = tokens.iter().map(|(name, _)| name).collect();
        for _ in 0..MAX_ALIAS_DEPTH {
            let aliases: Vec<_> = defined.iter().filter(|(_, text)| uses(text, &changing)).collect();
            changing.extend(aliases.into_iter().map(|(name, _)| name));
        }

        let mut reach = Self::default();
        for declaration in plain.iter().filter(|found| PAINTING.iter().any(|name| found.name.starts_with(name))) {
            let colours = value::variables(declaration.value)
                .into_iter()
                .filter(|used| defined.colour(used.name).is_some() || tokens.colour(used.name).is_some());
            let (following, own): (Vec<_>, Vec<_>) = colours.partition(|used| changing.contains(used.name));
            let is_solid = |literal: &Literal| matches!(literal, Literal::Colour(colour) if colour.is_opaque());
            if !following.is_empty() {
                reach.following += 1;
            } else if !own.is_empty() || literals(declaration.value).iter().any(is_solid) {
                reach.fixed += 1;
            }
        }
        reach
    }

    pub fn is_short(&self) -> bool {
        self.fixed > self.following || self.following == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn aliases_follow_and_own_colours_do_not() {
        let css = ":root { --link: var(--accent); --brand: red } a { color: var(--link); background: var(--brand);
            border: 1px solid #000; border-radius: var(--radius); outline-color: #0003 }";
        let tokens = Tokens::from_iter([("--accent", "blue"), ("--radius", "2px")]);
        let with_accent = [":root { --accent: green }", css];
        assert_eq!(TokenCoverage::of(&tokens, &with_accent), TokenCoverage { following: 1, fixed: 2 });
    }
}
