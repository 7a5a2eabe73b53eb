//! Gives a table the room that its cells need, and a scroller for what does not fit.

use super::{letting_shrink, one_line_width};
use audit::Remedy;
use layout::{Layout, Overflow};
use protocol::NodeId;

/// A text that needs more than this is a sentence, which wraps in a column of at least the second width.
const MAX_LABEL_EM: f64 = 22.0;
const MIN_PROSE_EM: f64 = 14.0;
const TIGHT_PADDING: f64 = 8.0;
/// How far above the table a scroller of its own may be.
const LEVELS_TO_SCROLLER: usize = 2;

type Styles = Vec<(NodeId, String)>;

/// Nothing if it has one already.
pub(super) fn scroller(layout: &Layout, table: NodeId) -> Styles {
    let holds_only_it = |outer: &NodeId| layout.facts[*outer].text_length == layout.facts[table].text_length;
    let mut wrappers = layout.lineage(table).skip(1).take(LEVELS_TO_SCROLLER).take_while(holds_only_it).peekable();
    let wrapper = wrappers.peek().copied().filter(|wrapper| layout.tag(*wrapper) != "body");
    if wrappers.any(|outer| layout.style(outer).overflow_x == Overflow::Scroll) {
        return vec![];
    }
    let own = match wrapper {
        Some(wrapper) => (wrapper, "overflow-x: auto".into()),
        None => (table, "display: block; overflow-x: auto".into()),
    };
    let around = letting_shrink(layout, own.0);
    [own].into_iter().chain(around).collect()
}

pub(super) fn remedies(layout: &Layout, table: NodeId) -> Vec<Remedy> {
    let cells: Vec<_> = layout.subtree(table).filter(|node| layout.is_cell(*node)).collect();
    let is_prose = |cell: &&NodeId| {
        let is_long = |text| one_line_width(layout, text) > MAX_LABEL_EM * layout.font_size(**cell);
        layout.paragraphs_in(**cell).iter().any(is_long)
    };
    let mut unbroken: Styles = vec![(table, "white-space: nowrap".into())];
    unbroken.extend(
        cells.iter().filter(is_prose).map(|cell| (*cell, format!("white-space: normal; min-width: {MIN_PROSE_EM}em"))),
    );
    let padded = cells.iter().filter(|cell| layout.style(**cell).padding.left > TIGHT_PADDING);
    let tight: Styles = padded.map(|cell| (*cell, format!("padding-inline: {TIGHT_PADDING}px"))).collect();
    let scroller = scroller(layout, table);
    vec![
        Remedy::of(tight.clone()).scoped(),
        Remedy::of(scroller.clone()),
        Remedy::of([&unbroken[..], &scroller].concat()),
        Remedy::of([unbroken, scroller, tight].concat()).scoped(),
    ]
}
