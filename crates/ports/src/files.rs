use crate::{AbsPath, Code, Result, bail, error};
use serde::{Serialize, de::DeserializeOwned};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    /// A symbolic link, a device, or a file whose name is not Unicode.
    Link,
}

/// Times are milliseconds since 1970, with whatever fraction the disk keeps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meta {
    pub kind: Kind,
    pub size: u64,
    pub modified: f64,
    /// When the file or its attributes last changed. Unlike `modified`, a program cannot set it.
    pub changed: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Relative to the folder that was listed.
    pub path: String,
    pub meta: Meta,
}

/// Calls that write create missing parent folders. Calls that describe do not follow a final link.
pub trait Files {
    fn stat(&self, path: &AbsPath) -> Result<Option<Meta>>;
    fn real_path(&self, path: &AbsPath) -> Result<AbsPath>;
    /// A missing folder lists as empty.
    fn list(&self, folder: &AbsPath) -> Result<Vec<Entry>>;
    /// Everything below `folder` except folders, and except what has a name in `skipped`. Stops soon after `limit` entries.
    fn walk(&self, folder: &AbsPath, limit: usize, skipped: &[&str]) -> Result<Vec<Entry>>;
    /// Fills `buffer` from `offset`, and returns how much of it the file could fill.
    fn read_at(&self, path: &AbsPath, offset: u64, buffer: &mut [u8]) -> Result<usize>;
    fn read(&self, path: &AbsPath) -> Result<Vec<u8>>;
    fn write(&self, path: &AbsPath, bytes: &[u8]) -> Result<()>;
    fn append(&self, path: &AbsPath, bytes: &[u8]) -> Result<()>;
    fn copy(&self, from: &AbsPath, to: &AbsPath) -> Result<()>;
    /// Gives `to` the permissions of `from`.
    fn copy_mode(&self, from: &AbsPath, to: &AbsPath) -> Result<()>;
    /// Returns once these files' contents, or these folders' names, would survive a power cut. A missing one is no error.
    fn sync(&self, paths: &[AbsPath]) -> Result<()>;
    fn rename(&self, from: &AbsPath, to: &AbsPath) -> Result<()>;
    /// A rename that destroys nothing: the file that was at `to`, if there was one, lives on as `displaced`.
    fn replace(&self, from: &AbsPath, to: &AbsPath, displaced: &AbsPath) -> Result<()>;
    /// Removes a file or a whole folder. A missing one is no error.
    fn remove(&self, path: &AbsPath) -> Result<()>;
    /// Leaves alone a folder that holds anything, and whatever is not a folder.
    fn remove_if_empty(&self, folder: &AbsPath) -> Result<()>;
}

impl dyn Files + '_ {
    pub fn exists(&self, path: &AbsPath) -> Result<bool> {
        Ok(self.stat(path)?.is_some())
    }

    pub fn is(&self, kind: Kind, path: &AbsPath) -> Result<bool> {
        Ok(self.stat(path)?.is_some_and(|meta| meta.kind == kind))
    }

    pub fn read_if_present(&self, path: &AbsPath) -> Result<Option<Vec<u8>>> {
        match self.read(path) {
            Err(error) if error.code == Code::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    /// A file that does not parse is `Damaged`, never absent.
    pub fn read_json<T: DeserializeOwned>(&self, path: &AbsPath) -> Result<Option<T>> {
        let Some(bytes) = self.read_if_present(path)? else { return Ok(None) };
        serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes))
            .map_err(|cause| error!(Damaged, "files-damaged", path, cause = crate::input::json_fault(&cause)))
    }

    /// Replaces `path` whole or not at all, even in a power cut. The caller holds the lock that covers it.
    pub fn publish(&self, path: &AbsPath, bytes: &[u8]) -> Result<()> {
        self.publish_prepared(path, bytes, |_| Ok(()))
    }

    /// The same for a file of the user's, which keeps its permissions.
    pub fn republish(&self, path: &AbsPath, bytes: &[u8]) -> Result<()> {
        self.publish_prepared(path, bytes, |draft| self.copy_mode(path, draft))
    }

    fn publish_prepared(&self, path: &AbsPath, bytes: &[u8], prepare: impl Fn(&AbsPath) -> Result<()>) -> Result<()> {
        let folder = path.parent().expect("a file has a folder");
        let name = BuildHasherDefault::<DefaultHasher>::default().hash_one(path.name());
        let draft = folder.join(format!(".{name:x}.atelier-draft"));
        // A link left under the draft's name must not redirect the write.
        self.remove(&draft)?;
        self.write(&draft, bytes)
            .and_then(|()| self.sync(std::slice::from_ref(&draft)))
            .and_then(|()| prepare(&draft))
            .and_then(|()| self.rename(&draft, path))
            .inspect_err(|_| drop(self.remove(&draft)))?;
        self.sync_published(folder);
        Ok(())
    }

    /// The change is in place and others may have seen it, so a failure here cannot be reported as one of the change.
    pub fn sync_published(&self, folder: AbsPath) {
        let _ = self.sync(&[folder]);
    }

    /// Syncs a folder that was built aside, before it is moved into place.
    pub fn sync_all_in(&self, folder: &AbsPath) -> Result<()> {
        let files: Vec<_> =
            self.walk(folder, usize::MAX >> 1, &[])?.iter().map(|file| folder.join(&file.path)).collect();
        let folders: std::collections::BTreeSet<_> = files.iter().filter_map(AbsPath::parent).collect();
        self.sync(&files.into_iter().chain(folders).collect::<Vec<_>>())
    }

    pub fn publish_json(&self, path: &AbsPath, value: &impl Serialize) -> Result<()> {
        self.publish(path, &serde_json::to_vec_pretty(value).expect("stored types serialise"))
    }

    /// The real place of `relative`, which need not exist, provided that no link leads it out of
    /// `base`. `base` is already a real path.
    pub fn confine(&self, base: &AbsPath, relative: impl AsRef<str>) -> Result<AbsPath> {
        let relative = relative.as_ref();
        let mut place = base.clone();
        for segment in relative.split('/') {
            place = place.join(segment);
            if !self.is(Kind::Link, &place)? {
                continue;
            }
            match self.real_path(&place) {
                Ok(real) if real.within(base).is_some() && !self.is(Kind::Link, &real)? => place = real,
                _ => bail!(PathEscapes, "files-path-escapes", base, relative),
            }
        }
        Ok(place)
    }
}
