//! What acts, or looks as if it does, can be reached by keyboard.

use crate::{
    fault::Fault,
    rule::declare_rule,
    severity::Severity::{Error, Warning},
    view::Page,
};
use ports::message;
use protocol::{Node, NodeId};

declare_rule! {
    id: "fake-control",
    group: Access,
    severity: Error,
    title: message!("fake-control-title"),
    explanation: message!("fake-control-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "fake-control.html",
    check: check,
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_real = |node: NodeId| {
        let element = &layout.nodes[node];
        layout.is_native_control(node) || element.tag == "label" || (layout.is_control(node) && element.has("tabindex"))
    };
    let has_hand = |node: NodeId| layout.style(node).has_pointer_cursor;
    let fault = |(node, element): (NodeId, &Node)| {
        // An empty layer that closes a drawer is a shortcut, not the only way.
        let is_scrim = element.rect.area() > layout.viewport.area() / 2.0;
        let (severity, sign) = if element.has("onclick") && !is_scrim {
            (Error, message!("fake-control-click-handler"))
        } else if layout.is_control(node) {
            (Error, message!("fake-control-role"))
        } else if has_hand(node) && !element.parent.is_some_and(has_hand) && !is_scrim {
            (Warning, message!("fake-control-shows-hand-cursor"))
        } else {
            return None;
        };
        // A card or a row that holds a real link is only a larger target for it.
        (!layout.lineage(node).chain(layout.subtree(node)).any(is_real))
            .then(|| severity.at(node, message!("fake-control-but-keyboard-cannot-reach", sign)))
    };
    layout.seen().filter_map(fault).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn passes() {
        page([tag("div").with("role", "button").with("tabindex", "0").saying("Go")]).passes();
        page([tag("div").styled("cursor: pointer").child(tag("a").with("href", "#").saying("Open"))]).passes();
    }

    #[test]
    fn fails() {
        page([tag("div").with("onclick", "").saying("Save")]).fails("fake-control", "It has a click handler");
        page([tag("a").styled("cursor: pointer").child(text("More", "cursor: pointer"))])
            .fails("fake-control", "a \"More\": It shows the hand");
    }
}
