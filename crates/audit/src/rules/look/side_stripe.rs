//! A card has no coloured stripe down one side.

use crate::{
    Group,
    Severity::Note,
    rules::{Fault, Page, Rule},
};
use ports::message;

pub(super) const RULE: Rule = Rule::of_page("side-stripe", Group::Look, check);

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let has_it = |node: &usize| {
        let style = layout.style(*node);
        let is_coloured = style.border_colour.left.is_some_and(|colour| colour.alpha > 0.5 && colour.chroma() > 0.06);
        style.border.left >= 3.0 && style.border.right <= 1.0 && is_coloured && layout.is_card(*node)
    };
    layout
        .shown()
        .filter(has_it)
        .map(|node| Note.at(node, message!("side-stripe")).blaming(node, "border-left"))
        .collect()
}
