//! An image says what it shows, or that it is decoration.

use crate::{
    fault::Fault,
    rule::declare_rule,
    severity::Severity::{Error, Note},
    view::Page,
};
use ports::message;
use protocol::{Node, NodeId};

declare_rule! {
    id: "image-alt",
    group: Access,
    severity: Error,
    title: message!("image-alt-title"),
    explanation: message!("image-alt-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "image-alt.html",
    check: check,
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let fault = |(index, node): (NodeId, &Node)| match (node.tag.as_str(), node.attribute("role")) {
        (_, Some("presentation" | "none")) => None,
        _ if node.is_named => None,
        ("img", _) => (!node.has("alt")).then(|| Error.at(index, message!("image-alt-no-say"))),
        (_, Some("img")) => Some(Error.at(index, message!("image-alt-role-img-but-no"))),
        ("svg", None)
            if !layout.lineage(index).skip(1).any(|outer| {
                layout.is_control(outer)
                    || layout.nodes[outer].tag == "svg"
                    || layout.nodes[outer].attribute("role") == Some("img")
            }) =>
        {
            Some(Note.at(index, message!("image-alt-give-aria-hidden-true")))
        }
        _ => None,
    };
    layout.seen().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn passes() {
        page([
            tag("img").with("alt", ""),
            tag("svg").with("aria-hidden", "true"),
            tag("button").saying("Add").child(tag("svg")),
        ])
        .passes();
    }

    #[test]
    fn fails() {
        page([tag("img")]).fails("image-alt", "It has no alt");
        page([tag("svg").with("role", "img")]).fails("image-alt", "but no name");
    }
}
