//! In cards that stand side by side, the same figure, button or chart is at the same height.

use super::{pattern, spread};
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Warning, view::Page};
use layout::{Layout, Part};
use ports::message;
use protocol::Rect;

declare_rule! {
    id: "uneven-row",
    group: Layout,
    severity: Warning,
    title: message!("uneven-row-title"),
    explanation: message!("uneven-row-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "uneven-row.html",
    check: check,
}

const TOLERANCE: f64 = 3.5;
/// Further apart than this, the parts are not read as a line. Cards that differ in height allow less.
const MAX_OFFSET: f64 = 120.0;
const MAX_OFFSET_IF_RAGGED: f64 = 48.0;

/// The eye follows these across a row. It does not follow paragraphs.
fn is_landmark(layout: &Layout, node: usize) -> bool {
    let (style, rect, length) = (layout.style(node), layout.rect(node), layout.facts[node].text_length);
    let is_strong = style.font_weight >= 600.0 || style.font_size >= 18.0;
    let has_digits = || {
        layout.nodes[node].text.as_ref().is_some_and(|text| text.words.contains(|letter: char| letter.is_ascii_digit()))
    };
    let is_block =
        (layout.is_surface(node) || layout.is_picture(node)) && rect.w >= 60.0 && (rect.h >= 28.0 || length == 0);
    is_block || (is_strong && length <= 16 && !layout.is_heading(node) && has_digits())
}

fn in_row(layout: &Layout, members: &[usize]) -> Option<Vec<Fault>> {
    let is_level = spread(members.iter().map(|member| layout.rect(*member).h)) < 2.0;
    let offset_of = |part: &Part, edge: fn(Rect) -> f64| spread(part.nodes.iter().map(|node| edge(layout.rect(*node))));
    let is_off = |part: &&Part| {
        let edges: [fn(Rect) -> f64; 3] = [|rect| rect.y, |rect| rect.centre().1, Rect::bottom];
        let is_near = offset_of(part, edges[0]) <= if is_level { MAX_OFFSET } else { MAX_OFFSET_IF_RAGGED };
        let is_list_end = part.follows_variation && !is_level;
        let is_first_of_list = !is_level && layout.is_card(part.nodes[0]) && offset_of(part, edges[0]) > TOLERANCE;
        let is_off = is_first_of_list || edges.iter().all(|edge| offset_of(part, *edge) > TOLERANCE);
        is_near && is_off && !is_list_end && part.nodes.iter().all(|node| is_landmark(layout, *node))
    };
    let parts = layout.parts_of(members);
    let part = parts.iter().find(is_off)?;
    let top = part.nodes.iter().map(|node| layout.rect(*node).y).fold(f64::INFINITY, f64::min);
    let fault = |(member, node): (&usize, &usize)| {
        let offset = Some((layout.rect(*node).y - top).round()).filter(|offset| *offset > TOLERANCE)?;
        let above = layout
            .paragraphs_in(*member)
            .iter()
            .filter(|text| text.wraps && text.rect().bottom() <= layout.rect(*node).y + 4.0);
        let part = layout.label(*node);
        let fault = match above.max_by_key(|text| text.rows.len()) {
            Some(text) => {
                let room = format!("display: block; min-height: {}lh", text.rows.len());
                Warning
                    .at(text.parts[0], message!("uneven-row-wraps", part, offset))
                    .trying([Remedy::for_all_like(text.parts[0], room)])
            }
            None => Warning.at(*node, message!("uneven-row", offset)),
        };
        let to_the_foot = Remedy::of([(*member, "display: flex; flex-direction: column"), (*node, "margin-top: auto")]);
        let is_last = layout.items(*member).last() == Some(node);
        Some(
            fault
                .caused_by(pattern(layout, members[0]))
                .reading(offset, 0.0)
                .trying(Some(to_the_foot).filter(|_| is_last)),
        )
    };
    Some(members.iter().zip(&part.nodes).filter_map(fault).collect())
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let are_beside = |a: &usize, b: &usize| {
        let (a, b) = (layout.rect(*a), layout.rect(*b));
        (a.y - b.y).abs() < 1.5 && a.w.max(b.w) < a.w.min(b.w) * 1.25
    };
    let is_row_of_cards = |row: &&[usize]| {
        let are_boxed = row.len() > 2
            || row
                .iter()
                .all(|member| layout.is_surface(*member) || layout.is_grid(layout.nodes[*member].parent.unwrap_or(0)));
        row.len() > 1 && are_boxed && !layout.is_cell(row[0])
    };
    let rows = layout.repeats().iter().flat_map(|members| members.chunk_by(are_beside)).filter(is_row_of_cards);
    rows.filter_map(|row| in_row(layout, row)).flatten().collect()
}
