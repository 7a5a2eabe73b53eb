//! Puts an imported system into a token file, in place of the one that was imported before.

use super::{Footprint, Imported};
use crate::{
    Modes, Tokens,
    editing::rewrite_tokens,
    roles::{self, Adopted, Known},
};
use ports::Result;
use std::collections::BTreeMap;

/// The token file that a system is imported into.
pub struct Destination<'a> {
    pub css: &'a str,
    /// For a page's own file, the shared tokens.
    pub under: &'a Modes,
    pub earlier: &'a Footprint,
    /// Whether a page or another sheet refers to a token.
    pub is_used: &'a dyn Fn(&str) -> bool,
    /// Given a look and the tokens that it goes over, all that has to be written.
    pub fit: &'a dyn Fn(Modes, &Modes) -> Modes,
}

pub struct Placed {
    /// The file without the earlier system. `tokens` are still to be written to it.
    pub css: String,
    /// Every token that gets a value, also one that only gets its old value back.
    pub tokens: Modes,
    pub adopted: Adopted,
    pub footprint: Footprint,
    /// False for a file without a palette, such as one of fonts, which adds to the earlier system.
    pub replaces: bool,
}

fn changed(before: &Tokens, after: &Tokens) -> Tokens {
    after.iter().filter(|(name, text)| before.get(name) != Some(text)).collect()
}

/// The earlier system's tokens that pages still use. Their colours go over to the new palette.
fn still_used(destination: &Destination, old: &Modes, new: &Modes) -> Modes {
    let roles = destination.earlier.roles(&new.base);
    let is_wanted = |name: &&str| !new.base.has(name) && (destination.is_used)(name);
    let value = |name| match roles.get(name) {
        Some(role) => Some((name, format!("var({role})"))),
        None => Some((name, old.base.resolved(name)?)),
    };
    let kept: Tokens = old.base.iter().map(|(name, _)| name).filter(is_wanted).filter_map(value).collect();
    let mut old = old.clone();
    old.base = old.base.with(&kept.iter().filter(|(name, _)| !roles.contains_key(name)).collect());
    let mut carried = crate::fitted(new, &old, |name| kept.has(name) && !roles.contains_key(name));
    carried.base.retain(|name, _| kept.has(name));
    carried.dark.retain(|name, _| kept.has(name) && !new.dark.is_empty());
    Modes { base: kept.with(&carried.base), dark: carried.dark }
}

pub fn place(
    imported: &Imported,
    chosen: Option<&BTreeMap<String, String>>,
    destination: &Destination,
) -> Result<Placed> {
    let known = Known { chosen, hints: &imported.hints, is_ours: false };
    let own = Modes::read(destination.css);
    let bare = destination.earlier.taken_back(&own);
    let (shown, shown_bare) = (destination.under.with(&own), destination.under.with(&bare));

    let adopted = roles::adopt(&imported.tokens, &shown_bare.base, &known)?.with_complete_fonts();
    if !adopted.has_palette() {
        let adopted = roles::adopt(&imported.tokens, &shown.base, &known)?.with_complete_fonts();
        let tokens = (destination.fit)(adopted.tokens.clone(), &shown);
        let footprint = destination.earlier.clone();
        return Ok(Placed { css: destination.css.into(), tokens, adopted, footprint, replaces: false });
    }

    let mut written = (destination.fit)(adopted.tokens.clone(), &shown_bare);
    let new = Modes { base: shown_bare.base.with(&written.base), dark: shown_bare.dark.with(&written.dark) };
    let kept = still_used(destination, &shown, &new);
    written = Modes { base: written.base.with(&kept.base), dark: written.dark.with(&kept.dark) };
    let tokens = Modes {
        base: changed(&own.base, &bare.base).with(&written.base),
        dark: changed(&own.dark, &bare.dark).with(&written.dark),
    };
    let (css, footprint) = (rewrite_tokens(destination.css, &bare)?, Footprint::of(&bare, &written));
    Ok(Placed { css, tokens, adopted, footprint, replaces: true })
}
