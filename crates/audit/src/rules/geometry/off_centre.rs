//! What is meant to be centred, or to share a line, does so.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::{Ink, Layout, Paragraph};
use ports::message;

declare_rule! {
    id: "off-centre",
    group: Layout,
    severity: Warning,
    title: message!("off-centre-title"),
    explanation: message!("off-centre-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "off-centre.html",
    check: check,
}

const ICON_TOLERANCE: f64 = 3.5;
const MAX_GAP: f64 = 14.0;

/// An icon or a checkbox, and the one line of text beside it.
fn beside_text(layout: &Layout, icon: usize) -> Option<Fault> {
    let (parent, rect) = (layout.nodes[icon].parent?, layout.rect(icon));
    let is_beside = |text: &&Paragraph| {
        let text = text.rect();
        let gap = (text.x - rect.right()).max(rect.x - text.right());
        (0.0..=MAX_GAP).contains(&gap) && text.y < rect.bottom() + 4.0 && text.bottom() > rect.y - 4.0
    };
    let texts = Some(layout.paragraphs_in(parent))
        .filter(|texts| texts.len() <= 3 && layout.rect(parent).h < 2.0 * rect.h.max(24.0))?;
    let [text] = texts.iter().filter(is_beside).collect::<Vec<_>>()[..] else { return None };
    let is_alone = texts.iter().all(|other| {
        other.rows.len() == 1 && other.rect().y < text.rect().bottom() && other.rect().bottom() > text.rect().y
    });
    let offset = (text.rect().centre().1 - rect.centre().1).abs();
    let is_comparable =
        rect.h >= text.rect().h * 0.5 && layout.are_apart(icon, text.parts[0]) || text.parts[0] == parent;
    (is_alone && is_comparable && offset > ICON_TOLERANCE.max(text.rect().h * 0.25)).then(|| {
        let fault =
            Warning.at(icon, message!("off-centre-icon", offset = offset.round())).caused_by(pattern(layout, parent));
        let remedy =
            if layout.is_flex(parent) { (parent, "align-items: center") } else { (icon, "vertical-align: middle") };
        fault.reading(offset.round(), 0.0).trying([Remedy::of([remedy])])
    })
}

/// The only icon or label of a small control.
fn in_a_control(layout: &Layout, control: usize) -> Option<Fault> {
    let (rect, items) = (layout.rect(control), layout.items(control));
    let (content, tolerance) = match (&items[..], layout.paragraphs_in(control)) {
        ([icon], []) if layout.is_picture(*icon) && layout.rect(*icon).h < rect.h => (layout.rect(*icon), 1.75),
        ([], [text])
            if text.rows.len() == 1 && layout.is_surface(control) && text.words.contains(char::is_alphanumeric) =>
        {
            (text.rect(), 4.0)
        }
        _ => return None,
    };
    let sideways =
        if items.is_empty() || rect.w > rect.h * 1.5 { 0.0 } else { (content.centre().0 - rect.centre().0).abs() };
    let offset = (content.centre().1 - rect.centre().1).abs().max(sideways);
    let has_box = layout.is_surface(control) || layout.tag(control) == "button";
    (has_box && rect.h <= 64.0 && offset > tolerance && !layout.is_inline(control)).then(|| {
        let fault = Warning
            .at(control, message!("off-centre-content", offset = offset.round()))
            .caused_by(pattern(layout, control));
        fault
            .reading(offset.round(), 0.0)
            .trying([Remedy::of([(control, "display: inline-flex; align-items: center; justify-content: center")])])
    })
}

/// An inline box whose text leaves the baseline of its sentence.
fn off_baseline(layout: &Layout, node: usize) -> Option<Fault> {
    let is_inline_box = layout.look(node).display.starts_with("inline-") && !layout.is_surface(node);
    let own = layout.inks_in(node).first().filter(|_| is_inline_box && layout.rect(node).h < 40.0)?;
    let block = layout.block_of(layout.nodes[node].parent?);
    let is_neighbour = |ink: &&Ink| {
        let gap = (ink.rect.x - layout.rect(node).right()).max(layout.rect(node).x - ink.rect.right());
        layout.block_of(ink.node) == block && gap < MAX_GAP && (ink.baseline - own.baseline).abs() < 9.0
    };
    let other = layout.inks_in(block).iter().take(20).find(is_neighbour)?;
    let offset = (own.baseline - other.baseline).abs().round();
    (offset >= 3.0 && (layout.font_size(own.node) - layout.font_size(other.node)).abs() <= 2.0).then(|| {
        let fault = Warning.at(node, message!("off-centre-baseline", offset)).caused_by(pattern(layout, node));
        fault.reading(offset, 0.0).trying([Remedy::of([(node, "vertical-align: bottom")])])
    })
}

/// A bar's title is centred between its buttons, and so not in the bar.
fn title(layout: &Layout, text: &Paragraph) -> Option<Fault> {
    let bar = layout.nodes[text.block].parent.filter(|bar| layout.is_flex_row(*bar))?;
    let (items, rect) = (layout.items(bar), layout.rect(bar));
    let is_between = items.len() >= 3 && items.iter().all(|item| *item == text.block || layout.rect(*item).w <= 64.0);
    let is_bar = rect.w >= layout.viewport.w * 0.9 && rect.h <= 80.0 && rect.y < 100.0;
    let offset = (text.rect().centre().0 - rect.centre().0).abs().round();
    (is_bar && is_between && layout.look(text.block).text_align == "center" && offset > 6.0)
        .then(|| Warning.at(text.block, message!("off-centre-bar-title", offset)).reading(offset, 0.0))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let fault = |node: usize| {
        let is_icon = layout.is_icon(node);
        let beside =
            || Some(node).filter(|_| is_icon && !layout.is_moved(node)).and_then(|icon| beside_text(layout, icon));
        let inside = || {
            Some(node).filter(|_| is_icon || layout.is_control(node)).and_then(|control| in_a_control(layout, control))
        };
        inside().or_else(beside).or_else(|| off_baseline(layout, node))
    };
    layout.shown().filter_map(fault).chain(layout.paragraphs().iter().filter_map(|text| title(layout, text))).collect()
}
