//! The widths that show whether a layout lasts for only a few pixels.

use super::comparison::{Comparison, OtherWidth};
use layout::Layout;
use protocol::NodeId;

impl Comparison<'_> {
    /// A layout that holds for no more widths than this is an accident.
    pub(crate) const BRIEF_WIDTHS: u32 = 8;

    /// The last width before those that would be a brief layout below this breakpoint.
    pub(crate) fn just_below(breakpoint: u32) -> u32 {
        breakpoint.saturating_sub(Self::BRIEF_WIDTHS + 1)
    }

    /// Whether it holds boxes that fill rows, as many as fit.
    pub(crate) fn has_tiles(layout: &Layout, node: NodeId) -> bool {
        let mut children = layout.children(node);
        children.next().is_some_and(|first| layout.draws_box(first) && layout.has_room_of_card(first))
            && layout.items(node).len() > layout.columns(node)
    }

    /// Where a wider screen has fewer columns, the extra one may be brief. These widths would show that.
    pub fn wanted_widths(&self) -> Vec<u32> {
        let loses_column = |breakpoint: &&u32| {
            let (Some(narrow), Some(wide)) = (self.at(*breakpoint - 1), self.at(**breakpoint)) else { return false };
            let has_fewer = |node: NodeId| {
                let there = wide.find(narrow.keys.get(node));
                there.is_some_and(|there| wide.layout.columns(there) < narrow.layout.columns(node))
            };
            narrow.layout.ids().filter(|node| Self::has_tiles(&narrow.layout, *node)).any(has_fewer)
        };
        let narrowest = self.all().first().map_or(0, OtherWidth::width);
        let below = self.breakpoints.iter().filter(loses_column).map(|breakpoint| Self::just_below(*breakpoint));
        below.filter(|width| *width > narrowest && self.at(*width).is_none()).collect()
    }
}
