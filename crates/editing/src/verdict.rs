//! Decides whether a trial gave what was asked for.

use crate::Styles;
use ports::{Result, bail, excerpt, quote};
use protocol::{Tried, TriedValue};

const NEED_FLEX_OR_GRID: &[&str] =
    &["gap", "row-gap", "column-gap", "justify-content", "flex-direction", "flex-wrap", "align-items"];
const SIZED_WHEN_INLINE: &[&str] = &["img", "svg", "video", "canvas", "iframe", "input", "select", "textarea"];
/// A browser rounds a border to whole pixels.
const ROUNDING: f64 = 0.75;

/// What a class or a shorthand often sets besides the property that it is known for. The first two are read in this order.
const COMPANIONS: &str = "font-size line-height letter-spacing font-weight font-style font-family color background-color \
    background-image border-top-width border-left-width border-top-color border-top-style opacity";
/// Lines that are closer than this many times their letters' size touch.
const MIN_LINE_HEIGHT: f64 = 1.1;
const RATIO_ROUNDING: f64 = 0.02;

/// What a trial has to read too.
pub fn companions() -> impl Iterator<Item = &'static str> {
    COMPANIONS.split(' ')
}

/// A property that has changed though nothing asked for that, or a line height that the new size has outgrown.
fn lost_companion(styles: &Styles, tried: &Tried) -> Option<&'static str> {
    let is_lost = |value: &TriedValue| value.after != value.before && value.wanted.as_ref() != Some(&value.after);
    if let Some((property, _)) = companions().zip(&tried.companions).find(|(_, value)| is_lost(value)) {
        return Some(property);
    }
    let [size, lines, ..] = &tried.companions[..] else { return None };
    let before = pixels(&lines.before)? / pixels(&size.before)?;
    let after = pixels(&lines.after)? / pixels(&size.after)?;
    let is_asked_for = styles.0.iter().any(|(name, _)| layout::sets(name, "line-height"));
    (!is_asked_for && after < before.min(MIN_LINE_HEIGHT) - RATIO_ROUNDING).then_some("line-height")
}

fn pixels(value: &str) -> Option<f64> {
    styles::length(value).filter(|(_, unit)| *unit == "px").map(|(number, _)| number)
}

/// An error says why no edit could give it. `Ok(Some(property))` names what this edit failed to change, or to keep.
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
    let missed = values().find(|(_, tried)| tried.wanted.as_ref() != Some(&tried.after));
    Ok(missed.map(|((property, _), _)| property.as_str()).or_else(|| lost_companion(styles, tried)))
}
