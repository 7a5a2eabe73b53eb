//! The page shows something.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Error, view::Page};
use ports::message;

declare_rule! {
    id: "blank-page",
    group: Layout,
    severity: Error,
    title: message!("blank-page-title"),
    explanation: message!("blank-page-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "blank-page.html",
    check: check,
}

fn check(page: &Page) -> Vec<Fault> {
    let body = (0..page.layout.nodes.len()).take(2).next_back().filter(|_| page.layout.is_blank());
    body.map(|body| Error.at(body, message!("blank-page"))).into_iter().collect()
}
