//! Merges small packs. Each holds a whole copy of every file in it, which a larger one shares among more versions.

use crate::{
    History,
    pack::{Label, PackBuilder},
    store::Pack,
};
use ports::{Result, bail};
use std::{collections::HashSet, rc::Rc};

/// A merged pack ends at either of these. One that has reached half of either is not merged again.
const FULL_ROWS: usize = 2048;
const FULL_BYTES: u64 = 4 << 20;

impl History<'_> {
    fn small_packs(&self) -> Result<Vec<Rc<Pack>>> {
        let mut packs = self.object_store()?.packs()?;
        packs.retain(|pack| pack.rows.len() < FULL_ROWS / 2 && pack.size < FULL_BYTES / 2);
        Ok(packs)
    }

    /// Whether packing and merging would gain enough to be worth offering.
    pub fn is_worth_packing(&self) -> Result<bool> {
        const LEAST_TREES: usize = 8;
        Ok(!self.cold_trees(LEAST_TREES)?.is_empty() || self.small_packs()?.len() > 1)
    }

    /// The size of everything in the history's folder.
    pub fn stored_size(&self) -> Result<u64> {
        Ok(self.files().walk(&self.store, usize::MAX >> 1, &[])?.iter().map(|file| file.meta.size).sum())
    }

    /// Takes the lock by itself, and only to put a finished pack in place or to remove the old ones.
    /// `check_cancelled` is asked before each object.
    pub fn merge_packs(&self, check_cancelled: impl Fn() -> Result<()>) -> Result<()> {
        let (store, old) = (self.object_store()?, self.small_packs()?);
        if old.len() < 2 {
            return Ok(());
        }
        // What a damaged table hides would be lost with its pack.
        self.check_packs()?;
        let folder = store.pack_folder()?;
        let mut labels: Vec<Label> = old.iter().flat_map(|pack| pack.rows.values().map(|row| row.label)).collect();
        labels.sort_by(|a, b| a.family.cmp(&b.family).then(a.stored.total_cmp(&b.stored)).then(a.hash.cmp(&b.hash)));
        let mut seen = HashSet::new();
        labels.retain(|label| seen.insert((label.family, label.hash)));

        // Another process may merge the same packs, or move the design to the trash.
        let are_in_place = |names: &[String]| -> Result<bool> {
            let packs = store.packs()?;
            Ok(names.iter().all(|name| packs.iter().any(|pack| pack.name == *name)))
        };
        let old_names: Vec<_> = old.iter().map(|pack| pack.name.clone()).collect();
        let (mut builder, mut new_names) = (PackBuilder::default(), Vec::new());
        for (position, label) in labels.iter().enumerate() {
            check_cancelled()?;
            let Some(bytes) = store.read_from(&old, label.hash)? else {
                if are_in_place(&old_names)? {
                    bail!(Damaged, "store-pack-damaged", path = folder);
                }
                return Ok(());
            };
            builder.add(*label, bytes);
            if builder.rows() >= FULL_ROWS || builder.size() >= FULL_BYTES || position + 1 == labels.len() {
                let _lock = self.ports.locks.hold(&self.lock)?;
                if !are_in_place(&old_names)? {
                    return Ok(());
                }
                new_names.push(self.publish_pack(std::mem::take(&mut builder))?);
            }
        }

        let _lock = self.ports.locks.hold(&self.lock)?;
        if !are_in_place(&new_names)? {
            return Ok(());
        }
        self.files().sync(std::slice::from_ref(&folder))?;
        for name in old_names.iter().filter(|name| !new_names.contains(name)) {
            self.files().remove(&folder.join(name))?;
        }
        Ok(())
    }
}
