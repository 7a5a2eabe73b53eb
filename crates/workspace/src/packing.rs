//! Keeps a design's history small.

use crate::{Design, Locked};
use history::{Occasion, Orphan};
use ports::Result;

impl Design<'_> {
    /// Says whether it packed anything.
    async fn pack_step(&self, occasion: Occasion) -> Result<bool> {
        if !self.history().is_due_for_packing(occasion)? {
            return Ok(false);
        }
        self.wait_until_free().await?;
        self.lock().and_then(|_lock| self.history().pack_step(occasion))
    }

    /// One step only, since the end of a turn waits for it. Nobody asked for it and a failure loses nothing, so
    /// that is left for Free up space to report.
    pub async fn pack_while_idle(&self) {
        let _ = self.pack_step(Occasion::Idle).await;
    }

    /// Works in short steps, and lets other calls have the lock and the worker between them.
    pub async fn pack_history(&self) -> Result<()> {
        while self.pack_step(Occasion::Asked).await? {
            self.scope.harness.check_cancelled()?;
            self.scope.harness.pause().await?;
        }
        Ok(())
    }

    /// It is long work, but holds the lock only for moments.
    pub fn merge_packs(&self) -> Result<()> {
        self.ensure_writable()?;
        self.history().merge_packs(|| self.scope.harness.check_cancelled())
    }

    pub fn is_worth_packing(&self) -> Result<bool> {
        self.history().is_worth_packing()
    }

    pub fn check_packs(&self) -> Result<()> {
        self.history().check_packs()
    }

    pub fn history_size(&self) -> Result<u64> {
        self.history().stored_size()
    }
}

impl Locked<'_> {
    /// They must have been found under this lock.
    pub fn remove_orphans(&self, orphans: &[Orphan]) -> Result<()> {
        self.design.history().remove_orphans(orphans)
    }
}
