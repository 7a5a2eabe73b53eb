//! Makes a variant and changes it.

use super::{FileChange, MAX_VARIANTS, Variant, VariantEdit, record::Variants, undoing::step_of};
use crate::{Change, Contents, Gate, Slug, contents::entry_of};
use history::{Cause, Content, Edit, Recorded, Step, Tree};
use merge::{Side, Syntax, merge};
use ports::{DesignPath, Result, bail};
use std::rc::Rc;

/// A file's new bytes, or nothing to take out one that the variant added.
type Written = (DesignPath, Option<Vec<u8>>);

impl Gate<'_> {
    /// Earlier choices are forgotten here, but for the latest discards. They all stay in the history.
    pub fn create_variant(&self, id: Slug, name: String, page: Option<DesignPath>) -> Result<Variant> {
        let (mut record, open) = (self.design().read_variants()?, self.design().variants()?);
        if open.iter().any(|other| other.id == id) {
            bail!(AlreadyExists, "variants-exists", id);
        }
        if open.len() >= MAX_VARIANTS {
            bail!(TooLarge, "variants-too-many", count = MAX_VARIANTS);
        }
        let mut discarded: Vec<_> = record.variants.iter().filter(|other| other.is_discarded()).collect();
        discarded.sort_by_key(|other| other.standing().last().map(|edit| edit.number));
        let latest = discarded.into_iter().rev().take(MAX_VARIANTS);
        let remembered: Vec<_> = latest.chain(&open).map(|other| other.id.clone()).collect();
        record.variants.retain(|other| other.id != id && remembered.contains(&other.id));

        let variant =
            Variant { id, name, page, author: self.design().author(), edits: vec![], at: 0, closed_after: None };
        record.variants.push(variant.clone());
        self.save_variants(record).map(|()| variant)
    }

    /// Changes a variant if one is named, and otherwise the design. Also gives the files as they then are.
    pub fn commit_in(&self, variant: Option<&Slug>, change: Change) -> Result<(Step, Rc<Tree>)> {
        let Some(id) = variant else { return self.commit_for_tree(change) };
        let (design, present) = (self.design(), self.present(None)?);
        let variant = design.variant(id)?;
        let shown = design.shown(&variant, design.recorded(&present))?;
        let as_stored = |(path, content)| Ok((self.stored_path(path, &shown.tree)?, content));
        let edits = change.edits.into_iter().map(as_stored).collect::<Result<Vec<_>>>()?;
        self.ensure_as_read(&edits, &present.tree)?;
        let bytes_of = |(path, content): Edit| match content {
            Content::Bytes(bytes) if history::is_tracked(path.as_str()) => Ok((path, Some(bytes))),
            _ => bail!(InvalidPath, "variants-cannot-hold", path),
        };
        let written = design.with_shared_regions(Some(id), edits)?.into_iter().map(bytes_of).collect::<Result<_>>()?;

        let files = self.store_changes(&variant, &present, &shown, written)?;
        let tree = Rc::new(shown.tree.with_entries(files.iter().flat_map(|file| &file.after)));
        if files.is_empty() {
            return Ok((Step { before: present.version.id.clone(), after: present.version.id, turn: None }, tree));
        }
        let mut record = design.read_variants()?;
        let edit = VariantEdit { files, ..self.next_edit(&mut record, &present, change.cause) };
        let step = step_of(&edit);
        record.replace(self.with_edit(variant, edit, &present)?);
        self.save_variants(record).map(|()| (step, tree))
    }

    /// Stores each file that differs from what is shown, with all that merging it and taking it back will need.
    pub(super) fn store_changes(
        &self,
        variant: &Variant,
        present: &Recorded,
        shown: &Contents,
        written: Vec<Written>,
    ) -> Result<Vec<FileChange>> {
        let design = self.design();
        let overlay = design.overlay(variant, &design.recorded(present), Side::Theirs)?;
        let own = variant.files();
        let mut changes = Vec::new();
        let [mut befores, mut afters, mut bases] = [(); 3].map(|()| Vec::new());
        for (path, bytes) in written {
            let (before, now) = (shown.tree.get(&path).cloned(), present.tree.get(&path));
            let after = bytes.as_ref().map(|bytes| entry_of(&path, bytes));
            if after == before {
                continue;
            }
            // What was shown has the design's changes, so the design is the new base. A conflict must stay one.
            let mut base = now.cloned();
            let contested = own.iter().find(|file| file.entry.path == path && overlay.has_conflict_in(&path));
            if let Some(own) = contested.filter(|_| after.as_ref() != now) {
                let texts = (
                    design.stored_text(own.base.as_ref())?,
                    design.stored_text(Some(&own.entry))?,
                    design.stored_text(now)?,
                    shown.text(&path).ok(),
                    bytes.as_deref().and_then(|bytes| str::from_utf8(bytes).ok()),
                );
                if let (Some(old_base), Some(own), Some(ours), Some(shown), Some(written)) = texts {
                    let syntax = Syntax::of(&path);
                    // The old base, with those of the design's changes that were shown.
                    let partial = merge(syntax, &own, &old_base, &shown, Side::Ours).text;
                    // Otherwise the edit has itself settled the conflict.
                    if merge(syntax, &partial, &ours, written, Side::Theirs).text == written {
                        base = Some(entry_of(&path, partial.as_bytes()));
                        bases.push((path.clone(), partial.into_bytes()));
                    }
                } else if after != own.base {
                    base = own.base.clone();
                }
            }
            let is_stored = before.as_ref() == now || own.iter().any(|file| Some(&file.entry) == before.as_ref());
            if let Some(before) = before.as_ref().filter(|_| !is_stored) {
                befores.push((path.clone(), shown.bytes(before)?));
            }
            afters.extend(bytes.map(|bytes| (path.clone(), bytes)));
            changes.push(FileChange { path, before, after, base });
        }
        for files in [befores, bases, afters].iter().filter(|files| !files.is_empty()) {
            design.history().store_aside(&present.tree, files)?;
        }
        Ok(changes)
    }

    /// An edit that changes nothing yet.
    pub(super) fn next_edit(&self, record: &mut Variants, present: &Recorded, cause: Cause) -> VariantEdit {
        record.last_number += 1;
        record.undone.clear();
        VariantEdit {
            number: record.last_number,
            head: Some(present.version.id.clone()),
            at: Some(self.design().scope.ports().clock.timestamp()),
            cause,
            author: self.design().author(),
            ..VariantEdit::default()
        }
    }

    /// The edits that were undone can no longer be redone after this, so they go to the history.
    pub(super) fn with_edit(&self, mut variant: Variant, edit: VariantEdit, present: &Recorded) -> Result<Variant> {
        if variant.edits.iter().skip(variant.at).any(|undone| !undone.discards) {
            self.list_in_history(&Variant { at: variant.edits.len(), ..variant.clone() }, present)?;
        }
        variant.edits.truncate(variant.at);
        variant.edits.push(edit);
        variant.at = variant.edits.len();
        // A choice that was undone does not hold this edit, so redoing it must not close the variant.
        variant.closed_after = None;
        Ok(variant)
    }
}
