//! Text and boxes stay inside the button, pill or card that holds them.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Error, view::Page};
use layout::{Layout, Paragraph};
use ports::message;

declare_rule! {
    id: "spill",
    group: Layout,
    severity: Error,
    title: message!("spill-title"),
    explanation: message!("spill-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "spill.html",
    check: check,
}

/// The nearest box with edges around `node`, if the flow alone has put `node` where it is.
fn holder(layout: &Layout, node: usize) -> Option<usize> {
    let is_free = |outer: usize| {
        layout.is_moved(outer) || layout.style(outer).margin.all().iter().any(|margin| *margin < -1.0) && outer == node
    };
    let outer = layout.lineage(node).find(|outer| {
        is_free(*outer)
            || layout.look(*outer).overflow_x != "visible"
            || (layout.is_surface(*outer) && !layout.is_inline(*outer))
    })?;
    (layout.is_surface(outer) && layout.look(outer).overflow_x == "visible" && !layout.facts[outer].is_rotated)
        .then_some(outer)
}

fn text(layout: &Layout, paragraph: &Paragraph) -> Option<Fault> {
    let (block, rect) = (paragraph.block, paragraph.rect());
    let holder = holder(layout, block)?;
    let over = rect.beyond(layout.rect(holder)).round();
    if over < 2.0 || layout.nodes[block].text.as_ref().is_some_and(|text| text.scale.is_some()) {
        return None;
    }
    let is_sideways = rect.right() > layout.rect(holder).right() || rect.x < layout.rect(holder).x;
    let fault = Error.at(block, message!("spill-text", over, holder = layout.name(holder)));
    let fault = fault.caused_by(format!("{} {is_sideways}", pattern(layout, holder))).reading(over, 0.0);
    Some(if !is_sideways {
        let one_line = Remedy::one_line(layout, holder).filter(|_| paragraph.wraps && paragraph.length <= 32);
        fault.blaming(holder, "height").trying(one_line.chain([Remedy::growing(layout, holder)]))
    } else if layout.look(block).white_space == "nowrap" {
        fault
            .blaming(block, "white-space")
            .trying([Remedy::of([(block, "white-space: normal")])])
            .trying(wrapping(layout, block))
    } else if paragraph.length > 16 {
        fault.blaming(holder, "width").trying([Remedy::of([(block, "overflow-wrap: anywhere")])])
    } else {
        fault.blaming(holder, "width").trying(wrapping(layout, block))
    })
}

fn wrapping(layout: &Layout, node: usize) -> Option<Remedy> {
    let row = layout.lineage(node).skip(1).take(3).find(|outer| layout.is_flex_row(*outer))?;
    Some(Remedy::of([(row, "flex-wrap: wrap")]))
}

fn boxed(layout: &Layout, node: usize) -> Option<Fault> {
    let is_box =
        layout.is_surface(node) || layout.is_picture(node) || layout.is_field(node) || layout.tag(node) == "table";
    let is_placed = layout.is_moved(node)
        || layout.is_inline(node)
        || layout.style(node).margin.all().iter().any(|margin| *margin < -1.0);
    let holder = holder(layout, layout.nodes[node].parent.filter(|_| is_box && !is_placed)?)?;
    let (rect, room) = (layout.rect(node), layout.rect(holder));
    // A knob is larger than its track, and a raised tab stands above its bar.
    let below = if room.h > 24.0 { rect.bottom() - room.bottom() } else { 0.0 };
    let over = (rect.right() - room.right()).max(below).round();
    (over > 3.0).then(|| {
        let fault = Error.at(node, message!("spill-box", over, holder = layout.name(holder)));
        let remedies =
            if over == below.round() { Some(Remedy::growing(layout, holder)) } else { wrapping(layout, node) };
        let fault =
            fault.caused_by(format!("{} {}", pattern(layout, holder), over != below.round())).reading(over, 0.0);
        fault
            .blaming(node, "width")
            .trying(remedies)
            .trying([Remedy::of([(node, "max-width: 100%; min-width: 0; box-sizing: border-box")])])
    })
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let texts = layout.paragraphs().iter().filter_map(|paragraph| text(layout, paragraph));
    let mut faults: Vec<_> = layout.shown().filter_map(|node| boxed(layout, node)).chain(texts).collect();
    // What sticks out of the screen too has one cause with the page's overflow.
    let edge = if layout.page.w > layout.viewport.w + 1.0 { layout.viewport.w } else { f64::INFINITY };
    let right = |node: usize| layout.drawn_extent(node).unwrap_or_default().right().max(layout.rect(node).right());
    for fault in &mut faults {
        let leaves_screen = |node: usize| {
            right(node) > edge + 1.0 && layout.facts[node].scroller.is_none() && !holder_sticks_out(layout, node, edge)
        };
        if fault.node().is_some_and(leaves_screen) {
            fault.effect_of = Some("overflow");
        }
    }
    faults
}

fn holder_sticks_out(layout: &Layout, node: usize, edge: f64) -> bool {
    holder(layout, node).is_some_and(|holder| holder != node && layout.rect(holder).right() > edge + 1.0)
}
