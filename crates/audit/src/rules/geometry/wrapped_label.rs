//! A control, a pill, a figure or a short label stays on one line. Running text may wrap.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::{Layout, Paragraph, is_wide_letter};
use ports::message;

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

/// In Latin letters.
const MAX_CONTROL: u32 = 34;
const MAX_PILL: u32 = 28;
const MAX_FIGURE: u32 = 20;
const MAX_LABEL: u32 = 16;
/// Larger text is a headline, which is meant to wrap.
const MAX_LABEL_SIZE: f64 = 20.0;

/// The control that has this paragraph as its label, unless it is a tile or a wide row.
fn control_of(layout: &Layout, paragraph: &Paragraph) -> Option<usize> {
    let control = layout.lineage(paragraph.block).take(3).find(|outer| layout.is_control(*outer))?;
    let (rect, text) = (layout.rect(control), paragraph.rect());
    let is_full = layout.style(control).set_height.is_some() && text.h > rect.h * 0.7;
    let is_shaped = layout.is_surface(control) || layout.tag(control) == "button" || layout.nodes[control].has("role");
    let is_in_nav = layout.lineage(control).take(4).any(|outer| layout.tag(outer) == "nav");
    let is_compact = rect.h < text.h + 40.0 && (rect.w < 260.0 || layout.look(paragraph.block).text_align == "center");
    let is_under_icon = layout.items(control).iter().any(|item| layout.rect(*item).bottom() <= text.y);
    let is_label = (is_shaped || is_in_nav) && is_compact && !is_under_icon && paragraph.length <= MAX_CONTROL;
    (layout.tag(control) != "summary" && !layout.is_heading(paragraph.block) && (is_full || is_label))
        .then_some(control)
}

fn is_pill(layout: &Layout, node: usize) -> bool {
    let style = layout.style(node);
    let is_prose = matches!(layout.tag(node), "code" | "mark" | "kbd" | "td" | "th");
    let is_snug = layout.is_inline(node)
        || style.padding.top <= 8.0
            && layout.drawn_extent(node).is_some_and(|text| text.h + 24.0 > layout.rect(node).h);
    !is_prose
        && layout.is_surface(node)
        && style.corners[0] > 0.0
        && style.padding.left >= 4.0
        && is_snug
        && layout.facts[node].text_length <= MAX_PILL
}

fn fault(layout: &Layout, paragraph: &Paragraph) -> Option<Fault> {
    let (block, lines) = (paragraph.block, paragraph.rows.len());
    let (size, is_chinese) = (layout.font_size(paragraph.parts[0]), paragraph.words.contains(is_wide_letter));
    let is_broken = |part: &usize| layout.nodes[*part].text.as_ref().is_some_and(|text| text.is_broken);
    let broken = paragraph.parts.iter().copied().find(is_broken)?;
    let is_small = size <= MAX_LABEL_SIZE;
    let is_caption = layout.look(block).text_align == "center" || layout.is_cell(block);
    let is_one_word = !paragraph.words.contains(' ');

    let (node, message) = if paragraph.rows.iter().all(|row| row.w < size * 1.5) {
        (block, message!("wrapped-label-stacked"))
    } else if let Some(control) = control_of(layout, paragraph) {
        (control, message!("wrapped-label-control", lines))
    } else if let Some(pill) =
        [broken, block].into_iter().find(|node| is_pill(layout, *node) && layout.paragraphs_in(*node).len() < 2)
    {
        (pill, message!("wrapped-label-pill", lines))
    } else if paragraph.has_digits()
        && paragraph.length <= MAX_FIGURE
        && (paragraph.length <= 12 || !layout.is_heading(block) && layout.tag(block) != "th")
    {
        (block, message!("wrapped-label-figure", lines))
    } else if paragraph.length <= MAX_LABEL && (is_one_word && (is_small || !is_chinese) || is_small && !is_caption) {
        (block, message!("wrapped-label-short", lines))
    } else {
        let is_lone =
            is_chinese && paragraph.rows[lines - 1].w < size * 1.3 && paragraph.words.ends_with(is_wide_letter);
        let is_title = layout.is_heading(block) || layout.style(block).font_weight >= 500.0 || paragraph.length <= 48;
        return (is_lone && is_title).then(|| {
            let fault =
                Warning.at(block, message!("wrapped-label-lone")).caused_by(format!("lone {}", pattern(layout, block)));
            fault.trying([Remedy::of([(block, "text-wrap: balance")])])
        });
    };
    let cause = if layout.is_cell(node) {
        layout.nodes[node].parent.and_then(|row| layout.lineage(row).find(|outer| layout.tag(*outer) == "table"))
    } else {
        None
    };
    let cause = cause.map_or_else(|| pattern(layout, node), |table| format!("table {table}"));
    Some(
        Warning
            .at(node, message)
            .caused_by(cause)
            .reading(lines as f64, 1.0)
            .blaming(node, "width")
            .trying(Remedy::one_line(layout, node)),
    )
}

fn check(page: &Page) -> Vec<Fault> {
    let wrapped = page.layout.paragraphs().iter().filter(|paragraph| paragraph.wraps);
    wrapped.filter_map(|paragraph| fault(page.layout, paragraph)).collect()
}
