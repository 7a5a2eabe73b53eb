use crate::{
    Author, Content, Edit, History, Label, Recorded, Tree, TreeEntry, Version, VersionId, changed_paths,
    index::Departure,
};
use ports::{Actor, DesignPath, Result, bail, error};

pub struct Restored {
    pub head: Version,
    /// Holds the files as they were just before.
    pub previous: VersionId,
}

impl History<'_> {
    pub fn restore(&self, id: &VersionId, author: Author) -> Result<Restored> {
        let target = self.index()?.find(id)?.clone();
        let mut present = self.record(Label::new("before-restore", author.clone()))?;
        present.index.undone.clear();
        self.move_to(target, present, &author)
    }

    /// Puts back one file, or removes it if the snapshot lacks it. The result is a new snapshot.
    pub fn restore_file(&self, id: &VersionId, path: &DesignPath, author: Author) -> Result<Restored> {
        let source = self.index()?.find(id)?.clone();
        let tree = self.tree(source.tree)?;
        let present = self.record(Label::new("before-restore", author.clone()))?;
        if tree.get(path).is_none() && present.tree.get(path).is_none() {
            bail!(NotFound, "not found: neither snapshot #{} nor the design has {path}.", source.seq);
        }
        let reason = format!("restore: {path} from #{}", source.seq);
        self.take_files(&tree, std::slice::from_ref(path), present, Label::new(&reason, author))
    }

    /// Takes back the change from `before` to `after`, and keeps later changes to other files.
    pub fn revert(&self, before: &VersionId, after: &VersionId, author: Author) -> Result<Restored> {
        let index = self.index()?;
        let (before, after) = (index.find(before)?, index.find(after)?);
        let mut present = self.record(Label::new("before-undo", author.clone()))?;
        if present.snapshot.tree == after.tree {
            present.index.undone = vec![after.id.clone()];
            return self.move_to(before.clone(), present, &author);
        }
        let (old, new) = (self.tree(before.tree)?, self.tree(after.tree)?);
        let paths = changed_paths(&old, &new);
        if let Some(path) = paths.iter().find(|path| present.tree.hash_of(path) != new.hash_of(path)) {
            bail!(
                Changed,
                "{path} has changed again since then, so nothing was undone. Restore a version from History instead."
            );
        }
        self.take_files(&old, &paths, present, Label::new(&format!("undo: {}", after.reason), author))
    }

    fn take_files(&self, from: &Tree, paths: &[DesignPath], present: Recorded, label: Label) -> Result<Restored> {
        self.verify(
            paths.iter().flat_map(|path| from.get(path).into_iter().chain(present.tree.get(path))),
            &present.tree,
        )?;
        self.apply(&paths.iter().map(|path| edit(from, path)).collect::<Vec<_>>())?;
        Ok(Restored { head: self.record(label)?.snapshot, previous: present.snapshot.id })
    }

    /// Edits that no snapshot holds yet are the first thing undone.
    pub fn undo(&self, author: Author) -> Result<Restored> {
        let mut present = self.record(Label::new("before-undo", author.clone()))?;
        let parent =
            present.snapshot.parent.as_ref().ok_or_else(|| error!(NothingToDo, "already at the oldest snapshot."))?;
        let target = present.index.find(parent)?.clone();
        present.index.undone.push(present.snapshot.id.clone());
        self.move_to(target, present, &author)
    }

    pub fn redo(&self, author: Author) -> Result<Restored> {
        let mut present = self.record(Label::new("auto", author.clone()))?;
        let Some(target) = present.index.redo_target().cloned() else {
            bail!(
                NothingToDo,
                "There is nothing to redo. After a new edit, restore the undone snapshot from the history."
            );
        };
        present.index.undone.pop();
        self.move_to(target, present, &author)
    }

    fn move_to(&self, target: Version, mut present: Recorded, mover: &Author) -> Result<Restored> {
        let tree = self.tree(target.tree)?;
        let changed = changed_paths(&present.tree, &tree);
        // What is about to be replaced must be safe in the store too.
        let replaced = changed.iter().filter_map(|path| present.tree.get(path));
        self.verify(tree.entries().iter().chain(replaced), &present.tree)?;
        let edits: Vec<Edit> = changed.iter().map(|path| edit(&tree, path)).collect();
        let from = &present.snapshot.id;
        let is_forward = present.index.lineage(Some(&target.id)).iter().any(|earlier| earlier.id == *from);
        if let Some(left) = present.index.snapshots.iter_mut().rfind(|snapshot| snapshot.id == *from) {
            let departure = Departure { to: target.id.clone(), at: self.ports.clock.timestamp() };
            left.left = (mover.by == Some(Actor::Person) && !is_forward).then_some(departure);
        }
        present.index.head = Some(target.id.clone());
        self.transact(&edits, Some((&present.snapshot.id, &present.index)))?;
        Ok(Restored { head: target, previous: present.snapshot.id })
    }

    /// A damaged object is mended when the design still has a file with those bytes.
    fn verify<'e>(&self, entries: impl Iterator<Item = &'e TreeEntry>, on_disk: &Tree) -> Result<()> {
        let objects = self.objects_for_writing()?;
        for entry in entries {
            if self.is_intact(&objects, entry)? {
                continue;
            }
            let twin = on_disk.entries().iter().find(|file| file.hash == entry.hash);
            let mended =
                twin.map(|twin| self.ingest(&self.design.join(&twin.path), twin.size, Some(&objects))).transpose()?;
            if mended.is_none_or(|(hash, _)| hash != entry.hash) {
                bail!(
                    Damaged,
                    "The stored copy of {} is missing or damaged, so nothing was restored. Choose another snapshot.",
                    entry.path
                );
            }
        }
        Ok(())
    }
}

fn edit(tree: &Tree, path: &DesignPath) -> Edit {
    (path.clone(), tree.hash_of(path).map_or(Content::Removed, Content::Object))
}
