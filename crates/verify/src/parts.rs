//! What is drawn on a page. An element that draws nothing is no part, and a border on one side is a line.

use crate::lists::{self, List, Seat};
use layout::Layout;
use ports::{Message, Result, bail, message, quote};
use protocol::{Rect, Text};
use std::collections::HashMap;
use styles::Colour;

/// Pairing takes time by the square of this.
const MAX_PARTS: usize = 6000;
const MAX_ICON: f64 = 64.0;
const MAX_LINE: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// The page's own ground, which is the first part.
    Ground,
    Text,
    Box,
    Line {
        is_upright: bool,
    },
    Icon,
    Image,
    /// A chart or an illustration, whose marks may stand for data.
    Drawing,
    /// What the browser draws itself, such as a checkbox or a progress bar.
    Widget,
}

#[derive(Clone)]
pub(crate) struct Part {
    pub node: usize,
    pub shape: Shape,
    pub rect: Rect,
    /// The innermost box around it.
    pub holder: usize,
    /// Of its letters, its fill or its line.
    pub colour: Colour,
    /// A text's words, in lower case and without spaces, which frameworks split differently.
    pub key: String,
    pub seat: Option<Seat>,
}

/// One side of a comparison.
pub struct Scene<'a> {
    pub(crate) layout: &'a Layout<'a>,
    /// In document order. A box comes before what it holds.
    pub(crate) parts: Vec<Part>,
    pub(crate) lists: Vec<List>,
    /// The part of the page that is compared.
    pub(crate) area: Rect,
}

struct Reader<'a> {
    layout: &'a Layout<'a>,
    area: Rect,
    parts: Vec<Part>,
    /// For each colour and place, the line that the next cell's border would continue.
    open_lines: HashMap<(String, bool, i64), usize>,
}

pub(crate) fn casts_shadow(shadow: &str) -> impl Iterator<Item = &str> {
    let layers = layout::split_outside_brackets(shadow, ',').into_iter();
    layers.filter(|layer| {
        *layer != "none" && !layer.starts_with("rgba(0, 0, 0, 0)") && !layer.ends_with(") 0px 0px 0px 0px")
    })
}

/// Whether the switch or checkbox that this element draws is on.
pub(crate) fn switch_state(layout: &Layout, node: usize) -> Option<bool> {
    let (rect, parent) = (layout.rect(node), layout.node(node).parent?);
    if rect.w.max(rect.h) > MAX_ICON || layout.has_text(node) {
        return None;
    }
    let declared = [node, parent].into_iter().find_map(|node| layout.node(node).attribute("aria-checked"));
    let is_unseen_input = |input: &usize| {
        matches!(layout.node(*input).attribute("type"), Some("checkbox" | "radio"))
            && (*input == node || !layout.is_visible(*input))
    };
    let input = || layout.children(node).chain(layout.children(parent)).find(is_unseen_input);
    declared.map(|state| state == "true").or_else(|| input().map(|input| layout.node(input).has("checked")))
}

impl Reader<'_> {
    fn add(&mut self, node: usize, shape: Shape, rect: Rect, holder: usize, colour: Colour) -> Option<usize> {
        // A whole page includes what a table scrolls sideways to.
        let area =
            if self.area.w >= self.layout.viewport.w { Rect { x: rect.x, w: rect.w, ..self.area } } else { self.area };
        let is_inside = rect.within(area).area() * 2.0 > rect.area();
        let colour = colour.faded(self.layout.facts[node].opacity);
        is_inside.then(|| {
            self.parts.push(Part { node, shape, rect, holder, colour, key: String::new(), seat: None });
            self.parts.len() - 1
        })
    }

    fn add_line(&mut self, node: usize, rect: Rect, is_upright: bool, holder: usize, colour: Colour) {
        let place = (colour.hex(), is_upright, if is_upright { rect.x } else { rect.y }.round() as i64);
        let continued = self.open_lines.get(&place).copied().filter(|line| {
            let other = self.parts[*line].rect;
            let gap = if is_upright { rect.y - other.bottom() } else { rect.x - other.right() };
            self.parts[*line].holder == holder && (-other.w.max(other.h)..=2.5).contains(&gap)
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

    fn add_borders(&mut self, node: usize, sides: [usize; 2], holder: usize) {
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

    fn picture_shape(&self, node: usize) -> Option<Shape> {
        let (layout, rect) = (self.layout, self.layout.rect(node));
        let is_small = rect.w.max(rect.h) <= MAX_ICON;
        let is_glyph = layout.tag(node) == "i"
            && layout.subtree(node).len() == 1
            && !layout.has_text(node)
            && !layout.is_surface(node);
        match (layout.tag(node), layout.node(node).attribute("type")) {
            ("svg", _) if is_small => Some(Shape::Icon),
            ("img", _) if rect.w.max(rect.h) <= MAX_ICON / 2.0 => Some(Shape::Icon),
            _ if is_glyph && is_small && rect.h >= 8.0 => Some(Shape::Icon),
            ("svg" | "canvas", _) => Some(Shape::Drawing),
            ("img" | "video", _) => Some(Shape::Image),
            ("progress" | "meter", _) | ("input", Some("checkbox" | "radio" | "range")) => Some(Shape::Widget),
            _ => None,
        }
    }

    /// The cells of a row that share a fill are one box.
    fn add_box(&mut self, node: usize, holder: usize) -> Option<usize> {
        let (layout, rect) = (self.layout, self.layout.rect(node));
        let is_same_row = |part: &Part| {
            part.shape == Shape::Box
                && layout.is_cell(part.node)
                && layout.node(part.node).parent == layout.node(node).parent
                && part.colour == layout.background(node)
                && (part.rect.right() - rect.x).abs() <= 2.5
        };
        let row = layout.is_cell(node).then(|| self.parts.iter().rev().take(40).position(is_same_row)).flatten();
        match row.map(|back| self.parts.len() - 1 - back) {
            Some(row) => {
                self.parts[row].rect = self.parts[row].rect.joined(rect);
                Some(row)
            }
            None => self.add(node, Shape::Box, rect, holder, layout.background(node)),
        }
    }

    fn add_text(&mut self, node: usize, text: &Text, holder: usize) {
        let layout = self.layout;
        let whole = text.lines.iter().copied().fold(text.lines[0], Rect::joined);
        // The browser does not say where a field's text is.
        let seen =
            if layout.is_field(node) { layout.content_box(node) } else { whole.within(layout.facts[node].inner.reach) };
        let colour = Colour::parse(text.colour.as_ref().unwrap_or(&layout.look(node).color)).unwrap_or(Colour::CLEAR);
        if seen.w > 1.0
            && seen.h > 1.0
            && let Some(part) = self.add(node, Shape::Text, seen, holder, colour)
        {
            self.parts[part].key = text.words.to_lowercase().split_whitespace().collect();
        }
    }

    fn read(&mut self, node: usize, mut holder: usize, depth: usize) {
        let (layout, look, rect) = (self.layout, self.layout.look(node), self.layout.rect(node));
        let reached = rect.within(layout.facts[node].own.reach);
        let is_drawn = layout.is_drawn(node) && reached.area() > 0.0 && !matches!(layout.tag(node), "html" | "body");
        if let Some(shape) = self.picture_shape(node) {
            let colour = Colour::parse(&look.color).unwrap_or(Colour::CLEAR);
            if is_drawn && layout.is_visible(node) {
                self.add(node, shape, rect, holder, colour);
            }
            return;
        }
        let sides = layout.style(node).drawn_borders().iter().filter(|is_drawn| **is_drawn).count();
        let is_framed = sides >= 3 && !layout.is_cell(node);
        let is_filled = layout
            .node(node)
            .parent
            .is_some_and(|parent| layout.facts[node].ground.hex() != layout.facts[parent].ground.hex());
        let has_layers = look.background_image != "none" || casts_shadow(&look.shadow).next().is_some();
        if is_drawn && is_filled && rect.w.min(rect.h) <= MAX_LINE && rect.w.max(rect.h) > 8.0 {
            self.add_line(node, rect, rect.h > rect.w, holder, layout.background(node));
        } else if is_drawn && (is_filled || is_framed || has_layers) {
            holder = self.add_box(node, holder).unwrap_or(holder);
            // Its knob is as often a pseudo-element as an element.
            if switch_state(layout, node).is_some() {
                return;
            }
        }
        if is_drawn && !is_framed {
            self.add_borders(node, [0, 3], holder);
        }
        // The stack is small, and no real page is so deep.
        let mut children = layout.children(node).filter(|_| depth < 200).peekable();
        if let Some(text) = layout.node(node).text.as_ref().filter(|_| layout.is_drawn(node)) {
            let first = text.lines[0];
            let comes_first = |child: &usize| {
                let other = layout.rect(*child);
                let is_before =
                    other.bottom() <= first.y + 2.0 || (other.right() <= first.x + 1.0 && other.y < first.bottom());
                is_before && layout.look(*child).position != "absolute"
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

impl<'a> Scene<'a> {
    /// `root` is the open dialog, or else the page.
    pub fn of(layout: &'a Layout<'a>, root: usize, area: Rect) -> Result<Self> {
        let page =
            (0..layout.nodes.len().min(2)).map(|node| layout.background(node)).rfind(|colour| colour.alpha > 0.0);
        let colour = page.unwrap_or(Colour::WHITE).over(Colour::WHITE);
        let node = usize::from(layout.nodes.len() > 1);
        let ground = Part { node, shape: Shape::Ground, rect: area, holder: 0, colour, key: String::new(), seat: None };
        let mut reader = Reader { layout, area, parts: vec![ground], open_lines: HashMap::new() };
        if root < layout.nodes.len() {
            reader.read(root, 0, 0);
        }
        let mut parts = reader.parts;
        if parts.len() > MAX_PARTS {
            bail!(TooLarge, "verify-too-many-parts", most = MAX_PARTS);
        }
        let lists = lists::find(layout, &mut parts);
        Ok(Self { layout, parts, lists, area })
    }

    pub(crate) fn words(&self, part: usize) -> &'a str {
        let text =
            self.layout.node(self.parts[part].node).text.as_ref().filter(|_| self.parts[part].shape == Shape::Text);
        text.map_or("", |text| &text.words)
    }

    /// From the part's own holder outwards, ending with the ground.
    pub(crate) fn holders(&self, part: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(part), |part| (*part > 0).then(|| self.parts[*part].holder)).skip(1)
    }

    pub(crate) fn parts_in(&self, node: usize) -> Vec<usize> {
        let nodes = self.layout.subtree(node);
        (1..self.parts.len()).filter(|part| nodes.contains(&self.parts[*part].node)).collect()
    }

    /// A text itself, or the first that a box holds.
    pub(crate) fn label(&self, part: usize) -> Option<usize> {
        let nodes = self.layout.subtree(self.parts[part].node);
        let inside = (part..self.parts.len()).take_while(|inner| nodes.contains(&self.parts[*inner].node));
        let has_label = matches!(self.parts[part].shape, Shape::Text | Shape::Box);
        inside.filter(|_| has_label).find(|inner| self.parts[*inner].shape == Shape::Text)
    }

    /// What the element is for, if that makes its words part of the interface.
    pub(crate) fn role(&self, part: usize) -> Option<Message> {
        let (layout, own) = (self.layout, self.parts[part].node);
        let reach = if self.parts[part].shape == Shape::Text { 4 } else { 1 };
        layout.lineage(own).take(reach).find_map(|node| {
            Some(match layout.node(node).attribute("role").unwrap_or(layout.tag(node)) {
                "input" | "textarea" | "select" | "textbox" | "combobox" => message!("part-field"),
                "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "heading" | "th" | "columnheader" => message!("part-heading"),
                "label" | "dt" | "legend" => message!("part-label"),
                "a" | "link" => message!("part-link"),
                _ => layout.is_control(node).then(|| message!("part-button"))?,
            })
        })
    }

    /// Such as `"Save" button`, or `icon near "Orders"`.
    pub(crate) fn name(&self, part: usize) -> Message {
        let Part { shape, rect, node, .. } = &self.parts[part];
        let role = match shape {
            Shape::Ground => return message!("part-page"),
            Shape::Text => self.role(part).unwrap_or(message!("part-text")),
            Shape::Box if self.layout.is_card(*node) => message!("part-card"),
            Shape::Box => self.role(part).unwrap_or(message!("part-box")),
            Shape::Line { .. } => message!("part-line"),
            Shape::Icon => message!("part-icon"),
            Shape::Image => message!("part-image"),
            Shape::Drawing => message!("part-drawing"),
            Shape::Widget => message!("part-widget"),
        };
        match (self.label(part), self.text_near(*rect)) {
            (Some(label), _) => message!("part-with-words", words = quote(self.words(label), 40), role),
            (None, Some(near)) => message!("part-near-words", words = quote(near, 30), role),
            (None, None) => role,
        }
    }

    pub(crate) fn text_near(&self, rect: Rect) -> Option<&'a str> {
        let distance = |other: Rect| {
            let across = (other.x - rect.right()).max(rect.x - other.right()).max(0.0);
            across + 3.0 * (other.y - rect.bottom()).max(rect.y - other.bottom()).max(0.0)
        };
        let texts = (0..self.parts.len()).filter(|part| self.parts[*part].shape == Shape::Text);
        texts
            .min_by(|a, b| distance(self.parts[*a].rect).total_cmp(&distance(self.parts[*b].rect)))
            .map(|text| self.words(text))
    }
}

pub(crate) fn has_digits(words: &str) -> bool {
    words.contains(|letter: char| letter.is_ascii_digit())
}
