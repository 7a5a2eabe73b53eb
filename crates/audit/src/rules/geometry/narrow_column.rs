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

/// In Latin letters to a line, for text of three lines and of more.
const LEAST: [f64; 2] = [11.0, 15.0];

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let fault = |paragraph: &Paragraph| {
        let (block, lines, size) = (paragraph.block, paragraph.rows.len(), layout.font_size(paragraph.parts[0]));
        let (letters, least) = ((f64::from(paragraph.length) / lines as f64).round(), LEAST[usize::from(lines > 3)]);
        (paragraph.wraps
            && lines >= 3 + usize::from(layout.is_cell(block))
            && size <= 24.0
            && letters < least
            && layout.rect(block).w < size * 12.0)
            .then(|| {
                let message = message!("narrow-column", width = layout.content_box(block).w.round(), lines);
                let fault = Warning.at(block, message).caused_by(pattern(layout, block)).reading(letters, least);
                fault.trying([Remedy::of([(block, "min-width: 16em")])])
            })
    };
    layout.paragraphs().iter().filter_map(fault).collect()
}
