//! The page shows something.

use crate::{
    Group,
    Severity::Error,
    rules::{Fault, Page, Rule},
};
use ports::message;

pub(super) const RULE: Rule = Rule::of_page("blank-page", Group::Layout, check);

fn check(page: &Page) -> Vec<Fault> {
    let body = (0..page.layout.nodes.len()).take(2).next_back().filter(|_| page.layout.is_blank());
    body.map(|body| Error.at(body, message!("blank-page"))).into_iter().collect()
}
