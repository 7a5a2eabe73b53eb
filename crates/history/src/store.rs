//! Knows where stored contents lie: loose, each in a file of its own, or in packs.
//!
//! A reader holds no lock. An object's new place is always complete before its old one is removed, so a reader
//! that looks for the loose file first, and lists the packs again when it finds nothing, cannot miss it.

use crate::{
    Digest, History, TreeEntry,
    pack::{self, Row, Span},
};
use ports::{AbsPath, Code, Files, Kind, Result, bail, error};
use std::{cell::RefCell, collections::HashMap, rc::Rc};

/// A pack, with its table.
pub(crate) struct Pack {
    pub name: String,
    pub size: u64,
    table_bytes: u64,
    pub rows: HashMap<Digest, Row>,
}

/// The packs as they were last listed. A pack never changes, so its table is read once.
#[derive(Default)]
pub(crate) struct PackCache(RefCell<Vec<Rc<Pack>>>);

pub(crate) struct ObjectStore<'a> {
    files: &'a dyn Files,
    cache: &'a PackCache,
    store: &'a AbsPath,
    /// Holds a file for each content, named by its hash.
    pub loose: AbsPath,
}

/// `Ok(None)` where a file is not there.
fn if_present<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.code == Code::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl ObjectStore<'_> {
    pub fn file(&self, hash: Digest) -> AbsPath {
        self.loose.join(hash.to_string())
    }

    pub fn pack_folder(&self) -> Result<AbsPath> {
        self.files.confine(self.store, "packs")
    }

    /// Lists the packs, in the order of their names.
    pub fn packs(&self) -> Result<Vec<Rc<Pack>>> {
        let (folder, known) = (self.pack_folder()?, self.cache.0.borrow().clone());
        let mut packs = Vec::new();
        for file in self.files.list(&folder)?.into_iter().filter(|file| file.meta.kind == Kind::File) {
            let (name, size) = (file.path, file.meta.size);
            if let Some(pack) = known.iter().find(|pack| pack.name == name && pack.size == size) {
                packs.push(pack.clone());
                continue;
            }
            let Some(table_bytes) = pack::table_bytes(&name) else { continue };
            let mut table = vec![0; table_bytes.min(size) as usize];
            if if_present(self.files.read_at(&folder.join(&name), 0, &mut table))?.is_some() {
                let rows = pack::read_table(&table).into_iter().map(|row| (row.label.hash, row)).collect();
                packs.push(Rc::new(Pack { name, size, table_bytes, rows }));
            }
        }
        packs.sort_by(|a, b| a.name.cmp(&b.name));
        self.cache.0.replace(packs.clone());
        Ok(packs)
    }

    fn inflate(&self, pack: &Pack, span: Span) -> Result<Option<Vec<u8>>> {
        let start = pack.table_bytes + u64::from(span.offset);
        if start + u64::from(span.length) > pack.size {
            return Ok(None);
        }
        let mut deflated = vec![0; span.length as usize];
        let length = if_present(self.files.read_at(&self.pack_folder()?.join(&pack.name), start, &mut deflated))?;
        Ok(length.and_then(|length| pack::inflate(&deflated[..length])))
    }

    fn unpack(&self, pack: &Pack, row: &Row) -> Result<Option<Vec<u8>>> {
        let Some(base) = self.inflate(pack, row.base)? else { return Ok(None) };
        if row.delta.length == 0 {
            return Ok(Some(base));
        }
        Ok(self.inflate(pack, row.delta)?.and_then(|delta| pack::apply_delta(&base, &delta)))
    }

    /// The first copy in these packs that matches its hash.
    pub fn read_from(&self, packs: &[Rc<Pack>], hash: Digest) -> Result<Option<Vec<u8>>> {
        for pack in packs {
            if let Some(row) = pack.rows.get(&hash)
                && let Some(bytes) = self.unpack(pack, row)?
                && Digest::of(&bytes) == hash
            {
                return Ok(Some(bytes));
            }
        }
        Ok(None)
    }

    /// Absent only if no pack has a whole copy.
    pub fn read_packed(&self, hash: Digest) -> Result<Option<Vec<u8>>> {
        let mut packs = self.cache.0.borrow().clone();
        // A listing that is made while packs are merged may lack both the old and the new. The next one differs.
        let (mut last_listing, mut is_settled) = (None, false);
        loop {
            let found = self.read_from(&packs, hash)?;
            if found.is_some() || is_settled {
                return Ok(found);
            }
            packs = self.packs()?;
            let listing = Some(packs.iter().map(|pack| pack.name.clone()).collect::<Vec<_>>());
            is_settled = listing == last_listing;
            last_listing = listing;
        }
    }
}

impl History<'_> {
    pub(crate) fn object_store(&self) -> Result<ObjectStore<'_>> {
        let loose = self.in_store("objects")?;
        Ok(ObjectStore { files: self.files(), cache: &self.cache.packs, store: &self.store, loose })
    }

    fn packed_object(&self, entry: &TreeEntry) -> Result<Vec<u8>> {
        let bytes = self.object_store()?.read_packed(entry.hash)?;
        bytes.ok_or_else(|| error!(Damaged, "objects-stored-copy-missing-damaged", path = entry.path))
    }

    /// The stored bytes of a file, checked against their hash.
    pub fn object(&self, entry: &TreeEntry) -> Result<Vec<u8>> {
        match self.files().read_if_present(&self.object_store()?.file(entry.hash))? {
            Some(bytes) if Digest::of(&bytes) == entry.hash => Ok(bytes),
            _ => self.packed_object(entry),
        }
    }

    /// The file that holds these contents, unless they are packed. It may be packed at any moment.
    fn loose_file(&self, entry: &TreeEntry) -> Result<Option<AbsPath>> {
        let file = self.object_store()?.file(entry.hash);
        // A power cut may have emptied a loose copy of what a pack still has.
        let is_whole = self.files().stat(&file)?.is_some_and(|meta| meta.size == entry.size);
        Ok(if is_whole { Some(file) } else { None })
    }

    /// Fills `buffer` with stored bytes from `offset` on, and returns how much of it they could fill.
    pub fn read_object_at(&self, entry: &TreeEntry, offset: u64, buffer: &mut [u8]) -> Result<usize> {
        if let Some(file) = self.loose_file(entry)?
            && let Some(length) = if_present(self.files().read_at(&file, offset, buffer))?
        {
            return Ok(length);
        }
        let bytes = self.packed_object(entry)?;
        let rest = bytes.get(offset as usize..).unwrap_or_default();
        let length = rest.len().min(buffer.len());
        buffer[..length].copy_from_slice(&rest[..length]);
        Ok(length)
    }

    pub fn copy_object(&self, entry: &TreeEntry, to: &AbsPath) -> Result<()> {
        if let Some(file) = self.loose_file(entry)?
            && if_present(self.files().copy(&file, to))?.is_some()
        {
            return Ok(());
        }
        self.files().write(to, &self.packed_object(entry)?)
    }

    /// Reads every pack, and fails with the name of the first that is damaged.
    pub fn check_packs(&self) -> Result<()> {
        let store = self.object_store()?;
        for pack in store.packs()? {
            let path = store.pack_folder()?.join(&pack.name);
            if self.files().read_if_present(&path)?.is_some_and(|bytes| !pack::is_whole(&pack.name, &bytes)) {
                bail!(Damaged, "store-pack-damaged", path);
            }
        }
        Ok(())
    }
}
