//! Text and boxes stay inside the button, pill or card that holds them.

use super::{
    legibility::{contrast, has_words, is_for_reading},
    pattern,
    progress::track_of,
};
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Error, view::Page};
use layout::{Layout, Overflow, Paragraph, WhiteSpace};
use ports::message;
use protocol::{NodeId, Rect};

declare_rule! {
    id: "spill",
    group: Layout,
    severity: Error,
    title: message!("spill-title"),
    explanation: message!("spill-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "spill.html",
    check: check,
}

/// A knob is larger than its track, and a raised tab stands above its bar. Neither holder is higher than this.
const MAX_TRACK_HEIGHT: f64 = 24.0;

struct Spill<'a> {
    node: NodeId,
    /// Absent where a box spills.
    text: Option<&'a Paragraph>,
    holder: NodeId,
    over: f64,
    is_sideways: bool,
}

fn has_negative_margin(page: &Page, node: NodeId) -> bool {
    page.layout.style(node).margin.all().iter().any(|margin| *margin < -page.tolerances().rounding)
}

/// The nearest box with edges around `node`, if the flow alone has put `node` where it is.
fn holder_of(page: &Page, node: NodeId) -> Option<NodeId> {
    let layout = page.layout;
    let clips = |outer: NodeId| layout.style(outer).overflow_x != Overflow::Visible;
    let is_free = |outer: NodeId| layout.is_moved(outer) || outer == node && has_negative_margin(page, node);
    let has_edges = |outer: NodeId| layout.is_surface(outer) && !layout.is_inline(outer);
    let outer = layout.lineage(node).find(|outer| is_free(*outer) || clips(*outer) || has_edges(*outer))?;
    (layout.is_surface(outer) && !clips(outer) && !layout.facts[outer].is_rotated).then_some(outer)
}

/// How far the corners of a line reach out of a box with round corners.
fn beyond_corners(layout: &Layout, line: Rect, holder: NodeId) -> f64 {
    let room = layout.rect(holder);
    let corners = layout.style(holder).corners;
    if !corners.iter().all(|radius| *radius > 0.0) {
        return 0.0;
    }
    let radius = corners.into_iter().fold(room.w.min(room.h) / 2.0, f64::min);
    let centres = room.grown(-radius);
    let across = (centres.x - line.x).max(line.right() - centres.right());
    let down = (centres.y - line.y).max(line.bottom() - centres.bottom());
    if across > 0.0 && down > 0.0 { across.hypot(down) - radius } else { 0.0 }
}

/// A label that is longer than its bar's fill runs on over the track, which is fine if it can be read there.
fn reads_on_track(page: &Page, text: &Paragraph, fill: NodeId) -> bool {
    let layout = page.layout;
    let Some((track, colour)) = track_of(layout, fill).zip(layout.style(text.parts[0]).colour) else { return false };
    layout.style(fill).width.percent().is_some()
        && text.rect().beyond(layout.rect(track)) <= 0.0
        && contrast(layout, track, colour) >= page.tolerances().min_large_text_contrast
}

fn of_text<'a>(page: &Page, text: &'a Paragraph) -> Option<Spill<'a>> {
    let layout = page.layout;
    let holder = holder_of(page, text.block)?;
    let rect = text.rect();
    let room = layout.rect(holder);
    let is_one_line = text.rows.len() == 1 && has_words(layout, text.parts[0]);
    let at_corners = if is_one_line { beyond_corners(layout, rect, holder) } else { 0.0 };
    let over = rect.beyond(room).round().max(at_corners);
    let is_in_drawing = layout.nodes[text.block].text.as_ref().is_some_and(|text| text.scale.is_some());
    if over <= page.em(page.tolerances().text_overhang, text.parts[0]) || is_in_drawing {
        return None;
    }
    if !is_for_reading(page, text.parts[0]) || reads_on_track(page, text, holder) {
        return None;
    }
    let is_sideways = rect.right() > room.right() || rect.x < room.x || rect.beyond(room) <= 0.0;
    Some(Spill { node: text.block, text: Some(text), holder, over: over.round(), is_sideways })
}

/// A badge may sit on the edge of a card. Bare text that is placed there has the edge running through it.
fn of_placed_text<'a>(page: &Page, text: &'a Paragraph) -> Option<Spill<'a>> {
    let layout = page.layout;
    let placed = layout.lineage(text.block).find(|outer| layout.is_detached(*outer) || layout.is_surface(*outer))?;
    if layout.is_surface(placed) || layout.facts[placed].is_rotated || layout.facts[placed].layer == Some(placed) {
        return None;
    }
    let rect = text.rect();
    let is_behind = |outer: NodeId| layout.is_surface(outer) && layout.rect(outer).within(rect).h >= rect.h / 2.0;
    let holder = layout.lineage(placed).find(|outer| layout.style(*outer).clips() || is_behind(*outer))?;
    let room = layout.rect(holder);
    let over = (rect.right() - room.right()).max(room.x - rect.x).round();
    let straddles = over > page.tolerances().box_overlap && rect.within(room).w > page.tolerances().box_overlap;
    if !straddles || !layout.is_card(holder) || layout.style(holder).clips() || !is_for_reading(page, text.parts[0]) {
        return None;
    }
    Some(Spill { node: text.block, text: Some(text), holder, over, is_sideways: true })
}

fn of_box(page: &Page, node: NodeId) -> Option<Spill<'static>> {
    let layout = page.layout;
    let is_box = layout.draws_box(node) || layout.tag(node) == "table";
    if !is_box || layout.is_moved(node) || layout.is_inline(node) || has_negative_margin(page, node) {
        return None;
    }
    let holder = holder_of(page, layout.nodes[node].parent?)?;
    let rect = layout.rect(node);
    let room = layout.rect(holder);
    let below = if room.h > MAX_TRACK_HEIGHT { (rect.bottom() - room.bottom()).round() } else { 0.0 };
    // A row's negative margin and the knob of a track both reach out at the start on purpose.
    let is_pulled =
        layout.lineage(node).take_while(|outer| *outer != holder).any(|outer| has_negative_margin(page, outer));
    let before = if is_pulled || room.h <= MAX_TRACK_HEIGHT { 0.0 } else { room.x - rect.x };
    let over = (rect.right() - room.right()).max(before).round().max(below);
    if over <= page.tolerances().box_overlap {
        return None;
    }
    Some(Spill { node, text: None, holder, over, is_sideways: over > below })
}

impl Spill<'_> {
    fn cannot_wrap(&self, layout: &Layout) -> bool {
        layout.style(self.node).white_space == WhiteSpace::NoWrap
    }

    /// The element and the property that are most likely behind it.
    fn blame(&self, layout: &Layout) -> (NodeId, &'static str) {
        match self.text {
            None => (self.node, "width"),
            Some(_) if !self.is_sideways => (self.holder, "height"),
            Some(_) if self.cannot_wrap(layout) => (self.node, "white-space"),
            Some(_) => (self.holder, "width"),
        }
    }

    fn remedies(&self, page: &Page) -> Vec<Remedy> {
        let layout = page.layout;
        let own = |declarations: &str| Remedy::of([(self.node, declarations)]);
        let growing = Remedy::growing(layout, self.holder);
        let Some(text) = self.text else {
            let shrinking = own("max-width: 100%; min-width: 0; box-sizing: border-box");
            return if self.is_sideways { vec![shrinking] } else { vec![growing, shrinking] };
        };
        if !self.is_sideways {
            let is_label = text.wraps && f64::from(text.length) <= page.tolerances().max_control_label;
            return if is_label { vec![Remedy::one_line(layout, self.holder), growing] } else { vec![growing] };
        }
        if self.cannot_wrap(layout) {
            vec![own("white-space: normal")]
        } else {
            vec![Remedy::breaking(layout, self.node)]
        }
    }

    /// Whether it sticks out of the screen too, from a holder that does not.
    fn widens_page(&self, page: &Page) -> bool {
        let layout = page.layout;
        let edge = layout.viewport.w + page.tolerances().rounding;
        let right = layout.drawn_extent(self.node).unwrap_or_default().right().max(layout.rect(self.node).right());
        let holder = holder_of(page, self.node).filter(|holder| *holder != self.node);
        layout.page.w > edge
            && right > edge
            && layout.facts[self.node].scroller.is_none()
            && holder.is_none_or(|holder| layout.rect(holder).right() <= edge)
    }

    fn fault(&self, page: &Page) -> Fault {
        let layout = page.layout;
        let holder = layout.name(self.holder);
        let message = match self.text {
            Some(_) => message!("spill-text", over = self.over, holder),
            None => message!("spill-box", over = self.over, holder),
        };
        let (blamed, property) = self.blame(layout);
        let cause = format!("{} {}", pattern(layout, self.holder), self.is_sideways);
        let fault = Error.at(self.node, message).caused_by(cause).reading(self.over, 0.0).blaming(blamed, property);
        Fault { effect_of: self.widens_page(page).then_some("overflow"), ..fault.trying(self.remedies(page)) }
    }
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let boxes = layout.shown().filter_map(|node| of_box(page, node)).map(|spill| spill.fault(page));
    let texts = layout
        .paragraphs()
        .iter()
        .filter_map(|text| of_text(page, text).or_else(|| of_placed_text(page, text)))
        .map(|spill| spill.fault(page));
    boxes.chain(texts).collect()
}
