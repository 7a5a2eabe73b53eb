//! File contents, each stored once under its hash.

use crate::{Digest, History, TreeEntry};
use ports::{AbsPath, Code, Result, bail};
use sha2::{Digest as _, Sha256};

/// Larger files are hashed and stored in pieces of this size, so memory stays flat.
const PIECE: u64 = 4 << 20;

impl History<'_> {
    pub fn objects(&self) -> Result<AbsPath> {
        self.in_store("objects")
    }

    /// Hashes `file`, and stores the very bytes that it hashed when `objects` is given.
    pub(crate) fn ingest(&self, file: &AbsPath, size_hint: u64, objects: Option<&AbsPath>) -> Result<(Digest, u64)> {
        let draft = objects.map(|objects| objects.join(DRAFT));
        // One byte more than expected, so that a file that has grown is read to its end.
        let mut buffer = vec![0; (size_hint + 1).clamp(4096, PIECE) as usize];
        let (mut hasher, mut size) = (Sha256::new(), 0);
        loop {
            let length = self.files().read_at(file, size, &mut buffer)?;
            hasher.update(&buffer[..length]);
            if let Some(objects) = objects.filter(|_| size == 0 && length < buffer.len()) {
                let hash = Digest::from(hasher.clone());
                if self.files().read_if_present(&objects.join(hash.to_string()))?.as_deref() == Some(&buffer[..length])
                {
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
            self.files().rename(draft, &objects.join(hash.to_string()))?;
        }
        Ok((hash, size))
    }

    /// The folder to pass to [`Self::ingest`], cleared of any draft or link left under that name.
    pub(crate) fn objects_for_writing(&self) -> Result<AbsPath> {
        let objects = self.objects()?;
        self.files().remove(&objects.join(DRAFT))?;
        Ok(objects)
    }

    pub(crate) fn is_intact(&self, objects: &AbsPath, entry: &TreeEntry) -> Result<bool> {
        match self.ingest(&objects.join(entry.hash.to_string()), entry.size, None) {
            Err(error) if error.code == Code::NotFound => Ok(false),
            hashed => Ok(hashed?.0 == entry.hash),
        }
    }

    /// The stored bytes of a file, checked against their hash.
    pub fn object(&self, entry: &TreeEntry) -> Result<Vec<u8>> {
        match self.files().read_if_present(&self.objects()?.join(entry.hash.to_string()))? {
            Some(bytes) if Digest::of(&bytes) == entry.hash => Ok(bytes),
            _ => bail!(Damaged, "The stored copy of {} is missing or damaged. Choose another snapshot.", entry.path),
        }
    }
}

const DRAFT: &str = ".atelier-draft";
