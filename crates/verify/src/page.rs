//! One side of a comparison: what is drawn on a page, and what each part is called.

use crate::{
    lists::{self, List},
    part::{DrawnPart, ListPlace, PartId, Shape},
    reading::read_parts,
};
use layout::Layout;
use ports::{Message, Result, bail, message, quote};
use protocol::{NodeId, Rect};

/// Pairing takes time by the square of this.
const MAX_PARTS: usize = 6000;
/// A text takes its role from this many elements: its own, and those around it.
const ROLE_DEPTH: usize = 4;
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
}

impl<'a> DrawnPage<'a> {
    /// `root` is the open dialog, or else the page.
    pub fn of(layout: &'a Layout<'a>, root: NodeId, area: Rect) -> Result<Self> {
        let mut parts = read_parts(layout, root, area);
        if parts.len() > MAX_PARTS {
            bail!(TooLarge, "verify-too-many-parts", most = MAX_PARTS);
        }
        let lists = lists::find(layout, &mut parts);
        Ok(Self { layout, parts, lists, area })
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
