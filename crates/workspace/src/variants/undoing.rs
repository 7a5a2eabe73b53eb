//! Undo and Redo go through the edits of the design and of its variants in the one order in which they were made.

use super::{Variant, VariantEdit, record::Variants};
use crate::{Design, Gate, Slug};
use history::{Cause, Index, Recorded, Replacement, Restored, Step, VersionId};
use ports::{Actor, Result, bail};

/// The ends of a variant's step are no versions. They are this, and how many edits there had been.
const STEP_PREFIX: &str = "variant-edit-";

pub(super) fn step_of(edit: &VariantEdit) -> Step {
    let end = |number: u32| VersionId::parse(&format!("{STEP_PREFIX}{number}")).expect("it is a valid id");
    Step { before: end(edit.number - 1), after: end(edit.number), turn: None }
}

pub(super) fn number_of(end: &VersionId) -> Option<u32> {
    end.as_str().strip_prefix(STEP_PREFIX)?.parse().ok()
}

pub fn is_variant_step(step: &Step) -> bool {
    number_of(&step.after).is_some()
}

impl Variant {
    /// The standing edits, oldest first, without those that a later one took back.
    pub fn edits_in_force(&self) -> Vec<&VariantEdit> {
        let mut edits = Vec::<&VariantEdit>::new();
        for edit in self.standing() {
            if let Cause::Undone { versions, .. } = &edit.cause {
                edits.retain(|earlier| !versions.contains(&step_of(earlier).after));
            }
            edits.push(edit);
        }
        edits
    }

    /// The edit that Undo, or Redo, comes to first.
    fn next_edit(&self, is_redo: bool) -> Option<&VariantEdit> {
        if is_redo { self.edits.get(self.at) } else { self.standing().last() }
    }
}

impl Variants {
    /// The number of the edit that Undo or Redo is due to act on. Absent if it is the design's turn.
    fn due(&self, index: &Index, is_redo: bool, selected: Option<&Slug>) -> Option<u32> {
        let undecided = || self.variants.iter().filter(|variant| variant.choice(index).is_none());
        let edits = undecided().filter_map(|variant| variant.next_edit(is_redo));
        if is_redo {
            let (number, _) = self.undone.last().filter(|(_, head)| Some(head) == index.head.as_ref())?;
            return edits.map(|edit| edit.number).find(|own| own == number);
        }
        let latest = edits.filter(|edit| edit.head.is_some() && edit.head == index.head).map(|edit| edit.number).max();
        if latest.is_some() {
            return latest;
        }
        // What an agent or an editor did to the design meanwhile does not take Undo from someone at work in a variant.
        let selected = undecided().find(|variant| Some(&variant.id) == selected && !variant.is_discarded())?;
        let edit = selected.next_edit(false)?;
        let transitions = index.transitions();
        let mut since = transitions.iter().rev().take_while(|change| Some(change.to) != edit.head.as_ref());
        if edit.head.is_some() && since.any(|change| change.author.by == Some(Actor::Person)) {
            return None;
        }
        Some(edit.number)
    }

    /// Gives the names of the variants that had the edit.
    pub(super) fn step(&mut self, number: u32, is_redo: bool, head: &VersionId) -> Vec<String> {
        let mut names = Vec::new();
        for variant in &mut self.variants {
            if variant.next_edit(is_redo).is_none_or(|edit| edit.number != number) {
                continue;
            }
            if is_redo {
                variant.edits[variant.at].head = Some(head.clone());
                variant.at += 1;
            } else {
                variant.at = variant.standing().len() - 1;
            }
            names.push(variant.name.clone());
        }
        self.undone.retain(|(other, _)| *other != number);
        if !is_redo {
            self.undone.push((number, head.clone()));
        }
        names
    }
}

impl Design<'_> {
    /// Whether Undo, or Redo, would now act on a variant.
    pub fn can_step_in_variant(&self, index: &Index, is_redo: bool) -> bool {
        self.read_variants().is_ok_and(|record| record.due(index, is_redo, None).is_some())
    }
}

pub(super) fn unmoved(present: Recorded) -> Restored {
    Restored { previous: present.version.id.clone(), head: present.version, left_alone: vec![] }
}

impl Gate<'_> {
    /// Undoes the last thing that was done to the design or a variant, or redoes it. `selected` is the variant that the
    /// user is at work in. Also gives the names of the variants that it changed.
    pub fn step_last(&self, is_redo: bool, selected: Option<&Slug>) -> Result<(Restored, Vec<String>)> {
        let mut record = self.design().read_variants()?;
        if !record.variants.is_empty() {
            let present = self.present(if is_redo { None } else { Some(Replacement::Undo) })?;
            if let Some(number) = record.due(&present.index, is_redo, selected) {
                let names = record.step(number, is_redo, &present.version.id);
                return self.save_variants(record).map(|()| (unmoved(present), names));
            }
        }
        Ok((if is_redo { self.redo()? } else { self.undo()? }, vec![]))
    }

    /// Undoes a variant's last edit, or does it again.
    pub fn step_variant(&self, id: &Slug, is_redo: bool) -> Result<()> {
        let (variant, present) = (self.design().variant(id)?, self.present(None)?);
        let Some(edit) = variant.next_edit(is_redo) else { bail!(NothingToDo, "variants-no-more-steps") };
        let mut record = self.design().read_variants()?;
        record.step(edit.number, is_redo, &present.version.id);
        self.save_variants(record)
    }
}
