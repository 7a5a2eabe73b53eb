//! The tokens that adopting writes. One that the design already uses keeps its value.

use crate::{
    own_names::whole_of,
    shade::{core_of, is_shade},
};
use ports::{Result, patch::Patch};
use std::collections::HashSet;
use styles::{Colour, Modes, Sheet, Tokens, roles};

/// While it is `none`, charts keep their library's colours, as they did before the page had tokens.
pub const CHART_THEME: &str = "--chart-theme";
/// The `color-scheme` of a page that had another than the design's other pages.
pub const OWN_SCHEME: &str = "--own-scheme";

#[derive(Clone)]
pub struct TokenFile {
    /// Those that are in use, and those that have been given a value since.
    taken: Modes,
    pub added: Modes,
}

fn is_same(one: Option<&str>, other: Option<&str>) -> bool {
    let plain = |value: &str| Colour::parse(value).map_or(value.to_owned(), Colour::hex);
    one.map(plain) == other.map(plain)
}

impl TokenFile {
    pub fn new(css: &str, used: &HashSet<String>) -> Self {
        let mut taken = Modes::read(css);
        taken.base.retain(|name, _| used.contains(name));
        taken.dark.retain(|name, _| used.contains(name));
        Self { taken, added: Modes::default() }
    }

    pub fn is_free(&self, name: &str) -> bool {
        !self.taken.base.has(name)
    }

    pub fn value_of(&self, name: &str) -> Option<String> {
        self.taken.base.resolved(name)
    }

    /// Whether the token has these values in both schemes.
    pub fn holds(&self, name: &str, value: &str, dark: Option<&str>) -> bool {
        is_same(self.value_of(name).as_deref(), Some(value))
            && is_same(self.taken.in_the_dark().resolved(name).as_deref(), dark.or(Some(value)))
    }

    /// False if the token is taken for other values.
    pub fn claim(&mut self, name: &str, value: &str, dark: Option<&str>) -> bool {
        if !self.is_free(name) {
            return self.holds(name, value, dark);
        }
        for modes in [&mut self.taken, &mut self.added] {
            modes.base.set(name, value);
            dark.into_iter().for_each(|dark| modes.dark.set(name, dark));
        }
        true
    }

    /// `stem`, or that with the first number that serves.
    pub fn claim_numbered(&mut self, stem: &str, value: &str, dark: Option<&str>) -> String {
        let mut names = [stem.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        names.find(|name| self.claim(name, value, dark)).expect("the numbers do not run out")
    }

    /// The file's new text. The core tokens that nothing plays are worked out from the others, or taken from `stock`.
    pub fn write(&self, css: &str, stock: &Tokens, dark_rule: &[String]) -> Result<String> {
        let mut core = self.taken.clone();
        core.base.retain(|name, _| stock.has(name) || name == "--accent-2");
        core.dark.retain(|name, _| stock.has(name) || name == "--accent-2");
        let known = roles::Known { is_ours: true, ..Default::default() };
        let worked_out = roles::adopt(&core, &Tokens::default(), &known)?.tokens;
        let mut wanted = Modes { base: stock.with(&worked_out.base), dark: worked_out.dark };
        wanted.base.retain(|name, _| (self.is_free(name) && name != "color-scheme") || self.added.base.has(name));
        wanted.dark.retain(|name, _| self.is_free(name) && name != "color-scheme" && !dark_rule.is_empty());
        let mut shades: Vec<_> = self.added.base.iter().collect();
        shades.sort_by_key(|(name, _)| (is_shade(name), *name));
        wanted =
            Modes { base: wanted.base.with(&shades.into_iter().collect()), dark: wanted.dark.with(&self.added.dark) };

        let sheet = Sheet::parse(css);
        let mut patch = Patch::new(css);
        let present = Modes::read(css);
        for declaration in &sheet.declarations {
            let is_derived = is_shade(declaration.name) || core_of(declaration.name).is_some();
            let is_stale_in_the_dark = wanted.base.has(declaration.name)
                && present.dark.has(declaration.name)
                && crate::sites::scope_of(&sheet, declaration) != crate::sites::Scope::Page;
            if (is_derived && self.is_free(declaration.name)) || is_stale_in_the_dark {
                patch.replace(whole_of(declaration, css, 0), "");
            }
        }
        let mut css = styles::write_tokens(&patch.apply(), &wanted.base.into())?;
        if let Some((name, value)) = wanted.dark.iter().next() {
            let [opening, closing] = [dark_rule.join(" {\n"), "}\n".repeat(dark_rule.len())];
            css = Patch::new(&css).append(&format!("\n{opening} {{\n  {name}: {value};\n{closing}")).apply();
        }
        styles::write_tokens(&css, &Modes { base: Tokens::default(), dark: wanted.dark })
    }
}
