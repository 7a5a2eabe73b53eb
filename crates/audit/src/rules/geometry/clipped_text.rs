//! No text is cut off, unless it ends in an ellipsis.

use super::pattern;
use crate::{
    fault::Fault,
    remedy::Remedy,
    rule::declare_rule,
    severity::Severity::{Error, Warning},
    view::Page,
};
use layout::{Layout, Paragraph};
use ports::message;

declare_rule! {
    id: "clipped-text",
    group: Layout,
    severity: Error,
    title: message!("clipped-text-title"),
    explanation: message!("clipped-text-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "clipped-text.html",
    check: check,
}

/// The browser's own arrow.
const SELECT_ARROW: f64 = 16.0;
/// A scroller that hides less than this was not meant to scroll.
const NEEDLESS_SCROLL: f64 = 48.0;

/// A carousel or a ticker shows the edge of its next item on purpose.
fn is_meant(layout: &Layout, node: usize) -> bool {
    let look = layout.look(node);
    look.text_overflow == "ellipsis"
        || look.line_clamp != "none"
        || (look.transform != "none" && layout.nodes[node].tag != "g" && layout.tag(node) != "text")
        || layout.nodes[node].motion.is_some()
        || layout.nodes[node].has("aria-roledescription")
        || layout.is_classed_as(node, &["carousel", "slider", "marquee", "ticker"])
}

fn by_a_box(layout: &Layout, paragraph: &Paragraph) -> Option<Fault> {
    let node = paragraph.parts[0];
    let reach = layout.facts[node].inner.reach;
    let lines = paragraph.parts.iter().flat_map(|part| layout.nodes[*part].text.iter().flat_map(|text| &text.lines));
    let inks = layout.inks_in(paragraph.block).iter().filter(|ink| paragraph.parts.contains(&ink.node));
    // A line that is lost whole has no ink.
    let lost_lines =
        lines.filter(|line| line.y + line.h / 5.0 >= reach.bottom()).map(|line| line.bottom() - reach.bottom());
    let lost = inks.map(|ink| ink.whole.beyond(ink.rect)).chain(lost_lines).fold(0.0, f64::max);
    if lost <= (layout.font_size(node) / 6.0).min(2.5) || layout.lineage(node).any(|outer| is_meant(layout, outer)) {
        return None;
    }
    let lost = lost.round();
    let clipper = layout.lineage(node).find(|outer| layout.look(*outer).overflow_x != "visible").unwrap_or(node);
    let remedies = match layout.tag(clipper) {
        "svg" => vec![Remedy::of([(clipper, "overflow: visible")])],
        _ => vec![
            Remedy::of([(paragraph.block, "white-space: normal; overflow-wrap: anywhere")]),
            Remedy::growing(layout, clipper),
        ],
    };
    let fault = Error.at(node, message!("clipped-text-px-cut-off-box", lost));
    Some(fault.caused_by(pattern(layout, clipper)).reading(lost, 0.0).blaming(clipper, "overflow").trying(remedies))
}

fn by_an_ellipsis(layout: &Layout, paragraph: &Paragraph) -> Option<Fault> {
    let (block, letters) = (paragraph.block, layout.font_size(paragraph.block) * 3.5);
    let is_cut = layout.inks_in(block).iter().any(|ink| ink.whole.w > letters * 1.5);
    (layout.look(block).text_overflow == "ellipsis" && is_cut && layout.rect(block).w < letters)
        .then(|| Warning.at(block, message!("clipped-text-only-start")).caused_by(pattern(layout, block)))
}

fn in_a_field(layout: &Layout, field: usize) -> Option<Fault> {
    let needs = layout.nodes[field].text.as_ref()?.needs?;
    let arrow =
        if layout.tag(field) == "select" && layout.style(field).padding.right < 24.0 { SELECT_ARROW } else { 0.0 };
    let room = layout.content_box(field).w - arrow;
    let is_cut = needs > room + 6.0 && (layout.look(field).text_overflow != "ellipsis" || room < needs / 3.0);
    let is_plain = layout.tag(field) != "textarea"
        && layout.nodes[field]
            .attribute("type")
            .is_none_or(|kind| !matches!(kind, "password" | "date" | "time" | "datetime-local" | "month"));
    (is_cut && is_plain).then(|| {
        let message = message!("clipped-text-field", needs = needs.round(), room = room.max(0.0).round());
        Warning.at(field, message).reading(needs.round(), room.round()).blaming(field, "width")
    })
}

/// A table may scroll sideways. A chart is read as a whole.
fn by_a_scroller(layout: &Layout, chart: usize) -> Option<Fault> {
    let scroller = layout.facts[chart].scroller.filter(|scroller| layout.nodes[chart].parent == Some(*scroller))?;
    let (window, hidden) = (layout.rect(scroller), layout.rect(chart).right() - layout.rect(scroller).right());
    let sliced = layout.inks_in(chart).iter().find(|ink| ink.rect.right() > window.right() + 2.0)?;
    let node = if hidden <= NEEDLESS_SCROLL { sliced.node } else { chart };
    let fault = Warning.at(node, message!("clipped-text-scroller", hidden = hidden.round()));
    Some(fault.reading(hidden.round(), 0.0).blaming(chart, "min-width"))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let texts =
        layout.paragraphs().iter().filter_map(|text| by_a_box(layout, text).or_else(|| by_an_ellipsis(layout, text)));
    let boxes = layout.shown().filter_map(|node| match layout.tag(node) {
        "svg" => by_a_scroller(layout, node),
        _ => in_a_field(layout, node),
    });
    texts.chain(boxes).collect()
}
