//! Reads a design's folder as a tree, hashing only the files that changed.

use crate::{
    Digest, History, IGNORED_FOLDERS, Tree, TreeEntry, TreeId, is_named_like_screenshot, is_tracked, objects::Objects,
    segments::SegmentCache, store::PackCache,
};
use ports::{AbsPath, Code, DesignPath, Entry, Kind, Meta, Result, bail};
use serde::{Deserialize, Serialize};
use std::{
    cell::{Cell, RefCell, RefMut},
    collections::HashMap,
    rc::Rc,
};

const MAX_FILES: usize = 50_000;
/// The cache goes to disk only when redoing its work would be noticed, or a quarter of it is new.
const WORTH_SAVING_BYTES: u64 = 2 << 20;

pub struct Scan {
    pub tree: Tree,
    /// When the newest file was written.
    pub modified: f64,
    /// What a version cannot hold: links, devices, and names that are not Unicode or have a backslash.
    pub unsupported: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Signature(u64, u64, u64);

impl From<&Meta> for Signature {
    fn from(meta: &Meta) -> Self {
        Self(meta.size, meta.modified.to_bits(), meta.changed.to_bits())
    }
}

#[derive(Default)]
struct Known {
    files: HashMap<String, (Signature, Digest)>,
    unsaved_bytes: u64,
}

/// The hash that each file had when it last had a given size and times, and what has been read of the store.
pub struct ScanCache {
    file: AbsPath,
    known: RefCell<Option<Known>>,
    /// Saves the next recording from reading it back.
    pub(crate) last_recorded: Cell<Option<(TreeId, Rc<Tree>)>>,
    pub(crate) packs: PackCache,
    pub(crate) segments: SegmentCache,
}

impl ScanCache {
    /// `file` keeps the cache between processes. Losing it costs only time.
    pub fn new(file: AbsPath) -> Self {
        Self {
            file,
            known: RefCell::default(),
            last_recorded: Cell::default(),
            packs: PackCache::default(),
            segments: SegmentCache::default(),
        }
    }
}

/// A second edit within one tick of the disk's clock would leave the times unchanged, so a file's
/// times vouch for its content only once that tick has passed.
fn has_settled(meta: &Meta, now: f64) -> bool {
    let keeps_whole_seconds = meta.changed % 1000.0 == 0.0;
    now - meta.changed > if keeps_whole_seconds { 2100.0 } else { 50.0 }
}

impl History<'_> {
    /// The files as they are now. Writes nothing into the workspace.
    pub fn scan(&self) -> Result<Scan> {
        self.scan_storing(None)
    }

    /// With `objects`, every file that has to be read is stored on the way.
    pub(crate) fn scan_storing(&self, objects: Option<&Objects>) -> Result<Scan> {
        let now = self.ports.clock.now();
        let found = self.files().walk(&self.design, MAX_FILES, IGNORED_FOLDERS)?;
        if found.len() > MAX_FILES {
            bail!(TooLarge, "scan-holds-more-files", design = self.design);
        }
        let mut known = self.known_files();
        let (mut entries, mut modified) = (Vec::new(), 0f64);
        let mut unsupported = Vec::new();
        for file in self.without_screenshots(found)?.into_iter().filter(|file| is_tracked(&file.path)) {
            let (Kind::File, Some(path)) = (file.meta.kind, DesignPath::of_file(&file.path)) else {
                unsupported.push(file.path);
                continue;
            };
            let signature = Signature::from(&file.meta);
            let (hash, size) = match known.files.get(&file.path) {
                Some((seen, hash)) if *seen == signature => (*hash, file.meta.size),
                _ => match self.ingest(&self.design.join(&path), file.meta.size, objects) {
                    Ok((hash, size)) => {
                        if has_settled(&file.meta, now) {
                            known.unsaved_bytes += size.max(4096);
                            known.files.insert(file.path, (signature, hash));
                        }
                        (hash, size)
                    }
                    // Editors save through temporary files that are gone a moment later.
                    Err(error) if error.code == Code::NotFound => continue,
                    Err(error) => return Err(error),
                },
            };
            modified = modified.max(file.meta.modified);
            entries.push(TreeEntry { path, hash, size });
        }
        let tree = Tree::new(entries);
        if known.unsaved_bytes >= WORTH_SAVING_BYTES.min(1024 * (known.files.len() as u64 + 1)) {
            known.files.retain(|path, _| tree.get(path).is_some());
            known.unsaved_bytes = 0;
            // A torn or failed write only makes the next process hash again.
            let _ =
                self.files().write(&self.cache.file, &serde_json::to_vec(&known.files).expect("the cache serialises"));
        }
        Ok(Scan { tree, modified, unsupported })
    }

    fn without_screenshots(&self, found: Vec<Entry>) -> Result<Vec<Entry>> {
        let (mut doubtful, mut files): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|file| is_named_like_screenshot(&file.path));
        if doubtful.is_empty() {
            return Ok(files);
        }
        let head = self.head_tree(&self.index()?)?;
        files.extend(doubtful.extract_if(.., |file| head.as_ref().is_some_and(|head| head.get(&file.path).is_some())));
        let is_source = |file: &&Entry| {
            let extension = DesignPath::parse(&file.path).map(|path| path.extension()).unwrap_or_default();
            file.meta.kind == Kind::File
                && file.meta.size < 1 << 24
                && ["html", "htm", "css", "js", "mjs", "jsx"].contains(&extension.as_str())
        };
        let mut named = Vec::new();
        for source in files.iter().filter(is_source) {
            if doubtful.is_empty() {
                break;
            }
            let bytes = self.files().read_if_present(&self.design.join(&source.path))?.unwrap_or_default();
            let text = String::from_utf8_lossy(&bytes);
            named.extend(
                doubtful.extract_if(.., |file| text.contains(file.path.rsplit('/').next().unwrap_or_default())),
            );
        }
        files.extend(named);
        Ok(files)
    }

    fn known_files(&self) -> RefMut<'_, Known> {
        let load = || Known {
            files: self.files().read_json(&self.cache.file).ok().flatten().unwrap_or_default(),
            unsaved_bytes: 0,
        };
        RefMut::map(self.cache.known.borrow_mut(), |known| known.get_or_insert_with(load))
    }
}
