//! From an element to the tag that made it, and from an edit of that tag back to the open page.

use crate::{SourceEdit, SourceTag};
use layout::{Layout, Sources};
use page::{Document, SHARED_ATTRIBUTE, ScriptElements};
use protocol::{NodeId, TagPatch};

pub struct Tags<'a> {
    sources: &'a Sources<'a>,
    scripts: ScriptElements,
}

/// The element of the page's markup that a tag's position stands for.
pub(crate) fn element_at(document: &Document, position: usize) -> Option<usize> {
    (0..document.elements.len()).filter(|index| document.elements[*index].tag != "style").nth(position)
}

/// The same element in another page's copy of the shared region that holds it.
fn in_shared_region(page: &Document, index: usize, other: &Document) -> Option<usize> {
    let name =
        |document: &Document, at: usize| document.attribute(&document.elements[at], SHARED_ATTRIBUTE).map(String::from);
    let start = page.elements[index].start_tag.start;
    let region = (0..=index).find(|outer| name(page, *outer).is_some() && page.span_of(*outer).contains(&start))?;
    let copy = (0..other.elements.len()).find(|at| name(other, *at) == name(page, region))?;
    let there = copy + index - region;
    (other.elements.get(there)?.tag == page.elements[index].tag).then_some(there)
}

impl<'a> Tags<'a> {
    pub fn new(sources: &'a Sources<'a>) -> Self {
        let mut scripts = ScriptElements::default();
        for file in sources.files.iter().filter(|file| file.path.is_html() || file.path.is_script()) {
            scripts.add(file.path, file.text);
        }
        Self { sources, scripts }
    }

    pub(crate) fn of_element(&self, index: usize) -> Option<SourceTag> {
        let earlier = self.sources.document.elements.get(..=index)?.iter().filter(|element| element.tag != "style");
        let position = earlier.count().checked_sub(1)?;
        Some(SourceTag { file: self.sources.files.first()?.path.clone(), is_in_script: false, position })
    }

    /// Nothing if no tag is known to have made it.
    pub(crate) fn of_node(&self, layout: &Layout, node: NodeId) -> Option<SourceTag> {
        let element = layout.node(node);
        if element.generated.is_some() {
            return None;
        }
        if let Some(source) = element.source {
            return self.of_element(source as usize);
        }
        let made_at = element.made_at.as_ref()?;
        let file = self.sources.files.iter().find(|file| file.path.as_str() == made_at.file)?.path;
        let position = self.scripts.editable_in(file).iter().position(|(span, _)| *span == made_at)?;
        Some(SourceTag { file: file.clone(), is_in_script: true, position })
    }

    /// Whether classes can be added to it.
    pub(crate) fn takes_classes(&self, tag: &SourceTag) -> bool {
        let has_classes =
            || self.scripts.editable_in(&tag.file).get(tag.position).is_some_and(|(_, own)| own.classes.is_some());
        !tag.is_in_script || has_classes()
    }

    /// How often a script's tag spells the class out, and how often its whole file does.
    pub(crate) fn count_mentions(&self, tag: &SourceTag, class: &str) -> Option<[usize; 2]> {
        let (span, _) = *self.scripts.editable_in(&tag.file).get(tag.position)?;
        let text = self.sources.files.iter().find(|file| *file.path == tag.file)?.text;
        Some([&text[span.start as usize..span.end as usize], text].map(|text| layout::mentions(text, class).count()))
    }

    /// Without one, the edits of rules go into a new sheet.
    pub fn has_own_sheet(&self) -> bool {
        crate::spelling::own_sheets(self.sources).next().is_some()
    }

    /// Whether other pages get the edit too, since its tag lies in a region that they share.
    pub fn is_shared(&self, edit: &SourceEdit) -> bool {
        let document = &self.sources.document;
        let index = edit.tag().filter(|tag| !tag.is_in_script).and_then(|tag| element_at(document, tag.position));
        index.is_some_and(|index| document.is_in_shared_region(index))
    }

    /// What the edits do to the tags of this page, or of `other_page`.
    pub fn patches(&self, edits: &[SourceEdit], other_page: Option<&Document>) -> Vec<TagPatch> {
        edits.iter().filter_map(|edit| self.patch(edit, other_page)).collect()
    }

    fn patch(&self, edit: &SourceEdit, other_page: Option<&Document>) -> Option<TagPatch> {
        let mut patch = TagPatch::default();
        match edit {
            SourceEdit::Classes { replaced, added, .. } => {
                patch.replaced_class = replaced.clone();
                patch.added_classes = added.clone();
            }
            SourceEdit::Style { property, value, .. } => patch.style = format!("{property}: {value}"),
            SourceEdit::Title { .. } | SourceEdit::Rule(_) => return None,
        }
        let tag = edit.tag()?;
        if tag.is_in_script {
            let (span, _) = *self.scripts.editable_in(&tag.file).get(tag.position)?;
            return Some(TagPatch { made_at: Some((span.file.clone(), span.start)), ..patch });
        }
        let mut index = element_at(&self.sources.document, tag.position)?;
        if let Some(other) = other_page {
            index = in_shared_region(&self.sources.document, index, other)?;
        }
        Some(TagPatch { source: Some(index as u32), ..patch })
    }
}
