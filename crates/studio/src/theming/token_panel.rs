//! The design's tokens, as controls.

use crate::{
    Call,
    theming::{
        brand::is_colour,
        theme::{read_token_sheet, restyled},
    },
};
use history::{Cause, Version, VersionId};
use ports::{Reply, Result, bail, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use styles::{Modes, Tokens, atlas::STYLE_TOKEN, roles};
use workspace::{Change, Slug, Step};

#[derive(Deserialize, JsonSchema)]
pub struct TokenValues {
    slug: Slug,
    #[serde(default)]
    values: BTreeMap<String, String>,
    /// The version that the same control made a moment ago. The two become one.
    continues: Option<VersionId>,
}

impl TokenValues {
    fn tokens(&self) -> Tokens {
        self.values.iter().map(|(name, value)| (name, value.trim())).collect()
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Control {
    /// A picker knows no alpha, so `alpha` is put after its six digits.
    Colour {
        hex: String,
        alpha: String,
    },
    Slider {
        number: f64,
        unit: String,
        min: f64,
        max: f64,
        step: f64,
    },
    Text,
}

#[derive(Serialize, JsonSchema)]
pub struct TokenRow {
    name: String,
    value: String,
    control: Control,
    contrast: Option<Legibility>,
}

/// Against the ground on which it is weakest.
#[derive(Serialize, JsonSchema)]
pub struct Legibility {
    on: &'static str,
    ratio: f64,
    passes: bool,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TokenPanel {
    style_id: Option<String>,
    tokens: Vec<TokenRow>,
}

fn control(name: &str, tokens: &Tokens) -> Control {
    if let Some(colour) = tokens.colour(name) {
        let mut hex = colour.hex();
        return Control::Colour { alpha: hex.split_off(7), hex };
    }
    let text = tokens.resolved(name).unwrap_or_default();
    let Some((number, unit)) = styles::length(&text) else { return Control::Text };
    let (min, max, step) = match unit {
        "px" if name.contains("width") => (0.0, 8.0, 1.0),
        "px" => (0.0, 48.0, 1.0),
        "rem" => (0.0, 3.0, 0.0625),
        "em" => (-0.1, 0.2, 0.005),
        "" if name.contains("weight") => (100.0, 900.0, 100.0),
        "" => (1.0, 2.0, 0.01),
        _ => return Control::Text,
    };
    if (min..=max).contains(&number) {
        Control::Slider { number, unit: unit.into(), min, max, step }
    } else {
        Control::Text
    }
}

/// `values` are being tried, and are judged as if they were written.
pub async fn read(call: &Call<'_>, input: TokenValues) -> Result<Reply<TokenPanel>> {
    let design = call.design(&input.slug)?;
    let written = Modes::read(&read_token_sheet(&design.current()?)?.1).base;
    let tried = written.with(&input.tokens());
    let row = |(name, value): (&str, &str)| {
        let pairs = roles::PAIRS.iter().filter(|(text, _)| *text == name);
        let weakest =
            pairs.filter_map(|pair| Some((pair.1, roles::contrast(&tried, *pair)?))).min_by(|a, b| a.1.total_cmp(&b.1));
        let contrast =
            weakest.map(|(on, ratio)| Legibility { on, ratio: (ratio * 10.0).floor() / 10.0, passes: ratio >= 4.5 });
        TokenRow { name: name.into(), value: value.into(), control: control(name, &written), contrast }
    };
    let tokens = written.iter().filter(|(name, _)| name.starts_with("--") && *name != STYLE_TOKEN).map(row).collect();
    Ok(Reply::value(TokenPanel { style_id: written.get(STYLE_TOKEN).map(|id| id.trim_matches('"').into()), tokens }))
}

pub async fn set(call: &Call<'_>, input: TokenValues) -> Result<Reply<Step>> {
    let design = call.design(&input.slug)?;
    let gate = design.gate()?;
    let (file, css) = read_token_sheet(&design.current()?)?;
    let (written, mut tokens) = (Modes::read(&css).base, Tokens::default());
    for (name, value) in input.tokens().iter() {
        // A browser drops a value of the wrong kind without a word.
        match (control(name, &written), styles::length(value)) {
            (Control::Colour { .. }, _) if !is_colour(value) && !value.contains("gradient(") => {
                bail!(InvalidArgument, "token-panel-takes-colour-not-one", name, value = quote(value, 60))
            }
            (Control::Slider { unit, .. }, Some((_, ""))) => tokens.set(name, format!("{value}{unit}")),
            (Control::Slider { .. }, None) if !value.contains('(') => {
                bail!(InvalidArgument, "token-panel-takes-number-not-one", name, value = quote(value, 60))
            }
            _ => tokens.set(name, value),
        }
    }
    let edit = restyled(&file, &css, &tokens.into())?;
    let cause = Cause::Tokens { names: input.values.keys().cloned().collect() };
    let mut step = gate.commit(Change { cause: cause.clone(), edits: vec![edit] })?;
    if let Some(last) = input.continues {
        let is_continued =
            |earlier: &Version, later: &Version| earlier.id == last && earlier.cause == cause && later.id == step.after;
        // The change is made. Left unjoined, it is only one more version.
        if let Ok(index) = gate.locked.join(|earlier, later| is_continued(earlier, later).then(|| cause.clone())) {
            step.before = index.find(&step.after)?.parent.clone().unwrap_or(step.before);
        }
    }
    Ok(Reply::value(step))
}
