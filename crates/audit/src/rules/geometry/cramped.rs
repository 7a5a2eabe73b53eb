//! Text keeps clear of the edge of its box, and of the text beside it.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::{Bands, Layout, Paragraph};
use ports::message;
use protocol::Rect;

declare_rule! {
    id: "cramped",
    group: Layout,
    severity: Warning,
    title: message!("cramped-title"),
    explanation: message!("cramped-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "cramped.html",
    check: check,
}

const LEAST_GAP: f64 = 2.5;
/// Initials and counts fill their circles.
const MAX_INITIALS: u32 = 3;

fn against_an_edge(layout: &Layout, text: &Paragraph) -> Option<Fault> {
    let holder = layout.lineage(text.block).find(|outer| {
        layout.is_surface(*outer) || layout.is_moved(*outer) || layout.facts[*outer].scroller == Some(*outer)
    })?;
    let (rect, edges) = (text.rect(), layout.rect(holder));
    let gap = (rect.x - edges.x).min(edges.right() - rect.right());
    let is_cut = layout.inks_in(text.block).iter().any(|ink| ink.whole.beyond(ink.rect) > 0.5);
    let is_band = edges.x <= 0.0 && edges.w >= layout.viewport.w || layout.facts[holder].scroller == Some(holder);
    // A bar that is filled only to hide what scrolls under it has no sides to speak of.
    let has_sides =
        layout.is_surface(holder) && (layout.style(holder).corners[0] > 0.0 || layout.style(holder).drawn_borders()[3]);
    ((-2.0..LEAST_GAP).contains(&gap) && has_sides && !is_cut && !is_band).then(|| {
        let fault = Warning
            .at(text.block, message!("cramped-edge", holder = layout.name(holder)))
            .caused_by(pattern(layout, holder));
        fault
            .reading(gap.max(0.0).round(), LEAST_GAP)
            .blaming(holder, "padding-left")
            .trying([Remedy::of([(holder, "padding-inline: 8px")])])
    })
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let texts: Vec<_> = layout
        .paragraphs()
        .iter()
        .filter(|text| text.length > MAX_INITIALS && !layout.facts[text.block].is_rotated)
        .collect();
    let rows: Bands<_> = texts.iter().flat_map(|text| text.rows.iter().map(|row| (*row, (text.block, *row)))).collect();
    let against_a_neighbour = |text: &Paragraph| {
        let touches = |row: &Rect| {
            let after = Rect { x: row.right() - 2.0, w: LEAST_GAP + 2.0, ..*row };
            rows.meeting(after).find(|(other, rect)| {
                let shared = layout.shared_area((text.block, after), (*other, *rect));
                let is_pair = layout.font_size(*other) > layout.font_size(text.block) * 1.4
                    || layout.font_size(text.block) > layout.font_size(*other) * 1.4;
                let is_parted = layout.is_surface(*other)
                    || layout.is_surface(text.block)
                    || layout.has_overlay_between(*other, text.block);
                layout.are_apart(*other, text.block)
                    && rect.x >= after.x
                    && shared.h > row.h * 0.5
                    && !is_pair
                    && !is_parted
            })
        };
        let (other, _) = text.rows.iter().find_map(touches)?;
        let row = layout.lineage(text.block).find(|outer| layout.subtree(*outer).contains(&other))?;
        let fault = Warning
            .at(text.block, message!("cramped-neighbour", other = layout.label(other)))
            .caused_by(pattern(layout, row));
        Some(fault.blaming(row, "gap").trying([Remedy::of([(row, "column-gap: 8px")])]))
    };
    texts.iter().filter_map(|text| against_an_edge(layout, text).or_else(|| against_a_neighbour(text))).collect()
}
