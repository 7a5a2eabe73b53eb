//! Moves old trees, and the texts that they name, from loose files into a pack. Media stay loose.
//!
//! A loose file is removed only after a pack with the same bytes is synced, so the work can stop anywhere.

use crate::{
    Digest, History, Index, Tree, TreeEntry, TreeId,
    pack::{Family, Label, MAX_OBJECT_BYTES, PackBuilder},
    store::{ObjectStore, Pack},
};
use ports::{AbsPath, Code, Kind, Meta, Result};
use std::{collections::HashMap, rc::Rc};

/// A step ends once it has read this much, or has this many files to remove, so that it holds the lock briefly.
const STEP_BYTES: u64 = 4 << 20;
const STEP_FILES: usize = 160;
/// As in git, a file is text unless there is a zero byte this near its start.
const SNIFFED_BYTES: usize = 8000;
/// While versions keep coming, about one in this many is followed by a count of the loose trees.
const VERSIONS_FOR_A_COUNT: u8 = 8;

/// What has led to packing. The more that it would hold up, the more loose trees it waits for.
#[derive(Clone, Copy)]
pub enum Occasion {
    /// The user wants the space.
    Asked,
    /// The edits have paused.
    Idle,
    /// A version has just been made, and its caller waits.
    Busy,
}

impl Occasion {
    fn least_trees(self) -> usize {
        match self {
            Self::Asked => 1,
            Self::Idle => 48,
            Self::Busy => 64,
        }
    }
}

/// What one step has gathered.
struct Batch<'a> {
    history: &'a History<'a>,
    store: ObjectStore<'a>,
    packs: Vec<Rc<Pack>>,
    /// The loose contents that have not been looked at.
    loose: HashMap<Digest, Meta>,
    objects: Vec<(Label, Vec<u8>)>,
    /// The files that are not needed once `objects` are packed.
    replaced: Vec<AbsPath>,
    read_bytes: u64,
}

impl Batch<'_> {
    fn is_full(&self) -> bool {
        self.read_bytes >= STEP_BYTES || self.replaced.len() >= STEP_FILES
    }

    fn add(&mut self, label: Label, bytes: Vec<u8>, file: AbsPath) -> Result<()> {
        self.read_bytes += bytes.len() as u64;
        if self.store.read_from(&self.packs, label.hash)?.is_none() {
            self.objects.push((label, bytes));
        }
        self.replaced.push(file);
        Ok(())
    }

    /// Leaves media, and a damaged file, as they are.
    fn add_if_text(&mut self, entry: &TreeEntry) -> Result<()> {
        let Some(meta) = self.loose.remove(&entry.hash) else { return Ok(()) };
        let (files, file) = (self.history.files(), self.store.file(entry.hash));
        let mut start = [0; SNIFFED_BYTES];
        let length = files.read_at(&file, 0, &mut start)?;
        if start[..length].contains(&0) {
            return Ok(());
        }
        let bytes = files.read(&file)?;
        if Digest::of(&bytes) != entry.hash {
            return Ok(());
        }
        let family = Family::of_path(entry.path.as_str());
        self.add(Label { hash: entry.hash, family, stored: meta.modified }, bytes, file)
    }

    /// A tree goes in only after all its texts, since nothing else leads to them.
    fn add_tree(&mut self, id: TreeId, tree: &Tree, stored: f64) -> Result<()> {
        for entry in tree.entries() {
            if self.is_full() {
                return Ok(());
            }
            self.add_if_text(entry)?;
        }
        let bytes = tree.to_bytes();
        if bytes.len() as u64 > MAX_OBJECT_BYTES {
            self.read_bytes += bytes.len() as u64;
            return Ok(());
        }
        self.add(Label { hash: id.0, family: Family::TREES, stored }, bytes, self.history.tree_file(id)?)
    }

    /// A scan stores a restored file again, although it is packed.
    fn add_duplicates(&mut self) -> Result<()> {
        for (hash, meta) in std::mem::take(&mut self.loose) {
            if !self.is_full() && self.store.read_from(&self.packs, hash)?.is_some() {
                self.read_bytes += meta.size;
                self.replaced.push(self.store.file(hash));
            }
        }
        Ok(())
    }
}

impl History<'_> {
    /// The loose trees but the current version's, which the next recording reads. Oldest first.
    pub(crate) fn cold_trees(&self, least: usize) -> Result<Vec<(TreeId, f64)>> {
        let mut trees = self.loose_trees()?;
        if trees.len() < least {
            return Ok(vec![]);
        }
        let Some(head) = self.index()?.head_version().map(|head| head.tree) else { return Ok(vec![]) };
        trees.retain(|(id, _)| *id != head);
        trees.sort_by(|a, b| a.1.total_cmp(&b.1));
        Ok(if trees.len() < least { vec![] } else { trees })
    }

    /// Whether [`Self::pack_step`] has work to do. It needs no lock.
    pub fn is_due_for_packing(&self, occasion: Occasion) -> Result<bool> {
        Ok(!self.cold_trees(occasion.least_trees())?.is_empty())
    }

    /// Packs a few megabytes at most, and says whether it found anything to pack.
    pub fn pack_step(&self, occasion: Occasion) -> Result<bool> {
        let trees = self.cold_trees(occasion.least_trees())?;
        if trees.is_empty() {
            return Ok(false);
        }
        let store = self.object_store()?;
        let listed = self.files().list(&store.loose)?.into_iter();
        let loose = listed
            .filter(|file| file.meta.kind == Kind::File && file.meta.size <= MAX_OBJECT_BYTES)
            .filter_map(|file| Some((Digest::parse(&file.path).ok()?, file.meta)))
            .collect();
        let (packs, folder) = (store.packs()?, store.pack_folder()?);
        let mut batch = Batch { history: self, store, packs, loose, objects: vec![], replaced: vec![], read_bytes: 0 };
        for (id, stored) in trees {
            if batch.is_full() {
                break;
            }
            match self.tree(id) {
                Err(error) if error.code == Code::Damaged => {}
                tree => batch.add_tree(id, &tree?, stored)?,
            }
        }
        batch.add_duplicates()?;
        let Batch { mut objects, replaced, .. } = batch;
        if replaced.is_empty() {
            return Ok(false);
        }

        self.upgrade_index()?;
        if !objects.is_empty() {
            // The sort is stable, so each family stays in the order of its versions.
            objects.sort_by_key(|(label, _)| label.family);
            let mut builder = PackBuilder::default();
            for (label, bytes) in objects {
                builder.add(label, bytes);
            }
            self.publish_pack(builder)?;
        }
        // Also for a pack that a killed step published.
        self.files().sync(&[folder, self.store.clone()])?;
        replaced.iter().try_for_each(|file| self.files().remove(file))?;
        Ok(true)
    }

    /// Gives the pack's name. The caller syncs the folder before it relies on it.
    pub(crate) fn publish_pack(&self, builder: PackBuilder) -> Result<String> {
        let (files, folder) = (self.files(), self.object_store()?.pack_folder()?);
        // The draft always has the same name, so what a kill leaves of it is replaced by the next.
        let (draft, (name, bytes)) = (folder.join(".atelier-draft"), builder.finish());
        files.remove(&draft)?;
        files
            .write(&draft, &bytes)
            .and_then(|()| files.sync(std::slice::from_ref(&draft)))
            .and_then(|()| files.rename(&draft, &folder.join(&name)))
            .inspect_err(|_| drop(files.remove(&draft)))?;
        Ok(name)
    }

    /// Keeps a history small even if its edits never pause. The version has been made, so a failure here is not
    /// the caller's. The files stay loose, and Free up space reports it.
    pub(crate) fn pack_after(&self, index: &Index) {
        // A hash is as good as dice, and needs no counter that processes would have to share.
        if index.head_version().is_some_and(|made| made.tree.0.0[0].is_multiple_of(VERSIONS_FOR_A_COUNT)) {
            let _ = self.pack_step(Occasion::Busy);
        }
    }
}
