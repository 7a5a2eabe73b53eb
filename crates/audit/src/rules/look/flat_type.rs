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
const LEAST_TEXTS: usize = 12;
const LEAST_STEP: f64 = 1.15;

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let mut texts: Vec<_> = layout.paragraphs().iter().map(|text| text.parts[0]).collect();
    texts.sort_by(|a, b| layout.font_size(*b).total_cmp(&layout.font_size(*a)));
    let Some((largest, usual)) = texts.first().zip(texts.get(texts.len() / 2)).filter(|_| texts.len() >= LEAST_TEXTS)
    else {
        return vec![];
    };
    let (size, usual_size) = (layout.font_size(*largest), layout.font_size(*usual));
    let has_weight = texts.iter().any(|text| {
        layout.font_size(*text) > usual_size
            && layout.style(*text).font_weight >= layout.style(*usual).font_weight + 200.0
    });
    if size >= usual_size * LEAST_STEP || has_weight {
        return vec![];
    }
    vec![
        Note.at(*largest, message!("flat-type", size, usual = usual_size))
            .reading(size, (usual_size * LEAST_STEP).ceil()),
    ]
}
