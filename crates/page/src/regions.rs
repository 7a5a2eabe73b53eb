//! Finds the regions that are marked `data-shared`, and carries a change from one page's copy to another's.

mod copy;
mod current_item;
mod damage;

pub use copy::RegionCopy;
pub use damage::{Damage, has_conflict_markers};

use crate::{Document, Element, Target, relative_url, relink};
use ports::{DesignPath, patch::Patch};
use std::{collections::BTreeMap, ops::Range};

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
        Self { page, document, regions }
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
        Region::Sound(RegionCopy::new(self.page, &source[self.span(index)]))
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

    /// The page around its regions and its `<main>`, for a new page. Nothing if it has neither.
    pub fn frame(&self, main: &str) -> Option<String> {
        let (document, source) = (&self.document, self.document.source);
        let closed = self.regions.iter().filter(|(_, index)| document.elements[*index].end_tag.is_some());
        let spans: Vec<_> = closed.map(|(_, index)| self.span(*index)).collect();
        let is_outside = |element: &&Element| spans.iter().all(|span| !span.contains(&element.start_tag.start));
        let own = document
            .elements
            .iter()
            .filter(is_outside)
            .find(|element| element.tag == "main" && element.end_tag.is_some());
        let content = document.content(own.filter(|_| !spans.is_empty())?);
        let mut patch = Patch::new(source);
        patch.replace(content.clone(), main);
        // A dialog belongs to the content that opens it.
        for dialog in document.elements.iter().filter(is_outside).filter(|element| element.tag == "dialog") {
            if let Some(end) = dialog.end_tag.as_ref().filter(|_| !content.contains(&dialog.start_tag.start)) {
                patch.replace(source[..dialog.start_tag.start].trim_end().len()..end.end, "");
            }
        }
        for span in spans.iter().filter(|span| !content.contains(&span.start)) {
            let region = Document::parse(&source[span.clone()]);
            let inner = region.content(&region.elements[0]);
            patch.replace(span.start + inner.start..span.start + inner.end, "");
        }
        Some(patch.apply())
    }
}

/// With every link made to work from another page.
pub fn moved(markup: &str, from: &DesignPath, to: &DesignPath) -> String {
    relink(from, markup, |reference| {
        let Target::Local { path, suffix } = Target::of(&reference.url, from) else { return None };
        let suffix = suffix.replace(|letter: char| letter.is_whitespace() || "\"'()<>".contains(letter), "");
        (Target::of(&reference.url, to) != Target::of(&reference.url, from) && !reference.is_bare_module())
            .then(|| relative_url(to, &path) + &suffix)
    })
}
