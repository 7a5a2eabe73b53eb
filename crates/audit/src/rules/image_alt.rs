//! An image says what it shows, or that it is decoration.

use super::{Fault, Page};
use crate::Severity::{Error, Note};
use protocol::Node;

pub(super) fn check(page: &Page) -> Vec<Fault> {
    let scene = page.scene;
    let fault = |(index, node): (usize, &Node)| match (node.tag.as_str(), node.attribute("role")) {
        (_, Some("presentation" | "none")) => None,
        _ if node.is_named => None,
        ("img", _) => (!node.has("alt"))
            .then(|| Error.at(index, "It has no alt. Say what it shows, or use alt=\"\" for decoration.")),
        (_, Some("img")) => Some(Error.at(index, "It has role=\"img\" but no name. Say what it shows in aria-label.")),
        ("svg", None)
            if !scene.lineage(index).skip(1).any(|outer| {
                scene.is_control(outer)
                    || scene.nodes[outer].tag == "svg"
                    || scene.nodes[outer].attribute("role") == Some("img")
            }) =>
        {
            Some(
                Note.at(
                    index,
                    "Give it aria-hidden=\"true\" if it is decoration, or else role=\"img\" and an aria-label.",
                ),
            )
        }
        _ => None,
    };
    scene.seen().filter_map(fault).collect()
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
