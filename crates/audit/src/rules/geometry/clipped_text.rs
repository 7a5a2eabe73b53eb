//! No text is cut off, unless it ends in an ellipsis.

use super::pattern;
use crate::{
    fault::Fault,
    remedy::Remedy,
    rule::declare_rule,
    severity::Severity::{Error, Warning},
    view::Page,
};
use layout::{Layout, Overflow, Paragraph, Transform};
use ports::message;
use protocol::NodeId;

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

/// The browser's own arrow, unless the select has this much padding for one of its own.
const SELECT_ARROW: f64 = 16.0;
const PADDING_FOR_ARROW: f64 = 24.0;
/// A scroller that hides less than this was not meant to scroll.
const NEEDLESS_SCROLL: f64 = 48.0;
/// However large the letters are, a cut of more pixels than this shows.
const MAX_UNSEEN_CUT: f64 = 2.5;
/// The top of a line's box, which holds no letters.
const LEADING_SHARE: f64 = 0.2;
/// An ellipsis in a field excuses the cut only while this much of the text shows.
const MIN_SHOWN_SHARE: f64 = 1.0 / 3.0;
/// A text that is only a little longer than its room has lost little.
const MUCH_LONGER: f64 = 1.5;

/// A carousel or a ticker shows the edge of its next item on purpose.
fn is_meant(layout: &Layout, node: NodeId) -> bool {
    let style = layout.style(node);
    style.has_ellipsis
        || style.has_line_clamp
        || (style.transform != Transform::None && !matches!(layout.tag(node), "g" | "text"))
        || layout.nodes[node].motion.is_some()
        || layout.nodes[node].has("aria-roledescription")
        || layout.is_classed_as(node, &["carousel", "slider", "marquee", "ticker"])
}

/// How many pixels of it are cut off, on the side where that is most.
fn lost_of(layout: &Layout, paragraph: &Paragraph) -> f64 {
    let bottom = layout.facts[paragraph.parts[0]].inner.reach.bottom();
    let lines = paragraph.parts.iter().flat_map(|part| layout.nodes[*part].text.iter().flat_map(|text| &text.lines));
    let fragments =
        layout.fragments_in(paragraph.block).iter().filter(|fragment| paragraph.parts.contains(&fragment.node));
    // A line that is lost whole has no fragment.
    let lost_lines = lines.filter(|line| line.y + line.h * LEADING_SHARE >= bottom).map(|line| line.bottom() - bottom);
    fragments.map(|fragment| fragment.whole.beyond(fragment.rect)).chain(lost_lines).fold(0.0, f64::max)
}

fn remedies(layout: &Layout, paragraph: &Paragraph, clipper: NodeId) -> Vec<Remedy> {
    if layout.tag(clipper) == "svg" {
        return vec![Remedy::of([(clipper, "overflow: visible")])];
    }
    vec![
        Remedy::of([(paragraph.block, "white-space: normal; overflow-wrap: anywhere")]),
        Remedy::growing(layout, clipper),
    ]
}

fn by_a_box(page: &Page, paragraph: &Paragraph) -> Option<Fault> {
    let layout = page.layout;
    let node = paragraph.parts[0];
    let lost = lost_of(layout, paragraph);
    let allowed = page.em(page.tolerances().text_overlap, node).min(MAX_UNSEEN_CUT);
    if lost <= allowed || layout.lineage(node).any(|outer| is_meant(layout, outer)) {
        return None;
    }
    let lost = lost.round();
    if layout.nodes[node].is_chart_label() {
        let fault = Error.at(node, message!("clipped-text-canvas", lost));
        return Some(fault.caused_by(layout.selector(node)).reading(lost, 0.0));
    }
    let clipper =
        layout.lineage(node).find(|outer| layout.style(*outer).overflow_x != Overflow::Visible).unwrap_or(node);
    let fault = Error.at(node, message!("clipped-text-px-cut-off-box", lost)).caused_by(pattern(layout, clipper));
    Some(fault.reading(lost, 0.0).blaming(clipper, "overflow").trying(remedies(layout, paragraph, clipper)))
}

fn by_an_ellipsis(page: &Page, paragraph: &Paragraph) -> Option<Fault> {
    let layout = page.layout;
    let block = paragraph.block;
    let needed = page.em(page.tolerances().min_ellipsis_width, block);
    let is_cut = layout.fragments_in(block).iter().any(|fragment| fragment.whole.w > needed * MUCH_LONGER);
    if !layout.style(block).has_ellipsis || !is_cut || layout.rect(block).w >= needed {
        return None;
    }
    Some(Warning.at(block, message!("clipped-text-only-start")).caused_by(pattern(layout, block)))
}

fn in_a_field(page: &Page, field: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let style = layout.style(field);
    let needs = layout.nodes[field].text.as_ref()?.needs?;
    let has_arrow = layout.tag(field) == "select" && style.padding.right < PADDING_FOR_ARROW;
    let room = layout.content_box(field).w - if has_arrow { SELECT_ARROW } else { 0.0 };
    let is_cut = needs > room + page.em(page.tolerances().field_shortfall, field)
        && (!style.has_ellipsis || room < needs * MIN_SHOWN_SHARE);
    let shows_value_otherwise = layout.tag(field) == "textarea"
        || matches!(
            layout.nodes[field].attribute("type"),
            Some("password" | "date" | "time" | "datetime-local" | "month")
        );
    if !is_cut || shows_value_otherwise {
        return None;
    }
    let message = message!("clipped-text-field", needs = needs.round(), room = room.max(0.0).round());
    Some(Warning.at(field, message).reading(needs.round(), room.round()).blaming(field, "width"))
}

/// A table may scroll sideways. A chart is read as a whole.
fn by_a_scroller(page: &Page, chart: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let scroller = layout.facts[chart].scroller.filter(|scroller| layout.nodes[chart].parent == Some(*scroller))?;
    let edge = layout.rect(scroller).right();
    let hidden = layout.rect(chart).right() - edge;
    let mut fragments = layout.fragments_in(chart).iter();
    let sliced = fragments
        .find(|fragment| fragment.rect.right() > edge + page.em(page.tolerances().text_overlap, fragment.node))?;
    let node = if hidden <= NEEDLESS_SCROLL { sliced.node } else { chart };
    let fault = Warning.at(node, message!("clipped-text-scroller", hidden = hidden.round()));
    Some(fault.reading(hidden.round(), 0.0).blaming(chart, "min-width"))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let texts =
        layout.paragraphs().iter().filter_map(|text| by_a_box(page, text).or_else(|| by_an_ellipsis(page, text)));
    let boxes = layout.shown().filter_map(|node| match layout.tag(node) {
        "svg" => by_a_scroller(page, node),
        _ => in_a_field(page, node),
    });
    texts.chain(boxes).collect()
}
