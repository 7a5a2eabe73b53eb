//! Leave to write what the studio keeps about a design, which a freeze still allows.

use crate::{Design, authors::written_by};
use history::{Author, Cause, Index, Orphan, Recorded, Referenced, Version, VersionId};
use ports::{DesignPath, LockGuard, Result, bail};

const WAIT_MILLIS: f64 = 60_000.0;

/// It holds the design's lock, so it must not live across an `await`.
pub struct Locked<'a> {
    pub(crate) design: &'a Design<'a>,
    _lock: LockGuard<'a>,
}

impl<'a> Design<'a> {
    pub fn ensure_writable(&self) -> Result<()> {
        if self.scope.caller.read_only {
            let action = self.scope.operation;
            bail!(ReadOnly, "lock-writes-files-conversation-read", action);
        }
        Ok(())
    }

    /// The lock lies in the workspace, so it holds between harnesses that have different homes.
    pub fn lock(&'a self) -> Result<Locked<'a>> {
        self.ensure_writable()?;
        let lock = self.scope.ports().locks.hold(&self.lock_file)?;
        if let Some(workspace) = self.root.workspace() {
            self.scope.write_gitignore(&self.root.path)?;
            self.scope.note_location(&workspace);
        }
        self.history().recover()?;
        Ok(Locked { design: self, _lock: lock })
    }

    /// Waiting inside `lock` would hold up every other call, so a long job's lock is waited out here first.
    pub async fn wait_until_free(&self) -> Result<()> {
        let ports = self.scope.ports();
        let deadline = ports.clock.now() + WAIT_MILLIS;
        while self.files().exists(&self.lock_file)? && !ports.locks.is_free(&self.lock_file)? {
            if ports.clock.now() > deadline {
                bail!(Busy, "lock-other-work-held-minute", slug = self.slug);
            }
            self.scope.harness.pause().await?;
            self.scope.harness.check_cancelled()?;
        }
        Ok(())
    }

    /// Gives a design that arrived without a history a first version to go back to. It is a
    /// courtesy to a reader, so a disk that cannot be written is no error.
    pub fn ensure_baseline(&self) {
        if !self.root.legacy && self.history().has_index() == Ok(false) {
            let _ = self.lock().and_then(|locked| locked.record_found());
        }
    }
}

impl Locked<'_> {
    /// Records what other programs and the harness's own tools have changed.
    pub fn record_found(&self) -> Result<Recorded> {
        self.record_as(Cause::EDITED, Author::outside())
    }

    pub(crate) fn record_as(&self, cause: Cause, author: Author) -> Result<Recorded> {
        let mut before_pages_changed = None;
        let recorded = self.design.history().record(cause, author, |changed| {
            if changed.iter().any(DesignPath::is_html) {
                before_pages_changed = self.design.index().ok().and_then(|index| index.head);
            }
            self.design.shares_of(changed)
        })?;
        if let Some(earlier) = before_pages_changed {
            // A damaged earlier version leaves nothing to compare with, and must not stop the recording.
            let _ = self.design.note_found(&earlier, &recorded.index);
        }
        if recorded.created {
            self.design.announce_change();
        }
        Ok(recorded)
    }

    pub fn record_creation(&self) -> Result<Recorded> {
        self.design.history().record(Cause::Created, self.design.author(), |_| vec![])
    }

    /// What was found changed is saved at the caller's wish, but is not their turn's work.
    pub fn record_saved(&self) -> Result<Recorded> {
        let author = Author { turn: None, run: None, pin_notes: None, ..self.design.author() };
        self.record_as(Cause::Saved, author)
    }

    /// Changes a version's name or marks.
    pub fn annotate(&self, id: &VersionId, change: impl FnOnce(&mut Version)) -> Result<Version> {
        self.design.history().annotate(id, change).inspect(|_| self.design.announce_change())
    }

    /// Joins each version to the next wherever `joint` gives a cause for the two together.
    pub fn join(&self, joint: impl Fn(&Version, &Version) -> Option<Cause>) -> Result<Index> {
        self.design.history().join(joint).inspect(|_| self.design.announce_change())
    }

    /// Makes one version of each run of a turn's writes. All that the design agent did in a row becomes one.
    pub fn join_turn(&self, turn: &str) -> Result<Index> {
        self.join(|earlier, later| {
            let are_writes = [earlier, later].iter().all(|version| matches!(version.cause, Cause::Turn { .. }));
            let is_same_work = later.author.is_in_turn(turn) && earlier.author.turn_id() == later.author.turn_id();
            (is_same_work && (are_writes || later.author.run.is_some())).then(|| written_by(&later.author))
        })
    }

    /// The same for the design agent, whose version is named after the request even if it did only one thing.
    pub fn join_run(&self, run: &str) -> Result<Index> {
        let index = self.join_turn(run)?;
        for version in index
            .versions
            .iter()
            .filter(|version| version.author.is_in_turn(run) && version.cause != written_by(&version.author))
        {
            self.annotate(&version.id, |version| version.cause = written_by(&version.author))?;
        }
        Ok(index)
    }

    /// The stored files that no version needs.
    pub fn orphans(&self, known: Referenced) -> Result<Vec<Orphan>> {
        self.design.history().orphans(known)
    }
}
