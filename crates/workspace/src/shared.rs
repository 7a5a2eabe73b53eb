//! A change to a shared region on one page is merged into the other pages' copies. A copy is never replaced.

mod found;
mod git;
mod levelling;
mod notes;
mod past;
mod reading;

pub use notes::{RegionNote, RegionNoteKind};

use crate::{Contents, Design, Gate, Slug};
use history::{Cause, Content, Digest, Edit, Index, Restored, Step};
use levelling::{Levelling, Page, Pages};
use page::{Region, SharedRegions};
use past::Past;
use ports::{DesignPath, Result};
use reading::{Update, Writer};
use std::collections::BTreeMap;

/// The one operation whose text may have been written from an old copy of the page.
const WHOLE_FILE_OPERATION: &str = "write";

/// The pages that have shared regions.
fn pages_of(contents: &Contents) -> Result<Pages> {
    let texts = contents.texts(DesignPath::is_html)?.into_iter().filter(|(_, text)| SharedRegions::may_be_in(text));
    Ok(texts.map(|(path, text)| (path.clone(), Page::new(path, text))).collect())
}

fn shared_text((path, content): &Edit) -> Option<&str> {
    match content {
        Content::Bytes(bytes) if path.is_html() => {
            str::from_utf8(bytes).ok().filter(|text| SharedRegions::may_be_in(text))
        }
        _ => None,
    }
}

impl Design<'_> {
    /// `edits`, with those that follow from them. It writes nothing, so it also serves to show a variant.
    pub(crate) fn with_shared_regions(&self, variant: Option<&Slug>, edits: Vec<Edit>) -> Result<Vec<Edit>> {
        let (edits, notes) = self.levelled(variant, edits, None, |_| Writer::Exact)?;
        // Only an edit names a variant, and it holds the lock.
        if variant.is_some() && !notes.is_empty() {
            self.update_region_log(|log| log.untold.extend(notes));
        }
        Ok(edits)
    }

    fn levelled(
        &self,
        variant: Option<&Slug>,
        mut edits: Vec<Edit>,
        index: Option<&Index>,
        writer: impl Fn(&DesignPath) -> Writer,
    ) -> Result<(Vec<Edit>, Vec<RegionNote>)> {
        let page_of = |edit: &Edit| Some((edit.0.clone(), Page::new(&edit.0, shared_text(edit)?.into())));
        let edited: Pages = edits.iter().filter_map(page_of).collect();
        if edited.is_empty() {
            return Ok((edits, vec![]));
        }
        let contents = self.current_in(variant)?;
        let is_as_it_was = |(path, page): (&DesignPath, &Page)| {
            page.regions.values().all(|region| *region != Region::Empty)
                && contents.text(path).is_ok_and(|text| Page::new(path, text).regions == page.regions)
        };
        if edited.iter().all(is_as_it_was) {
            return Ok((edits, vec![]));
        }
        let before = pages_of(&contents)?;
        let mut after = before.clone();
        after.retain(|path, _| edits.iter().all(|(edited, _)| edited != path));
        let writers = edited.keys().map(|path| (path.clone(), writer(path))).collect();
        after.extend(edited);

        let past = Past::up_to(self, index, None);
        let mut levelling = Levelling::new(after.clone());
        Update { before: &before, after: &after, writers: &writers, past: &past }.spread(&mut levelling);
        let (more, notes) = levelling.finish();
        edits.retain(|(path, _)| more.iter().all(|(other, _)| other != path));
        edits.extend(more);
        Ok((edits, notes))
    }
}

impl Gate<'_> {
    /// A page that was saved from an old buffer has to catch up before it can take a newer change. Says whether that
    /// changed any page.
    pub(crate) fn follow_regions_before(&self, edits: &[Edit]) -> Result<bool> {
        if !edits.iter().any(|edit| shared_text(edit).is_some()) {
            return Ok(false);
        }
        Ok(!self.locked.follow_shared_regions()?.is_empty())
    }

    /// `edits`, with those that follow from them, for a commit to the design.
    pub(crate) fn with_shared_regions(&self, index: &Index, cause: &Cause, edits: Vec<Edit>) -> Result<Vec<Edit>> {
        let design = self.design();
        let hash_of = |edit: &Edit| Some((edit.0.clone(), Digest::of(shared_text(edit)?.as_bytes())));
        let written: BTreeMap<_, _> = edits.iter().filter_map(hash_of).collect();
        if written.is_empty() {
            return Ok(edits);
        }
        let writer = |path: &DesignPath| {
            if design.scope.operation != WHOLE_FILE_OPERATION {
                return Writer::Exact;
            }
            Writer::Model { last_written: design.region_log().written.get(path).copied() }
        };
        let (edits, notes) = design.levelled(None, edits, Some(index), writer)?;
        design.update_region_log(|log| {
            log.untold.extend(notes);
            if *cause == Cause::Written {
                log.written.extend(written);
            }
        });
        Ok(edits)
    }

    /// A step is taken back only on the pages that it changed. This takes it back on those that got the region later,
    /// and brings a page that returns up to date.
    pub(crate) fn level_taken_back(&self, step: &Step, restored: &mut Restored) -> Result<()> {
        let design = self.design();
        // A plain step back gives the files exactly as they were.
        if restored.head.parent.as_ref() != Some(&restored.previous) || restored.head.id == step.before {
            return Ok(());
        }
        let before = pages_of(&design.contents(Some(&restored.previous))?)?;
        if before.is_empty() {
            return Ok(());
        }
        let present = self.locked.record_found()?;
        let after = pages_of(&design.contents(Some(&restored.head.id))?)?;
        let original = pages_of(&design.contents(Some(&step.before))?)?;
        let mut levelling = Levelling::new(pages_of(&design.contents(Some(&present.version.id))?)?);
        for (path, page) in original.iter().filter(|(path, _)| before.contains_key(*path)) {
            page.regions.keys().for_each(|name| levelling.leave_alone(path, name));
        }
        let writers = after.keys().map(|path| (path.clone(), Writer::Exact)).collect();
        let past = Past::up_to(design, Some(&present.index), Some(&restored.previous));
        Update { before: &before, after: &after, writers: &writers, past: &past }.spread(&mut levelling);

        let (edits, notes) = levelling.finish();
        design.update_region_log(|log| log.untold.extend(notes));
        if edits.is_empty() {
            return Ok(());
        }
        let undone = restored.head.clone();
        let levelled = design.history().commit(present, &edits, undone.cause.clone(), undone.author.clone())?.version;
        let index = self.locked.join(|earlier, _| (earlier.id == undone.id).then(|| undone.cause.clone()))?;
        restored.head = index.find(&levelled.id)?.clone();
        Ok(())
    }
}
