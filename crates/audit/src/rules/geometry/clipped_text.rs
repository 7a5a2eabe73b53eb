//! No text is cut off, unless it ends in an ellipsis.

use super::{
    carousels::is_carousel,
    legibility::{has_words, is_for_reading},
    pattern,
    scrolling::ScrollRoom,
};
use crate::{
    fault::Fault,
    remedy::{Remedy, spacing},
    rule::declare_rule,
    severity::Severity::{Error, Warning},
    view::Page,
};
use layout::{Layout, Length, Overflow, Transform, is_more_than_hairline};
use ports::message;
use protocol::{Device, NodeId, Rect};
use std::collections::{HashMap, HashSet};

declare_rule! {
    id: "clipped-text",
    group: Layout,
    severity: Error,
    title: message!("clipped-text-title"),
    explanation: message!("clipped-text-explanation"),
    reads: Page,
    applies_to: AnyPage,
    examples: "clipped-text.html",
    check: check,
}

/// The browser's own arrow, unless the select has this much padding for one of its own.
const SELECT_ARROW: f64 = 16.0;
const PADDING_FOR_ARROW: f64 = 24.0;
/// A scroller that hides less than this was not meant to scroll.
const NEEDLESS_SCROLL: f64 = 48.0;
/// However large the letters are, a cut of more pixels than this shows.
const MAX_UNSEEN_CUT: f64 = 2.5;
/// A higher box that has been moved partly out of sight is a slide, a drawer or a board, and not a label.
const MAX_LABEL_HEIGHT: f64 = 64.0;
/// An ellipsis in a field excuses the cut only while this much of the text shows.
const MIN_SHOWN_SHARE: f64 = 1.0 / 3.0;
/// A text that is only a little longer than its room has lost little.
const MUCH_LONGER: f64 = 1.5;

/// What a box, or the edge of the screen, takes from one element's text.
struct Cut {
    node: NodeId,
    /// Absent where the screen's edge cuts it.
    clipper: Option<NodeId>,
    /// In pixels, on the side where that is most.
    lost: f64,
    is_sideways: bool,
    /// Nothing of the text shows.
    is_whole: bool,
    /// It lies before the start of the box, as the old lines of a log do.
    is_before: bool,
}

/// The box that ends this text's lines with an ellipsis. One that lays out blocks or flex items draws none.
fn ellipsis_box(layout: &Layout, node: NodeId) -> Option<NodeId> {
    for outer in layout.lineage(node) {
        let style = layout.style(outer);
        if style.has_ellipsis && style.clips() && !layout.is_inline(outer) && !layout.is_flex(outer) {
            return Some(outer);
        }
        if !layout.is_inline(outer) && !style.display.is_inline_box() {
            break;
        }
    }
    None
}

/// The letters of each line, without those that an ellipsis stands for.
fn wanted_lines(layout: &Layout, node: NodeId) -> Vec<Rect> {
    let mut lines: Vec<_> = layout.fragments_with_lost(node).iter().map(|fragment| fragment.whole).collect();
    if let Some(clamp) = layout.lineage(node).find(|outer| layout.style(*outer).has_line_clamp) {
        lines.retain(|line| line.bottom() <= layout.rect(clamp).bottom());
    }
    if let Some(Rect { x, w, .. }) = ellipsis_box(layout, node).map(|outer| layout.rect(outer)) {
        lines.iter_mut().for_each(|line| *line = line.within(Rect { x, w, ..*line }));
    }
    lines.retain(|line| is_more_than_hairline(*line));
    lines
}

impl Cut {
    fn of(page: &Page, node: NodeId) -> Option<Self> {
        let layout = page.layout;
        let reach = layout.facts[node].inner.reach;
        if layout.nodes[node].text.as_ref()?.lines.iter().all(|line| line.beyond(reach) <= 0.0) {
            return None;
        }
        let lines = wanted_lines(layout, node);
        let worst = lines.iter().copied().max_by(|a, b| a.beyond(reach).total_cmp(&b.beyond(reach)))?;
        let allowed = page.em(page.tolerances().text_overlap, node).min(MAX_UNSEEN_CUT);
        if worst.beyond(reach) <= allowed || !is_for_reading(page, node) {
            return None;
        }
        let cuts = |outer: &NodeId| {
            let bounds = layout.facts[*outer];
            let is_root = matches!(layout.tag(*outer), "html" | "body");
            !is_root
                && bounds.inner.reach != bounds.own.reach
                && worst.beyond(bounds.inner.reach) > allowed
                && worst.beyond(layout.content_box(*outer)) > allowed
        };
        let clipper = layout.lineage(node).find(cuts);
        let room = clipper.map_or(reach, |clipper| layout.rect(clipper));
        let sideways = (worst.right() - room.right()).max(room.x - worst.x);
        Some(Self {
            node,
            clipper,
            lost: worst.beyond(reach).round(),
            is_sideways: sideways >= worst.beyond(room),
            is_whole: !lines.iter().any(|line| is_more_than_hairline(line.within(reach))),
            is_before: worst.right() <= room.x || worst.bottom() <= room.y,
        })
    }

    /// From the text up to the box that cuts it, without that box.
    fn boxes_inside<'a>(&self, layout: &Layout<'a>) -> impl Iterator<Item = NodeId> + use<'a> {
        let clipper = self.clipper;
        layout.lineage(self.node).take_while(move |outer| Some(*outer) != clipper)
    }

    /// The open menu or tooltip that reaches out of the box with this text.
    fn menu(&self, layout: &Layout) -> Option<NodeId> {
        let room = layout.rect(self.clipper?);
        let is_open = |menu: NodeId| match layout.opener_of(menu) {
            Some(opener) => layout.is_shown(opener),
            None => layout.is_visible(menu) && layout.nodes[menu].has("role"),
        };
        self.boxes_inside(layout)
            .find(|outer| layout.is_overlay(*outer) && layout.rect(*outer).beyond(room) > 0.0 && is_open(*outer))
    }

    fn is_slid_away(&self, layout: &Layout) -> bool {
        let slides = |outer: NodeId| {
            let style = layout.style(outer);
            let is_transformed = (style.transform != Transform::None || style.is_translated)
                && !matches!(layout.tag(outer), "g" | "text");
            let is_placed_label = layout.is_detached(outer)
                && layout.rect(outer).h <= MAX_LABEL_HEIGHT
                && layout.facts[outer].text_length == layout.facts[layout.block_of(self.node)].text_length
                && !style.is_rotated;
            (is_transformed && !is_placed_label) || layout.nodes[outer].motion.is_some()
        };
        self.boxes_inside(layout).any(slides)
            || layout.lineage(self.node).any(|outer| layout.nodes[outer].has("aria-roledescription"))
    }

    /// A gradient over the foot of the box says that there is more.
    fn fades_out(&self, layout: &Layout) -> bool {
        let Some(clipper) = self.clipper else { return false };
        let room = layout.rect(clipper);
        let is_fade = |node: NodeId| {
            let rect = layout.rect(node);
            layout.is_detached(node)
                && layout.style(node).gradient.is_some()
                && rect.y > room.y
                && rect.y < room.bottom()
                && rect.bottom() >= room.bottom() - MAX_UNSEEN_CUT
        };
        !self.is_sideways && layout.children(clipper).chain(layout.sibling_after(clipper)).any(is_fade)
    }

    /// Text that is gone whole is missed only if the flow has pushed it out of a box that shows the rest.
    fn is_put_away(&self, layout: &Layout) -> bool {
        let Some(clipper) = self.clipper else { return true };
        let shows_the_rest = is_more_than_hairline(layout.content_box(clipper))
            && layout.is_visible(clipper)
            && (!layout.fragments_in(clipper).is_empty()
                || layout.subtree(clipper).skip(1).any(|inner| layout.is_shown(inner) && layout.draws_box(inner)));
        // A collapsed sidebar keeps the icon of each link.
        let is_label_of_shown_control = self.is_sideways
            && layout.lineage(self.node).any(|outer| layout.is_control(outer) && layout.is_visible(outer));
        let is_off_screen = self.is_sideways && layout.rect(clipper).right() >= layout.viewport.right();
        self.is_before
            || is_off_screen
            || !has_words(layout, self.node)
            || !shows_the_rest
            || is_label_of_shown_control
            || self.boxes_inside(layout).any(|outer| layout.is_moved(outer))
    }

    fn remedies(&self, layout: &Layout, clipper: NodeId) -> Vec<Remedy> {
        if layout.tag(clipper) == "svg" {
            return vec![Remedy::of([(clipper, "overflow: visible")])];
        }
        if self.is_sideways && self.boxes_inside(layout).any(|outer| layout.tag(outer) == "table") {
            return vec![Remedy::of([(clipper, "overflow-x: auto")])];
        }
        if !self.is_sideways {
            return vec![Remedy::growing(layout, clipper), Remedy::of([(clipper, "max-height: none")])];
        }
        let block = layout.block_of(self.node);
        if layout.style(block).white_space.wraps() {
            return vec![Remedy::breaking(layout, block)];
        }
        vec![
            Remedy::of([(block, "white-space: normal")]),
            Remedy::of([(block, "white-space: normal; overflow-wrap: anywhere")]),
        ]
    }

    fn fault(&self, layout: &Layout) -> Fault {
        let lost = self.lost;
        if layout.nodes[self.node].is_chart_label() {
            let fault = Error.at(self.node, message!("clipped-text-canvas", lost));
            return fault.caused_by(layout.selector(self.node)).reading(lost, 0.0);
        }
        let hides = |outer: &NodeId| layout.style(*outer).overflow_x != Overflow::Visible;
        let clipper = self.clipper.or(layout.lineage(self.node).find(hides)).unwrap_or(self.node);
        let message = if self.is_whole {
            message!("clipped-text-whole", holder = layout.name(clipper))
        } else {
            message!("clipped-text-px-cut-off-box", lost)
        };
        let fault = Error.at(self.node, message).caused_by(pattern(layout, clipper)).reading(lost, 0.0);
        fault.blaming(clipper, "overflow").trying(self.remedies(layout, clipper))
    }
}

fn cut_menu(layout: &Layout, menu: NodeId, clipper: NodeId) -> Fault {
    let lost = layout.rect(menu).beyond(layout.rect(clipper)).round();
    let fault = Error.at(menu, message!("clipped-text-menu", lost, holder = layout.name(clipper))).reading(lost, 0.0);
    fault
        .caused_by(format!("menu {menu}"))
        .blaming(clipper, "overflow")
        .trying([Remedy::of([(clipper, "overflow: visible")])])
}

fn by_boxes(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let mut faults = Vec::new();
    let mut menus = HashSet::new();
    let mut carousels = HashMap::new();
    for cut in layout.ids().filter_map(|node| Cut::of(page, node)) {
        if let Some((menu, clipper)) = cut.menu(layout).zip(cut.clipper) {
            if menus.insert(menu) {
                faults.push(cut_menu(layout, menu, clipper));
            }
            continue;
        }
        if cut.is_slid_away(layout) || (cut.is_whole && cut.is_put_away(layout)) {
            continue;
        }
        let is_meant = cut.clipper.is_some_and(|clipper| {
            *carousels
                .entry((clipper, cut.is_sideways))
                .or_insert_with(|| is_carousel(layout, clipper, cut.is_sideways) || cut.fades_out(layout))
        });
        if !is_meant {
            faults.push(cut.fault(layout));
        }
    }
    faults
}

/// A box that scrolls sideways also cuts off a menu that opens downwards.
fn menu_in_a_scroller(page: &Page, menu: NodeId, room: &ScrollRoom) -> Option<Fault> {
    let layout = page.layout;
    let scroller = layout.facts[layout.opener_of(menu)?].scroller?;
    let edge = layout.facts[menu].own.window.bottom();
    let is_cut = layout.fragments_in(menu).iter().any(|fragment| fragment.rect.bottom() > edge + MAX_UNSEEN_CUT);
    let is_by_scroller = page.tolerances().are_same(edge, layout.rect(scroller).bottom());
    if !is_cut || !is_by_scroller || room.of_box(scroller) > page.tolerances().box_overlap {
        return None;
    }
    Some(cut_menu(layout, menu, scroller))
}

fn by_an_ellipsis(page: &Page, block: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let style = layout.style(block);
    if !style.has_ellipsis || !style.clips() || layout.is_field(block) || layout.is_inline(block) {
        return None;
    }
    let rect = layout.rect(block);
    let needed = page.em(page.tolerances().min_ellipsis_width, block);
    let mut fragments = layout.subtree(block).flat_map(|inner| layout.fragments_with_lost(inner));
    if rect.w >= needed || !fragments.any(|fragment| fragment.whole.w > needed * MUCH_LONGER) {
        return None;
    }
    if layout.is_shown(block) {
        return Some(Warning.at(block, message!("clipped-text-only-start")).caused_by(pattern(layout, block)));
    }
    let shown = layout.lineage(block).find(|outer| layout.is_visible(*outer))?;
    let is_folded = |outer: NodeId| layout.style(outer).width == Length::Pixels(0.0) || layout.is_detached(outer);
    let is_squeezed_out = rect.w <= 1.0
        && rect.h > 1.0
        && layout.is_flex_row(shown)
        && layout.rect(shown).w > needed * MUCH_LONGER
        && !layout.lineage(block).take_while(|outer| *outer != shown).any(is_folded);
    if !is_squeezed_out {
        return None;
    }
    Some(Error.at(block, message!("clipped-text-no-room")).caused_by(pattern(layout, block)))
}

fn in_a_field(page: &Page, field: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let style = layout.style(field);
    let needs = layout.nodes[field].text.as_ref()?.needs?;
    // A select that sets its own width has made room for its arrow, if it has one.
    let has_arrow =
        layout.tag(field) == "select" && style.padding.right < PADDING_FOR_ARROW && style.width != Length::Auto;
    let room = layout.content_box(field).w - if has_arrow { SELECT_ARROW } else { 0.0 };
    let is_cut = needs > room + page.em(page.tolerances().field_shortfall, field)
        && (!style.has_ellipsis || room < needs * MIN_SHOWN_SHARE);
    let shows_value_otherwise = layout.tag(field) == "textarea"
        || matches!(
            layout.nodes[field].attribute("type"),
            Some("password" | "date" | "time" | "datetime-local" | "month")
        );
    if !is_cut || shows_value_otherwise {
        return None;
    }
    let message = message!("clipped-text-field", needs = needs.round(), room = room.max(0.0).round());
    let remedy = Remedy::of([(field, format!("min-width: {}", spacing(layout.rect(field).w + needs - room)))]);
    let fault = Warning.at(field, message).reading(needs.round(), room.round());
    Some(fault.blaming(field, "width").trying([remedy.alone()]))
}

/// A chart is read as a whole.
fn chart_in_a_scroller(page: &Page, chart: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let scroller = layout.facts[chart].scroller.filter(|scroller| layout.nodes[chart].parent == Some(*scroller))?;
    let edge = layout.rect(scroller).right();
    let hidden = layout.rect(chart).right() - edge;
    let mut fragments = layout.fragments_in(chart).iter();
    let sliced = fragments
        .find(|fragment| fragment.rect.right() > edge + page.em(page.tolerances().text_overlap, fragment.node))?;
    let node = if hidden <= NEEDLESS_SCROLL { sliced.node } else { chart };
    let fault = Warning.at(node, message!("clipped-text-scroller", hidden = hidden.round()));
    Some(fault.reading(hidden.round(), 0.0).blaming(chart, "min-width"))
}

/// A table may scroll sideways. If it does so by a few pixels, nobody notices that, and its last column looks cut.
fn table_in_a_scroller(page: &Page, table: NodeId) -> Option<Fault> {
    let layout = page.layout;
    let scroller = layout.facts[table].scroller?;
    let edge = layout.rect(scroller).right();
    let hidden = (layout.rect(table).right() - edge).round();
    let has_min_width = layout.style(table).min_width.is_some_and(|least| least > 0.0);
    let keeps_width = has_min_width || !layout.style(table).white_space.wraps();
    // Every table that scrolls does so by a few pixels at some width. That matters at the widths of the devices.
    let is_at_device = page.viewport.width == layout.device.size().0;
    let is_made_to_scroll = (has_min_width && layout.device != Device::Desktop) || (keeps_width && !is_at_device);
    if hidden <= 0.0 || hidden > NEEDLESS_SCROLL || is_made_to_scroll {
        return None;
    }
    let is_cut = |rect: Rect| rect.right() > edge + MAX_UNSEEN_CUT;
    let text = layout.fragments_in(table).iter().find(|fragment| is_cut(fragment.rect)).map(|fragment| fragment.node);
    let is_cut_control = |node: &NodeId| {
        (layout.is_icon(*node) || layout.has_role(*node, layout::Role::Pill))
            && layout.is_shown(*node)
            && is_cut(layout.rect(*node))
    };
    let node = text.or_else(|| layout.subtree(table).find(is_cut_control))?;
    let fault = Warning.at(node, message!("clipped-text-table", hidden)).caused_by(format!("table {table}"));
    Some(fault.reading(hidden, 0.0).blaming(table, "min-width"))
}

fn check(page: &Page) -> Vec<Fault> {
    let layout = page.layout;
    let room = ScrollRoom::of(layout);
    let mut faults = by_boxes(page);
    faults.extend(layout.ids().filter_map(|node| by_an_ellipsis(page, node)));
    faults.extend(layout.shown().filter_map(|node| match layout.tag(node) {
        "svg" => chart_in_a_scroller(page, node),
        "table" => table_in_a_scroller(page, node),
        _ if layout.is_overlay(node) => menu_in_a_scroller(page, node, &room),
        _ => in_a_field(page, node),
    }));
    faults
}
