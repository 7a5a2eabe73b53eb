//! Keeps or discards variants. Whatever does not become the design goes to its history.

use super::{Variant, VariantEdit, undoing::step_of};
use crate::{Change, Gate, Slug};
use history::{Author, Cause, Content, OnOverlap, Recorded, Step, VersionId};
use merge::Side;
use ports::{Result, bail};

pub enum Kept {
    Done(Step),
    /// Nothing was changed, because the design has other changes in these places.
    Conflicts(Vec<String>),
}

impl Gate<'_> {
    /// Nothing for a variant that changes nothing. A file with a conflict is listed as the variant has it, since a
    /// merge may have no place for some of its changes.
    pub(super) fn list_in_history(&self, variant: &Variant, present: &Recorded) -> Result<Option<VersionId>> {
        let design = self.design();
        let overlay = design.overlay(variant, &design.recorded(present), Side::Theirs)?;
        let own = variant.files().into_iter().map(|file| file.entry);
        let contested: Vec<_> = own.filter(|entry| overlay.has_conflict_in(&entry.path)).collect();
        let (mut entries, mut texts) = (Vec::new(), Vec::new());
        for (path, content) in design.with_shared_regions(None, overlay.edits)? {
            match content {
                Content::Bytes(bytes) => texts.push((path, bytes)),
                Content::Stored(entry) => entries.push(entry),
                Content::Removed => {}
            }
        }
        entries.extend(design.history().store_aside(&present.tree, &texts)?);
        let tree = present.tree.with_entries(&entries).with_entries(&contested);
        if tree == *present.tree {
            return Ok(None);
        }
        // It is no part of a turn, which could otherwise be undone as if it had changed the design.
        let author = Author { turn: None, run: None, ..design.author() };
        design.history().add_variant(&tree, &variant.name, author).map(Some)
    }

    /// One step, however many there are.
    pub fn discard_variants(&self, ids: &[Slug]) -> Result<Step> {
        let (design, present) = (self.design(), self.present(None)?);
        let variants = ids.iter().map(|id| design.variant(id)).collect::<Result<Vec<_>>>()?;
        let mut record = design.read_variants()?;
        let edit = VariantEdit { discards: true, ..self.next_edit(&mut record, &present, Cause::Written) };
        for variant in variants {
            self.list_in_history(&variant, &present)?;
            record.replace(self.with_edit(variant, edit.clone(), &present)?);
        }
        self.save_variants(record).map(|()| step_of(&edit))
    }

    /// Merges a variant into the design as one version, and puts its rivals into the history.
    pub fn keep_variant(&self, id: &Slug, on_overlap: Option<OnOverlap>) -> Result<Kept> {
        let (design, present) = (self.design(), self.present(None)?);
        let variant = design.variant(id)?;
        let winner = if on_overlap == Some(OnOverlap::Discard) { Side::Theirs } else { Side::Ours };
        let overlay = design.overlay(&variant, &design.recorded(&present), winner)?;
        let has_conflicts = !overlay.conflicts.is_empty();
        if has_conflicts && on_overlap.is_none() {
            return Ok(Kept::Conflicts(overlay.conflict_places()));
        }
        if overlay.edits.is_empty() && !has_conflicts {
            bail!(NothingToDo, "variants-changes-nothing", id);
        }
        let mut choice = design.variants()?;
        choice.retain(|other| other.is_rival_of(&variant));
        if overlay.edits.is_empty() {
            // Every change lost to the design's, so the design itself has been chosen.
            let ids: Vec<_> = choice.into_iter().map(|other| other.id).collect();
            return self.discard_variants(&ids).map(Kept::Done);
        }

        // The design's side of a conflict is in the present version.
        if has_conflicts {
            self.list_in_history(&variant, &present)?;
        }
        let mut rejected = Vec::new();
        for rival in choice.iter().filter(|other| other.id != *id) {
            rejected.extend(self.list_in_history(rival, &present)?);
        }
        // Written first, so that the one commit both merges the variant and closes its rivals.
        let mut record = design.read_variants()?;
        for other in &mut record.variants {
            if choice.iter().any(|own| own.id == other.id) {
                other.closed_after = Some(present.version.id.clone());
            } else if other.choice(&present.index).is_none() {
                other.closed_after = None;
            }
        }
        record.undone.clear();
        self.save_variants(record)?;
        let cause = Cause::VariantKept { name: variant.name, rejected };
        self.commit(Change { cause, edits: overlay.edits }).map(Kept::Done)
    }
}
