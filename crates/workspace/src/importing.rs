//! Finds and reads what the original, or an earlier release, left in a workspace.

use crate::{Design, DesignRoot, FreezeRecord, LEGACY_FOLDER, Scope};
use ports::{AbsPath, Actor, Result};
use serde::Deserialize;
use std::collections::BTreeMap;

/// What release 0.1.0 wrote.
pub(crate) const OLD_GITIGNORE: &str = "# History, trash, zips, captures and edit requests stay on this machine.
/_studio/
/_zips/
/*/EDIT_REQUEST.md
/*/assets/images/preview.png
/*/assets/images/preview-[0-9]*.png
/.gitignore
";

#[derive(Deserialize)]
struct OriginalRegistry {
    designs: BTreeMap<String, OriginalEntry>,
}

#[derive(Deserialize)]
struct OriginalEntry {
    root: String,
}

impl Scope<'_> {
    /// The original's global folders for the way this harness was started, nearest first.
    pub fn legacy_roots(&self) -> Vec<DesignRoot> {
        let folders = self.caller.folder.iter().chain([&self.places().launch]);
        let mut roots: Vec<_> = folders.filter_map(|folder| self.root_at(&folder.join(LEGACY_FOLDER))).collect();
        roots.dedup();
        roots
    }

    pub(crate) fn original_roots(&self, legacy: &DesignRoot) -> Vec<AbsPath> {
        let registry = self.files().read_json::<OriginalRegistry>(&legacy.path.join("_studio/design-registry.json"));
        let entries = registry.ok().flatten().into_iter().flat_map(|registry| registry.designs.into_values());
        entries.filter_map(|entry| legacy.path.resolve(&entry.root).ok()).collect()
    }
}

impl Design<'_> {
    /// Releases up to 0.2.0 wrote every target as an absolute path.
    pub(crate) fn moved_target(&self, record: &FreezeRecord) -> Option<AbsPath> {
        let (target, workspace) =
            (AbsPath::parse(record.freeze.implementation.as_deref()?).ok()?, self.root.workspace()?);
        // A record from release 0.1.0 does not say where it was made.
        let mut earlier =
            record.workspace.clone().map_or_else(|| self.scope.locations_of(&workspace), |earlier| vec![earlier]);
        earlier.sort_by_key(|folder| std::cmp::Reverse(folder.as_str().len()));
        workspace.resolve(earlier.iter().find_map(|folder| target.within(folder))?).ok()
    }

    /// The original kept its records in its global folder, by slug alone, even after a design was deleted.
    /// So they are not taken for a design that was created here.
    pub(crate) fn record_of_original(&self, name: &str) -> Result<Option<Vec<u8>>> {
        let creator = self.index()?.versions.first().and_then(|first| first.author.by);
        if creator.is_some_and(|by| by != Actor::System) {
            return Ok(None);
        }
        let mut originals = self.scope.known_roots()?.into_iter().filter(|root| root.legacy);
        Ok(originals.find_map(|root| self.files().read(&root.path.join(name)).ok()))
    }
}
