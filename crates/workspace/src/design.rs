use crate::{Scope, Slug, root::DesignRoot};
use history::{History, Index, Referenced, Scan, ScanCache, Tree, TreeEntry, TreeId};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use ports::{AbsPath, DesignPath, Files, Kind, Result, bail, message};
use std::rc::Rc;

pub const HOME_PAGE: &str = "html/index.html";

/// One version of one design, in any workspace.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct VersionRef {
    pub root: AbsPath,
    pub slug: Slug,
    pub snapshot: history::VersionId,
    pub seq: u32,
    pub tree: history::TreeId,
}

/// A design's place on the disk.
pub struct Design<'a> {
    pub scope: &'a Scope<'a>,
    pub root: DesignRoot,
    pub slug: Slug,
    pub folder: AbsPath,
    store: AbsPath,
    pub(crate) lock_file: AbsPath,
    scans: Rc<ScanCache>,
}

impl<'a> Scope<'a> {
    /// The design that `slug` means to this caller.
    pub fn design(&'a self, slug: &Slug) -> Result<Design<'a>> {
        let roots = self.reachable_roots()?;
        let mut holders = Vec::new();
        for root in &roots {
            match self.files().stat(&root.path.join(slug))?.map(|meta| meta.kind) {
                Some(Kind::Folder) => holders.push(root),
                Some(Kind::Link) => {
                    bail!(PathEscapes, "design-path-escapes", path = root.path, slug)
                }
                _ => {}
            }
        }
        match holders.as_slice() {
            [] => {
                let slugs: Vec<_> =
                    roots.iter().flat_map(|root| self.slugs(root).unwrap_or_default()).take(20).collect();
                let known = slugs.iter().map(Slug::as_str).collect::<Vec<_>>().join(", ");
                let advice =
                    if known.is_empty() { message!("design-none-here-yet") } else { message!("design-here", known) };
                bail!(UnknownDesign, "design-unknown-system", slug, advice)
            }
            [_, _, ..] if self.caller.folder.is_none() => {
                bail!(AmbiguousDesign, "design-workspaces-hold-named-open", count = holders.len(), slug)
            }
            [root, ..] => self.open(root, slug),
        }
    }

    pub fn design_at(&'a self, root: &AbsPath, slug: &Slug) -> Result<Option<Design<'a>>> {
        let Some(root) = self.root_at(root) else { return Ok(None) };
        self.note_gone_folders(&root);
        if self.files().is(Kind::Folder, &root.path.join(slug))? { self.open(&root, slug).map(Some) } else { Ok(None) }
    }

    /// For a reader that has only a folder, which may lie anywhere and have any name. It writes nothing there.
    pub fn design_in(&'a self, folder: &AbsPath) -> Result<Design<'a>> {
        let path = folder.parent().unwrap_or_else(|| folder.clone());
        let root = DesignRoot { legacy: path.name() == crate::LEGACY_FOLDER, path };
        let slug = Slug::parse(folder.name()).or_else(|_| Slug::parse("unnamed-design"))?;
        let mut design = self.place(&root, &slug)?;
        if design.folder != *folder {
            design.folder = folder.clone();
            design.scans = Rc::new(ScanCache::new(self.cache_file(&root, &slug, folder.name())));
        }
        Ok(design)
    }

    /// Also finds the history of a renamed folder, and reverses a change that a killed process left half made.
    pub fn open(&'a self, root: &DesignRoot, slug: &Slug) -> Result<Design<'a>> {
        let design = self.place(root, slug)?;
        self.visit(root);
        design.find_own_history()?;
        // A journal is also there while a change is being made. A reader need not wait for that, nor fail on a read-only disk.
        let locks = &self.ports().locks;
        if design.history().needs_recovery()? && locks.is_free(&design.lock_file) == Ok(true) {
            let _ = locks.hold(&design.lock_file).and_then(|_lock| design.history().recover());
        }
        Ok(design)
    }

    /// Where a write would land, whether or not the file and its folders exist yet.
    pub fn landing(&self, path: &AbsPath) -> Option<AbsPath> {
        std::iter::successors(Some(path.clone()), AbsPath::parent)
            .find_map(|known| self.files().real_path(&known).ok()?.resolve(path.within(&known)?).ok())
    }

    /// For what can be worked out again from a design's files.
    pub fn cache_file(&self, root: &DesignRoot, slug: &Slug, kind: &str) -> AbsPath {
        self.places().home.join(format!("cache/{}.{slug}.{kind}.json", root.key()))
    }

    /// Where a design is or would be.
    pub fn place(&'a self, root: &DesignRoot, slug: &Slug) -> Result<Design<'a>> {
        let folder = root.path.join(slug);
        let store = self.files().confine(&root.path, format!("_studio/history/{slug}"))?;
        let lock_file = self.files().confine(&root.path, format!("_studio/locks/{slug}.db"))?;
        let new_cache = || Rc::new(ScanCache::new(self.cache_file(root, slug, "hashes")));
        let scans = self.workspaces.scans.borrow_mut().entry(folder.clone()).or_insert_with(new_cache).clone();
        Ok(Design { scope: self, root: root.clone(), slug: slug.clone(), folder, store, lock_file, scans })
    }
}

impl<'a> Design<'a> {
    pub fn files(&self) -> &'a dyn Files {
        self.scope.files()
    }

    pub fn index(&self) -> Result<Index> {
        self.history().index()
    }

    /// The files as they are now.
    pub fn scan(&self) -> Result<Scan> {
        self.history().scan()
    }

    /// Whether the current version holds the files as they are now.
    pub fn is_recorded(&self) -> Result<bool> {
        Ok(self.index()?.head_version().map(|head| head.tree) == Some(self.scan()?.tree.id()))
    }

    pub fn tree(&self, id: TreeId) -> Result<Tree> {
        self.history().tree(id)
    }

    /// The stored bytes of a file of any version.
    pub fn stored_bytes(&self, entry: &TreeEntry) -> Result<Vec<u8>> {
        self.history().object(entry)
    }

    pub fn read_references(&self, known: &mut Referenced, most: usize) -> Result<bool> {
        self.history().read_references(known, most)
    }

    /// Its methods that write are reached only through a lock or the gate.
    pub(crate) fn history(&self) -> History<'_> {
        History {
            ports: self.scope.ports(),
            slug: self.slug.as_str(),
            design: self.folder.clone(),
            store: self.store.clone(),
            lock: self.lock_file.clone(),
            cache: &self.scans,
        }
    }

    /// The real place of one of the design's files.
    pub fn file(&self, path: &DesignPath) -> Result<AbsPath> {
        self.files().confine(&self.folder, path)
    }

    /// The real place of one of the studio's own files in the same root.
    pub fn beside(&self, path: impl AsRef<str>) -> Result<AbsPath> {
        self.files().confine(&self.root.path, path)
    }

    pub fn zip_file(&self) -> Result<AbsPath> {
        self.beside(format!("_zips/{}.zip", self.slug))
    }

    pub fn handoff_folder(&self) -> Result<AbsPath> {
        self.beside(format!("_zips/{}-handoff", self.slug))
    }

    /// For the exports of one kind: `html` or `tokens`.
    pub fn export_folder(&self, kind: &str) -> Result<AbsPath> {
        self.beside(format!("_zips/{}-{kind}", self.slug))
    }

    /// A place to build something aside, under a name of its own.
    pub fn draft(&self) -> Result<AbsPath> {
        self.beside(format!("_zips/.{}.draft", self.scope.ports().clock.unique_id()))
    }

    pub fn screenshot_folder(&self) -> AbsPath {
        self.scope.places().home.join(format!("captures/{}.{}", self.root.key(), self.slug))
    }

    pub fn version_ref(&self, version: &history::Version) -> VersionRef {
        let history::Version { id, seq, tree, .. } = version;
        VersionRef {
            root: self.root.path.clone(),
            slug: self.slug.clone(),
            snapshot: id.clone(),
            seq: *seq,
            tree: *tree,
        }
    }

    /// Empty without a web server.
    pub fn url(&self, page: &DesignPath) -> String {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b':');
        let encode = |path: &str| utf8_percent_encode(path, ESCAPED).to_string();
        match &self.scope.caller.origin {
            Some(origin) => {
                let pass =
                    self.scope.caller.preview_pass.as_ref().map_or(String::new(), |pass| format!("&pass={pass}"));
                format!("{origin}/design-studio/{}/{}?w={}{pass}", self.slug, encode(page.as_str()), self.root.key())
            }
            None => String::new(),
        }
    }

    pub fn announce_change(&self) {
        self.scope.harness.announce_change(&self.root.path, self.slug.as_str());
    }
}
