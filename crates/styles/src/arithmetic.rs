//! Works out values that design tools and Sass leave as sums, such as `8px * 2` and `rgba(#000, 0.5)`.

use crate::{Colour, value};

const MAX_DEPTH: u32 = 32;
const ROUNDINGS: [&str; 4] = ["roundTo(", "round(", "floor(", "ceil("];

/// A number and its unit, which may be empty.
type Amount<'a> = (f64, &'a str);

struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn takes(&mut self, sign: &str) -> bool {
        self.0.trim_start().strip_prefix(sign).inspect(|rest| self.0 = rest).is_some()
    }

    fn sign_of_sum(&mut self) -> Option<f64> {
        // In `0 -1px` the sign belongs to a second value.
        let minus = if self.0.starts_with('-') { "-" } else { "- " };
        [("+", 1.0), (minus, -1.0)].into_iter().find(|(sign, _)| self.takes(sign)).map(|(_, factor)| factor)
    }

    fn sum(&mut self, depth: u32) -> Option<Amount<'a>> {
        let (mut total, mut unit) = self.product(depth)?;
        while let Some(sign) = self.sign_of_sum() {
            let (number, other) = self.product(depth)?;
            unit = if unit.is_empty() { other } else { (other.is_empty() || other == unit).then_some(unit)? };
            total += sign * number;
        }
        Some((total, unit))
    }

    fn product(&mut self, depth: u32) -> Option<Amount<'a>> {
        let (mut total, mut unit) = self.power(depth)?;
        while let Some(sign) = ["*", "/"].into_iter().find(|sign| self.takes(sign)) {
            let (number, other) = self.power(depth)?;
            unit = if unit.is_empty() { other } else { unit };
            total = if sign == "*" { total * number } else { total / number };
        }
        Some((total, unit))
    }

    fn power(&mut self, depth: u32) -> Option<Amount<'a>> {
        let (base, unit) = self.factor(depth)?;
        if depth < MAX_DEPTH && self.takes("^") {
            return Some((base.powf(self.power(depth + 1)?.0), unit));
        }
        Some((base, unit))
    }

    /// After its opening bracket. CSS has a `round` of its own, with two arguments, which is left to the browser.
    fn rounded(&mut self, function: &str, depth: u32) -> Option<Amount<'a>> {
        let (number, unit) = self.sum(depth)?;
        let places = if function == "roundTo(" && self.takes(",") { self.sum(depth)?.0 } else { 0.0 };
        let number = match function {
            "floor(" => number.floor(),
            "ceil(" => number.ceil(),
            _ => (number * 10f64.powf(places)).round() / 10f64.powf(places),
        };
        self.takes(")").then_some((number, unit))
    }

    fn factor(&mut self, depth: u32) -> Option<Amount<'a>> {
        if let Some(function) = ROUNDINGS.into_iter().find(|function| depth < MAX_DEPTH && self.takes(function)) {
            return self.rounded(function, depth + 1);
        }
        if depth < MAX_DEPTH && self.takes("-(") {
            return self.sum(depth + 1).filter(|_| self.takes(")")).map(|(number, unit)| (-number, unit));
        }
        if depth < MAX_DEPTH && (self.takes("(") || self.takes("calc(")) {
            return self.sum(depth + 1).filter(|_| self.takes(")"));
        }
        let text = self.0.trim_start();
        let is_end = |(at, letter): &(usize, char)| {
            !(letter.is_ascii_alphanumeric() || ".%".contains(*letter) || (*at == 0 && *letter == '-'))
        };
        let (amount, rest) = text.split_at(text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at));
        self.0 = rest;
        // The `e` of `1e-3` is no unit.
        value::length(amount).filter(|(_, unit)| *unit != "e")
    }
}

pub fn evaluate(text: &str) -> Option<Amount<'_>> {
    let mut reader = Reader(text);
    let (number, unit) = reader.sum(0).filter(|(number, _)| reader.0.trim().is_empty() && number.is_finite())?;
    Some(((number * 1e4).round() / 1e4, unit))
}

/// Whether it does sums outside any function, which CSS cannot.
pub(crate) fn is_sum(text: &str) -> bool {
    let items = value::items(text);
    let is_operator = |part: &&str| ["*", "+", "-"].contains(part) || part.starts_with('(');
    let is_division = matches!(&items[..], [parts] if parts.len() == 3 && parts[1] == "/");
    is_division || items.iter().flatten().any(is_operator)
}

pub(crate) fn share(text: &str) -> Option<f32> {
    evaluate(text).map(|(number, unit)| (if unit == "%" { number / 100.0 } else { number } as f32).clamp(0.0, 1.0))
}

/// Any CSS colour, a mix in sRGB, or one of the colour functions of Sass and design tools.
pub(crate) fn colour(text: &str) -> Option<Colour> {
    fn read(text: &str, depth: u32) -> Option<Colour> {
        if let Some(colour) = Colour::parse(text) {
            return Some(colour);
        }
        let (function, inside) = text.trim().strip_suffix(')')?.split_once('(').filter(|_| depth < 4)?;
        let (items, inner) = (value::items(inside), |text: &str| read(text, depth + 1));
        let parts: Vec<_> = items.iter().map(Vec::as_slice).collect();
        match (function, &parts[..]) {
            ("rgba" | "rgb", [[base], [alpha]]) => Some(inner(base)?.solid().faded(share(alpha)?)),
            ("mix", [[one], [other], [part]]) | ("color-mix", [["in", "srgb"], [one, part], [other]]) => {
                Some(inner(one)?.faded(share(part)?).over(inner(other)?))
            }
            ("tint-color", [[base], [part]]) => Some(Colour::WHITE.faded(share(part)?).over(inner(base)?)),
            ("shade-color", [[base], [part]]) => Some(Colour::BLACK.faded(share(part)?).over(inner(base)?)),
            _ if inside.contains("calc(") => {
                let plain =
                    |part: &&str| evaluate(part).map_or(part.to_string(), |(number, unit)| format!("{number}{unit}"));
                let items: Vec<_> =
                    items.iter().map(|item| item.iter().map(plain).collect::<Vec<_>>().join(" ")).collect();
                Colour::parse(&format!("{function}({})", items.join(", ")))
            }
            _ => None,
        }
    }
    read(text, 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_are_worked_out_and_lists_are_not_sums() {
        for (text, expected) in [
            ("8px*2", Some((16.0, "px"))),
            ("(4 + 4px) * 1.5 - 2", Some((10.0, "px"))),
            ("calc(0.5rem * 1)", Some((0.5, "rem"))),
            ("1rem + 2px", None),
            ("0 -1px", None),
            ("1 / 0", None),
        ] {
            assert_eq!(evaluate(text), expected, "{text}");
        }
        assert_eq!(["var(--a)*2", "0 -1px 2px red", "calc(1px * 2)"].map(is_sum), [true, false, false]);
        assert_eq!(colour("rgba(#000, 0.5)").map(Colour::hex).as_deref(), Some("#00000080"));
        assert_eq!(colour("mix(#fff, #000, 20%)").map(Colour::hex).as_deref(), Some("#333333"));
    }
}
