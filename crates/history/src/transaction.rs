//! Changes several files of a design and its index, all or none, even in a power cut.
//!
//! The new files, and copies of those that they replace, are staged and synced first, so a full disk stops
//! the work before the design is touched. From then on there are only renames, and a journal says how to
//! reverse them. Each file is replaced in one rename, so a reader never finds it missing. The index's rename commits.

use crate::{Digest, History, Index, TreeEntry, VersionId, index::INDEX_FILE};
use ports::{AbsPath, Code, DesignPath, Kind, Meta, Result, bail};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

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

impl History<'_> {
    pub(crate) fn transact(&self, edits: &[Edit], index: &Index) -> Result<()> {
        let (staging, journal_file) = (self.store.join(STAGING), self.store.join(JOURNAL));
        self.files().remove(&staging)?;
        let attempt = self.stage(edits, index).and_then(|(journal, seen)| {
            self.files().publish_json(&journal_file, &journal)?;
            self.swap_in(&journal, &seen)?;
            self.files().rename(&staging.join(INDEX_FILE), &self.store.join(INDEX_FILE))
        });
        // If this fails too, the journal and the staged files stay for the next attempt.
        if self.recover().is_ok() {
            let _ = self.files().remove(&staging);
        }
        attempt
    }

    fn staged(&self, step: usize, side: &str) -> AbsPath {
        self.store.join(format!("{STAGING}/{step}.{side}"))
    }

    /// Also gives what stood at each path.
    fn stage(&self, edits: &[Edit], index: &Index) -> Result<(Journal, Vec<Option<Meta>>)> {
        let (files, staging) = (self.files(), self.store.join(STAGING));
        let (mut steps, mut seen, mut unsynced) = (Vec::new(), Vec::new(), Vec::new());
        for (step, (path, content)) in edits.iter().enumerate() {
            let (place, new, old) = (self.place(path)?, self.staged(step, "new"), self.staged(step, "old"));
            let existing = files.stat(&place)?.filter(|meta| meta.kind == Kind::File);
            let hash = match content {
                Content::Bytes(bytes) => files.write(&new, bytes).map(|()| Some(Digest::of(bytes)))?,
                Content::Stored(entry) => self.copy_object(entry, &new).map(|()| Some(entry.hash))?,
                Content::Removed => None,
            };
            if hash.is_some() && existing.is_some() {
                files.copy(&place, &old)?;
                files.copy_mode(&place, &new)?;
            }
            unsynced.extend([new, old]);
            steps.push((path.clone(), hash));
            seen.push(existing);
        }
        files.write(&staging.join(INDEX_FILE), &serde_json::to_vec_pretty(index).expect("an index serialises"))?;
        unsynced.extend([staging.join(INDEX_FILE), staging]);
        files.sync(&unsynced)?;
        let replaced = (0..seen.len()).filter(|step| seen[*step].is_some()).collect();
        Ok((Journal { steps, replaced, stages_index: true, head: None }, seen))
    }

    fn swap_in(&self, journal: &Journal, seen: &[Option<Meta>]) -> Result<()> {
        let mut steps: Vec<_> = journal.steps.iter().enumerate().collect();
        // What is removed leaves first, because a file may give way to a folder of the same name.
        steps.sort_by_key(|(_, (_, hash))| hash.is_some());
        let mut folders = BTreeSet::new();
        for (step, (path, hash)) in steps {
            let place = self.place(path)?;
            let found = self.files().stat(&place)?;
            if found.filter(|meta| meta.kind == Kind::File) != seen[step] {
                bail!(Changed, "transaction-another-program-saved-same", path);
            }
            if hash.is_none() {
                if seen[step].is_some() {
                    self.files().rename(&place, &self.staged(step, "old"))?;
                }
                self.prune_folders(path)?;
            } else {
                if found.is_some_and(|meta| meta.kind == Kind::Folder) {
                    if !self.files().walk(&place, 1, &[])?.is_empty() {
                        bail!(InvalidPath, "transaction-folder-holds-files-file", path);
                    }
                    self.files().remove(&place)?;
                }
                self.files().rename(&self.staged(step, "new"), &place)?;
            }
            // A new file may have made each folder above it.
            folders.extend(
                std::iter::successors(place.parent(), AbsPath::parent)
                    .take_while(|folder| folder.within(&self.design).is_some()),
            );
        }
        self.files().sync(&Vec::from_iter(folders))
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
        Ok(failures == 0)
    }

    fn reverse_step(&self, step: usize, path: &DesignPath, hash: Option<Digest>, was_absent: bool) -> Result<()> {
        let (files, place, old) = (self.files(), self.place(path)?, self.staged(step, "old"));
        let holds_new = !files.exists(&self.staged(step, "new"))?
            && files.is(Kind::File, &place)?
            && Some(self.ingest(&place, 1 << 16, None)?.0) == hash;
        if files.is(Kind::File, &old)? && (holds_new || !files.exists(&place)?) {
            files.rename(&old, &place)?;
        } else if holds_new && was_absent {
            files.remove(&place)?;
        }
        self.prune_folders(path)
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
        for folder in path.folders().map(|folder| self.design.join(folder)) {
            if self.files().is(Kind::Folder, &folder)? {
                if !self.files().list(&folder)?.is_empty() {
                    break;
                }
                self.files().remove(&folder)?;
            }
        }
        Ok(())
    }
}
