//! A shelf is a folder of designs. The folders are the truth; the registry only remembers where
//! some of them are, for workspaces that the harness no longer lists.

use crate::{Call, Slug};
use history::Digest;
use ports::{AbsPath, Code, Kind, Result, bail, error};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

pub const WORKSPACE_FOLDER: &str = "design-studio";
/// The original's global folder, which also holds its oldest designs.
pub const LEGACY_FOLDER: &str = "temp_design_folder";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shelf {
    pub legacy: bool,
    /// A real path.
    pub root: AbsPath,
}

impl Shelf {
    /// Stands for the shelf in a URL, without giving its path away.
    pub fn key(&self) -> String {
        Digest::of(self.root.as_str().as_bytes()).short(10)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Registry {
    version: u32,
    roots: BTreeSet<AbsPath>,
}

#[derive(Deserialize)]
struct OriginalRegistry {
    designs: BTreeMap<String, OriginalEntry>,
}

#[derive(Deserialize)]
struct OriginalEntry {
    root: String,
}

impl Call<'_> {
    /// The shelf of the caller's workspace, which need not exist yet.
    pub(crate) fn own_shelf(&self) -> Result<Shelf> {
        if self.caller.shelf.is_some() {
            return self
                .reachable_shelves()?
                .pop()
                .ok_or_else(|| error!(NotFound, "That workspace's designs are gone."));
        }
        let Some(folder) = &self.caller.folder else {
            bail!(Unavailable, "There is no workspace to put a design in. Open a conversation in a workspace first.");
        };
        Ok(Shelf { root: self.files().confine(&self.files().real_path(folder)?, WORKSPACE_FOLDER)?, legacy: false })
    }

    /// Where this caller's slugs are looked up, in order.
    pub(crate) fn reachable_shelves(&self) -> Result<Vec<Shelf>> {
        match (&self.caller.shelf, &self.caller.folder) {
            (Some(key), _) => Ok(self.known_shelves()?.into_iter().filter(|shelf| shelf.key() == *key).collect()),
            (None, Some(_)) => {
                let own = self.own_shelf()?;
                let own = self.files().is(Kind::Folder, &own.root)?.then_some(own);
                // Release 0.1.0 made designs in whatever folder the agent had moved to.
                let nearby =
                    self.caller.directory.as_ref().and_then(|folder| self.shelf_at(&folder.join(WORKSPACE_FOLDER)));
                let nearby = nearby.filter(|nearby| Some(nearby) != own.as_ref());
                Ok(own.into_iter().chain(nearby).chain(self.legacy_shelves()).collect())
            }
            (None, None) => self.known_shelves(),
        }
    }

    /// The original's global folders for the way this harness was started, nearest first.
    pub(crate) fn legacy_shelves(&self) -> Vec<Shelf> {
        let folders = self.caller.folder.iter().chain([&self.places().launch]);
        let mut shelves: Vec<_> = folders.filter_map(|folder| self.shelf_at(&folder.join(LEGACY_FOLDER))).collect();
        shelves.dedup();
        shelves
    }

    pub(crate) fn known_shelves(&self) -> Result<Vec<Shelf>> {
        let folders = self.caller.workspaces.iter().chain(&self.caller.folder).chain([&self.places().launch]);
        let mut roots = self.registry()?.roots;
        roots.extend(folders.flat_map(|folder| [folder.join(WORKSPACE_FOLDER), folder.join(LEGACY_FOLDER)]));
        let mut shelves: BTreeSet<_> = roots.iter().filter_map(|root| self.shelf_at(root)).collect();
        let named_by_original: Vec<_> =
            shelves.iter().filter(|shelf| shelf.legacy).flat_map(|shelf| self.original_roots(shelf)).collect();
        shelves.extend(named_by_original.iter().filter_map(|root| self.shelf_at(root)));
        Ok(shelves.into_iter().collect())
    }

    /// A folder that is gone or unreadable must not hide the others, so it is just no shelf.
    pub(crate) fn shelf_at(&self, root: &AbsPath) -> Option<Shelf> {
        let name = Some(root.name()).filter(|name| [WORKSPACE_FOLDER, LEGACY_FOLDER].contains(name))?;
        self.files().stat(root).ok()??;
        let root = self.files().confine(&self.files().real_path(&root.parent()?).ok()?, name).ok()?;
        self.files().is(Kind::Folder, &root).ok()?.then_some(Shelf { root, legacy: name == LEGACY_FOLDER })
    }

    fn original_roots(&self, legacy: &Shelf) -> Vec<AbsPath> {
        let registry = self.files().read_json::<OriginalRegistry>(&legacy.root.join("_studio/design-registry.json"));
        let entries = registry.ok().flatten().into_iter().flat_map(|registry| registry.designs.into_values());
        entries.filter_map(|entry| legacy.root.resolve(&entry.root).ok()).collect()
    }

    fn registry_file(&self) -> AbsPath {
        self.places().home.join("registry.json")
    }

    /// A damaged registry fills up again as shelves are visited.
    fn registry(&self) -> Result<Registry> {
        match self.files().read_json(&self.registry_file()) {
            Err(error) if error.code == Code::Damaged => Ok(Registry::default()),
            read => Ok(read?.unwrap_or_default()),
        }
    }

    pub(crate) fn visit(&self, shelf: &Shelf) {
        if !self.studio.visited.borrow_mut().insert(shelf.root.clone()) {
            return;
        }
        self.harness.watch(&shelf.root);
        let remember = || {
            let _lock = self.ports().lock.hold()?;
            let mut roots = self.registry()?.roots;
            if roots.insert(shelf.root.clone()) {
                self.files().publish_json(&self.registry_file(), &Registry { version: 1, roots })
            } else {
                Ok(())
            }
        };
        // A full or read-only home must not stop work in the workspace. The next visit tries again.
        if remember().is_err() {
            self.studio.visited.borrow_mut().remove(&shelf.root);
        }
    }

    pub(crate) fn slugs(&self, shelf: &Shelf) -> Result<Vec<Slug>> {
        let folders = self.files().list(&shelf.root)?.into_iter().filter(|entry| entry.meta.kind == Kind::Folder);
        let mut slugs: Vec<_> = folders.filter_map(|entry| Slug::parse(&entry.path).ok()).collect();
        slugs.sort();
        Ok(slugs)
    }
}
