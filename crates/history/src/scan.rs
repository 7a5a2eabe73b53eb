//! Reads a design's folder as a tree, hashing only the files that changed.

use crate::{Digest, History, Tree, TreeEntry, TreeId};
use ports::{AbsPath, Code, DesignPath, Kind, Meta, Result, bail};
use serde::{Deserialize, Serialize};
use std::{
    cell::{Cell, RefCell, RefMut},
    collections::HashMap,
    rc::Rc,
};

const MAX_FILES: usize = 50_000;
/// The cache goes to disk only when redoing its work would be noticed, or a quarter of it is new.
const WORTH_SAVING_BYTES: u64 = 2 << 20;

/// Edit requests, captures and our own unfinished writes are not part of a design.
pub fn is_tracked(path: &str) -> bool {
    let is_capture = || {
        let lower = path.to_ascii_lowercase();
        let suffix = lower.strip_prefix("assets/images/preview")?.strip_suffix(".png")?;
        let numbered = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        Some(suffix.is_empty() || suffix.strip_prefix('-').is_some_and(numbered))
    };
    let may_be_capture = path.get(14..21).is_some_and(|name| name.eq_ignore_ascii_case("preview"));
    path != "EDIT_REQUEST.md" && !path.ends_with(".atelier-draft") && !(may_be_capture && is_capture() == Some(true))
}

pub struct Scan {
    pub tree: Tree,
    /// When the newest file was written.
    pub modified: f64,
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

/// The hash that each file had when it last had a given size and times.
pub struct ScanCache {
    file: AbsPath,
    known: RefCell<Option<Known>>,
    /// Saves the next capture from reading it back.
    pub(crate) last_recorded: Cell<Option<(TreeId, Rc<Tree>)>>,
}

impl ScanCache {
    /// `file` keeps the cache between processes. Losing it costs only time.
    pub fn new(file: AbsPath) -> Self {
        Self { file, known: RefCell::default(), last_recorded: Cell::default() }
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
    pub(crate) fn scan_storing(&self, objects: Option<&AbsPath>) -> Result<Scan> {
        let now = self.ports.clock.now();
        let found = self.files().walk(&self.design, MAX_FILES)?;
        if found.len() > MAX_FILES {
            bail!(TooLarge, "{} holds more than 50,000 files. Move out what is not part of the mockup.", self.design);
        }
        let mut known = self.known_files();
        let (mut entries, mut modified) = (Vec::with_capacity(found.len()), 0f64);
        for file in found.into_iter().filter(|file| file.meta.kind == Kind::File && is_tracked(&file.path)) {
            // The format cannot hold a name with a backslash, which Unix allows.
            let Ok(path) = DesignPath::parse(&file.path) else { continue };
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
        Ok(Scan { tree, modified })
    }

    fn known_files(&self) -> RefMut<'_, Known> {
        let load = || Known {
            files: self.files().read_json(&self.cache.file).ok().flatten().unwrap_or_default(),
            unsaved_bytes: 0,
        };
        RefMut::map(self.cache.known.borrow_mut(), |known| known.get_or_insert_with(load))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_edit_requests_and_captures_are_left_out() {
        for (path, tracked) in [
            ("EDIT_REQUEST.md", false),
            ("docs/EDIT_REQUEST.md", true),
            ("assets/images/preview.png", false),
            ("Assets/Images/Preview-17.PNG", false),
            ("assets/images/preview-.png", true),
            ("assets/images/preview-hero.png", true),
            ("assets/images/首页图片.png", true),
            (".hidden", true),
        ] {
            assert_eq!(super::is_tracked(path), tracked, "{path}");
        }
    }
}
