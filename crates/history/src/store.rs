//! Knows where stored contents lie. Everything else asks for them by their hash.

use crate::{Digest, History, TreeEntry};
use ports::{AbsPath, Files, Result, bail};

pub(crate) struct ObjectStore<'a> {
    files: &'a dyn Files,
    /// Holds a file for each content, named by its hash.
    pub loose: AbsPath,
}

impl ObjectStore<'_> {
    fn file(&self, hash: Digest) -> AbsPath {
        self.loose.join(hash.to_string())
    }
}

impl History<'_> {
    pub(crate) fn object_store(&self) -> Result<ObjectStore<'_>> {
        Ok(ObjectStore { files: self.files(), loose: self.in_store("objects")? })
    }

    /// The stored bytes of a file, checked against their hash.
    pub fn object(&self, entry: &TreeEntry) -> Result<Vec<u8>> {
        let store = self.object_store()?;
        match store.files.read_if_present(&store.file(entry.hash))? {
            Some(bytes) if Digest::of(&bytes) == entry.hash => Ok(bytes),
            _ => bail!(Damaged, "objects-stored-copy-missing-damaged", path = entry.path),
        }
    }

    /// Fills `buffer` with stored bytes from `offset` on, and returns how much of it they could fill.
    pub fn read_object_at(&self, entry: &TreeEntry, offset: u64, buffer: &mut [u8]) -> Result<usize> {
        self.files().read_at(&self.object_store()?.file(entry.hash), offset, buffer)
    }

    pub fn copy_object(&self, entry: &TreeEntry, to: &AbsPath) -> Result<()> {
        self.files().copy(&self.object_store()?.file(entry.hash), to)
    }
}
