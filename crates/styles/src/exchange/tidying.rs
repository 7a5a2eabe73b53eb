//! Leaves out the tokens that CSS could not use, and says why. One odd token never refuses a file.

use super::{Imported, Skipped, skipped_for};
use crate::{Modes, Tokens, arithmetic, value};
use ports::error;
use std::collections::{HashMap, HashSet};

/// `light-dark(a, b)` becomes two values, which can then be edited apart.
fn split_schemes(Modes { base, dark }: &mut Modes) {
    let halves = |text: &str| match &value::items(text.strip_prefix("light-dark(")?.strip_suffix(')')?)[..] {
        [light, dark] => Some([light.join(" "), dark.join(" ")]),
        _ => None,
    };
    let pairs: Vec<_> = base.iter().filter_map(|(name, text)| Some((name.to_owned(), halves(text)?))).collect();
    for (name, [light, other]) in pairs {
        base.set(&name, light);
        if !dark.has(&name) {
            dark.set(name, other);
        }
    }
}

/// Replaces a sum or a tool's own colour function with its result.
fn work_out(tokens: &mut Tokens, under: &Tokens) {
    let is_own_function = |text: &str| {
        ["rgba(var(", "rgba(#", "mix(", "tint-color(", "shade-color("].iter().any(|start| text.starts_with(start))
    };
    let is_open =
        |text: &str| is_own_function(text) || (text.contains(['*', '+', '/', '(', ' ']) && arithmetic::is_sum(text));
    let open: Vec<_> = tokens.iter().filter(|(_, text)| is_open(text)).map(|(name, _)| name.to_owned()).collect();
    let mut all = if open.is_empty() { return } else { under.with(tokens) };
    // In brackets, so that a sum inside another keeps its order.
    for name in &open {
        let text = all.get(name).filter(|text| !is_own_function(text)).map(|text| format!("({text})"));
        text.into_iter().for_each(|text| all.set(name, text));
    }
    for name in open {
        let Some(text) = all.resolved(&name) else { continue };
        let amount = arithmetic::evaluate(&text).map(|(number, unit)| format!("{number}{unit}"));
        let colour = arithmetic::colour(&text).filter(|_| crate::Colour::parse(&text).is_none());
        amount.or(colour.map(crate::Colour::hex)).into_iter().for_each(|result| tokens.set(&name, result));
    }
}

/// `under` are the tokens that these are laid over.
fn drop_unusable(tokens: &mut Tokens, under: &Tokens, left_out: &mut Vec<Skipped>) {
    let all = under.with(tokens);
    let mut reasons = HashMap::new();
    for circle in all.cycles() {
        reasons
            .insert(circle[0], error!(InvalidArgument, "tokens-these-refer-each-other", circle = circle.join(" → ")));
    }
    let mut users = HashMap::<&str, Vec<&str>>::new();
    for (name, text) in tokens.iter() {
        let needed: Vec<_> = value::variables(text).into_iter().filter(|used| used.fallback.is_none()).collect();
        let fault = match needed.iter().find(|used| !all.has(used.name)) {
            _ if text.is_empty() => Some(error!(InvalidArgument, "css-empty")),
            Some(missing) => Some(error!(InvalidArgument, "css-uses-which-file-does", name = missing.name)),
            None => value::check(name, text).err(),
        };
        reasons.extend(fault.map(|why| (name, why)));
        needed.iter().for_each(|used| users.entry(used.name).or_default().push(name));
    }
    let mut waiting: Vec<_> = all.iter().map(|(name, _)| name).filter(|name| reasons.contains_key(name)).collect();
    while let Some(gone) = waiting.pop() {
        for user in users.remove(gone).unwrap_or_default() {
            reasons.entry(user).or_insert_with(|| {
                waiting.push(user);
                error!(InvalidArgument, "exchange-uses-left-out", name = gone)
            });
        }
    }
    let gone: Vec<_> = tokens.iter().filter_map(|(name, _)| Some(skipped_for(name, reasons.remove(name)?))).collect();
    let names: HashSet<_> = gone.iter().map(|token| token.name.as_str()).collect();
    tokens.retain(|name, _| !names.contains(name));
    left_out.extend(gone);
}

pub(super) fn tidy(Imported { tokens, skipped, .. }: &mut Imported) {
    // A file with only a dark theme is a dark look.
    if tokens.base.is_empty() {
        std::mem::swap(&mut tokens.base, &mut tokens.dark);
    }
    split_schemes(tokens);
    let Modes { base, dark } = tokens;
    work_out(base, &Tokens::default());
    drop_unusable(base, &Tokens::default(), skipped);
    if !dark.is_empty() {
        work_out(dark, base);
        drop_unusable(dark, base, skipped);
        dark.retain(|name, text| base.get(name) != Some(text));
    }
    let mut listed = HashSet::new();
    skipped.retain(|token| listed.insert(token.name.clone()));
}
