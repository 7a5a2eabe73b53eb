//! The design's style sheet. Elements that look alike share a class.

use std::fmt::Write;

/// Lengths that differ by so many pixels are one length, measured twice.
const SAME_LENGTH: f32 = 1.0;
/// The classes of `templates/base.css`.
const BASE_CLASSES: &[&str] = &["row", "column", "line", "icon", "switch"];

#[derive(Clone, Default)]
pub(crate) struct Style(Vec<(&'static str, String)>);

impl Style {
    pub fn set(&mut self, property: &'static str, value: impl Into<String>) {
        self.0.retain(|(known, _)| *known != property);
        self.0.push((property, value.into()));
    }

    pub fn has(&self, property: &str) -> bool {
        self.0.iter().any(|(known, _)| *known == property)
    }

    fn is_like(&self, other: &Self) -> bool {
        let pixels = |word: &str| if word == "0" { Some(0.0) } else { word.strip_suffix("px")?.parse::<f32>().ok() };
        let is_near = |(one, other): (&str, &str)| {
            one == other
                || pixels(one).zip(pixels(other)).is_some_and(|(one, other)| (one - other).abs() <= SAME_LENGTH)
        };
        let is_like = |((property, one), (other_property, other)): (&(&str, String), &(&str, String))| {
            let is_as_long = one.split(' ').count() == other.split(' ').count();
            let is_close = *property != "font-size" && is_as_long && one.split(' ').zip(other.split(' ')).all(is_near);
            property == other_property && (one == other || is_close)
        };
        self.0.len() == other.0.len() && self.0.iter().zip(&other.0).all(is_like)
    }
}

struct Rule {
    name: String,
    class: String,
    style: Style,
}

#[derive(Default)]
pub(crate) struct Sheet {
    rules: Vec<Rule>,
}

impl Sheet {
    /// `name`, with a number if another style has that name. Nothing for an empty style.
    pub fn class_for(&mut self, name: &str, style: Style) -> Option<String> {
        if style.0.is_empty() {
            return None;
        }
        let namesakes = || self.rules.iter().filter(|rule| rule.name == name);
        if let Some(rule) = namesakes().find(|rule| rule.style.is_like(&style)) {
            return Some(rule.class.clone());
        }
        let class = match namesakes().count() + usize::from(BASE_CLASSES.contains(&name)) {
            0 => name.to_owned(),
            earlier => format!("{name}-{}", earlier + 1),
        };
        self.rules.push(Rule { name: name.into(), class: class.clone(), style });
        Some(class)
    }

    pub fn css(&self) -> String {
        let mut css = include_str!("templates/base.css").to_owned();
        for Rule { class, style, .. } in &self.rules {
            let _ = writeln!(css, "\n.{class} {{");
            for (property, value) in &style.0 {
                let _ = writeln!(css, "  {property}: {value};");
            }
            css += "}\n";
        }
        css
    }
}
