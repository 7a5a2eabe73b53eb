//! Each Lucide icon is drawn.

use crate::{
    fault::{Fault, Subject},
    rule::declare_rule,
    severity::Severity::Error,
    view::Page,
};
use ports::{Message, message, quote};
use protocol::NodeId;

declare_rule! {
    id: "missing-icon",
    group: Source,
    severity: Error,
    title: message!("missing-icon-title"),
    explanation: message!("missing-icon-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "missing-icon.html",
    check: check,
}

fn unknown(name: &str) -> Message {
    message!("missing-icon-unknown", name = quote(name, 60))
}

/// Lucide puts an `svg` in the place of each element that it draws.
fn of_element(page: &Page, node: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let name = layout.nodes[node].attribute("data-lucide")?;
    if layout.subtree(node).any(|inner| layout.tag(inner) == "svg") {
        return None;
    }
    if layout.unknown_icons.iter().any(|other| other == name) {
        return Some(Error.at(node, unknown(name)));
    }
    let fault = Error.at(node, message!("missing-icon-not-created", name = quote(name, 60)));
    Some(fault.caused_by("not created").doubted(page.missing_script()))
}

/// An unknown component leaves no element, so it is told where its name is first written.
fn of_component(page: &Page, name: &str) -> Option<Fault> {
    for file in page.sources.files.iter().filter(|file| !file.is_library) {
        let is_whole = |start: &usize| {
            !file.text[..*start].ends_with(char::is_alphanumeric)
                && !file.text[start + name.len()..].starts_with(char::is_alphanumeric)
        };
        let starts: Vec<_> = file.text.match_indices(name).map(|(start, _)| start).filter(is_whole).collect();
        let as_tag = starts.iter().find(|start| file.text[..**start].ends_with(['<', '.']));
        if let Some(&start) = as_tag.or(starts.first()) {
            return Some(Error.at(Subject::in_file(file, start..start + name.len(), name), unknown(name)));
        }
    }
    page.layout.ids().next().map(|root| Error.at(root, unknown(name)))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let is_component = |name: &&String| {
        name.starts_with(char::is_uppercase)
            && layout.nodes.iter().all(|node| node.attribute("data-lucide") != Some(name))
    };
    let components = layout.unknown_icons.iter().filter(is_component).filter_map(|name| of_component(page, name));
    layout.ids().filter_map(|node| of_element(page, node)).chain(components).collect()
}
