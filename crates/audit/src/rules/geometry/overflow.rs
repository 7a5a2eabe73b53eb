//! The page does not scroll sideways. The finding names what cannot shrink, and not what it pushes out.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Error, view::Page};
use layout::{FlexWrap, Layout, Length, Overflow, WhiteSpace, is_wide_letter};
use ports::{Message, message};
use protocol::{NodeId, Rect};
use std::collections::{BTreeMap, BTreeSet};

declare_rule! {
    id: "overflow",
    group: Layout,
    severity: Error,
    title: message!("overflow-title"),
    explanation: message!("overflow-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "overflow.html",
    check: check,
}

/// A child is the cause if it needs this share of its parent's width, or this share of the screen's.
const SHARE_OF_PARENT: f64 = 0.85;
const SHARE_OF_SCREEN: f64 = 0.6;
/// A child that needs less of the room than this is never the cause.
const MIN_SHARE_OF_ROOM: f64 = 0.4;
/// A field is about twenty letters wide, so a wider one has been stretched.
const PLAIN_FIELD_EM: f64 = 18.0;
/// In an app's shell, a box that scrolls and takes this much of the screen stands for the page.
const MIN_SHARE_OF_MAIN: f64 = 0.5;
/// A remedy lets this many of the flex or grid items around the cause shrink with it.
const ITEMS_TO_FREE: usize = 3;

/// The least width that each element needs, estimated as CSS finds `min-content`.
struct Widths<'a> {
    layout: &'a Layout<'a>,
    rounding: f64,
    least: Vec<f64>,
}

impl<'a> Widths<'a> {
    fn of(layout: &'a Layout<'a>, rounding: f64) -> Self {
        let mut widths = Self { layout, rounding, least: vec![0.0; layout.nodes.len()] };
        for node in layout.ids().rev().filter(|node| layout.nodes[*node].shape.is_none()) {
            let (width, inner) = (layout.rect(node).w, layout.content_box(node).w);
            let content = widths.of_text(node).max(widths.of_children(node)) + (width - inner).max(0.0);
            let scrolls = layout.style(node).overflow_x != Overflow::Visible && content > width + rounding;
            widths.least[node] = if widths.is_fixed(node) {
                width
            } else if scrolls {
                0.0
            } else {
                content
            };
        }
        widths
    }

    fn is_fixed(&self, node: NodeId) -> bool {
        let (layout, style) = (self.layout, self.layout.style(node));
        let is_plain_field = layout.is_field(node) && layout.rect(node).w < style.font_size * PLAIN_FIELD_EM;
        let is_natural = (layout.is_picture(node) || is_plain_field) && style.width == Length::Auto;
        let holds =
            |set: Option<f64>| set.is_some_and(|set| set > 0.0 && set >= layout.content_box(node).w - self.rounding);
        is_natural || holds(style.width.pixels()) || holds(style.min_width)
    }

    fn of_text(&self, node: NodeId) -> f64 {
        let Some(text) = self.layout.nodes[node].text.as_ref().filter(|text| text.needs.is_none()) else { return 0.0 };
        let widths = || text.lines.iter().map(|line| line.w);
        let widest = widths().fold(0.0, f64::max);
        if !self.layout.style(node).white_space.wraps() {
            return widest;
        }
        let words = text.words.split(|letter: char| letter == ' ' || letter == '-' || is_wide_letter(letter));
        let longest = words.map(|word| word.chars().count()).max().unwrap_or(0).max(2);
        widest.min(widths().sum::<f64>() * longest as f64 / f64::from(text.length.max(1)))
    }

    fn has_columns(&self, node: NodeId) -> bool {
        let layout = self.layout;
        layout.is_grid(node)
            || layout.tag(node) == "tr"
            || (layout.is_flex_row(node) && layout.style(node).flex_wrap == FlexWrap::NoWrap)
    }

    fn in_flow(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.layout.children(node).filter(|child| !self.layout.is_detached(*child))
    }

    fn of_children(&self, node: NodeId) -> f64 {
        if !self.has_columns(node) {
            return self.in_flow(node).map(|child| self.least[child]).fold(0.0, f64::max);
        }
        let mut columns = BTreeMap::<i64, f64>::new();
        for child in self.in_flow(node) {
            let column = columns.entry(self.layout.rect(child).x as i64).or_default();
            *column = column.max(self.least[child]);
        }
        let gaps = (self.layout.style(node).column_gap * columns.len().saturating_sub(1) as f64).max(0.0);
        columns.values().sum::<f64>() + gaps
    }

    fn is_rigid(&self, node: NodeId) -> bool {
        self.least[node] >= self.layout.rect(node).w * SHARE_OF_PARENT
    }

    /// The innermost element that is too wide by itself.
    fn cause_in(&self, node: NodeId) -> NodeId {
        let inner = |outer: &NodeId| {
            let outer = *outer;
            if self.is_fixed(outer) || self.layout.tag(outer) == "table" {
                return None;
            }
            let widest = self.in_flow(outer).max_by(|a, b| self.least[*a].total_cmp(&self.least[*b]))?;
            let enough = (self.of_children(outer) * SHARE_OF_PARENT).min(self.layout.viewport.w * SHARE_OF_SCREEN);
            (self.least[widest] >= enough.max(self.of_text(outer)) && self.is_rigid_in(widest, outer)).then_some(widest)
        };
        std::iter::successors(Some(node), inner).last().unwrap_or(node)
    }

    fn is_rigid_in(&self, child: NodeId, parent: NodeId) -> bool {
        self.least[child] >= self.layout.rect(parent).w.min(self.layout.viewport.w) * MIN_SHARE_OF_ROOM
    }

    /// `outermost` sticks out of the screen, and its parent does not.
    fn cause_of(&self, outermost: NodeId) -> NodeId {
        let layout = self.layout;
        let is_crowded = |parent: &NodeId| {
            self.has_columns(*parent) && self.of_children(*parent) > layout.content_box(*parent).w * SHARE_OF_PARENT
        };
        match layout.nodes[outermost].parent.filter(is_crowded) {
            Some(parent) if !layout.is_moved(outermost) => self.cause_in(parent),
            _ if self.is_rigid(outermost) => self.cause_in(outermost),
            // Its column is too wide, and it only fills that.
            _ if !layout.is_moved(outermost) && !self.is_fixed(outermost) => {
                layout.nodes[outermost].parent.filter(|parent| layout.is_grid(*parent)).unwrap_or(outermost)
            }
            _ => outermost,
        }
    }

    fn reason(&self, node: NodeId) -> Reason {
        let layout = self.layout;
        let style = layout.style(node);
        let is_text = self.of_text(node) > self.of_children(node);
        let is_in_scroller =
            layout.nodes[node].parent.is_some_and(|parent| layout.facts[parent].scroller == Some(parent));
        match layout.tag(node) {
            _ if self.is_fixed(node) && style.min_width.is_some_and(|least| least > 0.0) => Reason::MinWidth,
            _ if self.is_fixed(node) => Reason::Width,
            _ if layout.is_detached(node) && layout.rect(node).x >= layout.viewport.w => Reason::Placed,
            "pre" => Reason::Code,
            "table" => Reason::Table { is_in_scroller },
            _ if is_text && style.white_space == WhiteSpace::NoWrap => Reason::NoWrap,
            _ if is_text => Reason::LongWord,
            _ if layout.is_grid(node) => Reason::Columns,
            _ if self.has_columns(node) && self.is_rigid_in(node, node) => Reason::Row,
            _ => Reason::Placed,
        }
    }

    fn remedies(&self, node: NodeId, reason: Reason) -> Vec<Remedy> {
        let layout = self.layout;
        let is_item = |outer: &NodeId| layout.nodes[*outer].parent.is_some_and(|parent| self.has_columns(parent));
        let items = || layout.lineage(node).filter(is_item).take(ITEMS_TO_FREE).map(|item| (item, "min-width: 0"));
        let own = |declarations: &'static str| Remedy::of([(node, declarations)]);
        let shrinking = |declarations| vec![own(declarations), Remedy::of(items().chain([(node, declarations)]))];
        let at_most = |width: f64| format!("width: 100%; max-width: {width}px");
        let style = layout.style(node);
        match reason {
            Reason::MinWidth => shrinking("min-width: 0"),
            Reason::Width => {
                let fluid = style.width.pixels().map(|width| Remedy::of([(node, at_most(width))]));
                let with_box =
                    style.width.pixels().map(|_| (node, at_most(layout.rect(node).w) + "; box-sizing: border-box"));
                fluid.into_iter().chain([Remedy::of(with_box)]).chain(shrinking("max-width: 100%")).collect()
            }
            Reason::Code => shrinking("overflow-x: auto"),
            Reason::Table { .. } => vec![Remedy::of(items())],
            Reason::NoWrap => vec![own("white-space: normal")],
            Reason::LongWord => vec![Remedy::breaking(layout, layout.block_of(node))],
            Reason::Columns | Reason::Row => vec![Remedy::of(self.in_flow(node).map(|item| (item, "min-width: 0")))],
            Reason::Placed => vec![own("max-width: 100%; box-sizing: border-box")],
        }
    }
}

/// Why an element cannot shrink.
#[derive(Clone, Copy)]
enum Reason {
    MinWidth,
    Width,
    Code,
    Table { is_in_scroller: bool },
    NoWrap,
    LongWord,
    Columns,
    Row,
    Placed,
}

impl Reason {
    fn advice(self) -> Message {
        match self {
            Self::MinWidth | Self::Width => message!("overflow-fixed-width"),
            Self::Table { is_in_scroller: true } => message!("overflow-scroller-cannot-shrink"),
            Self::Code | Self::Table { .. } => message!("overflow-put-box-x-auto"),
            Self::NoWrap => message!("overflow-no-wrap"),
            Self::LongWord => message!("overflow-let-text-break-wrap"),
            Self::Columns => message!("overflow-columns"),
            Self::Row => message!("overflow-row"),
            Self::Placed => message!("overflow-placed"),
        }
    }

    fn property(self) -> Option<&'static str> {
        match self {
            Self::MinWidth => Some("min-width"),
            Self::Width | Self::Placed => Some("width"),
            Self::NoWrap => Some("white-space"),
            Self::Columns => Some("grid-template-columns"),
            Self::Row => Some("display"),
            Self::Code | Self::Table { .. } | Self::LongWord => None,
        }
    }
}

/// The elements that reach past `limit`, and whose parents do not.
fn outermost_beyond(layout: &Layout, limit: f64) -> Vec<NodeId> {
    let shown_edge =
        |rect: Rect, window: Rect| if rect.x <= window.right() { rect.right().min(window.right()) } else { 0.0 };
    let box_edge = |node: NodeId| shown_edge(layout.rect(node), layout.facts[node].own.window);
    let edge = |node: NodeId| {
        // What a box has cut off or scrolled away does not widen the page, wherever it lies.
        if layout.facts[node].own.window.w <= 0.0 {
            return 0.0;
        }
        let lines = layout.nodes[node].text.iter().flat_map(|text| &text.lines);
        let ends = lines.map(|line| shown_edge(*line, layout.facts[node].inner.window));
        ends.fold(box_edge(node), f64::max).min(layout.facts[node].own.reach.right())
    };
    let is_outermost = |node: &NodeId| {
        edge(*node) > limit && layout.nodes[*node].parent.is_none_or(|parent| box_edge(parent) <= limit)
    };
    layout.ids().filter(is_outermost).collect()
}

/// The box that scrolls in place of the page.
fn main_scroller(page: &Page) -> Option<NodeId> {
    let layout = page.layout;
    let screen = layout.viewport;
    let is_main = |node: &NodeId| {
        layout.facts[*node].scroller == Some(*node)
            && layout.style(*node).overflow_x == Overflow::Scroll
            && layout.rect(*node).within(screen).area() >= screen.area() * MIN_SHARE_OF_MAIN
    };
    if layout.page.h > screen.h + page.tolerances().rounding {
        return None;
    }
    layout.shown().find(is_main)
}

/// The elements that reach past the end of a scroller, and whose parents do not, each with how far it reaches.
fn outermost_in_scroller(page: &Page, scroller: NodeId) -> Vec<(NodeId, f64)> {
    let layout = page.layout;
    let over = |node: NodeId| layout.rect(node).right() - layout.rect(scroller).right();
    let sticks_out = |node: NodeId| over(node) >= page.tolerances().rounding;
    let is_outermost = |node: &NodeId| {
        sticks_out(*node)
            && layout.is_shown(*node)
            && layout.facts[*node].own.window == layout.facts[scroller].inner.window
            && layout.nodes[*node].parent.is_some_and(|parent| !sticks_out(parent))
    };
    layout.subtree(scroller).skip(1).filter(is_outermost).map(|node| (node, over(node))).collect()
}

/// A board or a sheet is alone in its scroller, and is made to scroll. On a page, other things are carried off with it.
fn carries_others_off(layout: &Layout, scroller: NodeId, wide: NodeId) -> bool {
    let is_stacked = |node: NodeId, other: NodeId| {
        let [a, b] = [node, other].map(|node| layout.rect(node));
        let is_row =
            matches!(layout.tag(other), "tr" | "thead" | "tbody") || layout.family(other) == layout.family(node);
        layout.has_text(other) && !is_row && (a.bottom() <= b.y || b.bottom() <= a.y)
    };
    layout.lineage(wide).take_while(|outer| *outer != scroller).any(|node| {
        layout.sibling_before(node).into_iter().chain(layout.sibling_after(node)).any(|other| is_stacked(node, other))
    })
}

fn in_main_scroller(page: &Page) -> Option<Vec<Fault>> {
    let layout = page.layout;
    let scroller = main_scroller(page)?;
    let mut outermost = outermost_in_scroller(page, scroller);
    outermost.retain(|(node, _)| carries_others_off(layout, scroller, *node));
    let over = outermost.iter().map(|(_, over)| over.round()).reduce(f64::max)?;
    let widths = Widths::of(layout, page.tolerances().rounding);
    let causes: BTreeSet<_> = outermost.into_iter().map(|(node, _)| widths.cause_of(node)).collect();
    Some(causes.into_iter().map(|node| fault(&widths, node, layout.viewport.w + over)).collect())
}

fn fault(widths: &Widths, node: NodeId, page_width: f64) -> Fault {
    let layout = widths.layout;
    let reason = widths.reason(node);
    let message = message!("overflow-makes-page", page = page_width, width = layout.viewport.w, fix = reason.advice());
    let mut fault = Error.at(node, message).caused_by(pattern(layout, node)).reading(page_width, layout.viewport.w);
    if let Some(property) = reason.property() {
        fault = fault.blaming(node, property);
    }
    fault.trying(widths.remedies(node, reason))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let width = layout.viewport.w;
    let rounding = page.tolerances().rounding;
    if layout.page.w <= width || layout.page.w < width + rounding || layout.nodes.is_empty() {
        return in_main_scroller(page).unwrap_or_default();
    }
    let widths = Widths::of(layout, rounding);
    // The page's width is rounded, and that of its elements is not.
    let mut causes: Vec<_> =
        outermost_beyond(layout, width + rounding / 4.0).into_iter().map(|node| widths.cause_of(node)).collect();
    causes.sort_unstable();
    causes.dedup();
    // The first two nodes are `html` and `body`, either of which may hide the overflow.
    let can_scroll = layout.facts.iter().take(2).all(|root| root.inner.reach.w > width);
    if causes.is_empty() && can_scroll {
        let message = message!("overflow-page-px-wide-px", w = layout.page.w, width);
        return vec![Error.at(NodeId::ROOT, message).reading(layout.page.w, width)];
    }
    causes.into_iter().map(|node| fault(&widths, node, layout.page.w)).collect()
}

#[cfg(test)]
mod tests {
    use crate::example::*;

    fn overflows(example: &Example) -> Vec<f64> {
        let findings = example.whole_audit().findings.into_iter();
        findings.filter(|finding| finding.rule == "overflow").map(|finding| finding.measured).collect()
    }

    fn banner(width: f64) -> Element {
        tag("div").saying("Sale").styled(&format!("width: {width}px")).at(0.0, 60.0, width, 48.0)
    }

    #[test]
    fn one_pixel_is_enough_to_scroll() {
        assert_eq!([390.0, 391.0].map(|width| overflows(&page([banner(width)]))), [vec![], vec![391.0]]);
    }

    #[test]
    fn the_main_scroller_of_an_app_stands_for_the_page_unless_it_holds_only_a_board() {
        let shell = |title: Option<Element>| {
            let main = tag("main").styled("overflow-x: auto; overflow-y: auto").at(0.0, 0.0, 390.0, 844.0);
            let mut example = page([title.into_iter().fold(main, Element::child).child(banner(500.0))]);
            example.capture.measured.page = example.capture.measured.viewport;
            example
        };
        assert_eq!(overflows(&shell(Some(tag("h1").saying("Orders")))), [500.0]);
        assert_eq!(overflows(&shell(None)), [0.0; 0]);
    }
}
