//! Decides whether a trial gave what was asked for.

use crate::Styles;
use ports::{Result, bail, excerpt, quote};
use protocol::{Tried, TriedValue};

const NEED_FLEX_OR_GRID: &[&str] =
    &["gap", "row-gap", "column-gap", "justify-content", "flex-direction", "flex-wrap", "align-items"];
const SIZED_WHEN_INLINE: &[&str] = &["img", "svg", "video", "canvas", "iframe", "input", "select", "textarea"];
/// A browser rounds a border to whole pixels.
const ROUNDING: f64 = 0.75;

fn pixels(value: &str) -> Option<f64> {
    styles::length(value).filter(|(_, unit)| *unit == "px").map(|(number, _)| number)
}

/// An error says why no edit could give it. `Ok(Some(property))` names what this edit failed to change.
pub fn judge<'a>(styles: &'a Styles, tag: &str, tried: &Tried) -> Result<Option<&'a str>> {
    let display = excerpt(&tried.display, 30);
    let missing = TriedValue::default();
    let values = || styles.0.iter().zip(tried.values.iter().chain(std::iter::repeat(&missing)));
    for ((property, value), TriedValue { wanted, .. }) in values() {
        let Some(wanted) = wanted else {
            bail!(InvalidArgument, "editing-value-refused", property, value = quote(value, 80))
        };
        let is_idle = match property.as_str() {
            "width" | "height" => display == "inline" && !SIZED_WHEN_INLINE.contains(&tag),
            name => NEED_FLEX_OR_GRID.contains(&name) && !display.contains("flex") && !display.contains("grid"),
        };
        if is_idle {
            bail!(InvalidArgument, "editing-does-not-apply", property, display);
        }
        if pixels(value).zip(pixels(wanted)).is_some_and(|(asked, got)| (asked - got).abs() > ROUNDING) {
            bail!(InvalidArgument, "editing-held-back", property, value, got = wanted);
        }
    }
    // Naming a token in place of its value is a change, though nothing looks different.
    if values().all(|((_, value), tried)| tried.wanted.as_ref() == Some(&tried.before) && !value.contains("var(")) {
        bail!(NothingToDo, "editing-no-effect");
    }
    Ok(values()
        .find(|(_, tried)| tried.wanted.as_ref() != Some(&tried.after))
        .map(|((property, _), _)| property.as_str()))
}
