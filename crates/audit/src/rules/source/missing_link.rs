//! Each link and button leads somewhere, and something leads to each page.

use crate::{
    fault::{Fault, Passage, Subject},
    rule::declare_rule,
    severity::Severity::Note,
    view::Page,
};
use page::{DeadEndKind, LinkedPage};
use ports::{Message, message, quote};
use std::ops::Range;

declare_rule! {
    id: "missing-link",
    group: Source,
    severity: Note,
    title: message!("missing-link-title"),
    explanation: message!("missing-link-explanation"),
    reads: Source,
    applies_to: Designs,
    examples: "missing-link.html",
    check: check,
}

/// It is told by its place in the source, since it leads nowhere in the views that hide it too.
fn at_control(page: &Page, tag: Range<usize>, words: &str, message: Message) -> Fault {
    let (document, layout) = (&page.sources.document, page.layout);
    let element = document.element_at(tag.start);
    let name = element.map_or("", |element| &document.elements[element].tag);
    let label = if words.is_empty() { name.into() } else { format!("{name} {}", quote(words, 40)) };
    let passage = Passage {
        source: page.sources.files[0].source_at(tag.start),
        span: Some(tag),
        node: layout.ids().find(|node| layout.nodes[*node].source.map(|source| source as usize) == element),
        key: label.clone(),
        label,
    };
    Note.at(Subject::Written(passage), message)
}

fn no_section(address: &str) -> Message {
    message!("missing-link-no-section", address = quote(address, 120))
}

fn check(page: &Page) -> Vec<Fault> {
    let sources = page.sources;
    let Some(own) = sources.files.first().filter(|_| sources.has_lines()) else { return vec![] };
    let linked = LinkedPage::new(own.path, &sources.document, sources.files.iter().map(|file| (file.path, file.text)));
    let mut faults = Vec::new();
    for dead_end in linked.dead_ends() {
        let message = match &dead_end.kind {
            DeadEndKind::LinkWithoutAddress => message!("missing-link-no-address"),
            DeadEndKind::MissingAnchor(anchor) => no_section(&format!("#{anchor}")),
            DeadEndKind::Button => message!("missing-link-no-action"),
        };
        faults.push(at_control(page, dead_end.tag, &dead_end.label, message));
    }
    let Some(neighbours) = sources.neighbours else { return faults };
    for exit in linked.exits() {
        let Some(tag) = exit.tag else { continue };
        // A missing page in an `href` is a broken reference, and that rule tells of it.
        if neighbours.missing_pages.contains(&exit.to) && !exit.is_reference {
            faults.push(at_control(
                page,
                tag,
                &exit.label,
                message!("missing-link-no-page", path = quote(exit.to.as_str(), 120)),
            ));
        } else if let Some(anchor) = exit.anchor
            && neighbours.missing_anchors.contains(&(exit.to.clone(), anchor.clone()))
        {
            faults.push(at_control(page, tag, &exit.label, no_section(&format!("{}#{anchor}", exit.to))));
        }
    }
    if neighbours.is_unlinked {
        let passage = Passage { source: own.source_at(0), key: "unlinked".into(), ..Passage::default() };
        faults.push(Note.at(Subject::Written(passage), message!("missing-link-unlinked")));
    }
    faults
}
