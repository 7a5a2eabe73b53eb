//! Makes a team's own tokens say what the design shows now, for an export.

use super::{Skipped, shadcn, skipped};
use crate::{Modes, Tokens, roles::is_core, value};
use ports::message;
use std::collections::HashSet;

/// Gives the team's token the value of each core token that stood for it, and has been changed since.
fn write_back(now: &Tokens, adopted: &Tokens) -> Tokens {
    let mut result = now.clone();
    for (role, was) in adopted.iter().filter(|(role, was)| now.get(role).is_some_and(|text| text != *was)) {
        let Some(shown) = now.resolved(role) else { continue };
        // shadcn has several names for one role, such as `card` and `popover`.
        let others =
            shadcn::VARIABLES.iter().filter(|(_, core)| *core == role).map(|(name, _)| format!("--color-{name}"));
        let others = others.filter(|name| {
            now.has("--color-foreground") && now.get(name).is_some_and(|text| value::alias(text).is_none())
        });
        others.for_each(|name| result.set(name, &shown));
        // A font is followed by its fallbacks.
        if let Some(own) = was
            .split(',')
            .next()
            .and_then(value::alias)
            .filter(|own| now.has(own) && !adopted.has(own) && !is_core(own))
        {
            // Two roles may have shared one token. The first keeps it.
            if result.get(own) == now.get(own) || result.get(own) == Some(&shown) {
                result.set(own, shown);
                result.set(role, format!("var({own})"));
            }
        }
    }
    // Other roles that shared such a token still show what they did.
    for (role, _) in adopted.iter() {
        let shown = now.resolved(role).filter(|shown| result.resolved(role).as_ref() != Some(shown));
        shown.into_iter().for_each(|shown| result.set(role, shown));
    }
    result
}

/// `adopted` are the core tokens as an import set them. Unless `is_whole`, the colours that the studio worked out then,
/// and that nobody has changed, are left out and listed.
pub fn as_on_screen(now: &Modes, adopted: &Modes, is_whole: bool) -> (Modes, Vec<Skipped>) {
    let dark =
        if now.dark.is_empty() { Tokens::default() } else { write_back(&now.in_the_dark(), &adopted.in_the_dark()) };
    let mut modes = Modes::of_both(write_back(&now.base, &adopted.base), &dark);
    let is_worked_out = |(name, text): &(&str, &str)| {
        !is_whole && modes.base.get(name) == Some(text) && crate::Colour::parse(text).is_some()
    };
    let mut ours: HashSet<_> = adopted.base.iter().filter(is_worked_out).map(|(name, _)| name.to_owned()).collect();
    let uses =
        |text: &str, names: &HashSet<String>| value::variables(text).iter().any(|used| names.contains(used.name));
    while let Some((name, _)) =
        modes.base.iter().find(|(name, text)| !ours.is_empty() && !ours.contains(*name) && uses(text, &ours))
    {
        ours.insert(name.into());
    }
    let left_out = modes
        .base
        .iter()
        .filter(|(name, _)| ours.contains(*name))
        .map(|(name, _)| skipped(name, message!("exchange-worked-out")))
        .collect();
    modes.base.retain(|name, _| !ours.contains(name));
    modes.dark.retain(|name, text| !ours.contains(name) && !uses(text, &ours));
    (modes, left_out)
}
