//! A root is a folder of designs. The folders are the truth; the registry only remembers where
//! some of them are, for workspaces that the harness no longer lists.

use crate::{Scope, Slug};
use history::Digest;
use ports::{AbsPath, Code, Kind, Result, bail, error};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub const WORKSPACE_FOLDER: &str = "design-studio";
/// The original's global folder, which also holds its oldest designs.
pub const LEGACY_FOLDER: &str = "temp_design_folder";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DesignRoot {
    pub legacy: bool,
    /// A real path.
    pub path: AbsPath,
}

impl DesignRoot {
    /// Absent for the original's global folder.
    pub fn workspace(&self) -> Option<AbsPath> {
        self.path.parent().filter(|_| !self.legacy)
    }

    /// Stands for the root in a URL, without giving its path away.
    pub fn key(&self) -> String {
        Digest::of(self.path.as_str().as_bytes()).short(10)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Registry {
    version: u32,
    roots: BTreeSet<AbsPath>,
}

impl Scope<'_> {
    /// The root of the caller's workspace, which need not exist yet.
    pub fn own_root(&self) -> Result<DesignRoot> {
        if self.caller.shelf.is_some() {
            return self.reachable_roots()?.pop().ok_or_else(|| error!(NotFound, "root-workspace-designs-gone"));
        }
        let Some(folder) = &self.caller.folder else {
            bail!(Unavailable, "root-no-workspace-put-design");
        };
        Ok(DesignRoot {
            path: self.files().confine(&self.files().real_path(folder)?, WORKSPACE_FOLDER)?,
            legacy: false,
        })
    }

    /// Where this caller's slugs are looked up, in order.
    pub fn reachable_roots(&self) -> Result<Vec<DesignRoot>> {
        match (&self.caller.shelf, &self.caller.folder) {
            (Some(key), _) => Ok(self.known_roots()?.into_iter().filter(|root| root.key() == *key).collect()),
            (None, Some(_)) => {
                let own = self.own_root()?;
                let own = self.files().is(Kind::Folder, &own.path)?.then_some(own);
                // Release 0.1.0 made designs in whatever folder the agent had moved to.
                let nearby =
                    self.caller.directory.as_ref().and_then(|folder| self.root_at(&folder.join(WORKSPACE_FOLDER)));
                let nearby = nearby.filter(|nearby| Some(nearby) != own.as_ref());
                Ok(own.into_iter().chain(nearby).chain(self.legacy_roots()).collect())
            }
            (None, None) => self.known_roots(),
        }
    }

    pub fn known_roots(&self) -> Result<Vec<DesignRoot>> {
        let folders = self.caller.workspaces.iter().chain(&self.caller.folder).chain([&self.places().launch]);
        let mut roots = self.registry()?.roots;
        roots.extend(folders.flat_map(|folder| [folder.join(WORKSPACE_FOLDER), folder.join(LEGACY_FOLDER)]));
        let mut roots: BTreeSet<_> = roots.iter().filter_map(|root| self.root_at(root)).collect();
        let named_by_original: Vec<_> =
            roots.iter().filter(|root| root.legacy).flat_map(|root| self.original_roots(root)).collect();
        roots.extend(named_by_original.iter().filter_map(|root| self.root_at(root)));
        Ok(roots.into_iter().collect())
    }

    /// A folder that is gone or unreadable must not hide the others, so it is just no root.
    pub fn root_at(&self, root: &AbsPath) -> Option<DesignRoot> {
        let name = Some(root.name()).filter(|name| [WORKSPACE_FOLDER, LEGACY_FOLDER].contains(name))?;
        self.files().stat(root).ok()??;
        let root = self.files().confine(&self.files().real_path(&root.parent()?).ok()?, name).ok()?;
        self.files().is(Kind::Folder, &root).ok()?.then_some(DesignRoot { path: root, legacy: name == LEGACY_FOLDER })
    }

    fn registry_file(&self) -> AbsPath {
        self.places().home.join("registry.json")
    }

    /// A damaged registry fills up again as roots are visited.
    fn registry(&self) -> Result<Registry> {
        match self.files().read_json(&self.registry_file()) {
            Err(error) if error.code == Code::Damaged => Ok(Registry::default()),
            read => Ok(read?.unwrap_or_default()),
        }
    }

    pub fn visit(&self, root: &DesignRoot) {
        if !self.workspaces.visited.borrow_mut().insert(root.path.clone()) {
            return;
        }
        self.harness.watch(&root.path);
        if let Some(workspace) =
            root.workspace().filter(|_| self.files().exists(&root.path.join("_studio")) == Ok(true))
        {
            self.note_location(&workspace);
        }
        let remember = || {
            let _lock = self.ports().locks.hold_home()?;
            let mut roots = self.registry()?.roots;
            if roots.insert(root.path.clone()) {
                self.files().publish_json(&self.registry_file(), &Registry { version: 1, roots })
            } else {
                Ok(())
            }
        };
        // A full or read-only home must not stop work in the workspace. The next visit tries again.
        if remember().is_err() {
            self.workspaces.visited.borrow_mut().remove(&root.path);
        }
    }

    pub fn slugs(&self, root: &DesignRoot) -> Result<Vec<Slug>> {
        let folders = self.files().list(&root.path)?.into_iter().filter(|entry| entry.meta.kind == Kind::Folder);
        let mut slugs: Vec<_> = folders.filter_map(|entry| Slug::parse(&entry.path).ok()).collect();
        slugs.sort();
        Ok(slugs)
    }
}
