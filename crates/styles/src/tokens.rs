//! The custom properties that set a design's look.

use crate::{Colour, Sheet, cascade::Cascade, value};
use indexmap::IndexMap;
use ports::{Result, bail};
use std::collections::HashSet;

/// How many `var()`s one value may lead through, and how long it may grow.
const MAX_STEPS: u32 = 200;
const MAX_RESOLVED_BYTES: usize = 20_000;

/// CSS values by their `--name`, in the order written.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tokens(IndexMap<String, String>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Modes {
    pub base: Tokens,
    /// Only those that differ in the dark.
    pub dark: Tokens,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    Base,
    Dark,
}

impl Tokens {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn set(&mut self, name: impl Into<String>, value: impl Into<String>) {
        self.0.insert(name.into(), value.into());
    }

    pub fn retain(&mut self, mut keeps: impl FnMut(&str, &str) -> bool) {
        self.0.retain(|name, value| keeps(name, value));
    }

    /// With new names, also where one token refers to another.
    pub(crate) fn renamed(&self, rename: impl Fn(&str) -> String) -> Self {
        let refer = |used: &value::Variable| {
            Some(format!(
                "var({}{})",
                rename(used.name),
                used.fallback.map_or(String::new(), |rest| format!(", {rest}"))
            ))
        };
        self.iter().map(|(name, text)| (rename(name), value::substitute(text, refer).unwrap_or(text.into()))).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// These, with `others` in place of any of the same name.
    pub fn with(&self, others: &Self) -> Self {
        self.iter().chain(others.iter()).collect()
    }

    /// With every `var()` filled in. A missing token or a cycle gives nothing.
    pub fn resolved(&self, name: &str) -> Option<String> {
        self.filled(self.get(name)?)
    }

    /// The same, for a value that is not a token's.
    pub(crate) fn filled(&self, value: &str) -> Option<String> {
        self.fill(value, &mut { MAX_STEPS })
    }

    fn fill(&self, value: &str, steps: &mut u32) -> Option<String> {
        let filled = value::substitute(value, |variable| {
            *steps = steps.checked_sub(1)?;
            self.fill(self.get(variable.name).or(variable.fallback)?, steps)
        });
        filled.filter(|filled| filled.len() <= MAX_RESOLVED_BYTES)
    }

    pub fn colour(&self, name: &str) -> Option<Colour> {
        crate::arithmetic::colour(&self.resolved(name)?)
    }

    pub fn refuse_cycles(&self) -> Result<()> {
        match self.cycles().first() {
            Some(circle) => bail!(InvalidArgument, "tokens-these-refer-each-other", circle = circle.join(" → ")),
            None => Ok(()),
        }
    }

    /// Each starts and ends with the same name. A long one is cut short in the middle.
    pub(crate) fn cycles(&self) -> Vec<Vec<&str>> {
        let mut cycles = Vec::new();
        let next =
            |name: &str| value::variables(self.get(name).unwrap_or_default()).into_iter().map(|found| found.name);
        let (mut started, mut finished) = (HashSet::new(), HashSet::new());
        for (start, _) in self.iter() {
            let mut trail = Vec::from_iter(started.insert(start).then(|| (start, next(start))));
            while let Some((name, rest)) = trail.last_mut() {
                match rest.next() {
                    None => {
                        finished.insert(*name);
                        trail.pop();
                    }
                    Some(other) if started.insert(other) => trail.push((other, next(other))),
                    Some(other) if finished.contains(other) => {}
                    Some(other) => {
                        let circle = trail.iter().map(|(name, _)| *name).skip_while(|name| *name != other).take(8);
                        cycles.push(circle.chain([other]).collect());
                    }
                }
            }
        }
        cycles
    }
}

impl<Name: Into<String>, Value: Into<String>> FromIterator<(Name, Value)> for Tokens {
    fn from_iter<Pairs: IntoIterator<Item = (Name, Value)>>(pairs: Pairs) -> Self {
        Self(pairs.into_iter().map(|(name, value)| (name.into(), value.into())).collect())
    }
}

impl From<Tokens> for Modes {
    fn from(base: Tokens) -> Self {
        Self { base, dark: Tokens::default() }
    }
}

impl Modes {
    /// The page-wide tokens of a style sheet. Those of a component or a breakpoint are not among them.
    pub fn read(css: &str) -> Self {
        let sheet = Sheet::parse(css);
        let (rule_modes, cascade) = (sheet.modes(), Cascade::of(&sheet));
        let tokens_in = |mode: Mode| {
            let tokens = sheet.declarations.iter().filter(|declaration| is_token(declaration.name));
            cascade.tokens(tokens.filter(|token| token.rule.is_some_and(|rule| rule_modes[rule] == Some(mode))))
        };
        Self { base: tokens_in(Mode::Base), dark: tokens_in(Mode::Dark) }
    }

    /// `dark` holds all the tokens, of which those that differ are kept.
    pub(crate) fn of_both(base: Tokens, dark: &Tokens) -> Self {
        Self { dark: dark.iter().filter(|(name, text)| base.get(name) != Some(text)).collect(), base }
    }

    /// These, under those of a sheet that is loaded later.
    pub fn with(&self, later: &Self) -> Self {
        let mut dark = self.dark.clone();
        dark.retain(|name, _| !later.base.has(name));
        Self { base: self.base.with(&later.base), dark: dark.with(&later.dark) }
    }

    pub fn in_the_dark(&self) -> Tokens {
        self.base.with(&self.dark)
    }
}

pub(crate) fn is_token(name: &str) -> bool {
    name.starts_with("--") || name == "color-scheme"
}

impl Sheet<'_> {
    /// For each rule, the mode in which it holds for the whole page.
    pub(crate) fn modes(&self) -> Vec<Option<Mode>> {
        let mode = |rule: usize| {
            let tidy =
                |rule: usize| self.rules[rule].prelude.to_lowercase().replace([' ', '\t', '\r', '\n', '"', '\''], "");
            let own = tidy(rule);
            let page_part = |selector: &str| selector.trim_start_matches("html").trim_start_matches(":root").to_owned();
            let is_any = |names: &[&str]| own.split(',').any(|selector| names.contains(&page_part(selector).as_str()));
            let mut mode = match () {
                _ if own.starts_with("@theme") || is_any(&[""]) => Mode::Base,
                _ if is_any(&[".dark", "[data-theme=dark]"]) => Mode::Dark,
                _ => return None,
            };
            for outer in std::iter::successors(self.rules[rule].parent, |rule| self.rules[*rule].parent).map(tidy) {
                match outer.as_str() {
                    "@media(prefers-color-scheme:dark)" => mode = Mode::Dark,
                    _ if outer.starts_with("@layer") => {}
                    _ => return None,
                }
            }
            Some(mode)
        };
        (0..self.rules.len()).map(mode).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_page_wide_tokens_are_read() {
        let modes = Modes::read(
            "@layer base { HTML, body { --a: 1; top: 0 } } .card { --a: 2 } @media (width < 9px) { :root { --a: 3 } }
            :root[data-theme='dark'] { --a: 4 } @media (prefers-color-scheme: dark) { :root { --b: 5 } }",
        );
        assert_eq!(modes.base, Tokens::from_iter([("--a", "1")]));
        assert_eq!(modes.dark, Tokens::from_iter([("--a", "4"), ("--b", "5")]));
    }

    #[test]
    fn a_cycle_is_named_and_a_diamond_is_none() {
        let mut tokens = Tokens::from_iter([("--a", "var(--b) var(--c)"), ("--b", "var(--c)"), ("--c", "var(--d, 1)")]);
        assert_eq!((tokens.refuse_cycles(), tokens.resolved("--a")), (Ok(()), Some("1 1".into())));
        tokens.set("--d", "var(--b)");
        assert!(tokens.refuse_cycles().unwrap_err().to_string().contains("--b → --c → --d → --b"));
        assert_eq!(tokens.resolved("--a"), None);
    }
}
