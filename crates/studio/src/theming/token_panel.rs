//! The design's tokens, as controls.

use crate::{
    Call,
    theming::{adoption::needs_adopting, brand::is_colour, fitting::Fitting, theme::TokenSheet},
};
use history::{Cause, Version, VersionId};
use ports::{Reply, Result, bail, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use styles::{Modes, Tokens, atlas::STYLE_TOKEN, roles};
use workspace::{Change, Slug, Step};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TokenValues {
    slug: Slug,
    #[serde(default)]
    values: BTreeMap<String, String>,
    /// The values are those of the dark scheme.
    #[serde(default)]
    dark: bool,
    /// If this page has a style of its own, its tokens are meant.
    page_id: Option<String>,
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
    #[serde(flatten)]
    light: TokenValue,
    /// Present if the design has a dark scheme, and the token is a colour or differs in it.
    dark: Option<TokenValue>,
}

#[derive(Serialize, JsonSchema)]
pub struct TokenValue {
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
    /// These are the tokens of the page's own style.
    is_of_page: bool,
    /// The look is a light one with no dark scheme.
    lacks_dark: bool,
    /// The pages have colours that do not follow the tokens.
    needs_adopting: bool,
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
    let contents = design.current()?;
    let sheet = TokenSheet::shown_on(&contents, input.page_id.as_deref())?;
    let (light, dark) = (&sheet.shown.base, &sheet.shown.in_the_dark());
    let tried =
        |written: &Tokens, is_dark| if input.dark == is_dark { written.with(&input.tokens()) } else { written.clone() };
    let (tried_light, tried_dark) = (tried(light, false), tried(dark, true));
    let value = |name: &str, written: &Tokens, tried: &Tokens| {
        let pairs = roles::PAIRS.iter().filter(|(text, _)| *text == name);
        let weakest =
            pairs.filter_map(|pair| Some((pair.1, roles::contrast(tried, *pair)?))).min_by(|a, b| a.1.total_cmp(&b.1));
        let contrast =
            weakest.map(|(on, ratio)| Legibility { on, ratio: (ratio * 10.0).floor() / 10.0, passes: ratio >= 4.5 });
        TokenValue { value: written.get(name).unwrap_or_default().into(), control: control(name, written), contrast }
    };
    let has_dark = !sheet.shown.dark.is_empty();
    let row = |(name, _): (&str, &str)| {
        let light = value(name, light, &tried_light);
        let has_two = sheet.shown.dark.has(name) || has_dark && matches!(light.control, Control::Colour { .. });
        TokenRow { name: name.into(), light, dark: has_two.then(|| value(name, dark, &tried_dark)) }
    };
    Ok(Reply::value(TokenPanel {
        style_id: light.get(STYLE_TOKEN).map(|id| id.trim_matches('"').to_owned()).filter(|id| !id.is_empty()),
        tokens: light.iter().filter(|(name, _)| name.starts_with("--") && *name != STYLE_TOKEN).map(row).collect(),
        is_of_page: !sheet.is_shared(),
        // While a value is being tried, the panel is read again and again.
        needs_adopting: input.values.is_empty() && needs_adopting(call, &contents).unwrap_or_default(),
        lacks_dark: !dark.colour("--bg").is_none_or(styles::Colour::is_dark),
    }))
}

pub async fn darken(call: &Call<'_>, input: TokenValues) -> Result<Reply<Step>> {
    let design = call.design(&input.slug)?;
    let fitting = Fitting::to_change(call, &design).await?;
    let sheet = fitting.sheet(TokenSheet::shown_on(&fitting.contents, input.page_id.as_deref())?);
    let dark = sheet.dark_half();
    if dark.is_empty() {
        bail!(NothingToDo, "token-panel-dark-already");
    }
    let edit = sheet.with(&Modes { base: Tokens::default(), dark })?;
    fitting.write(Cause::DarkWorkedOut, vec![edit]).map(Reply::value)
}

/// A browser drops a value of the wrong kind without a word, so it is refused here.
fn checked(name: &str, value: &str, written: &Tokens) -> Result<String> {
    let (old, new) = (written.resolved(name).unwrap_or_default(), styles::length(value));
    let may_be_negative = ["tracking", "spacing", "offset", "margin", "shift"].iter().any(|word| name.contains(word));
    match (control(name, written), styles::length(&old), new) {
        (Control::Colour { .. }, ..) if !is_colour(value) && !value.contains("gradient(") => {
            bail!(InvalidArgument, "token-panel-takes-colour-not-one", name, value = quote(value, 60))
        }
        (_, Some((0.0.., _)), Some((..0.0, _))) if !may_be_negative => {
            bail!(InvalidArgument, "token-panel-not-negative", name, value = quote(value, 60))
        }
        // Nobody means 18 rem by 18.
        (_, Some((_, "rem" | "em")), Some((4.0.., ""))) => Ok(format!("{value}px")),
        (_, Some((_, unit)), Some((_, ""))) => Ok(format!("{value}{unit}")),
        (Control::Slider { .. }, _, None) if !value.contains('(') => {
            bail!(InvalidArgument, "token-panel-takes-number-not-one", name, value = quote(value, 60))
        }
        _ => Ok(value.into()),
    }
}

pub async fn set(call: &Call<'_>, input: TokenValues) -> Result<Reply<Step>> {
    let design = call.design(&input.slug)?;
    let gate = design.gate()?;
    let sheet = TokenSheet::shown_on(&design.current()?, input.page_id.as_deref())?;
    let written = if input.dark { sheet.shown.in_the_dark() } else { sheet.shown.base.clone() };
    let tokens: Tokens = input
        .tokens()
        .iter()
        .map(|(name, value)| Ok((name, checked(name, value, &written)?)))
        .collect::<Result<_>>()?;
    let tokens = styles::following_accent(&written, &tokens).with(&tokens);
    let mut changed = if input.dark { Modes { base: Tokens::default(), dark: tokens } } else { tokens.into() };
    changed.complete_fonts();
    let edit = sheet.with(&sheet.with_shades(changed))?;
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
