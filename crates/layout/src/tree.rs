//! What follows from a measured page: what can be seen, and within which bounds.

use crate::{Display, Overflow, Paragraph, Position, Style, TextFragment, Transform, roles::Roles};
use ports::{Result, bail};
use protocol::{Device, Look, MAX_MEASURED_ELEMENTS, Measured, Node, NodeId, NodeRange, Rect, Text};
use std::{cell::OnceCell, collections::HashSet, iter::successors, ops::Deref};
use styles::Colour;

/// Further than any page reaches.
const FAR: f64 = 1e9;
/// Hidden text with less contrast than this is a pattern, which nobody is meant to read.
const FAINT_CONTRAST: f64 = 1.6;

pub struct Layout<'a> {
    measured: &'a Measured,
    pub device: Device,
    pub facts: Vec<Facts>,
    styles: Vec<Style>,
    pub(crate) fragments: OnceCell<Vec<TextFragment>>,
    pub(crate) paragraphs: OnceCell<Vec<Paragraph>>,
    pub(crate) repeats: OnceCell<Vec<Vec<NodeId>>>,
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
    /// The nearest box that scrolls its content, itself included.
    pub scroller: Option<NodeId>,
    /// The nearest box that stays put while the page scrolls, itself included.
    pub layer: Option<NodeId>,
    /// The flat colour that it and its ancestors give.
    pub ground: Colour,
    pub is_rotated: bool,
    /// How many characters it and its descendants hold.
    pub text_length: u32,
    pub(crate) roles: Roles,
    /// The first node after its descendants.
    end: NodeId,
}

impl Deref for Layout<'_> {
    type Target = Measured;

    fn deref(&self) -> &Measured {
        self.measured
    }
}

/// Text for screen readers is left one pixel each way.
pub fn is_more_than_hairline(rect: Rect) -> bool {
    rect.w > 1.0 && rect.h > 1.0
}

/// A link cannot be disabled, so Bootstrap and others mark one that is out of use with a class.
fn is_disabled_link(node: &Node) -> bool {
    node.tag == "a" && node.attribute("class").unwrap_or_default().split_whitespace().any(|class| class == "disabled")
}

impl Bounds {
    fn inside(self, rect: Rect, style: &Style) -> Self {
        let axis = |overflow: Overflow, (start, size): (f64, f64), outer: (f64, f64)| match overflow {
            Overflow::Hidden => {
                let from = start.max(outer.0);
                (from, ((start + size).min(outer.0 + outer.1) - from).max(0.0))
            }
            // What a scroller holds can be reached, provided that the scroller can.
            Overflow::Scroll if start < outer.0 + outer.1 && start + size > outer.0 => (-FAR, 2.0 * FAR),
            _ => outer,
        };
        let (x, w) = axis(style.overflow_x, (rect.x, rect.w), (self.reach.x, self.reach.w));
        let (y, h) = axis(style.overflow_y, (rect.y, rect.h), (self.reach.y, self.reach.h));
        Self { reach: Rect { x, y, w, h }, window: if style.clips() { self.window.within(rect) } else { self.window } }
    }
}

/// The page's scripts could have made the measurement up, so its numbering is checked.
fn is_sound(measured: &Measured) -> bool {
    let is_sound_text =
        |text: &Text| !text.lines.is_empty() && text.beneath.is_none_or(|cover| measured.has_node(cover));
    let is_sound_node = |(id, node): (NodeId, &Node)| {
        node.parent.map_or(id == NodeId::ROOT, |parent| parent < id)
            && node.host.is_none_or(|host| host < id)
            && node.look < measured.looks.len()
            && node.text.as_ref().is_none_or(is_sound_text)
    };
    measured.elements().all(is_sound_node) && measured.modal.is_none_or(|modal| measured.has_node(modal))
}

impl<'a> Layout<'a> {
    pub fn new(measured: &'a Measured, device: Device) -> Result<Self> {
        if measured.nodes.len() > MAX_MEASURED_ELEMENTS {
            bail!(TooLarge, "scene-page-shows-more-elements");
        }
        if !is_sound(measured) {
            bail!(Damaged, "scene-page-scripts-interfered-measuring");
        }
        let style_of = if measured.is_mirrored { Style::mirrored } else { Style::of };
        let mut layout = Self {
            measured,
            device,
            facts: Vec::with_capacity(measured.nodes.len()),
            styles: measured.looks.iter().map(style_of).collect(),
            fragments: OnceCell::new(),
            paragraphs: OnceCell::new(),
            repeats: OnceCell::new(),
        };
        for (id, node) in measured.elements() {
            layout.facts.push(layout.facts_of(id, node));
        }
        for (id, parent) in measured.elements().rev().filter_map(|(id, node)| Some((id, node.parent?))) {
            layout.facts[parent].end = layout.facts[parent].end.max(layout.facts[id].end);
            layout.facts[parent].text_length =
                layout.facts[parent].text_length.saturating_add(layout.facts[id].text_length);
        }
        layout.assign_roles();
        layout.disable_labels();
        Ok(layout)
    }

    fn facts_of(&self, id: NodeId, node: &Node) -> Facts {
        let style = self.style(id);
        let parent = node.parent.map(|parent| self.facts[parent]);
        let page = Bounds { reach: Rect { x: 0.0, y: 0.0, w: FAR, h: FAR }, window: self.page };
        let own = match (parent, style.position) {
            (None, _) => page,
            (_, Position::Fixed) => Bounds { reach: self.viewport, window: self.viewport },
            (Some(parent), Position::Absolute) => parent.anchored,
            (Some(parent), _) => parent.inner,
        };
        let inner = match node.tag.as_str() {
            // Their overflow is the viewport's.
            "html" | "body" if style.overflow_x == Overflow::Hidden => {
                Bounds { reach: Rect { w: self.viewport.w, ..own.reach }, ..own }
            }
            "html" | "body" => own,
            // A drawing is cut off inside its padding.
            "svg" | "canvas" if self.content_box(id).w > 0.0 => own.inside(self.content_box(id), style),
            "svg" => own.inside(node.rect, style),
            _ if matches!(style.display, Display::Inline | Display::Contents) => own,
            _ => own.inside(node.rect, style),
        };
        let is_anchor = style.position != Position::Static || style.transform != Transform::None;
        let anchored = match parent {
            Some(parent) if !is_anchor => parent.anchored,
            _ => inner,
        };
        let is_root = matches!(node.tag.as_str(), "html" | "body");
        let outer_scroller =
            if style.position == Position::Fixed { None } else { parent.and_then(|parent| parent.scroller) };
        Facts {
            scroller: if style.scrolls() && !is_root { Some(id) } else { outer_scroller },
            layer: if style.position.stays_put() { Some(id) } else { parent.and_then(|parent| parent.layer) },
            ground: self.background(id).over(parent.map_or(Colour::WHITE, |parent| parent.ground)),
            is_rotated: parent.is_some_and(|parent| parent.is_rotated) || style.is_rotated,
            text_length: node.text.as_ref().map_or(0, |text| text.length),
            own,
            inner,
            anchored,
            opacity: parent.map_or(1.0, |parent| parent.opacity) * style.opacity,
            is_decorative: parent.is_some_and(|parent| parent.is_decorative)
                || node.is_ornament()
                || node.attribute("aria-hidden") == Some("true"),
            is_inactive: parent.is_some_and(|parent| parent.is_inactive) || node.is_inactive || is_disabled_link(node),
            is_folded: parent.is_some_and(|parent| parent.is_folded) || style.is_cut_away,
            roles: Roles::default(),
            end: id.next(),
        }
    }

    pub fn node(&self, node: NodeId) -> &'a Node {
        &self.measured.nodes[node]
    }

    pub fn style(&self, node: NodeId) -> &Style {
        &self.styles[self.nodes[node].look]
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        let within = move |child: NodeId| (child < self.facts[node].end).then_some(child);
        successors(within(node.next()), move |child| within(self.facts[*child].end))
    }

    /// Whether neither holds the other.
    pub fn are_apart(&self, one: NodeId, other: NodeId) -> bool {
        !self.subtree(one).contains(&other) && !self.subtree(other).contains(&one)
    }

    /// False behind a modal dialog.
    pub fn is_in_front(&self, node: NodeId) -> bool {
        self.modal.is_none_or(|modal| !self.are_apart(modal, node))
    }

    /// Visible, and not behind a modal dialog. Unlike [`Self::seen`], it takes decoration too.
    pub fn is_shown(&self, node: NodeId) -> bool {
        self.is_visible(node) && self.is_in_front(node)
    }

    pub fn shown(&self) -> impl Iterator<Item = NodeId> {
        self.ids().filter(|node| self.is_shown(*node))
    }

    /// Its styles as the browser wrote them, to show in a message. Judge by [`Self::style`].
    pub fn look(&self, node: NodeId) -> &'a Look {
        &self.measured.looks[self.measured.nodes[node].look]
    }

    /// From the node itself up to the root.
    pub fn lineage(&self, node: NodeId) -> impl Iterator<Item = NodeId> + use<'a> {
        let nodes = &self.measured.nodes;
        successors(Some(node), |node| nodes[*node].parent)
    }

    /// The node and its descendants.
    pub fn subtree(&self, node: NodeId) -> NodeRange {
        NodeRange { start: node, end: self.facts[node].end }
    }

    pub fn is_drawn(&self, node: NodeId) -> bool {
        let facts = self.facts[node];
        !self.style(node).is_hidden && facts.opacity > 0.0 && !facts.is_folded
    }

    /// Whether it paints or takes room where a user can get to.
    pub fn is_visible(&self, node: NodeId) -> bool {
        self.is_drawn(node) && is_more_than_hairline(self.rect(node).within(self.facts[node].own.reach))
    }

    fn counts(&self, node: NodeId) -> bool {
        !self.facts[node].is_decorative && !self.facts[node].is_inactive && self.nodes[node].shape.is_none()
    }

    /// `aria-hidden` hides nothing from the eye, so under it only an icon's name or a faint pattern is decoration.
    fn is_to_be_read(&self, node: NodeId) -> bool {
        let (facts, style) = (self.facts[node], self.style(node));
        let is_ornament = || {
            let is_icon = ["Icon", "Symbols"].iter().any(|word| style.first_font().contains(word));
            let is_in_drawing = self.lineage(node).any(|outer| self.tag(outer) == "svg");
            let ink = if is_in_drawing { style.fill.colour() } else { style.colour };
            is_icon || ink.is_none_or(|ink| ink.faded(facts.opacity).contrast_on(facts.ground) < FAINT_CONTRAST)
        };
        let is_decoration = facts.is_decorative && is_ornament();
        !facts.is_inactive && !is_decoration
    }

    /// The label of a control that is out of use is out of use with it.
    fn disable_labels(&mut self) {
        let disabled = || self.elements().filter(|(id, node)| node.is_inactive && self.is_field(*id));
        let ids: HashSet<_> = disabled().filter_map(|(_, node)| node.attribute("id")).collect();
        let is_label = |node: &NodeId| self.tag(*node) == "label";
        let wrapping = disabled().filter_map(|(field, _)| self.lineage(field).find(is_label));
        let is_for_disabled = |label: &NodeId| self.nodes[*label].attribute("for").is_some_and(|id| ids.contains(id));
        let labels: Vec<_> = self.ids().filter(is_label).filter(is_for_disabled).chain(wrapping).collect();
        for label in labels {
            self.subtree(label).for_each(|inner| self.facts[inner].is_inactive = true);
        }
    }

    /// The visible elements that are neither decoration nor out of use.
    pub fn seen(&self) -> impl Iterator<Item = (NodeId, &'a Node)> {
        self.measured.elements().filter(|(id, _)| self.is_visible(*id) && self.counts(*id))
    }

    /// The text that is there to be read. A lone symbol is decoration.
    pub fn texts(&self) -> impl Iterator<Item = (NodeId, &'a Text)> {
        let texts = self.measured.elements().filter_map(|(id, node)| Some((id, node.text.as_ref()?)));
        texts.filter(|(id, text)| {
            let is_reached = |line: &Rect| is_more_than_hairline(line.within(self.facts[*id].inner.reach));
            let mut covers = text.beneath.into_iter().flat_map(|cover| self.lineage(cover));
            self.is_drawn(*id)
                && self.is_to_be_read(*id)
                && text.words.chars().any(char::is_alphanumeric)
                && text.lines.iter().any(is_reached)
                && !covers.any(|cover| !self.subtree(cover).contains(id) && self.paints(cover))
        })
    }

    pub fn background(&self, node: NodeId) -> Colour {
        self.style(node).background
    }

    /// Whether it may put anything but a flat colour behind text.
    pub fn paints_picture(&self, node: NodeId) -> bool {
        let style = self.style(node);
        self.is_picture(node)
            || self.nodes[node].has_painted_pseudo
            || style.has_background_image
            || style.has_backdrop_filter
            || style.shadows.iter().any(|shadow| shadow.is_inset)
    }

    pub fn paints(&self, node: NodeId) -> bool {
        self.is_visible(node) && (self.background(node).alpha > 0.0 || self.paints_picture(node))
    }

    pub fn font_size(&self, node: NodeId) -> f64 {
        let scale = self.nodes[node].text.as_ref().and_then(|text| text.scale);
        (self.style(node).font_size * scale.unwrap_or(1.0) * 10.0).round() / 10.0
    }
}
