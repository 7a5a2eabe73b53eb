//! Remedies for a box that is placed on top of something, such as a badge on the title of a card.

use crate::remedy::{Remedy, spacing};
use layout::{Layout, Position};
use protocol::{NodeId, Rect};

const GAP: f64 = 4.0;

/// `rect` is the part of `covered` that has to stay clear.
pub(super) fn room_for_placed_box(layout: &Layout, cover: NodeId, covered: NodeId, rect: Rect) -> Vec<Remedy> {
    let Some(placed) = layout.lineage(cover).find(|outer| layout.style(*outer).position == Position::Absolute) else {
        return vec![];
    };
    let (badge, block) = (layout.rect(cover), layout.block_of(covered));
    let mut remedies = Vec::new();
    if layout.paragraphs_in(cover).iter().any(|paragraph| paragraph.wraps) {
        remedies.push(Remedy::of([(cover, "white-space: nowrap")]));
    }
    let room = layout.rect(block);
    let beside = if badge.centre().0 > room.centre().0 {
        format!("padding-right: {}", spacing(room.right() - badge.x + GAP))
    } else {
        format!("padding-left: {}", spacing(badge.right() - room.x + GAP))
    };
    remedies.push(Remedy::of([(block, beside)]));
    if let Some(holder) = layout.lineage(placed).find(|outer| layout.subtree(*outer).contains(&covered)) {
        let padding = layout.style(holder).padding;
        let above_or_below = if badge.centre().1 < layout.rect(holder).centre().1 {
            format!("padding-top: {}", spacing(padding.top + badge.bottom() - rect.y + GAP))
        } else {
            format!("padding-bottom: {}", spacing(padding.bottom + rect.bottom() - badge.y + GAP))
        };
        remedies.push(Remedy::of([(holder, above_or_below)]).scoped());
    }
    remedies.push(Remedy::of([(placed, "position: static")]).scoped());
    remedies
}
