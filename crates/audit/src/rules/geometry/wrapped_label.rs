//! A control, a pill, a figure or a short label stays on one line. Running text may wrap.

use super::{legibility::is_for_reading, narrow_column, pattern};
use crate::{
    fault::Fault, grouping::by_key, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page,
};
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
/// A unit or a short month has at most this many letters. A date has at most this many pieces, and one may be longer.
const MAX_UNIT_LETTERS: usize = 3;
const MAX_PIECES_OF_DATE: usize = 3;
/// A label's row is at most this many levels above it.
const LEVELS_TO_ROW: usize = 3;
const MAX_ICON_EM: f64 = 2.0;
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
    /// Its words are on one line, and its icon on another.
    Icon,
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
    let is_shaped = layout.is_surface(control) || layout.tag(control) == "button" || layout.nodes[control].has("role");
    let is_in_nav = layout.lineage(control).take(MAX_DEPTH_IN_NAV).any(|outer| layout.tag(outer) == "nav");
    let is_compact = rect.h < text.h + MAX_SPARE_HEIGHT
        && (rect.w < MAX_CONTROL_WIDTH || layout.style(paragraph.block).text_align == TextAlign::Center);
    let is_under_icon = layout.items(control).iter().any(|item| layout.rect(*item).bottom() <= text.y);
    let is_short = f64::from(paragraph.length) <= page.tolerances().max_control_label;
    (is_full || (is_shaped || is_in_nav) && is_compact && !is_under_icon && is_short).then_some(control)
}

fn is_figure(page: &Page, paragraph: &Paragraph) -> bool {
    let is_heading = page.layout.is_heading(paragraph.block) || page.layout.tag(paragraph.block) == "th";
    // A phrase with a number in it may wrap between its words.
    let pieces = || paragraph.words.split(' ');
    let words =
        pieces().filter(|piece| piece.chars().filter(|letter| letter.is_alphabetic()).count() > MAX_UNIT_LETTERS);
    let is_phrase = words.count() > usize::from(pieces().count() <= MAX_PIECES_OF_DATE);
    paragraph.has_digits()
        && !is_phrase
        && f64::from(paragraph.length) <= page.tolerances().max_figure
        && (paragraph.length <= MAX_FIGURE_IN_HEADING || !is_heading)
}

fn is_short_label(page: &Page, paragraph: &Paragraph) -> bool {
    let layout = page.layout;
    let is_small = layout.font_size(paragraph.parts[0]) <= MAX_LABEL_SIZE;
    let is_caption = layout.style(paragraph.block).text_align == TextAlign::Center || layout.is_cell(paragraph.block);
    let is_one_word = !paragraph.words.contains(' ') && (is_small || !paragraph.words.contains(is_wide_letter));
    // Two words that have a box to themselves may take two lines.
    let is_pressed = paragraph.rows.len() > 2 || shares_row(layout, paragraph.block);
    let is_count = paragraph.has_digits() && !is_one_word && !layout.is_heading(paragraph.block);
    let longest = if is_count { page.tolerances().max_figure } else { page.tolerances().max_short_label };
    f64::from(paragraph.length) <= longest && (is_one_word || is_small && !is_caption && is_pressed)
}

/// Whether something stands beside it, within the nearest box that can be seen.
fn shares_row(layout: &Layout, block: NodeId) -> bool {
    let mut inside =
        layout.lineage(block).take(LEVELS_TO_ROW).take_while(|outer| *outer == block || !layout.is_card(*outer));
    let is_beside = |node: NodeId, other: NodeId| {
        let [a, b] = [node, other].map(|node| layout.rect(node));
        layout.is_shown(other) && a.y < b.bottom() && b.y < a.bottom()
    };
    let neighbours = |node: NodeId| layout.sibling_before(node).into_iter().chain(layout.sibling_after(node));
    inside.any(|node| neighbours(node).any(|other| is_beside(node, other)))
        || layout.is_flex_row(block) && !layout.items(block).is_empty()
}

/// An icon that is set in the line of a short label, and that the lack of room has left on a line of its own.
fn has_lost_its_icon(page: &Page, paragraph: &Paragraph) -> bool {
    let layout = page.layout;
    let text = paragraph.rect();
    let is_parted_icon = |node: NodeId| {
        let rect = layout.rect(node);
        !layout.has_text(node)
            && !layout.is_control(node)
            && !layout.is_moved(node)
            && layout.is_shown(node)
            && rect.w.max(rect.h) <= page.em(MAX_ICON_EM, paragraph.parts[0])
            && (rect.bottom() <= text.y || rect.y >= text.bottom())
    };
    f64::from(paragraph.length) <= page.tolerances().max_control_label
        && layout.children(paragraph.block).any(is_parted_icon)
        && layout.is_one_flow(paragraph.block)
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
    if !paragraph.wraps {
        return if has_lost_its_icon(page, paragraph) { Some((block, Wrap::Icon)) } else { None };
    }
    let broken = paragraph.parts.iter().copied().find(is_broken);
    // Links or tags that are written one after the other may wrap between them.
    if broken.is_none() && paragraph.parts.len() > 1 && !paragraph.parts.contains(&block) {
        return None;
    }
    let broken = broken.unwrap_or(block);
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
        Wrap::Icon => message!("wrapped-label-icon"),
    }
}

fn fault(page: &Page, paragraph: &Paragraph) -> Option<Fault> {
    let layout = page.layout;
    let (node, wrap) = wrap_of(page, paragraph)?;
    if !is_for_reading(page, paragraph.parts[0]) {
        return None;
    }
    let lines = paragraph.rows.len();
    let fault = Warning.at(node, message_of(wrap, lines));
    if wrap == Wrap::LoneCharacter {
        return Some(
            fault
                .caused_by(format!("lone {}", pattern(layout, node)))
                .trying([Remedy::of([(node, "text-wrap: balance")])]),
        );
    }
    let fault = fault.caused_by(pattern(layout, node)).reading(lines.max(2) as f64, 1.0);
    Some(fault.blaming(node, "width").trying([Remedy::one_line(layout, node)]))
}

/// The table and the cell that hold an element.
fn cell_of(layout: &Layout, node: NodeId) -> Option<(NodeId, NodeId)> {
    let cell = layout.lineage(node).find(|outer| layout.is_cell(*outer))?;
    Some((layout.lineage(cell).find(|outer| layout.tag(*outer) == "table")?, cell))
}

/// Where several columns lack room, the table is at fault, and its cells only show that.
fn of_table(page: &Page, table: NodeId, mut faults: Vec<Fault>) -> Vec<Fault> {
    let layout = page.layout;
    let cause = format!("table {table}");
    let column =
        |fault: &Fault| fault.node().and_then(|node| cell_of(layout, node)).map(|(_, cell)| layout.rect(cell).x as i64);
    faults.extend(layout.paragraphs_in(table).iter().filter_map(|paragraph| narrow_column::fault(page, paragraph)));
    let mut told = std::collections::HashSet::new();
    faults.retain(|fault| told.insert(fault.node()));
    let columns = by_key(faults, column);
    if columns.len() == 1 {
        return columns.into_iter().flatten().map(|fault| fault.caused_by(&cause)).collect();
    }
    let message = message!("wrapped-label-table", width = layout.rect(table).w.round(), columns = columns.len());
    // Row by row, so that the first places show every column.
    let mut places: Vec<_> =
        columns.iter().flat_map(|faults| faults.iter().filter_map(Fault::node).enumerate()).collect();
    places.sort_unstable();
    let own = Warning.at(table, message.clone()).blaming(table, "width");
    let cells = places.into_iter().map(|(_, node)| Warning.at(node, message.clone()));
    [own].into_iter().chain(cells).map(|fault| fault.caused_by(&cause)).collect()
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let faults = layout.paragraphs().iter().filter_map(|paragraph| fault(page, paragraph));
    let table_of = |fault: &Fault| Some(cell_of(layout, fault.node()?)?.0);
    let told = |faults: Vec<Fault>| match table_of(&faults[0]) {
        Some(table) => of_table(page, table, faults),
        None => faults,
    };
    by_key(faults, table_of).into_iter().flat_map(told).collect()
}
