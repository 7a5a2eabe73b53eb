//! Stores file contents, each under its hash.

use crate::{Digest, History, TreeEntry};
use ports::{AbsPath, Code, Result};
use sha2::{Digest as _, Sha256};
use std::cell::RefCell;

/// Larger files are hashed and stored in pieces of this size, so memory stays flat.
const PIECE: u64 = 4 << 20;

/// The folder of stored contents, open for writing.
pub(crate) struct Objects {
    pub folder: AbsPath,
    /// What has been written, and must be synced before a version refers to it.
    pub unsynced: RefCell<Vec<AbsPath>>,
}

impl Objects {
    pub fn file(&self, hash: Digest) -> AbsPath {
        self.folder.join(hash.to_string())
    }
}

impl History<'_> {
    /// Hashes `file`, and stores the very bytes that it hashed when `objects` is given.
    pub(crate) fn ingest(&self, file: &AbsPath, size_hint: u64, objects: Option<&Objects>) -> Result<(Digest, u64)> {
        let draft = objects.map(|objects| objects.folder.join(DRAFT));
        // One byte more than expected, so that a file that has grown is read to its end.
        let mut buffer = vec![0; (size_hint + 1).clamp(4096, PIECE) as usize];
        let (mut hasher, mut size) = (Sha256::new(), 0);
        loop {
            let length = self.files().read_at(file, size, &mut buffer)?;
            hasher.update(&buffer[..length]);
            if let Some(objects) = objects.filter(|_| size == 0 && length < buffer.len()) {
                let hash = Digest::from(hasher.clone());
                if self.files().read_if_present(&objects.file(hash))?.as_deref() == Some(&buffer[..length]) {
                    // It may be left from a recording that was killed before its sync.
                    objects.unsynced.borrow_mut().push(objects.file(hash));
                    return Ok((hash, length as u64));
                }
            }
            match &draft {
                Some(draft) if size == 0 => self.files().write(draft, &buffer[..length])?,
                Some(draft) => self.files().append(draft, &buffer[..length])?,
                None => {}
            }
            size += length as u64;
            if length < buffer.len() {
                break;
            }
        }
        let hash = Digest::from(hasher);
        if let (Some(objects), Some(draft)) = (objects, &draft) {
            // An older version may rely on the copy that this replaces.
            if self.files().exists(&objects.file(hash))? {
                self.files().sync(std::slice::from_ref(draft))?;
            }
            self.files().rename(draft, &objects.file(hash))?;
            objects.unsynced.borrow_mut().push(objects.file(hash));
        }
        Ok((hash, size))
    }

    /// The folder to pass to [`Self::ingest`], cleared of any draft or link left under that name.
    pub(crate) fn objects_for_writing(&self) -> Result<Objects> {
        let objects = self.object_store()?.loose;
        self.files().remove(&objects.join(DRAFT))?;
        Ok(Objects { folder: objects, unsynced: RefCell::default() })
    }

    pub(crate) fn store_bytes(&self, bytes: &[u8], objects: &Objects) -> Result<Digest> {
        let (hash, draft) = (Digest::of(bytes), objects.folder.join(DRAFT));
        // An older version may rely on the copy that is there, and a power cut must not empty that.
        if self.files().read_if_present(&objects.file(hash))?.as_deref() != Some(bytes) {
            self.files().write(&draft, bytes)?;
            self.files().rename(&draft, &objects.file(hash))?;
        }
        objects.unsynced.borrow_mut().push(objects.file(hash));
        Ok(hash)
    }

    pub(crate) fn sync_objects(&self, objects: &Objects) -> Result<()> {
        let mut unsynced = objects.unsynced.take();
        if unsynced.is_empty() {
            return Ok(());
        }
        unsynced.push(objects.folder.clone());
        self.files().sync(&unsynced)
    }

    pub(crate) fn is_intact(&self, objects: &Objects, entry: &TreeEntry) -> Result<bool> {
        match self.ingest(&objects.file(entry.hash), entry.size, None) {
            Ok((hash, _)) if hash == entry.hash => return Ok(true),
            Err(error) if error.code != Code::NotFound => return Err(error),
            _ => {}
        }
        let is_packed = self.object_store()?.read_packed(entry.hash)?.is_some();
        if is_packed {
            // A damaged loose copy would be taken first.
            self.files().remove(&objects.file(entry.hash))?;
        }
        Ok(is_packed)
    }
}

const DRAFT: &str = ".atelier-draft";
