//! Recognises the same markup on another page, such as a sidebar that was copied there.
//!
//! Attributes are left out of the comparison, because copies differ in their relative links and in
//! which item is marked as current.

use crate::Document;

/// The element of `other` that is a copy of element `index` of `page`.
pub fn counterpart(page: &Document, index: usize, other: &Document) -> Option<usize> {
    page.elements.get(index)?;
    let (ancestry, outline) = (page.ancestry(index), page.outline(index));
    // A lone empty element is on every page by coincidence.
    if outline.len() < 2 {
        return None;
    }
    let copies = |document: &Document| -> Vec<usize> {
        let alike = (0..document.elements.len()).filter(|at| document.elements[*at].tag == page.elements[index].tag);
        alike.filter(|at| document.outline(*at) == outline && document.ancestry(*at) == ancestry).collect()
    };
    let (here, there) = (copies(page), copies(other));
    here.iter().position(|at| *at == index).filter(|_| here.len() == there.len()).map(|position| there[position])
}

impl Document<'_> {
    fn end_of(&self, index: usize) -> usize {
        self.elements[index].end_tag.as_ref().map_or_else(|| self.next_start_tag(index), |end| end.end)
    }

    /// The innermost element around `run`, which follows the start tag of element `after`.
    pub fn holder_of(&self, after: usize, run: &crate::TextRun) -> Option<usize> {
        let is_void = |at: usize| {
            self.elements[at].end_tag.is_none()
                && !matches!(self.elements[at].tag.as_str(), "p" | "li" | "td" | "th" | "option")
        };
        (0..=after).rev().find(|at| self.end_of(*at) >= run.end && !is_void(*at))
    }

    fn ancestry(&self, index: usize) -> Vec<&str> {
        let start = self.elements[index].start_tag.start;
        let ancestors = (0..index).filter(|at| self.end_of(*at) > start).map(|at| self.elements[at].tag.as_str());
        ancestors.filter(|tag| !matches!(*tag, "html" | "body")).collect()
    }

    /// Its tags, then its words and the names of its pictures.
    fn outline(&self, index: usize) -> Vec<&str> {
        let end = self.end_of(index);
        let elements = || self.elements[index..].iter().take_while(|element| element.start_tag.start < end);
        let words = self.runs_after(index, end).flat_map(|run| self.source[run.clone()].split_ascii_whitespace());
        let pictures = elements().filter_map(|element| element.find(if element.tag == "use" { "href" } else { "src" }));
        let names = pictures.filter_map(|attribute| self.source[attribute.value.clone()].rsplit('/').next());
        elements().map(|element| element.tag.as_str()).chain(words).chain(names).collect()
    }
}
