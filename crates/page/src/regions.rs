//! Finds the regions that are marked `data-shared`, and carries a change from one page's copy to another's.

mod copy;
mod current_item;
mod damage;

pub use copy::RegionCopy;
pub(crate) use current_item::USUAL_MARKS;
pub use damage::{Damage, has_conflict_markers};

use crate::{Document, moving::Anchors};
use ports::DesignPath;
use std::{collections::BTreeMap, ops::Range, rc::Rc};

pub const SHARED_ATTRIBUTE: &str = "data-shared";

/// What a page has under the name of a shared region.
#[derive(Clone, PartialEq)]
pub enum Region {
    /// It holds nothing, and so asks to be filled from another page.
    Empty,
    /// Where it ends is not certain, so it neither gives nor takes changes.
    Damaged(Damage),
    Sound(RegionCopy),
}

/// The shared regions of one page.
pub struct SharedRegions<'a> {
    page: &'a DesignPath,
    document: Document<'a>,
    /// Each one's name and element. One inside another is part of the outer one.
    regions: Vec<(String, usize)>,
    anchors: Rc<Anchors>,
}

impl<'a> SharedRegions<'a> {
    pub fn of(page: &'a DesignPath, source: &'a str) -> Self {
        let document = Document::parse(if Self::may_be_in(source) { source } else { "" });
        let (mut regions, mut end) = (Vec::<(String, usize)>::new(), 0);
        for (index, element) in document.elements.iter().enumerate() {
            let Some(name) = document.attribute(element, SHARED_ATTRIBUTE) else { continue };
            if element.start_tag.start >= end && regions.iter().all(|(other, _)| *other != name) {
                end = element.end_tag.as_ref().unwrap_or(&element.start_tag).end;
                regions.push((name.into(), index));
            }
        }
        Self { page, anchors: Rc::new(document.anchors()), document, regions }
    }

    /// A quick test that needs no parser.
    pub fn may_be_in(source: &str) -> bool {
        source.contains(SHARED_ATTRIBUTE) || source.to_ascii_lowercase().contains(SHARED_ATTRIBUTE)
    }

    fn span(&self, index: usize) -> Range<usize> {
        self.document.span_of(index)
    }

    pub fn by_name(&self) -> BTreeMap<String, Region> {
        self.regions.iter().map(|(name, index)| (name.clone(), self.region(*index))).collect()
    }

    fn region(&self, index: usize) -> Region {
        let source = self.document.source;
        if let Some(damage) = Damage::of(&self.document, index) {
            return Region::Damaged(damage);
        }
        if source[self.document.content(&self.document.elements[index])].trim().is_empty() {
            return Region::Empty;
        }
        Region::Sound(RegionCopy::new(self.page, &source[self.span(index)], self.anchors.clone()))
    }

    /// The page's source, with `copy` in the place of that region.
    pub fn with(&self, name: &str, copy: &RegionCopy) -> String {
        let source = self.document.source;
        match self.regions.iter().find(|(other, _)| other == name) {
            Some((_, index)) => ports::patch::rewrite(source, self.span(*index), &copy.markup),
            None => source.into(),
        }
    }

    /// The text between the regions.
    pub fn surroundings(&self) -> Vec<&'a str> {
        let (source, mut start, mut parts) = (self.document.source, 0, Vec::new());
        for span in self.regions.iter().map(|(_, index)| self.span(*index)) {
            parts.push(&source[start..span.start.max(start)]);
            start = span.end.max(start);
        }
        parts.push(&source[start..]);
        parts
    }

    /// Each one's name, and where it lies.
    pub(crate) fn spans(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.regions.iter().map(|(name, index)| (name.as_str(), self.span(*index)))
    }
}
