//! Takes back some earlier changes, and keeps everything else.

use crate::{
    Author, Cause, Content, Digest, History, Index, Recorded, Restored, Tree, TreeEntry, VersionId, changed_paths,
    diff::text, restore::edit,
};
use merge::{Side, Syntax};
use ports::{DesignPath, Result, bail};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The versions on either side of a change, which is what it takes to undo it.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Step {
    pub before: VersionId,
    pub after: VersionId,
    /// Only this turn's changes between the two belong to the step.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<String>,
}

/// What to do where someone else has since changed the same lines.
#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[schemars(description = "")]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum OnOverlap {
    // Their lines stay. A doc comment here would make a schema that the harness does not take.
    Keep,
    // Their lines go too.
    Discard,
}

pub enum TakenBack {
    Done(Box<Restored>),
    /// Nothing was changed, because these files need a decision.
    Overlaps(Vec<DesignPath>),
}

impl Index {
    /// All that a turn did. Absent if it did nothing, or made the design.
    pub fn step_of(&self, turn: &str) -> Option<Step> {
        let transitions = self.transitions_of(turn);
        Some(Step {
            before: transitions.first()?.from?.clone(),
            after: transitions.last()?.to.clone(),
            turn: Some(turn.into()),
        })
    }

    /// A caller that knows only the two versions may still mean a whole turn.
    fn turn_of(&self, step: &Step) -> Option<String> {
        let spans_it = |turn: &String| {
            self.step_of(turn).is_some_and(|whole| (&whole.before, &whole.after) == (&step.before, &step.after))
        };
        step.turn.clone().or_else(|| self.find(&step.after).ok()?.author.conversation_turn().filter(spans_it))
    }
}

/// The files, part of the way through taking changes back.
struct Draft<'a> {
    history: &'a History<'a>,
    present: &'a Tree,
    edits: BTreeMap<DesignPath, Content>,
    overlaps: Vec<DesignPath>,
}

impl Draft<'_> {
    fn hash_of(&self, path: &DesignPath) -> Option<Digest> {
        match self.edits.get(path) {
            Some(Content::Bytes(bytes)) => Some(Digest::of(bytes)),
            Some(Content::Stored(entry)) => Some(entry.hash),
            Some(Content::Removed) => None,
            None => self.present.hash_of(path),
        }
    }

    /// Absent for a file that is missing or is not text.
    fn stored_text(&self, entry: Option<&TreeEntry>) -> Result<Option<String>> {
        if entry.is_none() { Ok(None) } else { text(entry, &|entry| self.history.object(entry)) }
    }

    fn text_of(&self, path: &DesignPath) -> Result<Option<String>> {
        match self.edits.get(path) {
            Some(Content::Bytes(bytes)) => Ok(String::from_utf8(bytes.clone()).ok()),
            Some(Content::Stored(entry)) => self.stored_text(Some(entry)),
            Some(Content::Removed) => Ok(None),
            None => self.stored_text(self.present.get(path)),
        }
    }

    fn take_back(&mut self, before: &Tree, after: &Tree, winner: Side) -> Result<()> {
        for path in changed_paths(before, after) {
            let now = self.hash_of(&path);
            if now == after.hash_of(&path) || now == before.hash_of(&path) {
                self.edits.extend([edit(before, &path)]);
                continue;
            }
            let texts =
                (self.stored_text(after.get(&path))?, self.text_of(&path)?, self.stored_text(before.get(&path))?);
            let has_overlap = if let (Some(base), Some(ours), Some(theirs)) = texts {
                let merged = merge::merge(Syntax::of(&path), &base, &ours, &theirs, winner);
                self.edits.insert(path.clone(), Content::Bytes(merged.text.into_bytes()));
                !merged.conflicts.is_empty()
            } else {
                self.edits.extend((winner == Side::Theirs).then(|| edit(before, &path)));
                true
            };
            if has_overlap && !self.overlaps.contains(&path) {
                self.overlaps.push(path);
            }
        }
        Ok(())
    }
}

impl History<'_> {
    pub fn take_back(
        &self,
        present: Recorded,
        step: &Step,
        on_overlap: Option<OnOverlap>,
        author: Author,
    ) -> Result<TakenBack> {
        let index = &present.index;
        let turn = index.turn_of(step);
        let changes: Vec<_> = match &turn {
            Some(turn) => {
                index.transitions_of(turn).iter().filter_map(|change| Some((change.from?, change.to))).collect()
            }
            None => vec![(&step.before, &step.after)],
        };
        let mut draft = Draft { history: self, present: &present.tree, edits: BTreeMap::new(), overlaps: vec![] };
        let winner = if on_overlap == Some(OnOverlap::Discard) { Side::Theirs } else { Side::Ours };
        for (before, after) in changes.iter().rev() {
            draft.take_back(&self.tree(index.tree_of(before)?)?, &self.tree(index.tree_of(after)?)?, winner)?;
        }
        if on_overlap.is_none() && !draft.overlaps.is_empty() {
            return Ok(TakenBack::Overlaps(draft.overlaps));
        }
        let differs_from = |tree: &Tree| {
            let paths = changed_paths(&present.tree, tree);
            paths.iter().chain(draft.edits.keys()).any(|path| draft.hash_of(path) != tree.hash_of(path))
        };
        if !differs_from(&present.tree) {
            bail!(NothingToDo, "take-back-nothing-change-left-undo");
        }

        // With nothing else to keep, it is a plain step back, which can be redone.
        let restored = if index.find(&step.before).is_ok() && !differs_from(&self.tree(index.tree_of(&step.before)?)?) {
            self.go_back(present, Some(step.before.clone()), author)?
        } else {
            let cause = Box::new(index.find(&step.after).map_or(Cause::EDITED, |after| after.cause.clone()));
            let versions = changes.iter().map(|(_, after)| (*after).clone()).collect();
            let edits = draft.edits.into_iter().collect();
            self.commit_stored(present, edits, Cause::Undone { cause, versions, turn }, author)?
        };
        Ok(TakenBack::Done(Box::new(restored)))
    }
}
