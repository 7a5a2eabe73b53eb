//! Where a workspace has been, so that what refers to it by path still does after a move.

use crate::{Scope, WORKSPACE_FOLDER, importing::OLD_GITIGNORE};
use ports::{AbsPath, Result};

/// Everything in the studio's folders stays on this machine, but for the freezes: a clone must know of those.
const GITIGNORE: &str = "# History, trash, zips and edit requests stay on this machine. A freeze is shared.
/_studio/*
!/_studio/freeze/
/_zips/
/*/EDIT_REQUEST.md
/.gitignore
";

impl Scope<'_> {
    fn locations_file(&self, workspace: &AbsPath) -> Result<AbsPath> {
        self.files().confine(&self.files().real_path(workspace)?, format!("{WORKSPACE_FOLDER}/_studio/locations.json"))
    }

    /// Oldest first, and perhaps with the present one.
    pub fn locations_of(&self, workspace: &AbsPath) -> Vec<AbsPath> {
        self.locations_file(workspace).and_then(|file| self.files().read_json(&file)).ok().flatten().unwrap_or_default()
    }

    /// It only helps after a later move, so a disk that cannot be written is no error.
    pub fn note_location(&self, workspace: &AbsPath) {
        let mut known = self.locations_of(workspace);
        if self.caller.read_only || known.contains(workspace) {
            return;
        }
        known.push(workspace.clone());
        let _ = self.locations_file(workspace).and_then(|file| {
            self.write_gitignore(&workspace.join(WORKSPACE_FOLDER))?;
            let _lock = self.ports().locks.hold_home()?;
            self.files().publish_json(&file, &known)
        });
    }

    /// One that the user has changed is theirs.
    pub(crate) fn write_gitignore(&self, root: &AbsPath) -> Result<()> {
        let file = root.join(".gitignore");
        if self.files().read_if_present(&file)?.is_none_or(|bytes| bytes == OLD_GITIGNORE.as_bytes()) {
            let _lock = self.ports().locks.hold_home()?;
            self.files().publish(&file, GITIGNORE.as_bytes())?;
        }
        Ok(())
    }
}
