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
    let layout = page.layout;
    if layout.nodes.is_empty() || !layout.is_blank() || page.is_redirecting() {
        return vec![];
    }
    let body = layout.body();
    vec![Error.at(body, message!("blank-page")).doubted(page.missing_script())]
}
