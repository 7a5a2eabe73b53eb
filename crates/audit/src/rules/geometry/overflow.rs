//! The page does not scroll sideways. The finding names what cannot shrink, and not what it pushes out.

use super::pattern;
use crate::{fault::Fault, remedy::Remedy, rule::declare_rule, severity::Severity::Error, view::Page};
use layout::{Layout, is_wide_letter};
use ports::{Message, message};
use std::collections::BTreeMap;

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

/// The least width that each element needs, estimated as CSS finds `min-content`.
struct Widths<'a> {
    layout: &'a Layout<'a>,
    least: Vec<f64>,
}

impl<'a> Widths<'a> {
    fn of(layout: &'a Layout<'a>) -> Self {
        let mut widths = Self { layout, least: vec![0.0; layout.nodes.len()] };
        for node in (0..layout.nodes.len()).rev().filter(|node| layout.nodes[*node].shape.is_none()) {
            let (width, inner) = (layout.rect(node).w, layout.content_box(node).w);
            let content = widths.of_text(node).max(widths.of_children(node)) + (width - inner).max(0.0);
            let scrolls = layout.look(node).overflow_x != "visible" && content > width + 1.0;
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

    fn is_fixed(&self, node: usize) -> bool {
        let (layout, style) = (self.layout, self.layout.style(node));
        // A field is about twenty letters wide, so a wider one has been stretched.
        let is_plain_field = layout.is_field(node) && layout.rect(node).w < style.font_size * 18.0;
        let is_natural = (layout.is_picture(node) || is_plain_field) && layout.look(node).set_width == "auto";
        let holds = |set: Option<f64>| set.is_some_and(|set| set > 0.0 && set >= layout.content_box(node).w - 1.0);
        is_natural || holds(style.set_width) || holds(style.min_width)
    }

    fn of_text(&self, node: usize) -> f64 {
        let Some(text) = self.layout.nodes[node].text.as_ref().filter(|text| text.needs.is_none()) else { return 0.0 };
        let widths = || text.lines.iter().map(|line| line.w);
        let widest = widths().fold(0.0, f64::max);
        if matches!(self.layout.look(node).white_space.as_str(), "nowrap" | "pre") {
            return widest;
        }
        let words = text.words.split(|letter: char| letter == ' ' || letter == '-' || is_wide_letter(letter));
        let longest = words.map(|word| word.chars().count()).max().unwrap_or(0).max(2);
        widest.min(widths().sum::<f64>() * longest as f64 / f64::from(text.length.max(1)))
    }

    fn has_columns(&self, node: usize) -> bool {
        let layout = self.layout;
        layout.is_grid(node)
            || layout.tag(node) == "tr"
            || (layout.is_flex_row(node) && layout.look(node).flex_flow.ends_with("nowrap"))
    }

    fn in_flow(&self, node: usize) -> impl Iterator<Item = usize> {
        self.layout.children(node).filter(|child| !self.layout.is_detached(*child))
    }

    fn of_children(&self, node: usize) -> f64 {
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

    fn is_rigid(&self, node: usize) -> bool {
        self.least[node] >= self.layout.rect(node).w * SHARE_OF_PARENT
    }

    /// The innermost element that is too wide by itself.
    fn cause_in(&self, node: usize) -> usize {
        let inner = |outer: &usize| {
            let outer = Some(*outer).filter(|outer| !self.is_fixed(*outer) && self.layout.tag(*outer) != "table")?;
            let widest = self.in_flow(outer).max_by(|a, b| self.least[*a].total_cmp(&self.least[*b]))?;
            let enough = (self.of_children(outer) * SHARE_OF_PARENT).min(self.layout.viewport.w * SHARE_OF_SCREEN);
            (self.least[widest] >= enough.max(self.of_text(outer)) && self.is_rigid_in(widest, outer)).then_some(widest)
        };
        std::iter::successors(Some(node), inner).last().unwrap_or(node)
    }

    fn is_rigid_in(&self, child: usize, parent: usize) -> bool {
        self.least[child] >= self.layout.rect(parent).w.min(self.layout.viewport.w) * 0.4
    }

    /// `outermost` sticks out of the screen, and its parent does not.
    fn cause_of(&self, outermost: usize) -> usize {
        let layout = self.layout;
        let parent = layout.nodes[outermost].parent.filter(|_| !layout.is_moved(outermost));
        let is_crowded = |parent: &usize| {
            self.has_columns(*parent) && self.of_children(*parent) > layout.content_box(*parent).w * SHARE_OF_PARENT
        };
        match parent.filter(is_crowded) {
            Some(parent) => self.cause_in(parent),
            None if self.is_rigid(outermost) => self.cause_in(outermost),
            None => outermost,
        }
    }

    fn advise(&self, node: usize, fault: impl Fn(Message) -> Fault) -> Fault {
        let (layout, look) = (self.layout, self.layout.look(node));
        let is_item = |outer: &usize| layout.nodes[*outer].parent.is_some_and(|parent| self.has_columns(parent));
        let items: Vec<_> = layout.lineage(node).filter(is_item).take(3).map(|item| (item, "min-width: 0")).collect();
        let shrinking =
            |own: (usize, &'static str)| [Remedy::of([own]), Remedy::of(items.iter().copied().chain([own]))];
        if self.is_fixed(node) {
            let has_minimum = layout.style(node).min_width.is_some_and(|least| least > 0.0);
            let (property, remedy) =
                if has_minimum { ("min-width", "min-width: 0") } else { ("width", "max-width: 100%") };
            fault(message!("overflow-fixed-width")).blaming(node, property).trying(shrinking((node, remedy)))
        } else if layout.tag(node) == "pre" {
            fault(message!("overflow-put-box-x-auto")).trying(shrinking((node, "overflow-x: auto")))
        } else if layout.tag(node) == "table" {
            let parent = layout.nodes[node].parent.unwrap_or(node);
            let remedies =
                [Remedy::of(items.clone()), Remedy::of([(node, "display: block; overflow-x: auto")]).on_phones()];
            let is_wrapped = layout.facts[parent].scroller == Some(parent);
            let advice = if is_wrapped {
                message!("overflow-scroller-cannot-shrink")
            } else {
                message!("overflow-put-box-x-auto")
            };
            fault(advice).trying(remedies)
        } else if self.of_text(node) > self.of_children(node) && look.white_space == "nowrap" {
            fault(message!("overflow-no-wrap"))
                .blaming(node, "white-space")
                .trying([Remedy::of([(node, "white-space: normal")])])
        } else if self.of_text(node) > self.of_children(node) {
            fault(message!("overflow-let-text-break-wrap")).trying([Remedy::of([(node, "overflow-wrap: anywhere")])])
        } else if layout.is_grid(node) {
            let remedies =
                ["grid-template-columns: repeat(2, minmax(0, 1fr))", "grid-template-columns: minmax(0, 1fr)"];
            fault(message!("overflow-columns"))
                .blaming(node, "grid-template-columns")
                .trying(remedies.map(|remedy| Remedy::of([(node, remedy)]).on_phones()))
        } else if self.has_columns(node) && self.is_rigid_in(node, node) {
            fault(message!("overflow-row")).blaming(node, "display").trying([Remedy::of([(node, "flex-wrap: wrap")])])
        } else {
            let remedy = Remedy::of([(node, "max-width: 100%; box-sizing: border-box")]);
            fault(message!("overflow-placed")).blaming(node, "width").trying([remedy])
        }
    }
}

fn check(page: &Page) -> Vec<Fault> {
    let (layout, width) = (page.layout, page.layout.viewport.w);
    if layout.page.w <= width + 1.0 {
        return vec![];
    }
    let box_edge = |node: usize| layout.rect(node).right().min(layout.facts[node].own.window.right());
    let edge = |node: usize| {
        let lines = layout.nodes[node].text.iter().flat_map(|text| &text.lines);
        let ends = lines.map(|line| line.right().min(layout.facts[node].inner.window.right()));
        ends.fold(box_edge(node), f64::max).min(layout.facts[node].own.reach.right())
    };
    let is_outermost = |node: &usize| {
        edge(*node) > width + 1.0 && layout.nodes[*node].parent.is_none_or(|parent| box_edge(parent) <= width + 1.0)
    };
    let widths = Widths::of(layout);
    let mut causes: Vec<_> = (0..layout.nodes.len()).filter(is_outermost).map(|node| widths.cause_of(node)).collect();
    causes.sort_unstable();
    causes.dedup();
    let fault = |node: usize| {
        let at = |fix: Message| Error.at(node, message!("overflow-makes-page", page = layout.page.w, width, fix));
        widths.advise(node, at).caused_by(pattern(layout, node)).reading(layout.page.w, width)
    };
    let mut faults: Vec<_> = causes.into_iter().map(fault).collect();
    if faults.is_empty() && layout.facts.iter().take(2).all(|root| root.inner.reach.w > width) {
        let message = message!("overflow-page-px-wide-px", w = layout.page.w, width);
        faults.push(Error.at(0, message).reading(layout.page.w, width));
    }
    faults
}
