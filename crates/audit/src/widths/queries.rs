//! The widths at which a page's media and container queries change their answers.

use std::collections::BTreeSet;

/// A query's `em` is that of the browser's own font.
const PIXELS_PER_EM: f64 = 16.0;

/// Each is the first width on the wider side of a query's limit.
#[derive(Debug, Default, PartialEq)]
pub struct QueryLimits(BTreeSet<u32>);

fn pixels(length: &str) -> Option<f64> {
    let length = length.trim().trim_start_matches("calc(").trim_end_matches(')');
    let unit = length.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    let number: f64 = length[..length.len() - unit.len()].parse().ok()?;
    match unit {
        "px" => Some(number),
        "em" | "rem" => Some(number * PIXELS_PER_EM),
        _ => None,
    }
}

/// `is_on_wider_side` says to which side a width belongs that equals the limit.
fn first_wider(limit: f64, is_on_wider_side: bool) -> u32 {
    if is_on_wider_side { limit.ceil() as u32 } else { limit.floor() as u32 + 1 }
}

fn is_width(name: &str) -> bool {
    matches!(name, "width" | "device-width" | "inline-size")
}

/// Of one test, such as `min-width: 40em` or `400px <= width < 700px`, as the browser writes it.
fn limits_of(test: &str) -> Vec<u32> {
    if let Some((name, length)) = test.split_once(':') {
        let Some(limit) = pixels(length) else { return vec![] };
        return match name.trim().split_once('-') {
            Some(("min", name)) if is_width(name) => vec![first_wider(limit, true)],
            Some(("max", name)) if is_width(name) => vec![first_wider(limit, false)],
            _ if is_width(name.trim()) => vec![first_wider(limit, true), first_wider(limit, false)],
            _ => vec![],
        };
    }
    let words: Vec<_> = test.split_whitespace().collect();
    let limit = |comparison: &[&str]| match *comparison {
        [name, sign, length] if is_width(name) => Some(first_wider(pixels(length)?, matches!(sign, ">=" | "<"))),
        [length, sign, name] if is_width(name) => Some(first_wider(pixels(length)?, matches!(sign, "<=" | ">"))),
        _ => None,
    };
    words.windows(3).filter_map(limit).collect()
}

impl QueryLimits {
    pub fn of(conditions: &[String]) -> Self {
        let without_calc: Vec<_> = conditions.iter().map(|condition| condition.replace("calc(", "")).collect();
        Self(without_calc.iter().flat_map(|condition| condition.split(['(', ')'])).flat_map(limits_of).collect())
    }

    /// Those that have a width of the range on each side, from narrow to wide.
    pub fn inside(&self, [from, to]: [u32; 2]) -> Vec<u32> {
        self.0.iter().copied().filter(|limit| *limit > from && *limit <= to).collect()
    }

    /// For each container, how many of the limits its width has reached. Equal lists mean equal answers.
    pub fn reached_by(&self, container_widths: &[f64]) -> Vec<usize> {
        container_widths.iter().map(|width| self.0.range(..=*width as u32).count()).collect()
    }
}

#[test]
fn a_limit_is_the_first_width_on_its_wider_side() {
    for (condition, expected) in [
        ("(min-width: 768px)", vec![768]),
        ("screen and (max-width: 600px)", vec![601]),
        ("(max-width: 767.98px)", vec![768]),
        ("(min-width: 40em) and (max-width: 63.9375rem)", vec![640, 1024]),
        ("(width >= 48rem)", vec![768]),
        ("not all and (width < 500px)", vec![500]),
        ("(400px < width <= 700px)", vec![401, 701]),
        ("(700px >= width)", vec![701]),
        ("(width: 980px)", vec![980, 981]),
        ("(min-width: calc(640px))", vec![640]),
        ("card (inline-size > 30em)", vec![481]),
        ("(max-height: 500px), print, (min-resolution: 2dppx), (min-width: 50vw), (min-width: 5000px)", vec![]),
    ] {
        assert_eq!(QueryLimits::of(&[condition.into()]).inside([320, 1920]), expected, "{condition}");
    }
}
