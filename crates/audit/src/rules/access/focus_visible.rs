//! A control shows when it has the keyboard's focus.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Error, view::Page};
use layout::Layout;
use ports::message;
use protocol::NodeId;
use std::collections::HashSet;

declare_rule! {
    id: "focus-visible",
    group: Access,
    severity: Error,
    title: message!("focus-visible-title"),
    explanation: message!("focus-visible-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "focus-visible.html",
    check: check,
}

/// Controls of one pattern, in one kind of parent, are styled alike, so one is tried for all.
fn pattern(layout: &Layout, node: NodeId) -> (String, usize, Option<String>, Option<String>) {
    let element = &layout.nodes[node];
    (
        layout.kind(node),
        element.look,
        element.attribute("id").map(str::to_owned),
        element.parent.map(|parent| layout.kind(parent)),
    )
}

fn focusable<'a>(layout: &'a Layout) -> impl Iterator<Item = NodeId> + 'a {
    let is_focusable = |node: NodeId| {
        layout.nodes[node].attribute("tabindex").map_or(layout.is_native_control(node), |index| !index.starts_with('-'))
    };
    layout.seen().map(|(node, _)| node).filter(move |node| is_focusable(*node))
}

pub(crate) fn candidates(layout: &Layout) -> Vec<NodeId> {
    let mut tried = HashSet::new();
    focusable(layout).filter(|node| tried.insert(pattern(layout, *node))).collect()
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let unmarked = page.unmarked.iter().filter(|node| layout.has_node(**node));
    let patterns: HashSet<_> = unmarked.map(|node| pattern(layout, *node)).collect();
    let message = message!("focus-visible-looks-no-different-when");
    focusable(layout)
        .filter(|node| patterns.contains(&pattern(layout, *node)))
        .map(|node| Error.at(node, message.clone()))
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    #[test]
    fn passes() {
        page([tag("button").saying("Save")]).passes();
    }

    #[test]
    fn fails() {
        let mut example = page([tag("button").saying("Save"), tag("button").saying("Send")]);
        example.capture.unmarked = vec![protocol::NodeId::new(2)];
        example.fails("focus-visible", "button \"Send\": It looks no different");
    }
}
