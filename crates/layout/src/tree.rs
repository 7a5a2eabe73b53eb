//! What follows from a measured page: what can be seen, and how each element is named.

use ports::{Result, bail, excerpt};
use protocol::{Device, Look, MAX_MEASURED_ELEMENTS, Measured, Node, Rect, Text};
use std::{collections::HashMap, iter::successors, ops::Deref};
use styles::Colour;

const FAR: f64 = 1e9;
const CONTROL_ROLES: &[&str] =
    &["button", "link", "checkbox", "radio", "switch", "tab", "menuitem", "option", "combobox", "slider", "textbox"];

pub struct Layout<'a> {
    measured: &'a Measured,
    pub device: Device,
    pub facts: Vec<Facts>,
    ids: HashMap<&'a str, u32>,
}

#[derive(Clone, Copy)]
pub struct Bounds {
    /// Beyond it, content is cut off for good.
    pub reach: Rect,
    /// Beyond it, content is not on show, though scrolling may bring it.
    pub window: Rect,
}

#[derive(Clone, Copy)]
pub struct Facts {
    pub own: Bounds,
    /// For its text and its children.
    pub inner: Bounds,
    /// For a descendant that is positioned absolutely, which escapes the boxes between.
    anchored: Bounds,
    pub opacity: f32,
    pub is_decorative: bool,
    is_inactive: bool,
    /// Cut down to nothing, as text for screen readers is.
    is_folded: bool,
    /// The first node after its descendants.
    end: usize,
}

impl Deref for Layout<'_> {
    type Target = Measured;

    fn deref(&self) -> &Measured {
        self.measured
    }
}

/// The number in `16px`.
pub fn pixels(value: &str) -> f64 {
    value.trim_end_matches("px").parse().unwrap_or(0.0)
}

impl Bounds {
    fn inside(self, rect: Rect, look: &Look) -> Self {
        let axis = |overflow: &str, (start, size): (f64, f64), outer: (f64, f64)| match overflow {
            "hidden" | "clip" => {
                let from = start.max(outer.0);
                (from, ((start + size).min(outer.0 + outer.1) - from).max(0.0))
            }
            // What a scroller holds can be reached, provided that the scroller can.
            "auto" | "scroll" if start < outer.0 + outer.1 && start + size > outer.0 => (-FAR, 2.0 * FAR),
            _ => outer,
        };
        let (x, w) = axis(&look.overflow_x, (rect.x, rect.w), (self.reach.x, self.reach.w));
        let (y, h) = axis(&look.overflow_y, (rect.y, rect.h), (self.reach.y, self.reach.h));
        let clips = look.overflow_x != "visible" || look.overflow_y != "visible";
        Self { reach: Rect { x, y, w, h }, window: if clips { self.window.within(rect) } else { self.window } }
    }
}

impl<'a> Layout<'a> {
    /// The page's scripts could have made the measurement up, so its numbering is checked.
    pub fn new(measured: &'a Measured, device: Device) -> Result<Self> {
        let nodes = &measured.nodes;
        if nodes.len() > MAX_MEASURED_ELEMENTS {
            bail!(TooLarge, "scene-page-shows-more-elements");
        }
        let is_sound = |(index, node): (usize, &Node)| {
            node.parent.map_or(index == 0, |parent| parent < index)
                && node.look < measured.looks.len()
                && node
                    .text
                    .as_ref()
                    .is_none_or(|text| !text.lines.is_empty() && text.beneath.is_none_or(|cover| cover < nodes.len()))
        };
        if !nodes.iter().enumerate().all(is_sound) {
            bail!(Damaged, "scene-page-scripts-interfered-measuring");
        }
        let mut layout = Self { measured, device, facts: Vec::with_capacity(nodes.len()), ids: HashMap::new() };
        for (index, node) in nodes.iter().enumerate() {
            layout.facts.push(layout.facts_of(index, node));
            node.attribute("id").into_iter().for_each(|id| *layout.ids.entry(id).or_default() += 1);
        }
        for (index, parent) in nodes.iter().enumerate().rev().filter_map(|(index, node)| Some((index, node.parent?))) {
            layout.facts[parent].end = layout.facts[parent].end.max(layout.facts[index].end);
        }
        Ok(layout)
    }

    fn facts_of(&self, index: usize, node: &Node) -> Facts {
        let (look, parent) = (self.look(index), node.parent.map(|parent| self.facts[parent]));
        let page = Bounds { reach: Rect { x: 0.0, y: 0.0, w: FAR, h: FAR }, window: self.page };
        let own = match (parent, look.position.as_str()) {
            (None, _) => page,
            (_, "fixed") => Bounds { reach: self.viewport, window: self.viewport },
            (Some(parent), "absolute") => parent.anchored,
            (Some(parent), _) => parent.inner,
        };
        let inner = match node.tag.as_str() {
            // Their overflow is the viewport's.
            "html" | "body" if matches!(look.overflow_x.as_str(), "hidden" | "clip") => {
                Bounds { reach: Rect { w: self.viewport.w, ..own.reach }, ..own }
            }
            "html" | "body" => own,
            _ if look.display == "inline" && node.tag != "svg" || look.display == "contents" => own,
            _ => own.inside(node.rect, look),
        };
        let is_anchor = look.position != "static" || look.transform != "none";
        let is_cut_away = look.clip.starts_with("rect(0px, 0px")
            || ["inset(50%", "inset(100%"].iter().any(|inset| look.clip_path.starts_with(inset));
        Facts {
            own,
            inner,
            anchored: parent.filter(|_| !is_anchor).map_or(inner, |parent| parent.anchored),
            opacity: parent.map_or(1.0, |parent| parent.opacity) * look.opacity.parse().unwrap_or(1.0),
            is_decorative: parent.is_some_and(|parent| parent.is_decorative)
                || node.attribute("aria-hidden") == Some("true"),
            is_inactive: parent.is_some_and(|parent| parent.is_inactive) || node.is_inactive,
            is_folded: parent.is_some_and(|parent| parent.is_folded) || is_cut_away,
            end: index + 1,
        }
    }

    pub fn look(&self, node: usize) -> &'a Look {
        &self.measured.looks[self.measured.nodes[node].look]
    }

    /// From the node itself up to the root.
    pub fn lineage(&self, node: usize) -> impl Iterator<Item = usize> + use<'a> {
        let nodes = &self.measured.nodes;
        successors(Some(node), |node| nodes[*node].parent)
    }

    /// The node and its descendants.
    pub fn subtree(&self, node: usize) -> std::ops::Range<usize> {
        node..self.facts[node].end
    }

    fn is_drawn(&self, node: usize) -> bool {
        let facts = self.facts[node];
        self.look(node).visibility == "visible" && facts.opacity > 0.0 && !facts.is_folded
    }

    /// Whether it paints or takes room where a user can get to.
    pub fn is_visible(&self, node: usize) -> bool {
        let part = self.nodes[node].rect.within(self.facts[node].own.reach);
        self.is_drawn(node) && part.w > 1.0 && part.h > 1.0
    }

    fn counts(&self, node: usize) -> bool {
        !self.facts[node].is_decorative && !self.facts[node].is_inactive
    }

    /// The visible elements that are neither decoration nor out of use.
    pub fn seen(&self) -> impl Iterator<Item = (usize, &'a Node)> {
        self.measured.nodes.iter().enumerate().filter(|(index, _)| self.is_visible(*index) && self.counts(*index))
    }

    /// The text that is there to be read. A lone symbol is decoration.
    pub fn texts(&self) -> impl Iterator<Item = (usize, &'a Text)> {
        let texts =
            self.measured.nodes.iter().enumerate().filter_map(|(index, node)| Some((index, node.text.as_ref()?)));
        texts.filter(|(index, text)| {
            let is_reached = |line: &Rect| {
                let part = line.within(self.facts[*index].inner.reach);
                part.w > 1.0 && part.h > 1.0
            };
            let mut covers = text.beneath.into_iter().flat_map(|cover| self.lineage(cover));
            self.is_drawn(*index)
                && self.counts(*index)
                && text.words.chars().any(char::is_alphanumeric)
                && text.lines.iter().any(is_reached)
                && !covers.any(|cover| !self.subtree(cover).contains(index) && self.paints(cover))
        })
    }

    pub fn background(&self, node: usize) -> Colour {
        Colour::parse(&self.look(node).background_color).unwrap_or(Colour::CLEAR)
    }

    /// Whether it may put anything but a flat colour behind text.
    pub fn paints_picture(&self, node: usize) -> bool {
        let look = self.look(node);
        matches!(self.nodes[node].tag.as_str(), "img" | "svg" | "canvas" | "video")
            || self.nodes[node].has_painted_pseudo
            || look.background_image != "none"
            || look.backdrop_filter != "none"
            || look.shadow.contains("inset")
    }

    pub fn paints(&self, node: usize) -> bool {
        self.is_visible(node) && (self.background(node).alpha > 0.0 || self.paints_picture(node))
    }

    pub fn font_size(&self, node: usize) -> f64 {
        let scale = self.nodes[node].text.as_ref().and_then(|text| text.scale);
        (pixels(&self.look(node).font_size) * scale.unwrap_or(1.0) * 10.0).round() / 10.0
    }

    pub fn is_native_control(&self, node: usize) -> bool {
        let node = &self.nodes[node];
        matches!(node.tag.as_str(), "button" | "input" | "select" | "textarea" | "summary")
            || node.tag == "a" && node.has("href")
    }

    pub fn is_control(&self, node: usize) -> bool {
        self.is_native_control(node)
            || self.nodes[node].attribute("role").is_some_and(|role| CONTROL_ROLES.contains(&role))
    }

    /// Its tag and classes, which elements made from one pattern share.
    pub fn kind(&self, node: usize) -> String {
        format!("{} {}", self.nodes[node].tag, self.nodes[node].attribute("class").unwrap_or_default())
    }

    /// Matches this element alone.
    pub fn selector(&self, node: usize) -> String {
        let mut steps = Vec::new();
        for node in self.lineage(node).map(|node| &self.nodes[node]) {
            match node.attribute("id").filter(|id| self.ids[id] == 1 && is_plain_name(id)) {
                Some(id) => steps.push(format!("{}#{id}", node.tag)),
                None if matches!(node.tag.as_str(), "body" | "html") => steps.push(node.tag.clone()),
                None => {
                    let class = node
                        .attribute("class")
                        .and_then(|classes| classes.split_whitespace().find(|class| is_plain_name(class)));
                    steps.push(format!(
                        "{}{}:nth-of-type({})",
                        node.tag,
                        class.map_or(String::new(), |class| format!(".{class}")),
                        node.nth
                    ));
                    continue;
                }
            }
            break;
        }
        steps.reverse();
        steps.join(" > ")
    }

    /// Such as `button.primary "Save"`.
    pub fn label(&self, index: usize) -> String {
        let node = &self.nodes[index];
        let name = |attribute, sign| {
            Some(format!("{sign}{}", node.attribute(attribute)?.split_whitespace().find(|name| is_plain_name(name))?))
        };
        let words = self.subtree(index).take(12).find_map(|node| self.nodes[node].text.as_ref());
        let words = words.map_or(String::new(), |text| format!(" {:?}", excerpt(&text.words, 24)));
        excerpt(&(node.tag.clone() + &name("id", '#').or(name("class", '.')).unwrap_or_default()), 40) + &words
    }
}

/// Needs no escaping in a selector.
fn is_plain_name(name: &str) -> bool {
    name.len() < 200
        && name.starts_with(char::is_alphabetic)
        && name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
}
