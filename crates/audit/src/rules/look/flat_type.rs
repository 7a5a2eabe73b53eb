//! Some text stands out from the rest, by its size or its weight.

use crate::{fault::Fault, rule::declare_rule, severity::Severity::Note, view::Page};
use ports::message;

declare_rule! {
    id: "flat-type",
    group: Look,
    severity: Note,
    title: message!("flat-type-title"),
    explanation: message!("flat-type-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "flat-type.html",
    check: check,
}

/// A shorter page needs no hierarchy.
const MIN_TEXTS: usize = 12;
const MIN_WEIGHT_STEP: f64 = 200.0;

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let mut texts: Vec<_> = layout.paragraphs().iter().map(|text| text.parts[0]).collect();
    if texts.len() < MIN_TEXTS {
        return vec![];
    }
    texts.sort_by(|a, b| layout.font_size(*b).total_cmp(&layout.font_size(*a)));
    let usual = texts[texts.len() / 2];
    let largest_size = layout.font_size(texts[0]);
    let usual_size = layout.font_size(usual);
    let needed = usual_size * page.tolerances().min_type_step;
    let has_weight = texts.iter().any(|text| {
        layout.font_size(*text) > usual_size
            && layout.style(*text).font_weight >= layout.style(usual).font_weight + MIN_WEIGHT_STEP
    });
    if largest_size >= needed || has_weight {
        return vec![];
    }
    let message = message!("flat-type", size = largest_size, usual = usual_size);
    vec![Note.at(texts[0], message).reading(largest_size, needed.ceil())]
}
