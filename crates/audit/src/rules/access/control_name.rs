//! A control has a name that a screen reader can say.

use crate::{
    Group,
    Severity::Error,
    rules::{Fault, Page, Rule},
};
use ports::message;

pub(super) const RULE: Rule = Rule::of_page("control-name", Group::Access, check);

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
