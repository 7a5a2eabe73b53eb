//! Takes back one step or one turn, wherever it was made, and keeps what came after it.

use super::{
    Variant, VariantEdit,
    undoing::{is_variant_step, number_of, step_of, unmoved},
};
use crate::{Contents, Design, Gate};
use history::{Cause, OnOverlap, Recorded, Replacement, Restored, Step, TakenBack, TreeEntry};
use merge::{Side, Syntax, merge};
use ports::{Code, DesignPath, Result, bail};
use std::collections::BTreeMap;

pub enum Reverted {
    /// With the step that takes this back in its turn.
    Done(Box<Restored>, Step),
    /// Nothing was changed, because these files need a decision.
    Overlaps(Vec<DesignPath>),
}

/// A variant's files, part of the way through taking edits back.
struct Draft<'a> {
    design: &'a Design<'a>,
    shown: Contents<'a>,
    files: BTreeMap<DesignPath, Option<Vec<u8>>>,
    overlaps: Vec<DesignPath>,
}

impl Draft<'_> {
    fn take_back(&mut self, edit: &VariantEdit, winner: Side) -> Result<()> {
        let stored =
            |entry: &Option<TreeEntry>| entry.as_ref().map(|entry| self.design.stored_bytes(entry)).transpose();
        for file in &edit.files {
            let now = match self.files.get(&file.path) {
                Some(bytes) => bytes.clone(),
                None => self.shown.tree.get(&file.path).map(|entry| self.shown.bytes(entry)).transpose()?,
            };
            let (before, after) = (stored(&file.before)?, stored(&file.after)?);
            if now == after || now == before {
                self.files.insert(file.path.clone(), before);
                continue;
            }
            let [base, ours, theirs] = [&after, &now, &before].map(|bytes| str::from_utf8(bytes.as_ref()?).ok());
            let (bytes, has_overlap) = if let (Some(base), Some(ours), Some(theirs)) = (base, ours, theirs) {
                let merged = merge(Syntax::of(&file.path), base, ours, theirs, winner);
                (Some(merged.text.into_bytes()), !merged.conflicts.is_empty())
            } else {
                (if winner == Side::Theirs { before } else { now }, true)
            };
            self.files.insert(file.path.clone(), bytes);
            if has_overlap && !self.overlaps.contains(&file.path) {
                self.overlaps.push(file.path.clone());
            }
        }
        Ok(())
    }
}

impl Variant {
    /// Newest first.
    fn edits_of_turn(&self, turn: &str) -> Vec<&VariantEdit> {
        self.edits_in_force().into_iter().rev().filter(|edit| edit.author.is_in_turn(turn)).collect()
    }

    /// Nobody else has had a hand in it.
    fn is_all_of_turn(&self, turn: &str) -> bool {
        self.author.is_in_turn(turn) && self.edits_of_turn(turn).len() == self.edits_in_force().len()
    }
}

impl<'a> Design<'a> {
    fn variants_of_turn(&self, turn: &str) -> Result<Vec<Variant>> {
        let mut variants = self.variants()?;
        variants.retain(|variant| variant.is_all_of_turn(turn) || !variant.edits_of_turn(turn).is_empty());
        Ok(variants)
    }

    /// The step of a turn whose work is in open variants. The design is the same at both its ends.
    pub fn variant_step_of(&self, turn: &str) -> Result<Option<Step>> {
        if self.variants_of_turn(turn)?.is_empty() {
            return Ok(None);
        }
        Ok(self.index()?.head.map(|head| Step { before: head.clone(), after: head, turn: Some(turn.into()) }))
    }

    /// `edits` are newest first.
    fn draft_without(
        &'a self,
        variant: &Variant,
        edits: &[&VariantEdit],
        present: &Recorded,
        on_overlap: Option<OnOverlap>,
    ) -> Result<Draft<'a>> {
        let shown = self.shown(variant, self.recorded(present))?;
        let mut draft = Draft { design: self, shown, files: BTreeMap::new(), overlaps: vec![] };
        for edit in edits {
            draft.take_back(edit, if on_overlap == Some(OnOverlap::Discard) { Side::Theirs } else { Side::Ours })?;
        }
        Ok(draft)
    }
}

fn undoing(edits: &[&VariantEdit]) -> Cause {
    let cause = Box::new(edits.first().map_or(Cause::Written, |edit| edit.cause.clone()));
    Cause::Undone { cause, versions: edits.iter().map(|edit| step_of(edit).after).collect(), turn: None }
}

impl Gate<'_> {
    pub fn revert(&self, step: &Step, on_overlap: Option<OnOverlap>) -> Result<Reverted> {
        if is_variant_step(step) {
            return self.revert_in_variant(step, on_overlap);
        }
        let Some(turn) = &step.turn else { return self.revert_in_design(step, on_overlap) };
        let (design, variants) = (self.design(), self.design().variants_of_turn(turn)?);
        if variants.is_empty() {
            return self.revert_in_design(step, on_overlap);
        }
        let present = self.present(Some(Replacement::Undo))?;
        for variant in variants.iter().filter(|variant| on_overlap.is_none() && !variant.is_all_of_turn(turn)) {
            let draft = design.draft_without(variant, &variant.edits_of_turn(turn), &present, None)?;
            if !draft.overlaps.is_empty() {
                return Ok(Reverted::Overlaps(draft.overlaps));
            }
        }
        let in_design = match self.revert_in_design(step, on_overlap) {
            Ok(Reverted::Overlaps(paths)) => return Ok(Reverted::Overlaps(paths)),
            Err(error) if error.code == Code::NothingToDo => None,
            done => Some(done?),
        };
        let in_variants = self.revert_turn_in(variants, turn, on_overlap)?;
        Ok(in_design.unwrap_or(in_variants))
    }

    fn revert_in_design(&self, step: &Step, on_overlap: Option<OnOverlap>) -> Result<Reverted> {
        match self.take_back(step, on_overlap)? {
            TakenBack::Overlaps(paths) => Ok(Reverted::Overlaps(paths)),
            TakenBack::Done(restored) => {
                let step = Step { before: restored.previous.clone(), after: restored.head.id.clone(), turn: None };
                Ok(Reverted::Done(restored, step))
            }
        }
    }

    /// A variant that is all the turn's work is discarded.
    fn revert_turn_in(&self, variants: Vec<Variant>, turn: &str, on_overlap: Option<OnOverlap>) -> Result<Reverted> {
        let (design, present) = (self.design(), self.present(None)?);
        let mut record = design.read_variants()?;
        let blank = self.next_edit(&mut record, &present, Cause::Written);
        for variant in variants {
            let edit = if variant.is_all_of_turn(turn) {
                self.list_in_history(&variant, &present)?;
                VariantEdit { discards: true, ..blank.clone() }
            } else {
                let edits = variant.edits_of_turn(turn);
                let draft = design.draft_without(&variant, &edits, &present, on_overlap)?;
                let files = self.store_changes(&variant, &present, &draft.shown, draft.files.into_iter().collect())?;
                VariantEdit { files, cause: undoing(&edits), ..blank.clone() }
            };
            record.replace(self.with_edit(variant, edit, &present)?);
        }
        self.save_variants(record)?;
        Ok(Reverted::Done(Box::new(unmoved(present)), step_of(&blank)))
    }

    fn revert_in_variant(&self, step: &Step, on_overlap: Option<OnOverlap>) -> Result<Reverted> {
        let (design, present) = (self.design(), self.present(None)?);
        let mut record = design.read_variants()?;
        let (first, last) = (number_of(&step.before), number_of(&step.after));
        let mut variants = record.variants.clone();
        variants.retain(|variant| {
            let has_step = variant.edits_in_force().iter().any(|edit| Some(edit.number) == last);
            has_step && variant.choice(&present.index).is_none()
        });
        let is_in_step = |edit: &&VariantEdit| Some(edit.number) > first && Some(edit.number) <= last;
        let is_latest = |variant: &Variant| variant.standing().last().map(|edit| edit.number) == last;
        let (latest, mut earlier): (Vec<_>, Vec<_>) = variants.into_iter().partition(is_latest);
        earlier.retain(|variant| !variant.is_discarded());

        let mut changed = Vec::new();
        for variant in earlier {
            let edits: Vec<_> = variant.edits_in_force().into_iter().rev().filter(is_in_step).collect();
            let draft = design.draft_without(&variant, &edits, &present, on_overlap)?;
            if on_overlap.is_none() && !draft.overlaps.is_empty() {
                return Ok(Reverted::Overlaps(draft.overlaps));
            }
            let files = self.store_changes(&variant, &present, &draft.shown, draft.files.into_iter().collect())?;
            if !files.is_empty() {
                changed.push((undoing(&edits), files, variant));
            }
        }
        if latest.is_empty() && changed.is_empty() {
            bail!(NothingToDo, "variants-nothing-to-undo");
        }
        // With nothing else to keep, it is a plain step back, which can be redone.
        for edit in latest.iter().flat_map(|variant| variant.standing().iter().rev().take_while(is_in_step)) {
            record.step(edit.number, false, &present.version.id);
        }
        let mut made = Step { before: present.version.id.clone(), after: present.version.id.clone(), turn: None };
        if !changed.is_empty() {
            let blank = self.next_edit(&mut record, &present, Cause::Written);
            made = step_of(&blank);
            for (cause, files, variant) in changed {
                record.replace(self.with_edit(variant, VariantEdit { files, cause, ..blank.clone() }, &present)?);
            }
        }
        self.save_variants(record)?;
        Ok(Reverted::Done(Box::new(unmoved(present)), made))
    }
}
