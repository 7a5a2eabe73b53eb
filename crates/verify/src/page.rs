//! One side of a comparison: what is drawn on a page, and what each part is called.

use crate::{
    lists::{self, List},
    part::{DrawnPart, ListPlace, PartId, Shape},
    reading::read_parts,
};
use layout::Layout;
use ports::{Message, Result, bail, message, quote};
use protocol::{NodeId, Rect};
use std::collections::HashSet;

/// Pairing takes time by the square of this.
const MAX_PARTS: usize = 6000;
/// A text takes its role from this many elements: its own, and those around it.
const ROLE_DEPTH: usize = 4;
/// In pixels.
const MAX_HEIGHT_OF_A_CONTROL: f64 = 64.0;
const MAX_PARTS_OF_A_CONTROL: usize = 4;
/// In characters.
const MAX_OWN_WORDS: usize = 40;
pub(crate) const MAX_NEAR_WORDS: usize = 30;
/// A text on the same line is nearer than one that is as far above or below.
const VERTICAL_WEIGHT: f64 = 3.0;

pub struct DrawnPage<'a> {
    pub(crate) layout: &'a Layout<'a>,
    /// In document order. A box comes before what it holds.
    pub(crate) parts: Vec<DrawnPart>,
    pub(crate) lists: Vec<List>,
    /// The region that is compared.
    pub(crate) area: Rect,
    /// What lies behind it is no part of it.
    pub(crate) is_dialog: bool,
    pub(crate) ignored: Vec<NodeId>,
}

impl<'a> DrawnPage<'a> {
    /// `root` is the open dialog, or else the page.
    pub fn of(layout: &'a Layout<'a>, root: NodeId, area: Rect) -> Result<Self> {
        let mut parts = read_parts(layout, root, area);
        if parts.len() > MAX_PARTS {
            bail!(TooLarge, "verify-too-many-parts", most = MAX_PARTS);
        }
        let lists = lists::find(layout, &mut parts);
        Ok(Self { layout, parts, lists, area, is_dialog: root != NodeId::ROOT, ignored: vec![] })
    }

    /// Leaves these elements out of the comparison, with all that they hold.
    pub fn ignoring(mut self, nodes: &[NodeId]) -> Self {
        let nodes = nodes.iter().filter(|node| self.layout.has_node(**node));
        self.ignored = nodes.copied().collect();
        for part in &mut self.parts[1..] {
            part.is_ignored = self.ignored.iter().any(|node| self.layout.subtree(*node).contains(&part.node));
        }
        self
    }

    pub fn is_all_ignored(&self) -> bool {
        !self.ignored.is_empty() && self.parts[1..].iter().all(|part| part.is_ignored)
    }

    /// The share of this page's texts that the other has too.
    pub fn share_of_words_in(&self, other: &DrawnPage) -> f64 {
        let theirs: HashSet<_> = other.parts.iter().map(|part| &part.key).collect();
        let own: Vec<_> = self.parts.iter().map(|part| &part.key).filter(|key| !key.is_empty()).collect();
        own.iter().filter(|key| theirs.contains(*key)).count() as f64 / own.len().max(1) as f64
    }

    /// A button, a field, a tag or an avatar: a low box around one line of text, or around an icon.
    pub(crate) fn is_small_component(&self, part: PartId) -> bool {
        let own = &self.parts[part];
        let is_cell = || self.layout.is_cell(own.node) || self.layout.tag(own.node) == "tr";
        if own.shape != Shape::Box || own.rect.h > MAX_HEIGHT_OF_A_CONTROL || is_cell() {
            return false;
        }
        let nodes = self.layout.subtree(own.node);
        let inside: Vec<_> = self.parts[part.0 + 1..]
            .iter()
            .take_while(|inner| nodes.contains(&inner.node))
            .take(MAX_PARTS_OF_A_CONTROL + 1)
            .collect();
        let is_in_middle = |inner: &&DrawnPart| (inner.rect.centre().1 - own.rect.centre().1).abs() <= own.rect.h / 4.0;
        (own.is_on.is_some() || !inside.is_empty())
            && inside.len() <= MAX_PARTS_OF_A_CONTROL
            && inside.iter().all(is_in_middle)
    }

    /// The small component that it is the text of, or else itself.
    pub(crate) fn component_of(&self, part: PartId) -> PartId {
        let holder = self.parts[part].holder;
        let is_label = self.parts[part].shape == Shape::Text
            && self.is_small_component(holder)
            && self.label(holder) == Some(part);
        if is_label { holder } else { part }
    }

    /// Where its letters are. The rectangle of a field's text is the whole field.
    pub(crate) fn inked(&self, part: PartId) -> Rect {
        let own = &self.parts[part];
        let needs = self.layout.node(own.node).text.as_ref().and_then(|text| text.needs);
        needs.map_or(own.rect, |needs| Rect { w: needs.min(own.rect.w), ..own.rect })
    }

    /// Every part, from the ground on.
    pub(crate) fn ids(&self) -> impl DoubleEndedIterator<Item = PartId> + ExactSizeIterator + use<> {
        (0..self.parts.len()).map(PartId)
    }

    /// The parts up to `distance` before and after this one.
    pub(crate) fn ids_around(&self, part: PartId, distance: usize) -> impl Iterator<Item = PartId> + use<> {
        (part.0.saturating_sub(distance)..self.parts.len().min(part.0 + distance)).map(PartId)
    }

    pub(crate) fn words(&self, part: PartId) -> &'a str {
        if self.parts[part].shape != Shape::Text {
            return "";
        }
        self.layout.node(self.parts[part].node).text.as_ref().map_or("", |text| &text.words)
    }

    /// From the part's own holder outwards, ending with the ground.
    pub(crate) fn holders(&self, part: PartId) -> impl Iterator<Item = PartId> {
        let holder = |part: &PartId| if *part == PartId::GROUND { None } else { Some(self.parts[*part].holder) };
        std::iter::successors(holder(&part), holder)
    }

    pub(crate) fn parts_in(&self, node: NodeId) -> Vec<PartId> {
        let nodes = self.layout.subtree(node);
        self.ids().skip(1).filter(|part| nodes.contains(&self.parts[*part].node)).collect()
    }

    /// A text itself, or the first that a box holds.
    pub(crate) fn label(&self, part: PartId) -> Option<PartId> {
        if !matches!(self.parts[part].shape, Shape::Text | Shape::Box) {
            return None;
        }
        let nodes = self.layout.subtree(self.parts[part].node);
        let mut inside =
            (part.0..self.parts.len()).map(PartId).take_while(|inner| nodes.contains(&self.parts[*inner].node));
        inside.find(|inner| self.parts[*inner].shape == Shape::Text)
    }

    /// What the element is for, if that makes its words part of the interface.
    pub(crate) fn role(&self, part: PartId) -> Option<Message> {
        let (layout, own) = (self.layout, self.parts[part].node);
        let depth = if self.parts[part].shape == Shape::Text { ROLE_DEPTH } else { 1 };
        layout.lineage(own).take(depth).find_map(|node| {
            Some(match layout.node(node).attribute("role").unwrap_or(layout.tag(node)) {
                "input" | "textarea" | "select" | "textbox" | "combobox" => message!("part-field"),
                "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "heading" | "th" | "columnheader" => message!("part-heading"),
                "label" | "dt" | "legend" => message!("part-label"),
                "a" | "link" => message!("part-link"),
                _ if layout.is_control(node) => message!("part-button"),
                _ => return None,
            })
        })
    }

    /// Such as `"Save" button`, or `icon near "Orders"`.
    pub(crate) fn name(&self, part: PartId) -> Message {
        let DrawnPart { shape, rect, node, .. } = &self.parts[part];
        let role = match shape {
            Shape::Ground => return message!("part-page"),
            Shape::Text => self.role(part).unwrap_or(message!("part-text")),
            _ if self.parts[part].is_on.is_some() && rect.w > rect.h * 1.3 => message!("part-switch"),
            _ if self.parts[part].is_on.is_some() => message!("part-checkbox"),
            Shape::Box
                if self.layout.subtree(*node).take(6).any(|inner| self.layout.is_field(inner))
                    && self.is_small_component(part) =>
            {
                message!("part-field")
            }
            Shape::Box if self.layout.tag(*node) == "aside" => message!("part-sidebar"),
            Shape::Box if self.layout.tag(*node) == "header" => message!("part-header"),
            Shape::Box if self.layout.is_card(*node) => message!("part-card"),
            Shape::Box => self.role(part).unwrap_or(message!("part-box")),
            Shape::Line { .. } => message!("part-line"),
            Shape::Icon => message!("part-icon"),
            Shape::Image => message!("part-image"),
            Shape::Drawing => message!("part-drawing"),
            Shape::Widget => message!("part-widget"),
        };
        match (self.label(part), self.text_near(*rect)) {
            (Some(label), _) => message!("part-with-words", words = quote(self.words(label), MAX_OWN_WORDS), role),
            (None, Some(near)) => message!("part-near-words", words = quote(near, MAX_NEAR_WORDS), role),
            (None, None) => role,
        }
    }

    /// Such as `"Orders" table`, for an element with many parts.
    pub(crate) fn name_of_group(&self, node: NodeId) -> Message {
        let has = |tag: &str| self.layout.subtree(node).take(4).any(|inner| self.layout.tag(inner) == tag);
        let role = if has("table") {
            message!("part-table")
        } else if has("nav") {
            message!("part-menu")
        } else {
            message!("part-section")
        };
        match self.parts_in(node).into_iter().find(|part| self.parts[*part].shape == Shape::Text) {
            Some(first) => message!("part-with-words", words = quote(self.words(first), MAX_OWN_WORDS), role),
            None => role,
        }
    }

    pub(crate) fn text_near(&self, rect: Rect) -> Option<&'a str> {
        let distance = |other: Rect| {
            let across = (other.x - rect.right()).max(rect.x - other.right()).max(0.0);
            across + VERTICAL_WEIGHT * (other.y - rect.bottom()).max(rect.y - other.bottom()).max(0.0)
        };
        let texts = self.ids().filter(|part| self.parts[*part].shape == Shape::Text);
        texts
            .min_by(|a, b| distance(self.parts[*a].rect).total_cmp(&distance(self.parts[*b].rect)))
            .map(|text| self.words(text))
    }

    /// The same part of every row, this one among them.
    pub(crate) fn slot_mates(&self, part: PartId) -> Vec<PartId> {
        let Some(list_place) = &self.parts[part].list_place else { return vec![part] };
        let is_mate = |other: &ListPlace| other.list == list_place.list && other.slot == list_place.slot;
        self.ids().filter(|other| self.parts[*other].list_place.as_ref().is_some_and(is_mate)).collect()
    }

    /// Whether only some of its list's rows have it.
    pub(crate) fn is_optional(&self, part: PartId) -> bool {
        self.parts[part]
            .list_place
            .as_ref()
            .is_some_and(|list_place| self.slot_mates(part).len() < self.lists[list_place.list].rows.len())
    }

    pub(crate) fn varies<T: PartialEq>(&self, part: PartId, value: impl Fn(PartId) -> T) -> bool {
        let own = value(part);
        self.slot_mates(part).into_iter().any(|mate| value(mate) != own)
    }

    /// From the innermost list around the part outwards.
    pub(crate) fn lists_around(&self, part: PartId) -> impl Iterator<Item = usize> {
        std::iter::successors(self.parts[part].list_place.as_ref().map(|list_place| list_place.list), |list| {
            self.lists[*list].outer
        })
    }
}
