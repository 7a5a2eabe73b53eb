//! Finds what is drawn on a page. An element that draws nothing is no part, and a border on one side is a line.

use crate::{
    frames::{frame_of, has_own_borders},
    part::{DrawnPart, PartId, Shape},
};
use layout::{Layout, Position, Shadow, is_more_than_hairline};
use protocol::{NodeId, Rect, Text};
use std::collections::{HashMap, HashSet};
use styles::Colour;

/// In pixels, along the longer side. A small `img` is as often an avatar, so it has a lower limit.
const MAX_ICON: f64 = 64.0;
const MAX_IMAGE_ICON: f64 = 32.0;
const MIN_GLYPH_HEIGHT: f64 = 8.0;
/// A filled box of these proportions is a line.
const MAX_LINE_WIDTH: f64 = 2.0;
const MIN_LINE_LENGTH: f64 = 8.0;
/// Lines and fills that are no further apart than this continue each other.
const MAX_JOINT: f64 = 2.5;
/// How many parts back the fill of the cell before is looked for.
const MAX_PARTS_OF_A_CELL: usize = 40;
/// How far a child may reach into the text that it comes before: from above, and from the left.
const OVERLAP_FROM_ABOVE: f64 = 2.0;
const OVERLAP_FROM_LEFT: f64 = 1.0;
const MAX_ELEMENTS_OF_A_SWITCH: usize = 8;
const MAX_OVERHANG_OF_A_FRAME: f64 = 6.0;
const MIN_HEIGHT_WITH_A_SKIN: f64 = 14.0;
/// A plain fill that covers this share of the page is its ground.
const MIN_SHARE_OF_GROUND: f64 = 0.97;
/// The stack is small, and no real page is so deep.
const MAX_DEPTH: usize = 200;

struct Reader<'a> {
    layout: &'a Layout<'a>,
    area: Rect,
    parts: Vec<DrawnPart>,
    /// For each colour and place, the line that the next cell's border would continue.
    open_lines: HashMap<(String, bool, i64), PartId>,
    /// Elements that stand for the fills of their children.
    tiled: HashSet<NodeId>,
}

fn is_checkbox(layout: &Layout, node: NodeId) -> bool {
    matches!(layout.node(node).attribute("type"), Some("checkbox" | "radio")) || layout.node(node).has("aria-checked")
}

/// Whether the switch or checkbox is on that this element draws, with those inside it. A native one is a widget.
fn switch_state(layout: &Layout, node: NodeId) -> Option<bool> {
    let (rect, parent) = (layout.rect(node), layout.node(node).parent?);
    if rect.w.max(rect.h) > MAX_ICON || layout.has_text(node) {
        return None;
    }
    let is_unseen = |input: &NodeId| {
        is_checkbox(layout, *input) && (*input == node || layout.tag(*input) != "input" || !layout.is_visible(*input))
    };
    let beside = layout.children(parent).filter(|other| layout.tag(*other) == "input").chain([parent]);
    let input = layout.node(layout.subtree(node).take(MAX_ELEMENTS_OF_A_SWITCH).chain(beside).find(is_unseen)?);
    Some(input.attribute("aria-checked").map_or(input.has("checked"), |state| state == "true"))
}

fn is_filled(layout: &Layout, node: NodeId) -> bool {
    layout.node(node).parent.is_some_and(|parent| layout.facts[node].ground.hex() != layout.facts[parent].ground.hex())
}

fn draws_box(layout: &Layout, node: NodeId) -> bool {
    let style = layout.style(node);
    is_filled(layout, node)
        || has_own_borders(layout, node)
        || style.has_background_image
        || style.shadows.iter().any(Shadow::is_drawn)
}

/// The empty children that lie over all of this element. A library draws a frame or a tint with one.
fn laid_over(layout: &Layout, node: NodeId) -> Vec<NodeId> {
    let rect = layout.rect(node);
    let is_skin = |child: &NodeId| {
        let own = layout.rect(*child);
        layout.style(*child).position == Position::Absolute
            && own.beyond(rect).max(rect.beyond(own)) <= MAX_OVERHANG_OF_A_FRAME
            && layout.is_drawn(*child)
            && layout.facts[*child].opacity > 0.0
            && !layout.is_picture(*child)
            && !layout.style(*child).has_background_image
            && draws_box(layout, *child)
            && layout.subtree(*child).skip(1).all(|inner| {
                !layout.is_visible(inner)
                    || (layout.node(inner).text.is_none() && !layout.is_picture(inner) && !draws_box(layout, inner))
            })
    };
    layout.children(node).filter(is_skin).collect()
}

/// Controls that touch, and fill an element with one colour, look like one track.
fn first_tile(layout: &Layout, node: NodeId) -> Option<NodeId> {
    let tiles: Vec<_> = layout.children(node).filter(|child| layout.is_drawn(*child)).collect();
    let [first, _, ..] = tiles[..] else { return None };
    let (rect, fill) = (layout.rect(node), layout.background(first));
    let is_tile = |tile: &NodeId| {
        layout.is_control(*tile)
            && is_filled(layout, *tile)
            && layout.background(*tile) == fill
            && (layout.rect(*tile).h - rect.h).abs() < MAX_JOINT
            && frame_of(layout, *tile).iter().flatten().all(|border| border.colour.over(fill) == fill)
    };
    let is_covered = tiles.iter().map(|tile| layout.rect(*tile).w).sum::<f64>() > rect.w - MAX_JOINT;
    if is_covered && !draws_box(layout, node) && tiles.iter().all(is_tile) { Some(first) } else { None }
}

impl Reader<'_> {
    fn add(&mut self, node: NodeId, shape: Shape, rect: Rect, holder: PartId, colour: Colour) -> Option<PartId> {
        // A whole page includes what a table scrolls sideways to.
        let area =
            if self.area.w >= self.layout.viewport.w { Rect { x: rect.x, w: rect.w, ..self.area } } else { self.area };
        let is_inside = rect.within(area).area() * 2.0 > rect.area();
        if !is_inside {
            return None;
        }
        let colour = colour.faded(self.layout.facts[node].opacity);
        self.parts.push(DrawnPart::new(node, shape, rect, holder, colour));
        Some(PartId(self.parts.len() - 1))
    }

    fn add_line(&mut self, node: NodeId, rect: Rect, is_upright: bool, holder: PartId, colour: Colour) {
        let place = (colour.hex(), is_upright, if is_upright { rect.x } else { rect.y }.round() as i64);
        let continued = self.open_lines.get(&place).copied().filter(|line| {
            let other = self.parts[*line].rect;
            let gap = if is_upright { rect.y - other.bottom() } else { rect.x - other.right() };
            self.parts[*line].holder == holder && (-other.w.max(other.h)..=MAX_JOINT).contains(&gap)
        });
        let line = match continued {
            Some(line) => {
                self.parts[line].rect = self.parts[line].rect.joined(rect);
                Some(line)
            }
            None => self.add(node, Shape::Line { is_upright }, rect, holder, colour),
        };
        self.open_lines.extend(line.map(|line| (place, line)));
    }

    fn add_borders(&mut self, node: NodeId, sides: [usize; 2], holder: PartId) {
        let (style, Rect { x, y, w, h }) = (self.layout.style(node), self.layout.rect(node));
        for side in sides.into_iter().filter(|side| style.drawn_borders()[*side]) {
            let width = style.border.all()[side];
            let rect = [
                Rect { x, y, w, h: width },
                Rect { x: x + w - width, y, w: width, h },
                Rect { x, y: y + h - width, w, h: width },
                Rect { x, y, w: width, h },
            ][side];
            self.add_line(node, rect, side % 2 == 1, holder, style.border_colour.all()[side].unwrap_or(Colour::CLEAR));
        }
    }

    fn picture_shape(&self, node: NodeId) -> Option<Shape> {
        let (layout, rect) = (self.layout, self.layout.rect(node));
        let is_small = rect.w.max(rect.h) <= MAX_ICON;
        let font = |node: NodeId| &layout.look(node).font_family;
        let has_own_font = layout.node(node).parent.is_some_and(|parent| font(parent) != font(node));
        let is_glyph = (layout.tag(node) == "i" || (layout.tag(node) == "span" && has_own_font))
            && layout.subtree(node).len() == 1
            && !layout.has_text(node)
            && !layout.is_surface(node);
        match (layout.tag(node), layout.node(node).attribute("type")) {
            ("svg", _) if is_small => Some(Shape::Icon),
            ("img", _) if rect.w.max(rect.h) <= MAX_IMAGE_ICON => Some(Shape::Icon),
            _ if is_glyph && is_small && rect.h >= MIN_GLYPH_HEIGHT => Some(Shape::Icon),
            ("svg" | "canvas", _) => Some(Shape::Drawing),
            ("img" | "video", _) => Some(Shape::Image),
            ("progress" | "meter", _) | ("input", Some("checkbox" | "radio" | "range")) => Some(Shape::Widget),
            _ => None,
        }
    }

    /// The cells of a row that share a fill are one box.
    fn add_box(&mut self, node: NodeId, holder: PartId) -> Option<PartId> {
        let (layout, rect) = (self.layout, self.layout.rect(node));
        let is_same_row = |part: &DrawnPart| {
            part.shape == Shape::Box
                && layout.is_cell(part.node)
                && layout.node(part.node).parent == layout.node(node).parent
                && part.colour == layout.background(node)
                && (part.rect.right() - rect.x).abs() <= MAX_JOINT
        };
        let mut recent = (0..self.parts.len()).map(PartId).rev().take(MAX_PARTS_OF_A_CELL);
        let row = if layout.is_cell(node) { recent.find(|part| is_same_row(&self.parts[*part])) } else { None };
        match row {
            Some(row) => {
                self.parts[row].rect = self.parts[row].rect.joined(rect);
                Some(row)
            }
            None => self.add(node, Shape::Box, rect, holder, layout.background(node)),
        }
    }

    fn add_text(&mut self, node: NodeId, text: &Text, holder: PartId) {
        let layout = self.layout;
        let whole = text.lines.iter().copied().fold(text.lines[0], Rect::joined);
        // The browser does not say where a field's text is.
        let seen =
            if layout.is_field(node) { layout.content_box(node) } else { whole.within(layout.facts[node].inner.reach) };
        let colour = text.colour.as_deref().map_or(layout.style(node).colour, Colour::parse).unwrap_or(Colour::CLEAR);
        if is_more_than_hairline(seen)
            && let Some(part) = self.add(node, Shape::Text, seen, holder, colour)
        {
            self.parts[part].key = text.words.to_lowercase().split_whitespace().collect();
        }
    }

    /// Its largest box stands for it, since its knob is as often a pseudo-element as an element.
    fn add_switch(&mut self, node: NodeId, holder: PartId) -> bool {
        let layout = self.layout;
        let Some(is_on) = switch_state(layout, node) else { return false };
        let is_drawn = |inner: &NodeId| layout.is_drawn(*inner) && layout.is_visible(*inner);
        let drawn = layout
            .subtree(node)
            .filter(is_drawn)
            .filter(|inner| draws_box(layout, *inner) || layout.tag(*inner) == "svg");
        let Some(body) = drawn.rev().max_by(|a, b| layout.rect(*a).w.total_cmp(&layout.rect(*b).w)) else {
            return false;
        };
        let shape = if layout.tag(body) == "svg" { Shape::Widget } else { Shape::Box };
        if let Some(part) = self.add(body, shape, layout.rect(body), holder, layout.background(body)) {
            self.parts[part].is_on = Some(is_on);
        }
        true
    }

    fn add_skin(&mut self, part: PartId, skin: NodeId) {
        let (layout, own) = (self.layout, &mut self.parts[part]);
        if frame_of(layout, skin).iter().flatten().any(|border| border.colour.alpha > 0.0) {
            own.painter = skin;
        }
        let tint = layout.background(skin).faded(layout.facts[skin].opacity);
        if tint.alpha > 0.0 {
            own.colour = if own.colour.alpha > 0.0 { tint.over(own.colour) } else { tint };
        }
    }

    /// Apps paint their ground on a wrapper as often as on the body.
    fn is_ground(&self, node: NodeId, holder: PartId) -> bool {
        let (layout, page) = (self.layout, self.layout.page);
        let is_plain = !has_own_borders(layout, node) && !layout.style(node).has_background_image;
        let is_in_flow = !layout.is_detached(node) && layout.background(node).is_opaque();
        holder == PartId::GROUND
            && is_plain
            && is_in_flow
            && layout.rect(node).within(page).area() >= page.area() * MIN_SHARE_OF_GROUND
    }

    fn read(&mut self, node: NodeId, mut holder: PartId, depth: usize) {
        let layout = self.layout;
        let style = layout.style(node);
        let rect = layout.rect(node);
        let reached = rect.within(layout.facts[node].own.reach);
        let is_drawn = layout.is_drawn(node) && reached.area() > 0.0 && !matches!(layout.tag(node), "html" | "body");
        if let Some(shape) = self.picture_shape(node) {
            let colour = style.colour.unwrap_or(Colour::CLEAR);
            if is_drawn
                && layout.is_visible(node)
                && let Some(part) = self.add(node, shape, rect, holder, colour)
            {
                self.parts[part].is_on = is_checkbox(layout, node).then(|| layout.node(node).has("checked"));
            }
            return;
        }
        if is_drawn && self.add_switch(node, holder) {
            return;
        }
        let is_framed = has_own_borders(layout, node);
        let is_filled = is_filled(layout, node);
        let is_tile = layout.node(node).parent.is_some_and(|parent| self.tiled.contains(&parent));
        // A bar that fills its track is still a bar.
        let skins = if is_drawn && rect.h >= MIN_HEIGHT_WITH_A_SKIN { laid_over(layout, node) } else { vec![] };
        if is_drawn && is_filled && rect.w.min(rect.h) <= MAX_LINE_WIDTH && rect.w.max(rect.h) > MIN_LINE_LENGTH {
            self.add_line(node, rect, rect.h > rect.w, holder, layout.background(node));
        } else if is_drawn && is_filled && self.is_ground(node, holder) {
            self.parts[PartId::GROUND].colour = layout.background(node);
        } else if is_drawn
            && let Some(tile) = first_tile(layout, node)
            && let Some(part) = self.add(node, Shape::Box, rect, holder, layout.background(tile))
        {
            self.tiled.insert(node);
            holder = part;
        } else if is_drawn
            && !is_tile
            && (draws_box(layout, node) || !skins.is_empty())
            && let Some(part) = self.add_box(node, holder)
        {
            skins.iter().for_each(|skin| self.add_skin(part, *skin));
            holder = part;
        }
        if is_drawn && !is_framed {
            self.add_borders(node, [0, 3], holder);
        }
        let mut children = layout.children(node).filter(|child| depth < MAX_DEPTH && !skins.contains(child)).peekable();
        if let Some(text) = &layout.node(node).text
            && layout.is_drawn(node)
        {
            let first = text.lines[0];
            let comes_first = |child: &NodeId| {
                let other = layout.rect(*child);
                let is_before = other.bottom() <= first.y + OVERLAP_FROM_ABOVE
                    || (other.right() <= first.x + OVERLAP_FROM_LEFT && other.y < first.bottom());
                is_before && layout.style(*child).position != Position::Absolute
            };
            while let Some(child) = children.next_if(comes_first) {
                self.read(child, holder, depth + 1);
            }
            self.add_text(node, text, holder);
        }
        children.for_each(|child| self.read(child, holder, depth + 1));
        if is_drawn && !is_framed {
            self.add_borders(node, [1, 2], holder);
        }
    }
}

/// The page's ground, and then what `root` draws within `area`.
pub(crate) fn read_parts(layout: &Layout, root: NodeId, area: Rect) -> Vec<DrawnPart> {
    let page = layout.ids().take(2).map(|node| layout.background(node)).rfind(|colour| colour.alpha > 0.0);
    let colour = page.unwrap_or(Colour::WHITE).over(Colour::WHITE);
    let ground = DrawnPart::new(layout.body(), Shape::Ground, area, PartId::GROUND, colour);
    let mut reader = Reader { layout, area, parts: vec![ground], open_lines: HashMap::new(), tiled: HashSet::new() };
    if layout.has_node(root) {
        reader.read(root, PartId::GROUND, 0);
    }
    reader.parts
}
