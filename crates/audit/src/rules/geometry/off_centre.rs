//! What is meant to be centred, or to share a line, does so.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::{Layout, Length, Paragraph, TextAlign, TextFragment};
use ports::message;
use protocol::NodeId;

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

/// Further apart than this, an icon or an inline box does not belong to the text beside it.
const MAX_GAP: f64 = 14.0;
/// Text that ends this far above or below an icon is still beside it.
const MAX_RISE: f64 = 4.0;
/// An icon's row has few texts, and is less than two lines high.
const MAX_TEXTS_IN_ROW: usize = 3;
const LINE_HEIGHT: f64 = 24.0;
/// Beside large text, an icon may be off by this share of its height.
const SHARE_OF_LARGE_TEXT: f64 = 0.25;
const MAX_CONTROL_SIZE: f64 = 64.0;
/// A control that is this much wider than high need not centre its icon sideways.
const WIDE_CONTROL: f64 = 1.5;
/// A box with more padding above its text is a card.
const MAX_TAG_PADDING: f64 = 8.0;
const MAX_INLINE_BOX_HEIGHT: f64 = 40.0;
/// Baselines that are further apart belong to different lines.
const MAX_BASELINE_OFFSET: f64 = 9.0;
/// Text whose size differs by more may be centred on its neighbour instead.
const MAX_SIZE_DIFFERENCE: f64 = 2.0;
/// A title bar is at the top of the page, and spans most of it.
const MAX_BAR_TOP: f64 = 100.0;
const MAX_BAR_HEIGHT: f64 = 80.0;
const MIN_BAR_SHARE: f64 = 0.9;

/// The one line of text beside an icon or a checkbox.
fn label_of<'a>(layout: &'a Layout, icon: NodeId) -> Option<&'a Paragraph> {
    let parent = layout.nodes[icon].parent?;
    let rect = layout.rect(icon);
    let texts = layout.paragraphs_in(parent);
    if texts.len() > MAX_TEXTS_IN_ROW || layout.rect(parent).h >= 2.0 * rect.h.max(LINE_HEIGHT) {
        return None;
    }
    let is_beside = |text: &&Paragraph| {
        let text = text.rect();
        let gap = (text.x - rect.right()).max(rect.x - text.right());
        (0.0..=MAX_GAP).contains(&gap) && text.y < rect.bottom() + MAX_RISE && text.bottom() > rect.y - MAX_RISE
    };
    let [text] = texts.iter().filter(is_beside).collect::<Vec<_>>()[..] else { return None };
    let are_on_one_line = texts.iter().all(|other| {
        other.rows.len() == 1 && other.rect().y < text.rect().bottom() && other.rect().bottom() > text.rect().y
    });
    let is_comparable =
        rect.h >= text.rect().h / 2.0 && layout.are_apart(icon, text.parts[0]) || text.parts[0] == parent;
    (are_on_one_line && is_comparable).then_some(text)
}

fn beside_text(page: &Page, icon: NodeId) -> Option<Fault> {
    let layout = page.layout;
    if !layout.is_icon(icon) || layout.is_moved(icon) {
        return None;
    }
    let parent = layout.nodes[icon].parent?;
    let text = label_of(layout, icon)?.rect();
    let offset = (text.centre().1 - layout.rect(icon).centre().1).abs();
    if offset <= page.tolerances().level_offset.max(text.h * SHARE_OF_LARGE_TEXT) {
        return None;
    }
    let remedy =
        if layout.is_flex(parent) { (parent, "align-items: center") } else { (icon, "vertical-align: middle") };
    let fault =
        Warning.at(icon, message!("off-centre-icon", offset = offset.round())).caused_by(pattern(layout, parent));
    Some(fault.reading(offset.round(), 0.0).trying([Remedy::of([remedy])]))
}

/// Text that is positioned outside its control is a badge or a tooltip, and is not meant to be centred.
fn is_label(layout: &Layout, control: NodeId, text: &Paragraph) -> bool {
    let is_positioned = text.block != control && layout.is_moved(text.block);
    if is_positioned && !layout.rect(control).contains(text.rect().centre()) {
        return false;
    }
    text.rows.len() == 1 && text.words.contains(char::is_alphanumeric)
}

/// How far the only icon or label of a small control is from its centre, and how far it may be.
fn offset_of_content(page: &Page, control: NodeId) -> Option<(f64, f64)> {
    let layout = page.layout;
    let rect = layout.rect(control);
    let (x, y) = rect.centre();
    match (&layout.items(control)[..], layout.paragraphs_in(control)) {
        ([icon], []) if layout.is_picture(*icon) && layout.rect(*icon).h < rect.h => {
            let centre = layout.rect(*icon).centre();
            // A box that is open on one side is joined to the field beside it.
            let [_, has_right, _, has_left] = layout.style(control).drawn_borders();
            let sideways =
                if rect.w > rect.h * WIDE_CONTROL || has_left != has_right { 0.0 } else { (centre.0 - x).abs() };
            Some(((centre.1 - y).abs().max(sideways), page.tolerances().icon_offset))
        }
        ([], [text]) if layout.is_surface(control) && is_label(layout, control, text) => {
            Some(((text.rect().centre().1 - y).abs(), page.em(page.tolerances().label_offset, control)))
        }
        _ => None,
    }
}

fn in_a_control(page: &Page, control: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let is_control = layout.is_icon(control) || layout.is_control(control);
    let has_box = (layout.is_surface(control) || layout.tag(control) == "button") && !layout.is_inline(control);
    // A ribbon hangs over the edge of its card, and its tail is no part of its box.
    let is_ribbon = layout.is_detached(control)
        && !layout.is_control(control)
        && layout.nodes[control]
            .parent
            .is_some_and(|card| layout.is_card(card) && layout.rect(control).y < layout.rect(card).y);
    if !is_control || !has_box || is_ribbon || layout.rect(control).h > MAX_CONTROL_SIZE {
        return None;
    }
    let (offset, allowed) = offset_of_content(page, control)?;
    if offset <= allowed {
        return None;
    }
    let remedy = Remedy::of([(control, "display: inline-flex; align-items: center; justify-content: center")]);
    let fault = Warning.at(control, message!("off-centre-content", offset = offset.round()));
    Some(fault.caused_by(pattern(layout, control)).reading(offset.round(), 0.0).trying([remedy]))
}

/// A tag that its row has stretched to the height of its neighbour, so that its label is left at the top.
fn stretched(page: &Page, node: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let style = layout.style(node);
    let row = layout.nodes[node].parent.filter(|row| layout.is_flex_row(*row))?;
    let is_tag = layout.is_surface(node)
        && style.corners[0] > 0.0
        && style.height == Length::Auto
        && style.padding.top <= MAX_TAG_PADDING
        && !layout.is_detached(node)
        && f64::from(layout.facts[node].text_length) <= page.tolerances().max_control_label;
    let ([text], true) = (layout.paragraphs_in(node), is_tag) else { return None };
    let rect = layout.rect(node);
    let offset = (rect.centre().1 - text.rect().centre().1).round();
    let fills_row = page.tolerances().are_same(rect.h, layout.content_box(row).h);
    if text.block != node || !fills_row || offset <= page.em(page.tolerances().label_offset, node) {
        return None;
    }
    let fault = Warning.at(node, message!("off-centre-stretched", height = rect.h.round()));
    let fault = fault.caused_by(format!("stretched {}", pattern(layout, node))).reading(offset, 0.0);
    Some(fault.trying([Remedy::of([(node, "align-self: flex-start")])]))
}

/// The text of the sentence that is next to an inline box. `own` is the box's first text.
fn neighbour_in_sentence<'a>(layout: &'a Layout, node: NodeId, own: &TextFragment) -> Option<&'a TextFragment> {
    let rect = layout.rect(node);
    let block = layout.block_of(layout.nodes[node].parent?);
    layout.fragments_in(block).iter().find(|fragment| {
        let gap = (fragment.rect.x - rect.right()).max(rect.x - fragment.rect.right());
        gap < MAX_GAP
            && (fragment.baseline - own.baseline).abs() < MAX_BASELINE_OFFSET
            && layout.block_of(fragment.node) == block
    })
}

/// An inline box whose text leaves the baseline of its sentence.
fn off_baseline(page: &Page, node: NodeId) -> Option<Fault> {
    let layout = page.layout;
    if !layout.style(node).display.is_inline_box()
        || layout.is_surface(node)
        || layout.rect(node).h >= MAX_INLINE_BOX_HEIGHT
    {
        return None;
    }
    let own = layout.fragments_in(node).first()?;
    let other = neighbour_in_sentence(layout, node, own)?;
    let offset = (own.baseline - other.baseline).abs().round();
    let is_comparable = (layout.font_size(own.node) - layout.font_size(other.node)).abs() <= MAX_SIZE_DIFFERENCE;
    if !is_comparable || offset <= page.em(page.tolerances().baseline_offset, own.node) {
        return None;
    }
    let fault = Warning.at(node, message!("off-centre-baseline", offset)).caused_by(pattern(layout, node));
    Some(fault.reading(offset, 0.0).trying([Remedy::of([(node, "vertical-align: bottom")])]))
}

/// A bar's title is centred between its buttons, and so not in the bar.
fn title(page: &Page, text: &Paragraph) -> Option<Fault> {
    let layout = page.layout;
    let bar = layout.nodes[text.block].parent.filter(|bar| layout.is_flex_row(*bar))?;
    let rect = layout.rect(bar);
    let is_bar = rect.w >= layout.viewport.w * MIN_BAR_SHARE && rect.h <= MAX_BAR_HEIGHT && rect.y < MAX_BAR_TOP;
    if !is_bar || layout.style(text.block).text_align != TextAlign::Center {
        return None;
    }
    let items = layout.items(bar);
    let is_between_buttons =
        items.len() > 2 && items.iter().all(|item| *item == text.block || layout.rect(*item).w <= MAX_CONTROL_SIZE);
    let offset = (text.rect().centre().0 - rect.centre().0).abs().round();
    if !is_between_buttons || offset <= page.em(page.tolerances().label_offset, text.parts[0]) {
        return None;
    }
    Some(Warning.at(text.block, message!("off-centre-bar-title", offset)).reading(offset, 0.0))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let fault = |node| [in_a_control, stretched, beside_text, off_baseline].iter().find_map(|find| find(page, node));
    layout.shown().filter_map(fault).chain(layout.paragraphs().iter().filter_map(|text| title(page, text))).collect()
}
