//! What an import did to a token file, so that the next import can take it back.

use crate::{Modes, Tokens, roles::is_core, value};
use serde::{Deserialize, Serialize};
use std::collections::{HashMap, HashSet};

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Written {
    name: String,
    /// Absent if the import added the token.
    before: Option<String>,
    after: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Footprint {
    base: Vec<Written>,
    dark: Vec<Written>,
}

fn differences(before: &Tokens, written: &Tokens) -> Vec<Written> {
    let differing = written.iter().filter(|(name, text)| before.get(name) != Some(text));
    differing
        .map(|(name, text)| Written { name: name.into(), before: before.get(name).map(Into::into), after: text.into() })
        .collect()
}

/// A value that someone has changed since is theirs, and stays.
fn restore(tokens: &mut Tokens, written: &[Written]) {
    let mut added = HashSet::new();
    for Written { name, before, after } in written {
        match before {
            _ if tokens.get(name) != Some(after) => {}
            Some(before) => tokens.set(name, before),
            None => _ = added.insert(name.as_str()),
        }
    }
    tokens.retain(|name, _| !added.contains(name));
}

impl Footprint {
    pub(super) fn of(before: &Modes, written: &Modes) -> Self {
        Self { base: differences(&before.base, &written.base), dark: differences(&before.dark, &written.dark) }
    }

    pub fn is_empty(&self) -> bool {
        self.base.is_empty() && self.dark.is_empty()
    }

    /// The tokens as they would be without the import, and with all that was changed after it.
    pub(super) fn taken_back(&self, now: &Modes) -> Modes {
        let mut result = now.clone();
        // The other core colours were then chosen for the new page colour, even if some came out as they were.
        let has_other_page = self.base.iter().any(|own| own.name == "--bg" && now.base.get("--bg") != Some(&own.after));
        if !has_other_page {
            restore(&mut result.base, &self.base);
            restore(&mut result.dark, &self.dark);
        }
        self.remove_own_tokens(result, now)
    }

    /// The same look, without the tokens that have the imported system's own names.
    pub fn without_own_tokens(&self, now: &Modes) -> Modes {
        self.remove_own_tokens(now.clone(), now)
    }

    fn remove_own_tokens(&self, mut result: Modes, now: &Modes) -> Modes {
        let only_in_the_dark = self.dark.iter().filter(|written| !now.base.has(&written.name));
        let added = self.base.iter().chain(only_in_the_dark).filter(|written| written.before.is_none());
        let own: HashSet<_> = added.map(|written| written.name.as_str()).filter(|name| !is_core(name)).collect();
        result.base.retain(|name, _| !own.contains(name));
        result.dark.retain(|name, _| !own.contains(name));

        let (roles, now_dark, left) = (self.roles(&result.base), now.in_the_dark(), result.in_the_dark());
        let is_gone = |name: &str| now_dark.has(name) && !left.has(name);
        // What referred to a token that is gone follows that token's role, or else keeps the value.
        let filled = |name: &str, text: &str, all: &Tokens| {
            value::substitute(text, |used| match roles.get(used.name) {
                _ if !is_gone(used.name) => Some(text[used.span.clone()].to_owned()),
                Some(role) if !is_core(name) => Some(format!("var({role})")),
                _ => all.resolved(used.name),
            })
        };
        for (name, dark_text) in left.iter() {
            let light = result.base.get(name).and_then(|text| filled(name, text, &now.base));
            let dark = filled(name, dark_text, &now_dark);
            if let Some(dark) = dark.filter(|dark| result.dark.has(name) || Some(dark) != light.as_ref()) {
                result.dark.set(name, dark);
            }
            if let Some(light) = light {
                result.base.set(name, light);
            }
        }
        result
    }

    /// From each of the system's tokens to the first role that it was given, among those that `design` has.
    pub(super) fn roles(&self, design: &Tokens) -> HashMap<&str, &str> {
        let mut roles = HashMap::new();
        for Written { name, after, .. } in self.base.iter().filter(|own| is_core(&own.name) && design.has(&own.name)) {
            // A font is followed by its fallbacks.
            if let Some(token) = after.split(',').next().and_then(value::alias).filter(|token| !is_core(token)) {
                roles.entry(token).or_insert(name.as_str());
            }
        }
        roles
    }
}
