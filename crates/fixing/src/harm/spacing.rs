//! What had room around it is not jammed against an edge, or pushed onto something else.

use crate::Pair;
use layout::{Bands, Layout, Role};
use ports::{Message, message};
use protocol::{NodeId, Rect};

/// A gap of at least the first length is room. One below the second is none.
const ROOM: f64 = 5.0;
const NO_ROOM: f64 = 3.0;
const MIN_OVERLAP: f64 = 3.0;

/// Around the letters of a text, or the box of a small thing. Nothing for what only holds other things.
fn extent(layout: &Layout, node: NodeId) -> Option<Rect> {
    let is_small = layout.is_control(node) || layout.is_icon(node) || layout.has_role(node, Role::Pill);
    if is_small && layout.draws_box(node) && !layout.has_room_of_card(node) {
        return Some(layout.rect(node));
    }
    layout.node(node).text.as_ref()?;
    let own = layout.fragments_in(node).iter().filter(|fragment| fragment.node == node);
    own.map(|fragment| fragment.rect).reduce(Rect::joined)
}

/// Its distances to the top, the bottom and the left of the box with edges around it, and to the right unless it scrolls.
fn insets(layout: &Layout, node: NodeId, rect: Rect) -> [f64; 4] {
    let holder = layout.lineage(node).skip(1).find(|outer| layout.is_surface(*outer) && !layout.is_inline(*outer));
    let room = holder.map_or(layout.page, |holder| layout.rect(holder));
    let scrolls = layout.facts[node].scroller.is_some_and(|scroller| holder.is_none_or(|holder| holder <= scroller));
    let [right, bottom] =
        if scrolls { [f64::NAN; 2] } else { [room.right() - rect.right(), room.bottom() - rect.bottom()] };
    [rect.y - room.y, bottom, rect.x - room.x, right]
}

/// Something small that is seen, with its extent before and after.
#[derive(Clone, Copy)]
struct Thing {
    node: NodeId,
    now: NodeId,
    was: Rect,
    is: Rect,
}

impl Thing {
    fn is_jammed(&self, pair: &Pair) -> bool {
        let is_placed = pair.before.lineage(self.node).take(2).any(|outer| pair.before.is_moved(outer));
        let mut sides = insets(pair.before, self.node, self.was).into_iter().zip(insets(pair.after, self.now, self.is));
        !is_placed && sides.any(|(was, is)| was >= ROOM && is < NO_ROOM)
    }

    /// Whether the two now overlap, or are boxes that stood side by side and now stand on each other.
    fn runs_into(&self, other: &Self, pair: &Pair) -> bool {
        let Pair { before, after, .. } = pair;
        let [one, two] = [self, other].map(|thing| after.facts[thing.now]);
        if !before.are_apart(self.node, other.node) || (one.layer, one.scroller) != (two.layer, two.scroller) {
            return false;
        }
        let depth = |rect: Rect| rect.w.min(rect.h);
        if self.was.grown(1.0).within(other.was).area() > 0.0 {
            return false;
        }
        // The extent of a text that wraps takes in the start of a line that another text has.
        let are_in_one_flow = after.block_of(self.now) == after.block_of(other.now);
        let are_boxes = after.draws_box(self.now) && after.draws_box(other.now);
        if are_boxes {
            return depth(self.is.grown(1.0).within(other.is)) > 0.0
                && self.is.within(other.is.grown(1.0)).w > MIN_OVERLAP;
        }
        let is_wrapped_inline =
            |thing: &Self| after.node(thing.now).text.as_ref().is_some_and(|text| text.lines.len() > 1);
        let may_interlock = are_in_one_flow || [self, other].into_iter().any(is_wrapped_inline);
        !may_interlock && depth(self.is.within(other.is)) > MIN_OVERLAP
    }
}

pub(super) fn find(pair: &Pair) -> Option<Message> {
    let thing = |(node, now)| Some(Thing { node, now, was: extent(pair.before, node)?, is: extent(pair.after, now)? });
    let things: Vec<_> = pair.kept().filter_map(thing).collect();
    if let Some(thing) = things.iter().find(|thing| thing.is_jammed(pair)) {
        return Some(message!("harm-jams", element = pair.before.label(thing.node)));
    }
    let bands: Bands<_> = things.iter().map(|thing| (thing.is, *thing)).collect();
    let collides = |thing: &&Thing| bands.meeting(thing.is.grown(1.0)).any(|other| thing.runs_into(&other, pair));
    let thing = things.iter().filter(|thing| thing.was != thing.is).find(collides)?;
    Some(message!("harm-overlaps", element = pair.before.label(thing.node)))
}
