//! Tokens Studio's colour modifiers, which lighten, darken, mix or fade a token's value.

use super::to_css::Reader;
use crate::{Colour, Tokens, arithmetic};
use color::{AlphaColor, ColorSpaceTag, DynamicColor, HueDirection, Oklab, Oklch, Srgb};
use ports::{Result, bail};
use serde_json::Value;

/// CSS's limit for a difference that can be seen, in OKLab.
const JUST_VISIBLE: f32 = 0.02;
const GREY_IN_LCH: f32 = 0.02;
const CHROMA_PRECISION: f32 = 0.0001;

enum Change {
    Lighten,
    Darken,
    Alpha,
    /// With this colour, as CSS.
    Mix(String),
}

pub(super) struct Modifier {
    change: Change,
    space: ColorSpaceTag,
    /// As CSS. It may refer to tokens.
    amount: String,
}

pub(super) fn of<'a>(token: &'a Value, reader: &Reader<'a>) -> Result<Option<Modifier>> {
    let modify = reader.followed(&token["$extensions"]["studio.tokens"]["modify"]);
    if modify.is_null() || modify.as_object().is_some_and(|fields| fields.is_empty()) {
        return Ok(None);
    }
    let change = match (modify["type"].as_str(), reader.plain_css(&modify["color"])) {
        (Some("lighten"), _) => Change::Lighten,
        (Some("darken"), _) => Change::Darken,
        (Some("alpha"), _) => Change::Alpha,
        (Some("mix"), other) => Change::Mix(other?.unwrap_or_default()),
        _ => bail!(InvalidArgument, "dtcg-modifier-fails"),
    };
    let space = match modify["space"].as_str() {
        Some("srgb") | None => ColorSpaceTag::Srgb,
        Some("lch") => ColorSpaceTag::Lch,
        Some("hsl") => ColorSpaceTag::Hsl,
        Some("p3") => ColorSpaceTag::DisplayP3,
        Some(_) => bail!(InvalidArgument, "dtcg-modifier-fails"),
    };
    Ok(Some(Modifier { change, space, amount: reader.plain_css(&modify["value"])?.unwrap_or_default() }))
}

/// A value that is written back has been modified already.
pub(super) fn remove(token: &mut Value) {
    if let Some(extension) = token.pointer_mut("/$extensions/studio.tokens").and_then(Value::as_object_mut) {
        extension.shift_remove("modify");
    }
}

fn parsed(text: &str) -> Option<DynamicColor> {
    color::parse_color(text).ok().or_else(|| color::parse_color(&arithmetic::colour(text)?.hex()).ok())
}

/// As CSS Color 4 maps a colour into sRGB: it loses chroma until clipping it makes no visible difference.
fn in_srgb(colour: DynamicColor) -> Colour {
    let [lightness, chroma, hue, alpha] = colour.to_alpha_color::<Oklch>().components;
    let clipped_at = |chroma: f32| {
        let wanted = AlphaColor::<Oklch>::new([lightness, chroma, hue, 1.0]);
        let clipped = AlphaColor::<Srgb>::new(wanted.convert::<Srgb>().components.map(|part| part.clamp(0.0, 1.0)));
        (clipped, clipped.convert::<Oklab>().premultiply().difference(wanted.convert::<Oklab>().premultiply()))
    };
    if clipped_at(chroma).1 < JUST_VISIBLE {
        return Colour::clipped(colour.to_alpha_color());
    }
    let (mut low, mut high) = (0.0, chroma.min(1.0));
    while high - low > CHROMA_PRECISION {
        let middle = (low + high) / 2.0;
        if clipped_at(middle).1 < JUST_VISIBLE { low = middle } else { high = middle }
    }
    Colour::clipped(clipped_at(low).0.with_alpha(alpha))
}

fn mixed(one: DynamicColor, other: DynamicColor, space: ColorSpaceTag, share: f32) -> DynamicColor {
    let (mut one, mut other) = (one.convert(space), other.convert(space));
    // A grey has no hue, but rounding gives it one.
    if space == ColorSpaceTag::Lch && one.components[1] < GREY_IN_LCH {
        one.components[2] = other.components[2];
    } else if space == ColorSpaceTag::Lch && other.components[1] < GREY_IN_LCH {
        other.components[2] = one.components[2];
    }
    one.interpolate_unpremultiplied(other, space, HueDirection::Shorter).eval(share)
}

impl Modifier {
    pub fn arguments(&self) -> Vec<&str> {
        match &self.change {
            Change::Mix(other) => vec![&self.amount, other],
            _ => vec![&self.amount],
        }
    }

    /// Nothing if `base` is no plain colour, or the amount is no number.
    pub fn apply(&self, base: &str, tokens: &Tokens) -> Option<String> {
        let (base, amount) = (parsed(base)?, arithmetic::share(&tokens.filled(&self.amount)?)?);
        // Each moves a part of the way to white or to black.
        let towards = |end: f32| {
            let moved = move |part: f32, whole: f32| part + (end * whole - part) * amount;
            base.map_in(self.space, |first, second, third, alpha| match self.space {
                ColorSpaceTag::Lch => [moved(first, 100.0), second * (1.0 - amount), third, alpha],
                ColorSpaceTag::Hsl => [first, second, moved(third, 100.0), alpha],
                _ => [moved(first, 1.0), moved(second, 1.0), moved(third, 1.0), alpha],
            })
        };
        let result = match &self.change {
            Change::Lighten => towards(1.0),
            Change::Darken => towards(0.0),
            Change::Alpha => base.with_alpha(amount),
            Change::Mix(other) => mixed(base, parsed(&tokens.filled(other)?)?, self.space, amount),
        };
        Some(in_srgb(result).hex())
    }
}
