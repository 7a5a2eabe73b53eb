//! Letters are not filled with a gradient.

use crate::{
    Group,
    Severity::Note,
    rules::{Fault, Page, Rule},
};
use ports::message;

pub(super) const RULE: Rule = Rule::of_page("gradient-text", Group::Look, check);

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let has_it = |node: &usize| {
        layout.look(*node).background_clip.contains("text") && layout.look(*node).background_image.contains("gradient")
    };
    layout
        .shown()
        .filter(has_it)
        .map(|node| Note.at(node, message!("gradient-text")).blaming(node, "background-image"))
        .collect()
}
