use crate::{Slug, Variant, design::Design};
use history::{Content, Digest, Edit, Recorded, Tree, TreeEntry, VersionId};
use ports::{Code, DesignPath, Result, bail, error};
use protocol::Problem;
use std::{cell::OnceCell, collections::HashMap};

/// The files of a design, as they are now or as a snapshot holds them.
pub struct Contents<'a> {
    design: &'a Design<'a>,
    pub tree: Tree,
    /// Sorted.
    pub paths: Vec<DesignPath>,
    /// The links and oddly named files in the folder, which no version can hold.
    pub unsupported: Vec<String>,
    /// The variant that lies over the design's files.
    pub variant: Option<Variant>,
    /// Where that variant and the design have changed the same thing, as `file:line`.
    pub conflicts: Vec<String>,
    is_stored: bool,
    /// What the variant makes of some files. A merge is stored nowhere, so that showing one writes nothing.
    overlaid: HashMap<DesignPath, Content>,
    /// The design's own files, once they have been asked for.
    on_disk: OnceCell<Option<Tree>>,
}

impl<'a> Design<'a> {
    pub fn contents(&'a self, version: Option<&VersionId>) -> Result<Contents<'a>> {
        if let Some(id) = version {
            return Ok(Contents::new(self, self.tree(self.index()?.tree_of(id)?)?.tracked(), true));
        }
        let scan = self.scan()?;
        Ok(Contents { unsupported: scan.unsupported, ..Contents::new(self, scan.tree, false) })
    }

    pub(crate) fn recorded(&'a self, present: &Recorded) -> Contents<'a> {
        Contents::new(self, Tree::clone(&present.tree), true)
    }

    /// The files that a design would have which does not exist yet.
    pub fn planned(&'a self, files: Vec<Edit>) -> Contents<'a> {
        Contents::new(self, Tree::new(vec![]), false).with_edits(files)
    }

    pub fn current(&'a self) -> Result<Contents<'a>> {
        self.contents(None)
    }

    /// The files as they are now, with the changes of a variant if one is named.
    pub fn current_in(&'a self, variant: Option<&Slug>) -> Result<Contents<'a>> {
        match variant {
            Some(id) => self.shown(&self.variant(id)?, self.current()?),
            None => self.current(),
        }
    }
}

fn sorted_paths(tree: &Tree) -> Vec<DesignPath> {
    let mut paths: Vec<_> = tree.entries().iter().map(|entry| entry.path.clone()).collect();
    paths.sort();
    paths
}

pub(crate) fn entry_of(path: &DesignPath, bytes: &[u8]) -> TreeEntry {
    TreeEntry { path: path.clone(), hash: Digest::of(bytes), size: bytes.len() as u64 }
}

impl<'a> Contents<'a> {
    /// That of whoever reads them.
    pub fn language(&self) -> ports::Language {
        self.design.scope.caller.language
    }

    fn new(design: &'a Design<'a>, tree: Tree, is_stored: bool) -> Self {
        Self {
            design,
            paths: sorted_paths(&tree),
            tree,
            unsupported: vec![],
            variant: None,
            conflicts: vec![],
            is_stored,
            overlaid: HashMap::new(),
            on_disk: OnceCell::new(),
        }
    }

    /// A variant removes no file, so neither does this.
    pub(crate) fn with_edits(self, edits: Vec<Edit>) -> Self {
        let entry = |(path, content): &Edit| match content {
            Content::Bytes(bytes) => Some(entry_of(path, bytes)),
            Content::Stored(entry) => Some(entry.clone()),
            Content::Removed => None,
        };
        let tree = self.tree.with_entries(&edits.iter().filter_map(entry).collect::<Vec<_>>());
        Self { paths: sorted_paths(&tree), tree, overlaid: edits.into_iter().collect(), ..self }
    }

    /// These files as they would be with `edits`, to be looked at. Nothing is written.
    pub fn trying(&self, edits: Vec<Edit>) -> Self {
        let earlier = self.overlaid.iter().filter(|(path, _)| edits.iter().all(|(other, _)| other != *path));
        let all = earlier.map(|(path, content)| (path.clone(), content.clone())).chain(edits.clone()).collect();
        Self::new(self.design, self.tree.clone(), self.is_stored).with_edits(all)
    }

    /// Forgives letter case, as references in a page do.
    pub fn entry(&self, path: &DesignPath) -> Result<&TreeEntry> {
        let entry = page::find_file(&self.paths, path).and_then(|path| self.tree.get(path));
        entry.ok_or_else(|| error!(NotFound, "preview-not-found", slug = self.design.slug, path))
    }

    fn is_stored(&self, entry: &TreeEntry) -> bool {
        self.is_stored || self.overlaid.contains_key(&entry.path)
    }

    fn in_memory(&self, entry: &TreeEntry) -> Option<&[u8]> {
        match self.overlaid.get(&entry.path) {
            Some(Content::Bytes(bytes)) => Some(bytes),
            _ => None,
        }
    }

    pub fn bytes(&self, entry: &TreeEntry) -> Result<Vec<u8>> {
        if let Some(bytes) = self.in_memory(entry) {
            return Ok(bytes.to_vec());
        }
        if self.is_stored(entry) {
            self.design.history().object(entry)
        } else {
            self.design.files().read(&self.design.folder.join(&entry.path))
        }
    }

    /// Fills `buffer` with its bytes from `offset` on, and returns how much of it they could fill.
    pub fn read_at(&self, entry: &TreeEntry, offset: u64, buffer: &mut [u8]) -> Result<usize> {
        if let Some(bytes) = self.in_memory(entry) {
            let rest = bytes.get(offset as usize..).unwrap_or_default();
            let length = rest.len().min(buffer.len());
            buffer[..length].copy_from_slice(&rest[..length]);
            return Ok(length);
        }
        if self.is_stored(entry) {
            return self.design.history().read_object_at(entry, offset, buffer);
        }
        self.design.files().read_at(&self.design.folder.join(&entry.path), offset, buffer)
    }

    pub fn copy(&self, entry: &TreeEntry, to: &ports::AbsPath) -> Result<()> {
        if let Some(bytes) = self.in_memory(entry) {
            return self.design.files().write(to, bytes);
        }
        if self.is_stored(entry) {
            return self.design.history().copy_object(entry, to);
        }
        self.design.files().copy(&self.design.folder.join(&entry.path), to)
    }

    /// A file that has its bytes now, for another program to read: the design's own, or else a copy.
    pub fn place(&self, entry: &TreeEntry) -> Result<ports::AbsPath> {
        let on_disk = || self.on_disk.get_or_init(|| self.design.scan().ok().map(|scan| scan.tree)).as_ref();
        if self.is_stored(entry) && on_disk().and_then(|tree| tree.get(&entry.path)) != Some(entry) {
            return self.design.cached_copy(entry, |draft| self.copy(entry, draft));
        }
        Ok(self.design.folder.join(&entry.path))
    }

    /// Exactly as stored, so that it can be edited and written back.
    pub fn text(&self, path: &DesignPath) -> Result<String> {
        String::from_utf8(page::Source::read(self, path)?).map_err(|_| error!(NotText, "contents-not-utf-text", path))
    }

    /// The HTML, CSS and script files, with their text.
    pub fn sources(&self) -> Result<Vec<(&DesignPath, String)>> {
        self.texts(is_source)
    }

    /// A file that no page could use is left out. One that the disk refuses is an error, since it may matter.
    pub fn texts(&self, is_wanted: impl Fn(&DesignPath) -> bool) -> Result<Vec<(&DesignPath, String)>> {
        let read = |path| match self.text(path) {
            Err(error) if matches!(error.code, Code::NotText | Code::TooLarge | Code::NotFound) => None,
            text => Some(text.map(|text| (path, text))),
        };
        self.paths.iter().filter(|path| is_wanted(path)).filter_map(read).collect()
    }

    /// The problems that `path` would have with this text.
    pub fn problems_with(&self, path: &DesignPath, text: &str) -> Vec<Problem> {
        let mut paths = self.paths.clone();
        if let Err(position) = paths.binary_search(path) {
            paths.insert(position, path.clone());
        }
        page::problems(path, text, &paths)
    }

    pub fn problems_in(&self, path: &DesignPath) -> Vec<Problem> {
        let text = Some(path).filter(|path| is_source(path)).and_then(|path| self.text(path).ok());
        text.map(|text| page::problems(path, &text, &self.paths)).unwrap_or_default()
    }
}

fn is_source(path: &DesignPath) -> bool {
    path.is_html() || path.is_script() || path.extension() == "css"
}

impl page::Source for Contents<'_> {
    fn files(&self) -> &[DesignPath] {
        &self.paths
    }

    fn read(&self, path: &DesignPath) -> Result<Vec<u8>> {
        let entry = self.entry(path)?;
        if entry.size > page::MAX_TEXT_BYTES {
            bail!(TooLarge, "contents-over-mb-too-large", path);
        }
        self.bytes(entry)
    }

    fn hash(&self, path: &DesignPath) -> String {
        self.tree.hash_of(path).map(|hash| hash.to_string()).unwrap_or_default()
    }
}
