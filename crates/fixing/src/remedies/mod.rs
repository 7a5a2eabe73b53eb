//! Most faults of layout are a lack of room, and their cause lies in the rows, grids and tables around them.

mod boxes;
mod grids;
mod menus;
mod rows;
mod split_tables;
mod tables;

use crate::View;
use audit::{Breach, NewStyles, Remedy};
use layout::{Layout, Paragraph};
use protocol::NodeId;

pub(crate) use menus::for_lost_menu;

/// These rules tell of things that more room would mend.
const RULES_OF_ROOM: &str = "overflow spill text-overlap covered-text clipped-text off-screen collision broken-word \
    wrapped-label lone-wrap narrow-column squeezed uneven-row ragged-list cramped off-centre";
/// How many of the rows and grids around a fault are looked at, from the inside out.
const MAX_HOLDERS: usize = 3;
/// Smaller gaps win a few pixels, which is enough only for a fault that ends within this many times its first width.
const MAX_RATIO_TO_TIGHTEN: f64 = 1.2;
/// The gap between items that had none, and the least that one is tightened to.
const SMALL_GAP: f64 = 8.0;
const ITEMS_TO_FREE: usize = 2;
const SPACE_EM: f64 = 0.3;

/// The width that a text would need on one line.
fn one_line_width(layout: &Layout, paragraph: &Paragraph) -> f64 {
    let spaces = (paragraph.rows.len() - 1) as f64 * SPACE_EM * layout.font_size(paragraph.parts[0]);
    paragraph.rows.iter().map(|row| row.w).sum::<f64>() + spaces
}

/// The same element where the page is wider.
fn in_wider<'a>(view: &View, node: NodeId, wider: &'a [View<'a>]) -> impl Iterator<Item = (&'a Layout<'a>, NodeId)> {
    let key = view.keys.get(node);
    wider
        .iter()
        .filter_map(move |wide| Some((wide.layout, wide.layout.ids().find(|other| wide.keys.get(*other) == key)?)))
}

/// The items of rows and grids around a new scroller, which would otherwise grow with what it holds.
fn letting_shrink(layout: &Layout, scroller: NodeId) -> Vec<(NodeId, String)> {
    let is_item = |outer: &NodeId| {
        layout.node(*outer).parent.is_some_and(|parent| layout.is_grid(parent) || layout.is_flex_row(parent))
    };
    let items = layout.lineage(scroller).skip(1).filter(is_item).take(ITEMS_TO_FREE);
    items.map(|item| (item, "min-width: 0".into())).collect()
}

/// The last of a holder's remedies stacks it. A table inside may still be too wide, so that is also tried with scrollers.
fn with_scrolling_tables(layout: &Layout, holder: NodeId, mut remedies: Vec<Remedy>) -> Vec<Remedy> {
    let tables = layout.subtree(holder).filter(|inner| layout.tag(*inner) == "table" && layout.is_shown(*inner));
    let scrollers: Vec<_> = tables.flat_map(|table| tables::scroller(layout, table)).collect();
    if let Some(Remedy::Styles(stack)) = remedies.last().filter(|_| !scrollers.is_empty()) {
        remedies.push(Remedy::of([&stack.styles[..], &scrollers].concat()).scoped());
    }
    remedies
}

fn of_holder(view: &View, holder: NodeId, inner: NodeId, wider: &[View]) -> Vec<Remedy> {
    let layout = view.layout;
    let items = layout.items(holder);
    let as_table = if layout.tag(holder) == "tr" { vec![] } else { split_tables::remedies(view, holder, wider) };
    if !as_table.is_empty() {
        as_table
    } else if layout.tag(holder) == "table" {
        tables::remedies(layout, holder)
    } else if layout.is_grid(holder) && layout.columns(holder) > 1 {
        with_scrolling_tables(layout, holder, grids::remedies(view, holder, wider))
    } else if layout.is_flex_row(holder) && items.len() + usize::from(layout.node(holder).text.is_some()) > 1 {
        with_scrolling_tables(layout, holder, rows::remedies(view, holder, inner, wider))
    } else {
        vec![]
    }
}

/// From the nearest to the fault outwards.
pub(crate) fn for_more_room(view: &View, breaches: &[&Breach], wider: &[View], [from, to]: [u32; 2]) -> Vec<NewStyles> {
    let Some(worst) = breaches.first().filter(|worst| RULES_OF_ROOM.split(' ').any(|rule| rule == worst.rule.id))
    else {
        return vec![];
    };
    // What a drawing holds is placed by its coordinates.
    if view.layout.lineage(worst.node).skip(1).any(|outer| view.layout.is_picture(outer)) {
        return vec![];
    }
    let holders = view.layout.lineage(worst.node).map(|holder| of_holder(view, holder, worst.node, wider));
    let mut remedies = Vec::from_iter(boxes::widening(view.layout, worst.node));
    remedies.extend(boxes::wider_pane(view, breaches));
    if f64::from(to) <= f64::from(from) * MAX_RATIO_TO_TIGHTEN {
        remedies.extend(boxes::tightening(view.layout, worst.node));
    }
    remedies.extend(holders.filter(|remedies| !remedies.is_empty()).take(MAX_HOLDERS).flatten());
    remedies.extend(boxes::truncation(view.layout, worst));
    remedies
        .into_iter()
        .filter_map(|remedy| if let Remedy::Styles(styles) = remedy { Some(styles) } else { None })
        .collect()
}
