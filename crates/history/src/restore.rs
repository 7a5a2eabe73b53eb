//! Puts the files of an earlier version back.

use crate::{
    Author, Cause, Content, Edit, History, Recorded, Tree, TreeEntry, Version, VersionId, changed_paths,
    is_named_like_screenshot, is_tracked, moves::Direction, version::Departure,
};
use ports::{Actor, DesignPath, Result, bail, error};

pub struct Restored {
    pub head: Version,
    /// Holds the files as they were just before.
    pub previous: VersionId,
    /// What the version lists, but is no longer part of a design, such as `.git/HEAD`.
    pub left_alone: Vec<DesignPath>,
}

impl History<'_> {
    pub fn restore(&self, mut present: Recorded, id: &VersionId, author: Author) -> Result<Restored> {
        present.index.undone.clear();
        if present.index.find(id).is_ok() {
            return self.move_to(present, id, Direction::Restore, author);
        }
        // It has been joined to a later version, so its files come back as a new one.
        let tree = self.tree(present.index.tree_of(id)?)?;
        let edits = changed_paths(&present.tree, &tree).iter().map(|path| edit(&tree, path)).collect();
        self.commit_stored(present, edits, Cause::Saved, author)
    }

    /// Puts back one file, or removes it if the version lacks it. The result is a new version.
    pub fn restore_file(
        &self,
        present: Recorded,
        id: &VersionId,
        path: &DesignPath,
        author: Author,
    ) -> Result<Restored> {
        let tree = self.tree(present.index.tree_of(id)?)?;
        let from = present.index.find(id).map_or(0, |version| version.seq);
        if tree.get(path).is_none() && present.tree.get(path).is_none() {
            bail!(NotFound, "restore-not-found", from, path);
        }
        self.commit_stored(
            present,
            vec![edit(&tree, path)],
            Cause::FileRestored { name: path.to_string(), from },
            author,
        )
    }

    /// Goes to the present version's parent.
    pub fn step_back(&self, present: Recorded, author: Author) -> Result<Restored> {
        let parent = present.version.parent.clone();
        self.go_back(present, parent, author)
    }

    /// Takes back the last thing that was done, which may be a restore.
    pub fn undo(&self, present: Recorded, author: Author) -> Result<Restored> {
        let target = present.index.undo_target().cloned();
        self.go_back(present, target, author)
    }

    pub(crate) fn go_back(&self, mut present: Recorded, target: Option<VersionId>, author: Author) -> Result<Restored> {
        let target = target.ok_or_else(|| error!(NothingToDo, "restore-already-oldest-snapshot"))?;
        present.index.undone.push(present.version.id.clone());
        self.move_to(present, &target, Direction::Undo, author)
    }

    pub fn redo(&self, mut present: Recorded, author: Author) -> Result<Restored> {
        let Some(target) = present.index.redo_target().map(|target| target.id.clone()) else {
            bail!(NothingToDo, "restore-nothing-redo");
        };
        present.index.undone.pop();
        self.move_to(present, &target, Direction::Redo, author)
    }

    pub(crate) fn commit_stored(
        &self,
        present: Recorded,
        edits: Vec<Edit>,
        cause: Cause,
        author: Author,
    ) -> Result<Restored> {
        self.verify_edits(&edits, &present.tree)?;
        let previous = present.version.id.clone();
        Ok(Restored { head: self.commit(present, &edits, cause, author)?.version, previous, left_alone: vec![] })
    }

    fn move_to(&self, present: Recorded, id: &VersionId, direction: Direction, author: Author) -> Result<Restored> {
        let Recorded { version: from, tree: on_disk, mut index, .. } = present;
        let target = index.find(id)?.clone();
        let tree = self.tree(target.tree)?;
        let mut changed = changed_paths(&on_disk, &tree);
        // An old version left such a file out even if its page showed it.
        changed.retain(|path| tree.get(path).is_some() || !is_named_like_screenshot(path.as_str()));
        let edits: Vec<Edit> = changed.iter().map(|path| edit(&tree, path)).collect();
        let (restored, left_alone): (Vec<_>, Vec<_>) =
            tree.entries().iter().partition(|entry| is_tracked(entry.path.as_str()));
        // What is about to be replaced must be safe in the store too.
        self.verify(restored.into_iter().chain(changed.iter().filter_map(|path| on_disk.get(path))), &on_disk)?;

        let is_forward = index.lineage(Some(id)).iter().any(|earlier| earlier.id == from.id);
        let is_rejected = author.by == Some(Actor::Person) && !is_forward;
        index.find_mut(&from.id)?.left =
            is_rejected.then(|| Departure { to: id.clone(), at: self.ports.clock.timestamp() });
        index.note_move(id, direction, author);
        self.transact(&edits, &on_disk, &index)?;
        Ok(Restored {
            head: target,
            previous: from.id,
            left_alone: left_alone.into_iter().map(|entry| entry.path.clone()).collect(),
        })
    }

    fn verify_edits(&self, edits: &[Edit], on_disk: &Tree) -> Result<()> {
        let stored = edits
            .iter()
            .filter_map(|(_, content)| if let Content::Stored(entry) = content { Some(entry) } else { None });
        self.verify(stored.chain(edits.iter().filter_map(|(path, _)| on_disk.get(path))), on_disk)
    }

    /// A damaged object is repaired when the design still has a file with those bytes.
    fn verify<'e>(&self, entries: impl Iterator<Item = &'e TreeEntry>, on_disk: &Tree) -> Result<()> {
        let objects = self.objects_for_writing()?;
        for entry in entries {
            if self.is_intact(&objects, entry)? {
                continue;
            }
            let is_repaired = match on_disk.entries().iter().find(|file| file.hash == entry.hash) {
                Some(twin) => self.ingest(&self.design.join(&twin.path), twin.size, Some(&objects))?.0 == entry.hash,
                None => false,
            };
            if !is_repaired {
                bail!(Damaged, "restore-stored-copy-missing-damaged", path = entry.path);
            }
        }
        self.sync_objects(&objects)
    }
}

pub(crate) fn edit(tree: &Tree, path: &DesignPath) -> Edit {
    (path.clone(), tree.get(path).cloned().map_or(Content::Removed, Content::Stored))
}
