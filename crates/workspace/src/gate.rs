//! Every change to a design's files passes through here, and becomes a version at once.

use crate::{Design, Locked, authors::written_by};
use history::{
    Author, Cause, Content, Edit, OnOverlap, Recorded, Replacement, Restored, Step, TakenBack, Tree, VersionId,
};
use ports::{DesignPath, Result, bail, quote};
use serde::Serialize;
use std::{cell::RefCell, rc::Rc};

/// The most that Linux, macOS and Windows all accept.
const MAX_NAME_BYTES: usize = 255;

/// What an operation may do to the design that its `slug` names.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    /// Changes nothing that anyone has made. It may fill a cache, or record a version of what it finds.
    Reads,
    /// Writes something, such as an export or a setting, but leaves the files of every existing design as they are.
    Keeps,
    /// Only reads, but may rebuild a damaged manifest or bring shared regions level.
    Repairs,
    /// Changes the design, so a freeze refuses it.
    Changes,
    /// Puts a frozen design's files back as they were frozen.
    Restores,
}

impl Effect {
    pub fn may_open_gate(self) -> bool {
        !matches!(self, Self::Reads | Self::Keeps)
    }
}

/// The gate adds who made it, and in which turn.
pub struct Change {
    pub cause: Cause,
    pub edits: Vec<Edit>,
}

/// Leave to change a design. It holds the lock, so it must not live across an `await`.
pub struct Gate<'a> {
    pub locked: Locked<'a>,
    /// The files before the operation read any, or as its last commit left them. A design that cannot be scanned
    /// can still be deleted, so the error waits for a commit.
    opened_on: RefCell<Result<Rc<Tree>>>,
}

impl<'a> Design<'a> {
    pub fn ensure_changeable(&self) -> Result<()> {
        self.ensure_writable()?;
        if let Some(freeze) = self.freeze()? {
            let action = self.scope.operation;
            bail!(Frozen, "gate-frozen-blocked", slug = self.slug, action, freeze = freeze.advice());
        }
        Ok(())
    }

    /// Open it before reading the files that a change is made from.
    pub fn gate(&'a self) -> Result<Gate<'a>> {
        assert!(self.scope.effect.may_open_gate(), "the table says that {} changes no design", self.scope.operation);
        let locked = self.lock()?;
        if self.scope.effect != Effect::Restores {
            self.ensure_changeable()?;
        }
        Ok(Gate { locked, opened_on: RefCell::new(self.scan().map(|scan| Rc::new(scan.tree))) })
    }
}

impl Gate<'_> {
    pub(crate) fn design(&self) -> &Design<'_> {
        self.locked.design
    }

    pub(crate) fn present(&self, before: Option<Replacement>) -> Result<Recorded> {
        self.locked.record_as(Cause::Edited { before }, Author::outside())
    }

    pub fn commit(&self, change: Change) -> Result<Step> {
        self.commit_for_tree(change).map(|(step, _)| step)
    }

    /// Also gives the files as they then are.
    pub fn commit_for_tree(&self, Change { cause, edits }: Change) -> Result<(Step, Rc<Tree>)> {
        let replacement = matches!(cause, Cause::Style { .. } | Cause::TokensImported).then_some(Replacement::Style);
        let (mut present, author) = (self.present(replacement)?, self.design().author());
        if self.follow_regions_before(&edits)? {
            present = self.present(replacement)?;
        }
        let as_stored = |(path, content)| Ok((self.stored_path(path, &present.tree)?, content));
        let edits = edits.into_iter().map(as_stored).collect::<Result<Vec<_>>>()?;
        self.ensure_as_read(&edits, &present.tree)?;
        let edits = self.with_shared_regions(&present.index, &cause, edits)?;
        let cause = if cause == Cause::Written { written_by(&author) } else { cause };
        let before = present.version.id.clone();
        let after = self.design().history().commit(present, &edits, cause, author)?;
        *self.opened_on.borrow_mut() = Ok(after.tree.clone());
        Ok((Step { before, after: after.version.id, turn: None }, after.tree))
    }

    /// Fails if another program has saved one of the edited files since the operation could have read it.
    /// From `present` on, the history's transaction watches them.
    pub(crate) fn ensure_as_read(&self, edits: &[Edit], present: &Tree) -> Result<()> {
        let read = self.opened_on.borrow().clone()?;
        match edits.iter().find(|(path, _)| read.hash_of(path) != present.hash_of(path)) {
            Some((path, _)) => Err(history::saved_meanwhile(path)),
            None => Ok(()),
        }
    }

    /// The path as a scan will find it: past any link, and in the spelling of a disk that ignores letter case.
    pub(crate) fn stored_path(&self, path: DesignPath, tree: &Tree) -> Result<DesignPath> {
        if let Some(name) = path.as_str().split('/').find(|name| name.len() > MAX_NAME_BYTES) {
            bail!(InvalidPath, "gate-name-too-long", name = quote(name, 40));
        }
        if tree.get(&path).is_some() {
            return Ok(path);
        }
        let (design, file) = (self.design(), self.design().file(&path)?);
        let file = design.scope.landing(&file).unwrap_or(file);
        let path = file.within(&design.folder).and_then(DesignPath::of_file).unwrap_or(path);
        ports::names::ensure_portable_path(&path, tree.entries().iter().map(|entry| &entry.path))?;
        Ok(path)
    }

    pub fn restore(&self, id: &VersionId, path: Option<&DesignPath>) -> Result<Restored> {
        let (history, author) = (self.design().history(), self.design().author());
        history.index()?.tree_of(id)?;
        let present = self.present(Some(Replacement::Restore))?;
        match path {
            Some(path) => history.restore_file(present, id, path, author),
            None => history.restore(present, id, author),
        }
    }

    /// A restore that is nobody's verdict on the files that it replaces, so nothing is learned from it.
    pub fn put_back(&self, id: &VersionId) -> Result<Restored> {
        self.design().history().restore(self.present(Some(Replacement::Restore))?, id, history::Author::outside())
    }

    /// Edits that no version holds yet are the first thing undone.
    pub fn step_back(&self) -> Result<Restored> {
        self.design().history().step_back(self.present(Some(Replacement::Undo))?, self.design().author())
    }

    pub fn undo(&self) -> Result<Restored> {
        self.design().history().undo(self.present(Some(Replacement::Undo))?, self.design().author())
    }

    pub fn redo(&self) -> Result<Restored> {
        self.design().history().redo(self.present(None)?, self.design().author())
    }

    pub fn take_back(&self, step: &Step, on_overlap: Option<OnOverlap>) -> Result<TakenBack> {
        let (present, author) = (self.present(Some(Replacement::Undo))?, self.design().author());
        let mut taken_back = self.design().history().take_back(present, step, on_overlap, author)?;
        if let TakenBack::Done(restored) = &mut taken_back {
            self.level_taken_back(step, restored)?;
        }
        Ok(taken_back)
    }
}

impl Drop for Gate<'_> {
    fn drop(&mut self) {
        self.design().announce_change();
    }
}

pub fn put(path: DesignPath, content: impl Into<Vec<u8>>) -> Edit {
    (path, Content::Bytes(content.into()))
}
