//! No surface has the violet gradient of a generated page.

use crate::{
    Group,
    Severity::Note,
    rules::{Fault, Page, Rule},
};
use ports::message;
use styles::Literal;

pub(super) const RULE: Rule = Rule::of_page("violet-gradient", Group::Look, check);

/// In OKLCH, from indigo to purple.
const HUES: std::ops::Range<f32> = 272.0..325.0;

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_violet = |literal: &Literal| matches!(literal, Literal::Colour(colour) if colour.alpha > 0.5 && colour.chroma() > 0.11 && HUES.contains(&colour.hue()));
    let has_it = |node: &usize| {
        let image = &layout.look(*node).background_image;
        layout.rect(*node).w > 64.0 && image.contains("gradient") && styles::literals(image).iter().any(is_violet)
    };
    layout
        .shown()
        .filter(has_it)
        .map(|node| Note.at(node, message!("violet-gradient")).blaming(node, "background-image"))
        .collect()
}
