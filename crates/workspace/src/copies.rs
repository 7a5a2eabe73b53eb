//! Copies of stored files, for a program that can only be given a path.

use crate::Design;
use history::TreeEntry;
use ports::{AbsPath, Result};

const DAY_MILLIS: f64 = 86_400_000.0;

impl Design<'_> {
    /// Each day has its own folder, so a copy lasts for at least a day after it was last asked for.
    pub(crate) fn cached_copy(&self, entry: &TreeEntry, write: impl FnOnce(&AbsPath) -> Result<()>) -> Result<AbsPath> {
        let (files, clock) = (self.files(), &self.scope.ports().clock);
        let folder = self.scope.places().home.join("cache/copies");
        let today = (clock.now() / DAY_MILLIS) as u64;
        let copy = folder.join(format!("{today}/{}", entry.hash));
        if files.stat(&copy)?.is_some_and(|meta| meta.size == entry.size) {
            return Ok(copy);
        }
        for day in files.list(&folder)? {
            if day.path.parse().is_ok_and(|day: u64| day + 1 < today) {
                files.remove(&folder.join(&day.path))?;
            }
        }
        let draft = folder.join(format!("{today}/{}.draft", clock.unique_id()));
        write(&draft)?;
        files.rename(&draft, &copy)?;
        Ok(copy)
    }
}
