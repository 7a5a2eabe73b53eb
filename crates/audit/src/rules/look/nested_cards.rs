//! A framed card does not lie in another.

use crate::{
    Group,
    Severity::Note,
    rules::{Fault, Page, Rule},
};
use ports::message;

pub(super) const RULE: Rule = Rule::of_page("nested-cards", Group::Look, check);

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_framed = |node: usize| {
        let has_frame = layout.style(node).drawn_borders() == [true; 4] || layout.look(node).shadow != "none";
        has_frame
            && layout.is_card(node)
            && !layout.is_control(node)
            && !layout.is_detached(node)
            && layout.rect(node).h < layout.viewport.h
    };
    let is_nested = |node: &usize| is_framed(*node) && layout.lineage(*node).skip(1).any(is_framed);
    layout.shown().filter(is_nested).map(|node| Note.at(node, message!("nested-cards"))).collect()
}
