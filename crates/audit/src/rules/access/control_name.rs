//! A control has a name that a screen reader can say.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Error, view::Page};
use ports::message;

declare_rule! {
    id: "control-name",
    group: Access,
    severity: Error,
    title: message!("control-name-title"),
    explanation: message!("control-name-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "control-name.html",
    check: check,
}

fn check(page: &Page) -> Vec<Fault> {
    let unnamed = page.layout.seen().filter(|(index, node)| page.layout.is_control(*index) && !node.is_named);
    let message = |tag: &str| match tag {
        "input" | "select" | "textarea" => message!("control-name-field-no-give"),
        _ => message!("control-name-no-give-text"),
    };
    unnamed.map(|(index, node)| Error.at(index, message(&node.tag))).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn passes() {
        page([tag("button").saying("Close"), tag("a")]).passes();
    }

    #[test]
    fn fails() {
        page([tag("input")]).fails("control-name", "Give it a <label>");
    }
}
