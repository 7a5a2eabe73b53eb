//! Makes each token's value valid CSS of its kind, once the tokens that it refers to are known. An alias stays one if its
//! target's value will do. A line height that refers to a plain `24` cannot, and gets a value of its own.

use super::modifiers::Modifier;
use crate::{
    Tokens,
    exchange::{
        Imported, skipped,
        units::{Kind, as_css},
    },
    value,
};
use ports::{Result, bail, error, quote};
use std::collections::{HashMap, HashSet};

pub(super) struct Unfinished {
    pub name: String,
    /// Its path in the document.
    pub place: String,
    pub kind: Kind,
    pub is_guess: bool,
    pub modifier: Option<Modifier>,
}

impl Unfinished {
    fn inputs(&self, tokens: &Tokens) -> Vec<String> {
        let texts = tokens.get(&self.name).into_iter().chain(self.modifier.iter().flat_map(Modifier::arguments));
        texts.flat_map(value::variables).map(|used| used.name.to_owned()).collect()
    }

    /// Nothing if the token can stay as it is. A cycle or a missing token is reported later, as it is for any format.
    fn new_value(&self, tokens: &Tokens) -> Result<Option<String>> {
        let Some(text) = tokens.resolved(&self.name) else {
            if self.modifier.is_some() {
                bail!(InvalidArgument, "dtcg-modifier-fails");
            }
            return Ok(None);
        };
        if let Some(modifier) = &self.modifier {
            return modifier
                .apply(&text, tokens)
                .map(Some)
                .ok_or_else(|| error!(InvalidArgument, "dtcg-modifier-fails"));
        }
        match as_css(self.kind, &text) {
            Some(css) if css == text => Ok(None),
            Some(css) => Ok(Some(css)),
            None if self.is_guess => Ok(as_css(Kind::Any, &text).filter(|css| *css != text)),
            None => bail!(InvalidArgument, "dtcg-value-not-of-type", value = quote(&text, 60)),
        }
    }
}

/// Each token comes after those that it refers to, except in a cycle.
fn in_order<'a>(unfinished: &'a [Unfinished], tokens: &Tokens) -> Vec<&'a Unfinished> {
    let by_name: HashMap<_, _> = unfinished.iter().map(|token| (token.name.as_str(), token)).collect();
    let (mut order, mut started) = (Vec::new(), HashSet::new());
    let mut waiting: Vec<_> = unfinished.iter().rev().map(|token| (token, false)).collect();
    while let Some((token, is_ready)) = waiting.pop() {
        if is_ready {
            order.push(token);
        } else if started.insert(&token.name) {
            waiting.push((token, true));
            waiting
                .extend(token.inputs(tokens).iter().filter_map(|input| Some((*by_name.get(input.as_str())?, false))));
        }
    }
    order
}

/// Gives the names of the tokens that got a value of their own, each with those that it had referred to.
pub(super) fn finish(unfinished: &[Unfinished], imported: &mut Imported) -> Vec<(String, Vec<String>)> {
    let (tokens, mut left_out, mut worked_out) = (&mut imported.tokens.base, HashSet::new(), Vec::new());
    for token in in_order(unfinished, tokens) {
        let inputs = token.inputs(tokens);
        let value = match inputs.iter().find(|input| left_out.contains(input.as_str())) {
            Some(name) => Err(error!(InvalidArgument, "exchange-uses-left-out", name = name.as_str())),
            None => token.new_value(tokens),
        };
        match value {
            Ok(None) => {}
            Ok(Some(css)) => {
                tokens.set(&token.name, css);
                worked_out.push((token.name.clone(), inputs));
            }
            Err(error) => {
                left_out.insert(token.name.as_str());
                imported.skipped.push(skipped(&token.place, error.message));
            }
        }
    }
    tokens.retain(|name, _| !left_out.contains(name));
    worked_out
}
