//! Running text has more than a word or two to a line.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::Paragraph;
use ports::message;

declare_rule! {
    id: "narrow-column",
    group: Layout,
    severity: Warning,
    title: message!("narrow-column-title"),
    explanation: message!("narrow-column-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "narrow-column.html",
    check: check,
}

const FEWEST_LINES: usize = 3;
/// Larger text is a headline, which may have a word to a line.
const MAX_TEXT_SIZE: f64 = 19.0;
/// In a wider box, short lines are not for lack of room.
const MAX_WIDTH_EM: f64 = 10.0;

pub(super) fn fault(page: &Page, paragraph: &Paragraph) -> Option<Fault> {
    let layout = page.layout;
    let block = paragraph.block;
    let lines = paragraph.rows.len();
    let size = layout.font_size(paragraph.parts[0]);
    // A table's cells are expected to be narrower.
    let is_running_text =
        paragraph.wraps && lines >= FEWEST_LINES + usize::from(layout.is_cell(block)) && size <= MAX_TEXT_SIZE;
    let letters = (f64::from(paragraph.length) / lines as f64).round();
    let least = if lines > FEWEST_LINES { page.tolerances().min_line } else { page.tolerances().min_line_of_three };
    if !is_running_text || letters >= least || layout.rect(block).w >= size * MAX_WIDTH_EM {
        return None;
    }
    let message = message!("narrow-column", width = layout.content_box(block).w.round(), lines);
    let table = layout.lineage(block).find(|outer| layout.tag(*outer) == "table");
    let cause = table.map_or_else(|| pattern(layout, block), |table| format!("table {table}"));
    let fault = Warning.at(block, message).caused_by(cause).reading(letters, least);
    Some(fault.trying([Remedy::of([(block, format!("min-width: {MAX_WIDTH_EM}em"))])]))
}

fn check(page: &Page) -> Vec<Fault> {
    page.layout.paragraphs().iter().filter_map(|paragraph| fault(page, paragraph)).collect()
}
