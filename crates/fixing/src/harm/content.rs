//! No content is hidden, no text gets smaller, and nothing loses its shape.

use super::Reach;
use crate::{Pair, movement::is_scrolled_away};
use layout::{Layout, ObjectFit};
use ports::{Message, message};
use protocol::NodeId;

/// Rounding alone may take this share of a text.
const UNSEEN_LOSS: f64 = 0.04;
const UNSEEN_SHRINKING: f64 = 0.25;
/// The text of a drawing gets smaller with it, which is fine down to this size.
const MIN_DRAWN_TEXT_SIZE: f64 = 11.5;
/// A box that has lost half of its width is of no use below this.
const MIN_USEFUL_WIDTH: f64 = 96.0;
const MIN_SHARE_OF_WINDOW: f64 = 0.7;
const MAX_DISTORTION: f64 = 1.1;
const ROUNDING: f64 = 1.5;

fn is_content(layout: &Layout, node: NodeId) -> bool {
    layout.node(node).text.is_some() || layout.is_picture(node) || layout.is_control(node)
}

/// The share of its own text, or else of its box, that is not cut off.
fn shown_share(layout: &Layout, node: NodeId) -> f64 {
    let (rects, reach) = match &layout.node(node).text {
        Some(text) => (&text.lines[..], layout.facts[node].inner.reach),
        None => (std::slice::from_ref(&layout.node(node).rect), layout.facts[node].own.reach),
    };
    let whole: f64 = rects.iter().map(|rect| rect.area()).sum();
    rects.iter().map(|rect| rect.within(reach).area()).sum::<f64>() / whole.max(1.0)
}

/// A scroller cannot be scrolled to what sticks out above it or before it.
fn sticks_out_of_scroller(layout: &Layout, node: NodeId) -> bool {
    let Some(scroller) = layout.facts[node].scroller else { return false };
    let [rect, room] = [node, scroller].map(|node| layout.rect(node));
    rect.y < room.y - ROUNDING || rect.x < room.x - ROUNDING
}

/// A table, or a row that the edit has given a scroller, may scroll sideways. A pane that scrolls down may not.
fn may_scroll_away(pair: &Pair, reach: &Reach, node: NodeId, now: NodeId) -> bool {
    let Pair { before, after, .. } = pair;
    let Some(scroller) = after.facts[now].scroller else { return true };
    let mut inside = before.lineage(node).zip(after.lineage(now)).take_while(|(_, outer)| *outer >= scroller);
    let had_to_scroll = before.facts[node]
        .scroller
        .is_some_and(|old| before.children(old).any(|child| is_scrolled_away(before, child)));
    had_to_scroll
        || inside.any(|(was, is)| {
            matches!(after.tag(is), "table" | "pre") || (is == scroller && reach.styled.contains(&was))
        })
}

fn is_hidden(pair: &Pair, reach: &Reach, node: NodeId) -> bool {
    let Pair { before, after, .. } = pair;
    let Some(now) = pair.afterwards(node).filter(|now| after.is_shown(*now)) else { return true };
    let is_truncated = reach.truncates && before.lineage(node).any(|outer| reach.styled.contains(&outer));
    (!is_truncated && shown_share(after, now) < shown_share(before, node) - UNSEEN_LOSS)
        || (sticks_out_of_scroller(after, now) && !sticks_out_of_scroller(before, node))
        || (is_scrolled_away(after, now) && !is_scrolled_away(before, node) && !may_scroll_away(pair, reach, node, now))
}

/// A pane that scrolls shows much less of what it holds.
fn has_smaller_window(pair: &Pair, node: NodeId, now: NodeId) -> bool {
    let Pair { before, after, .. } = pair;
    let [was, is] =
        [(before, node), (after, now)].map(|(layout, node)| layout.rect(node).within(layout.facts[node].own.reach));
    let has_more = after.children(now).any(|child| after.rect(child).bottom() > is.bottom() + ROUNDING);
    after.facts[now].scroller == Some(now) && has_more && is.h < was.h * MIN_SHARE_OF_WINDOW
}

fn has_smaller_text(pair: &Pair, node: NodeId, now: NodeId) -> bool {
    let Some(text) = &pair.before.node(node).text else { return false };
    let size = pair.after.font_size(now);
    if size >= pair.before.font_size(node) - UNSEEN_SHRINKING {
        return false;
    }
    // A drawing that reached past the screen has to shrink, and its text with it.
    let was_too_wide = pair
        .before
        .lineage(node)
        .any(|outer| pair.before.tag(outer) == "svg" && pair.before.rect(outer).right() > pair.before.viewport.w);
    text.scale.is_none() || (size < MIN_DRAWN_TEXT_SIZE && !was_too_wide)
}

fn is_misshapen(pair: &Pair, node: NodeId, now: NodeId) -> bool {
    let Pair { before, after, .. } = pair;
    let (was, is) = (before.rect(node), after.rect(now));
    let is_elastic = before.is_field(node) || before.is_picture(node) || !before.has_text(node);
    let is_line = was.h <= super::arrangement::MAX_CONNECTOR_HEIGHT;
    if before.draws_box(node) && is_elastic && !is_line && is.w < was.w / 2.0 && is.w < MIN_USEFUL_WIDTH {
        return true;
    }
    let Some(natural) = before.node(node).natural_ratio else { return false };
    let distortion = |width: f64, height: f64| (width / height / natural).max(natural * height / width);
    after.style(now).object_fit == ObjectFit::Fill && distortion(is.w, is.h) > distortion(was.w, was.h) * MAX_DISTORTION
}

pub(super) fn find(pair: &Pair, reach: &Reach) -> Option<Message> {
    let layout = pair.before;
    // A drawing may leave out some of its labels when it has less room.
    let is_drawn_label = |node: NodeId| layout.node(node).text.as_ref().is_some_and(|text| text.scale.is_some());
    let mut content = pair.shown().filter(|node| is_content(layout, *node));
    if let Some(node) = content.find(|node| !is_drawn_label(*node) && is_hidden(pair, reach, *node)) {
        return Some(message!("harm-hides", element = layout.label(node)));
    }
    if let Some((node, _)) = pair.kept().find(|(node, now)| has_smaller_window(pair, *node, *now)) {
        return Some(message!("harm-hides", element = layout.label(node)));
    }
    if let Some((node, _)) = pair.kept().find(|(node, now)| has_smaller_text(pair, *node, *now)) {
        return Some(message!("harm-shrinks-text", element = layout.label(node)));
    }
    let (node, _) = pair.kept().find(|(node, now)| is_misshapen(pair, *node, *now))?;
    Some(message!("harm-misshapes", element = layout.label(node)))
}
