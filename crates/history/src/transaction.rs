//! Changes several files of a design and its index, all or none, even in a power cut.
//!
//! The new files, and copies of those that they replace, are staged and synced first, so a full disk stops
//! the work before the design is touched. From then on there are only renames, and a journal says how to
//! reverse them. Each file is replaced in one rename, so a reader never finds it missing. The index's rename commits.
//!
//! Other programs take no lock, so no check before a rename can be the last word. The file that a rename displaces
//! is kept and hashed. If it is not the one that the change was made from, the change is reversed.

use crate::{
    Author, Cause, Digest, EDIT_REQUEST, History, Index, Tree, TreeEntry, VersionId, index_file::INDEX_FILE,
    is_named_like_screenshot, is_tracked,
};
use ports::{AbsPath, Code, DesignPath, Error, Kind, Message, Result, bail, error};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone)]
pub enum Content {
    Bytes(Vec<u8>),
    Stored(TreeEntry),
    Removed,
}

pub type Edit = (DesignPath, Content);

#[derive(Serialize, Deserialize)]
struct Journal {
    /// Each path, and the hash of what is put there.
    steps: Vec<(DesignPath, Option<Digest>)>,
    /// The steps whose paths held a file.
    #[serde(default)]
    replaced: BTreeSet<usize>,
    /// Whether the new index is staged with the files. If it is no longer there, the change is complete.
    #[serde(default)]
    stages_index: bool,
    /// The head to go back to, in a journal of release 0.1.0.
    #[serde(default, skip_serializing)]
    head: Option<VersionId>,
}

const JOURNAL: &str = "journal.json";
const STAGING: &str = "staging";

/// The files that are staged for one step.
#[derive(Clone, Copy)]
enum Staged {
    New,
    /// A synced copy of the file that is to be replaced.
    Backup,
    /// The very file that was replaced or removed.
    Displaced,
    /// What a reversal took out of the design again.
    Withdrawn,
}

pub fn saved_meanwhile(path: &DesignPath) -> Error {
    error!(Changed, "transaction-another-program-saved-same", path)
}

/// Such a change has left nothing behind, so it can be made again from the files as they now are.
pub fn is_saved_meanwhile(error: &Error) -> bool {
    matches!(&error.message, Message::Known { id, .. } if id == "transaction-another-program-saved-same")
}

impl History<'_> {
    /// `before` holds the files that the edits were made from.
    pub(crate) fn transact(&self, edits: &[Edit], before: &Tree, index: &Index) -> Result<()> {
        let (staging, journal_file) = (self.store.join(STAGING), self.store.join(JOURNAL));
        self.files().remove(&staging)?;
        let attempt = self.stage(edits, before, index).and_then(|(journal, expected)| {
            self.files().publish_json(&journal_file, &journal)?;
            self.swap_in(&journal)?;
            self.check_displaced(&journal, &expected)?;
            self.files().rename(&staging.join(INDEX_FILE), &self.store.join(INDEX_FILE))
        });
        // If this fails too, the journal and the staged files stay for the next attempt.
        if self.recover().is_ok() {
            let _ = self.files().remove(&staging);
        }
        attempt
    }

    fn staged(&self, step: usize, file: Staged) -> AbsPath {
        let extension = match file {
            Staged::New => "new",
            Staged::Backup => "backup.old",
            Staged::Displaced => "old",
            Staged::Withdrawn => "withdrawn",
        };
        self.store.join(format!("{STAGING}/{step}.{extension}"))
    }

    /// Nothing if there is no file.
    fn hash_at(&self, file: &AbsPath) -> Result<Option<Digest>> {
        let Some(meta) = self.files().stat(file)?.filter(|meta| meta.kind == Kind::File) else { return Ok(None) };
        match self.ingest(file, meta.size, None) {
            Err(error) if error.code == Code::NotFound => Ok(None),
            hashed => Ok(Some(hashed?.0)),
        }
    }

    /// The hash of the file that an edit of `path` may replace.
    fn replaceable(&self, path: &DesignPath, place: &AbsPath, before: &Tree) -> Result<Option<Digest>> {
        let Some(read) = before.hash_of(path) else {
            let is_scanned = is_scanned(path) && *place == self.design.join(path);
            return if is_scanned { Ok(None) } else { self.hash_at(place) };
        };
        // Most saves are found here, before an editor can see our text in their place.
        if self.hash_at(place)? != Some(read) {
            return Err(saved_meanwhile(path));
        }
        Ok(Some(read))
    }

    /// Also gives the hash of the file that each step is to displace.
    fn stage(&self, edits: &[Edit], before: &Tree, index: &Index) -> Result<(Journal, Vec<Option<Digest>>)> {
        let (files, staging) = (self.files(), self.store.join(STAGING));
        let (mut steps, mut expected, mut unsynced) = (Vec::new(), Vec::new(), Vec::new());
        for (step, (path, content)) in edits.iter().enumerate() {
            let place = self.place(path)?;
            let (new, backup) = (self.staged(step, Staged::New), self.staged(step, Staged::Backup));
            let existing = self.replaceable(path, &place, before)?;
            let hash = match content {
                Content::Bytes(bytes) => files.write(&new, bytes).map(|()| Some(Digest::of(bytes)))?,
                Content::Stored(entry) => self.copy_object(entry, &new).map(|()| Some(entry.hash))?,
                Content::Removed => None,
            };
            if hash.is_some() && existing.is_some() {
                let copied = files.copy(&place, &backup).and_then(|()| files.copy_mode(&place, &new));
                copied.map_err(|error| if error.code == Code::NotFound { saved_meanwhile(path) } else { error })?;
            }
            unsynced.extend([new, backup]);
            steps.push((path.clone(), hash));
            expected.push(existing);
        }
        files.write(&staging.join(INDEX_FILE), &self.prepare_index(index)?)?;
        unsynced.extend([staging.join(INDEX_FILE), staging]);
        files.sync(&unsynced)?;
        let replaced = (0..expected.len()).filter(|step| expected[*step].is_some()).collect();
        Ok((Journal { steps, replaced, stages_index: true, head: None }, expected))
    }

    fn swap_in(&self, journal: &Journal) -> Result<()> {
        let mut steps: Vec<_> = journal.steps.iter().enumerate().collect();
        // What is removed leaves first, because a file may give way to a folder of the same name.
        steps.sort_by_key(|(_, (_, hash))| hash.is_some());
        let mut folders = BTreeSet::new();
        for (step, (path, hash)) in steps {
            let (place, displaced) = (self.place(path)?, self.staged(step, Staged::Displaced));
            let found = self.files().stat(&place)?.map(|meta| meta.kind);
            if (found == Some(Kind::File)) != journal.replaced.contains(&step) {
                return Err(saved_meanwhile(path));
            }
            if hash.is_none() {
                if found == Some(Kind::File) {
                    self.files().rename(&place, &displaced)?;
                }
                self.prune_folders(path)?;
            } else {
                if found == Some(Kind::Folder) {
                    if !self.files().walk(&place, 1, &[])?.is_empty() {
                        bail!(InvalidPath, "transaction-folder-holds-files-file", path);
                    }
                    self.remove_empty_folders(&place)?;
                }
                self.files().replace(&self.staged(step, Staged::New), &place, &displaced)?;
            }
            // A new file may have made each folder above it.
            folders.extend(
                std::iter::successors(place.parent(), AbsPath::parent)
                    .take_while(|folder| folder.within(&self.design).is_some()),
            );
        }
        self.files().sync(&Vec::from_iter(folders))
    }

    /// As late as possible, since a program that had a file open before its rename still writes into that file.
    fn check_displaced(&self, journal: &Journal, expected: &[Option<Digest>]) -> Result<()> {
        for (step, (path, _)) in journal.steps.iter().enumerate() {
            if self.hash_at(&self.staged(step, Staged::Displaced))? != expected[step] {
                return Err(saved_meanwhile(path));
            }
        }
        Ok(())
    }

    pub fn needs_recovery(&self) -> Result<bool> {
        self.files().exists(&self.store.join(JOURNAL))
    }

    /// Reverses a change that did not finish. A file that was edited since is left as it is. If something cannot be
    /// put back, the staged files are set aside, so that the design can still be used.
    pub fn recover(&self) -> Result<()> {
        let (files, staging) = (self.files(), self.in_store(STAGING)?);
        let is_whole = match files.read_json::<Journal>(&self.in_store(JOURNAL)?) {
            Ok(None) => return Ok(()),
            Ok(Some(journal)) if journal.stages_index && !files.exists(&staging.join(INDEX_FILE))? => true,
            Ok(Some(journal)) => self.reverse(&journal)?,
            Err(error) if error.code == Code::Damaged => self.put_back_missing(&staging).map(|()| false)?,
            Err(error) => return Err(error),
        };
        if !is_whole && files.exists(&staging)? {
            files.rename(&staging, &self.store.join(format!("{STAGING}.{}", self.ports.clock.unique_id())))?;
        }
        files.remove(&self.store.join(JOURNAL))?;
        files.sync_published(self.store.clone());
        Ok(())
    }

    /// Says whether every step could be reversed.
    fn reverse(&self, journal: &Journal) -> Result<bool> {
        let mut steps: Vec<_> = journal.steps.iter().enumerate().collect();
        steps.sort_by_key(|(_, (_, hash))| hash.is_none());
        let failures = steps
            .into_iter()
            .filter(|(step, (path, hash))| {
                self.reverse_step(*step, path, *hash, !journal.replaced.contains(step)).is_err()
            })
            .count();
        if let Some(head) = &journal.head {
            let mut index = self.index()?;
            index.head = Some(head.clone());
            self.save_index(&index)?;
        }
        Ok(self.keep_staged_saves(journal).is_ok() && failures == 0)
    }

    fn reverse_step(&self, step: usize, path: &DesignPath, hash: Option<Digest>, was_absent: bool) -> Result<()> {
        let (files, place) = (self.files(), self.place(path)?);
        let [new, backup, displaced, withdrawn] =
            [Staged::New, Staged::Backup, Staged::Displaced, Staged::Withdrawn].map(|file| self.staged(step, file));
        // A file that replaces none is linked into place, so for a moment it has both names.
        let may_be_placed = was_absent || !files.exists(&new)?;
        let holds_new = may_be_placed && hash.is_some() && self.hash_at(&place)? == hash;
        if files.is(Kind::File, &displaced)? && (holds_new || !files.exists(&place)?) {
            files.replace(&displaced, &place, &withdrawn)?;
        } else if holds_new && files.is(Kind::File, &backup)? {
            files.replace(&backup, &place, &withdrawn)?;
        } else if holds_new && was_absent {
            files.rename(&place, &withdrawn)?;
        }
        self.prune_folders(path)
    }

    /// Makes a version of each save by another program that the reversal could not put back, because a second one
    /// has taken its place.
    fn keep_staged_saves(&self, journal: &Journal) -> Result<()> {
        let mut index = self.index()?;
        let Some(head) = self.head_tree(&index)? else { return Ok(()) };
        for (step, (path, written)) in journal.steps.iter().enumerate() {
            for file in [Staged::Displaced, Staged::Withdrawn].map(|file| self.staged(step, file)) {
                let found = self.hash_at(&file)?;
                if [None, *written, head.hash_of(path)].contains(&found) || path.as_str() == EDIT_REQUEST {
                    continue;
                }
                let objects = self.objects_for_writing()?;
                let (hash, size) = self.ingest(&file, 1 << 16, Some(&objects))?;
                self.sync_objects(&objects)?;
                let tree = head.with_entries([&TreeEntry { path: path.clone(), hash, size }]);
                self.add_version(&mut index, &tree, Cause::EDITED, Author::outside())?;
                self.save_index(&index)?;
            }
        }
        Ok(())
    }

    /// With no journal to go by, a staged file returns if the current version has it and the design does not.
    fn put_back_missing(&self, staging: &AbsPath) -> Result<()> {
        let Some(head) = self.head_tree(&self.index()?)? else { return Ok(()) };
        for staged in self.files().list(staging)?.iter().filter(|file| file.path.ends_with(".old")) {
            let file = staging.join(&staged.path);
            let hash = self.ingest(&file, staged.meta.size, None)?.0;
            for entry in head.entries().iter().filter(|entry| entry.hash == hash) {
                if let Some(place) =
                    self.place(&entry.path).ok().filter(|place| self.files().exists(place) == Ok(false))
                {
                    self.files().copy(&file, &place)?;
                }
            }
        }
        Ok(())
    }

    fn place(&self, path: &DesignPath) -> Result<AbsPath> {
        self.files().confine(&self.design, path)
    }

    fn prune_folders(&self, path: &DesignPath) -> Result<()> {
        path.folders().try_for_each(|folder| self.files().remove_if_empty(&self.design.join(folder)))
    }

    fn remove_empty_folders(&self, folder: &AbsPath) -> Result<()> {
        for inner in self.files().list(folder)?.iter().filter(|inner| inner.meta.kind == Kind::Folder) {
            self.remove_empty_folders(&folder.join(&inner.path))?;
        }
        self.files().remove_if_empty(folder)
    }
}

/// Whether a scan lists such a file whenever there is one.
pub(crate) fn is_scanned(path: &DesignPath) -> bool {
    is_tracked(path.as_str()) && !is_named_like_screenshot(path.as_str())
}
