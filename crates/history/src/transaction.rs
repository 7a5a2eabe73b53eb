//! Changes several files of a design, all or none, even if the process is killed.
//!
//! New files are staged first, so a full disk stops the work before the design is touched. From
//! then on there are only renames, and a journal says how to reverse them. Removing the journal
//! commits.

use crate::{Digest, History, Index, VersionId};
use ports::{AbsPath, DesignPath, Kind, Result, bail};
use serde::{Deserialize, Serialize};

pub enum Content {
    Bytes(Vec<u8>),
    Object(Digest),
    Removed,
}

pub type Edit = (DesignPath, Content);

#[derive(Serialize, Deserialize)]
struct Journal {
    /// Each path, and the hash of what is put there.
    steps: Vec<(DesignPath, Option<Digest>)>,
    /// The head to go back to, when the change moves it.
    head: Option<VersionId>,
}

const JOURNAL: &str = "journal.json";
const STAGING: &str = "staging";

impl History<'_> {
    pub fn apply(&self, edits: &[Edit]) -> Result<()> {
        self.transact(edits, None)
    }

    /// `moving` is the head before, and the index to save along with the files.
    pub(crate) fn transact(&self, edits: &[Edit], moving: Option<(&VersionId, &Index)>) -> Result<()> {
        let staging = self.store.join(STAGING);
        self.files().remove(&staging)?;
        let attempt = self.stage(edits, &staging).and_then(|steps| {
            let journal = Journal { steps, head: moving.map(|(head, _)| head.clone()) };
            self.files().publish_json(&self.store.join(JOURNAL), &journal)?;
            self.swap_in(&journal, &staging)?;
            moving.map_or(Ok(()), |(_, index)| self.save_index(index))?;
            self.files().remove(&self.store.join(JOURNAL))
        });
        // If the rollback fails too, the journal and the staged files stay for the next attempt.
        if attempt.is_ok() || self.recover().is_ok() {
            let _ = self.files().remove(&staging);
        }
        attempt
    }

    fn stage(&self, edits: &[Edit], staging: &AbsPath) -> Result<Vec<(DesignPath, Option<Digest>)>> {
        let stage_one = |(step, (path, content)): (usize, &Edit)| {
            let staged = staging.join(format!("{step}.new"));
            let hash = match content {
                Content::Bytes(bytes) => self.files().write(&staged, bytes).map(|()| Some(Digest::of(bytes))),
                Content::Object(hash) => {
                    self.files().copy(&self.objects()?.join(hash.to_string()), &staged).map(|()| Some(*hash))
                }
                Content::Removed => Ok(None),
            };
            self.place(path)?;
            Ok((path.clone(), hash?))
        };
        edits.iter().enumerate().map(stage_one).collect()
    }

    fn swap_in(&self, journal: &Journal, staging: &AbsPath) -> Result<()> {
        // Everything old leaves first, because a file may give way to a folder of the same name.
        for (step, (path, hash)) in journal.steps.iter().enumerate() {
            let place = self.place(path)?;
            if self.files().is(Kind::File, &place)? {
                self.files().rename(&place, &staging.join(format!("{step}.old")))?;
            }
            if hash.is_none() {
                self.prune_folders(path)?;
            }
        }
        for (step, (path, _)) in journal.steps.iter().enumerate().filter(|(_, (_, hash))| hash.is_some()) {
            let place = self.place(path)?;
            if self.files().is(Kind::Folder, &place)? {
                if !self.files().walk(&place, 1)?.is_empty() {
                    bail!(InvalidPath, "{path} is a folder that holds files, so a file cannot take its name.");
                }
                self.files().remove(&place)?;
            }
            self.files().rename(&staging.join(format!("{step}.new")), &place)?;
        }
        Ok(())
    }

    pub fn needs_recovery(&self) -> Result<bool> {
        self.files().exists(&self.store.join(JOURNAL))
    }

    /// Reverses a change that did not finish. A file that was edited since is left as it is.
    pub fn recover(&self) -> Result<()> {
        let Some(journal) = self.files().read_json::<Journal>(&self.in_store(JOURNAL)?)? else { return Ok(()) };
        let staging = self.in_store(STAGING)?;
        let staged = |step: usize, side: &str| staging.join(format!("{step}.{side}"));
        for (step, (path, hash)) in journal.steps.iter().enumerate() {
            let place = self.place(path)?;
            let was_placed = hash.is_some() && !self.files().exists(&staged(step, "new"))?;
            if was_placed
                && self.files().is(Kind::File, &place)?
                && Some(self.ingest(&place, 1 << 16, None)?.0) == *hash
            {
                self.files().rename(&place, &staged(step, "new"))?;
            }
            self.prune_folders(path)?;
        }
        for (step, (path, _)) in journal.steps.iter().enumerate() {
            let place = self.place(path)?;
            if self.files().is(Kind::File, &staged(step, "old"))? && !self.files().exists(&place)? {
                self.files().rename(&staged(step, "old"), &place)?;
            }
        }
        if journal.head.is_some() {
            let mut index = self.index()?;
            if index.head != journal.head {
                index.head = journal.head;
                self.save_index(&index)?;
            }
        }
        self.files().remove(&self.store.join(JOURNAL))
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
