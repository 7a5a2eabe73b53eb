//! Reads and writes an index.

use crate::{
    History, Index,
    segments::{Earlier, SEGMENT_FOLDER, SegmentCache, remove_replaced},
};
use ports::{AbsPath, Files, Result, bail};
use serde::{Deserialize, de::DeserializeOwned};

pub(crate) const INDEX_FILE: &str = "index.json";
/// 1 is the format of the original and of releases 0.1 and 0.2. 2 adds segments and packs. Those releases refuse
/// a higher number only in a file that they can read as an index, so `index.json` must keep its shape.
pub(crate) const FORMAT: u32 = 2;

#[derive(Deserialize)]
pub(crate) struct Header {
    pub version: u32,
    #[serde(default)]
    earlier: Earlier,
}

pub(crate) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)).ok()
}

impl Index {
    /// The index in a history's folder that is not in use, such as one in the trash. Absent if it cannot be read.
    pub fn read_in(files: &dyn Files, store: &AbsPath) -> Option<Self> {
        let newest: Self = parse(&files.read(&store.join(INDEX_FILE)).ok()?)?;
        newest.with_earlier(files, store, &SegmentCache::default()).ok()?
    }

    /// Absent if a segment is missing or damaged.
    fn with_earlier(mut self, files: &dyn Files, store: &AbsPath, cache: &SegmentCache) -> Result<Option<Self>> {
        let (earlier, folder) = (std::mem::take(&mut self.earlier), files.confine(store, SEGMENT_FOLDER)?);
        let Some(mut versions) = cache.versions.read(files, &folder, &earlier.snapshots)? else { return Ok(None) };
        let Some(mut joined) = cache.joined.read(files, &folder, &earlier.joined)? else { return Ok(None) };
        versions.append(&mut self.versions);
        joined.append(&mut self.joined);
        Ok(Some(Self { versions, joined, ..self }.completed()))
    }
}

impl History<'_> {
    pub(crate) fn index_bytes(&self) -> Result<Option<Vec<u8>>> {
        self.files().read_if_present(&self.in_store(INDEX_FILE)?)
    }

    /// Absent if the index is damaged.
    pub(crate) fn read_index(&self, bytes: &[u8]) -> Result<Option<Index>> {
        #[derive(Deserialize)]
        struct Format {
            version: u32,
        }
        match parse::<Index>(bytes) {
            Some(index) if index.version <= FORMAT => {
                index.with_earlier(self.files(), &self.store, &self.cache.segments)
            }
            _ if parse::<Format>(bytes).is_some_and(|format| format.version > FORMAT) => {
                bail!(Unavailable, "index-history-written-newer-release", slug = self.slug)
            }
            _ => Ok(None),
        }
    }

    /// Repairs a damaged or missing index first.
    pub fn index(&self) -> Result<Index> {
        let mut bytes = self.index_bytes()?;
        while let Some(read) = &bytes {
            if let Some(index) = self.read_index(read)? {
                return Ok(index);
            }
            // A writer may have replaced the index, and then removed a segment of the one that was read.
            let again = self.index_bytes()?;
            if again == bytes {
                break;
            }
            bytes = again;
        }
        self.repair_index(bytes.is_some())
    }

    pub fn has_index(&self) -> Result<bool> {
        self.files().exists(&self.store.join(INDEX_FILE))
    }

    pub(crate) fn stored_header(&self) -> Result<Option<Header>> {
        Ok(self.index_bytes()?.and_then(|bytes| parse(&bytes)))
    }

    /// Stores the segments that `index` needs, and gives the bytes that make it current as `index.json`.
    pub(crate) fn prepare_index(&self, index: &Index) -> Result<Vec<u8>> {
        let (files, cache, folder) = (self.files(), &self.cache.segments, self.in_store(SEGMENT_FOLDER)?);
        let mut has_written = false;
        let (snapshots, newest_versions) = cache.versions.write(files, &folder, &index.versions, &mut has_written)?;
        let (joined, newest_joined) = cache.joined.write(files, &folder, &index.joined, &mut has_written)?;
        let earlier = Earlier { snapshots, joined };
        if has_written {
            files.sync(&[folder.clone(), self.store.clone()])?;
            // The present index stays current if the change fails, so its segments stay too.
            if let Some(present) = self.stored_header()? {
                remove_replaced(files, &folder, &earlier.hashes().chain(present.earlier.hashes()).collect(), index)?;
            }
        }
        let newest = Index {
            version: FORMAT,
            slug: index.slug.clone(),
            head: index.head.clone(),
            seq: index.seq,
            earlier,
            versions: newest_versions.to_vec(),
            undone: index.undone.clone(),
            moves: index.moves.clone(),
            joined: newest_joined.to_vec(),
            unknown: index.unknown.clone(),
        };
        Ok(serde_json::to_vec_pretty(&newest).expect("an index serialises"))
    }

    pub(crate) fn save_index(&self, index: &Index) -> Result<()> {
        self.files().publish(&self.store.join(INDEX_FILE), &self.prepare_index(index)?)
    }
}
