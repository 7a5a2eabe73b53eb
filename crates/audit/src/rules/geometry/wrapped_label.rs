//! A control, a pill, a figure or a short label stays on one line. Running text may wrap.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::{Layout, Paragraph, Role, TextAlign, is_wide_letter};
use ports::{Message, message};
use protocol::NodeId;

declare_rule! {
    id: "wrapped-label",
    group: Layout,
    severity: Warning,
    title: message!("wrapped-label-title"),
    explanation: message!("wrapped-label-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "wrapped-label.html",
    check: check,
}

/// Larger text is a headline, which is meant to wrap.
const MAX_LABEL_SIZE: f64 = 20.0;
/// A longer heading with a number in it is words, and not a figure.
const MAX_FIGURE_IN_HEADING: u32 = 12;
/// Text that lies deeper in a control is the content of a tile, and a link that lies deeper in a `nav` is not one of its items.
const MAX_DEPTH_IN_CONTROL: usize = 3;
const MAX_DEPTH_IN_NAV: usize = 4;
/// A control with more room than this is a tile or a wide row.
const MAX_SPARE_HEIGHT: f64 = 40.0;
const MAX_CONTROL_WIDTH: f64 = 260.0;
/// Text that takes this much of a set height has filled its control.
const FULL_SHARE: f64 = 0.7;
/// A line that is narrower has one character, which in a stack may be a wide one.
const STACK_WIDTH_EM: f64 = 1.5;
const LONE_WIDTH_EM: f64 = 1.3;
/// A lone last character matters in a title: a text that is this heavy, or this short.
const TITLE_WEIGHT: f64 = 500.0;
const MAX_TITLE_LETTERS: u32 = 48;

/// What the text is, that it should not wrap so.
#[derive(Clone, Copy, PartialEq)]
enum Wrap {
    Stacked,
    Control,
    Pill,
    Figure,
    Short,
    LoneCharacter,
}

/// The control that has this paragraph as its label.
fn control_of(page: &Page, paragraph: &Paragraph) -> Option<NodeId> {
    let layout = page.layout;
    let control = layout.lineage(paragraph.block).take(MAX_DEPTH_IN_CONTROL).find(|outer| layout.is_control(*outer))?;
    if layout.tag(control) == "summary" || layout.is_heading(paragraph.block) {
        return None;
    }
    let rect = layout.rect(control);
    let text = paragraph.rect();
    let is_full = layout.style(control).height.pixels().is_some() && text.h > rect.h * FULL_SHARE;
    let is_shaped =
        layout.is_surface(control) || layout.has_role(control, Role::Button) || layout.nodes[control].has("role");
    let is_in_nav = layout.lineage(control).take(MAX_DEPTH_IN_NAV).any(|outer| layout.tag(outer) == "nav");
    let is_compact = rect.h < text.h + MAX_SPARE_HEIGHT
        && (rect.w < MAX_CONTROL_WIDTH || layout.style(paragraph.block).text_align == TextAlign::Center);
    let is_under_icon = layout.items(control).iter().any(|item| layout.rect(*item).bottom() <= text.y);
    let is_short = f64::from(paragraph.length) <= page.tolerances().max_control_label;
    (is_full || (is_shaped || is_in_nav) && is_compact && !is_under_icon && is_short).then_some(control)
}

fn is_figure(page: &Page, paragraph: &Paragraph) -> bool {
    let is_heading = page.layout.is_heading(paragraph.block) || page.layout.tag(paragraph.block) == "th";
    paragraph.has_digits()
        && f64::from(paragraph.length) <= page.tolerances().max_figure
        && (paragraph.length <= MAX_FIGURE_IN_HEADING || !is_heading)
}

fn is_short_label(page: &Page, paragraph: &Paragraph) -> bool {
    let layout = page.layout;
    let is_small = layout.font_size(paragraph.parts[0]) <= MAX_LABEL_SIZE;
    let is_caption = layout.style(paragraph.block).text_align == TextAlign::Center || layout.is_cell(paragraph.block);
    let is_one_word = !paragraph.words.contains(' ') && (is_small || !paragraph.words.contains(is_wide_letter));
    f64::from(paragraph.length) <= page.tolerances().max_short_label && (is_one_word || is_small && !is_caption)
}

fn ends_in_lone_character(page: &Page, paragraph: &Paragraph) -> bool {
    let layout = page.layout;
    let is_title = layout.is_heading(paragraph.block)
        || layout.style(paragraph.block).font_weight >= TITLE_WEIGHT
        || paragraph.length <= MAX_TITLE_LETTERS;
    is_title
        && paragraph.words.ends_with(is_wide_letter)
        && paragraph.rows.last().is_some_and(|last| last.w < page.em(LONE_WIDTH_EM, paragraph.parts[0]))
}

/// With the element to name.
fn wrap_of(page: &Page, paragraph: &Paragraph) -> Option<(NodeId, Wrap)> {
    let layout = page.layout;
    let block = paragraph.block;
    let is_broken = |part: &NodeId| layout.nodes[*part].text.as_ref().is_some_and(|text| text.is_broken);
    let broken = paragraph.parts.iter().copied().find(is_broken)?;
    let is_pill = |node: &NodeId| layout.has_role(*node, Role::Pill) && layout.paragraphs_in(*node).len() <= 1;
    if paragraph.rows.iter().all(|row| row.w < page.em(STACK_WIDTH_EM, paragraph.parts[0])) {
        Some((block, Wrap::Stacked))
    } else if let Some(control) = control_of(page, paragraph) {
        Some((control, Wrap::Control))
    } else if let Some(pill) = [broken, block].into_iter().find(is_pill) {
        Some((pill, Wrap::Pill))
    } else if is_figure(page, paragraph) {
        Some((block, Wrap::Figure))
    } else if is_short_label(page, paragraph) {
        Some((block, Wrap::Short))
    } else if ends_in_lone_character(page, paragraph) {
        Some((block, Wrap::LoneCharacter))
    } else {
        None
    }
}

fn message_of(wrap: Wrap, lines: usize) -> Message {
    match wrap {
        Wrap::Stacked => message!("wrapped-label-stacked"),
        Wrap::Control => message!("wrapped-label-control", lines),
        Wrap::Pill => message!("wrapped-label-pill", lines),
        Wrap::Figure => message!("wrapped-label-figure", lines),
        Wrap::Short => message!("wrapped-label-short", lines),
        Wrap::LoneCharacter => message!("wrapped-label-lone"),
    }
}

/// A table that is too narrow is one cause for all of its cells.
fn cause_of(layout: &Layout, node: NodeId) -> String {
    match layout.lineage(node).find(|outer| layout.tag(*outer) == "table") {
        Some(table) if layout.is_cell(node) => format!("table {table}"),
        _ => pattern(layout, node),
    }
}

fn fault(page: &Page, paragraph: &Paragraph) -> Option<Fault> {
    let layout = page.layout;
    let (node, wrap) = wrap_of(page, paragraph)?;
    let lines = paragraph.rows.len();
    let fault = Warning.at(node, message_of(wrap, lines));
    if wrap == Wrap::LoneCharacter {
        return Some(
            fault
                .caused_by(format!("lone {}", pattern(layout, node)))
                .trying([Remedy::of([(node, "text-wrap: balance")])]),
        );
    }
    let fault = fault.caused_by(cause_of(layout, node)).reading(lines as f64, 1.0);
    Some(fault.blaming(node, "width").trying(Remedy::one_line(layout, node)))
}

fn check(page: &Page) -> Vec<Fault> {
    let wrapped = page.layout.paragraphs().iter().filter(|paragraph| paragraph.wraps);
    wrapped.filter_map(|paragraph| fault(page, paragraph)).collect()
}
