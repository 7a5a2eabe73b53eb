//! git changes the line ends of text when `core.autocrlf` or `.gitattributes` asks it to. That is no change to a design.

use crate::Design;
use history::{Digest, Tree, TreeEntry, TreeId};
use ports::{Code, Result};

/// A larger file is compared as it is.
const MAX_TEXT_BYTES: u64 = 32 << 20;

/// As for git, a file that holds a NUL is not text.
fn with_lf(bytes: Vec<u8>) -> Vec<u8> {
    if bytes.contains(&0) {
        return bytes;
    }
    let is_kept = |index: &usize| !bytes[*index..].starts_with(b"\r\n");
    (0..bytes.len()).filter(is_kept).map(|index| bytes[index]).collect()
}

impl Design<'_> {
    /// The entry that the file would have with LF line ends.
    fn entry_with_lf(&self, entry: &TreeEntry, read: impl FnOnce() -> Result<Vec<u8>>) -> Result<TreeEntry> {
        if entry.size > MAX_TEXT_BYTES {
            return Ok(entry.clone());
        }
        let known = &self.scope.workspaces.hashes_with_lf;
        if let Some(&(hash, size)) = known.borrow().get(&entry.hash) {
            return Ok(TreeEntry { path: entry.path.clone(), hash, size });
        }
        let bytes = read()?;
        // A file in the folder may have been saved again since it was listed.
        let hash_as_read = Digest::of(&bytes);
        let bytes = with_lf(bytes);
        let (hash, size) = (Digest::of(&bytes), bytes.len() as u64);
        known.borrow_mut().insert(hash_as_read, (hash, size));
        Ok(TreeEntry { path: entry.path.clone(), hash, size })
    }

    /// The id that a recorded tree has in every clone, whatever its line ends are there.
    pub fn id_with_lf(&self, tree: &Tree) -> Result<TreeId> {
        let entries = tree.entries().iter().map(|entry| self.entry_with_lf(entry, || self.stored_bytes(entry)));
        Ok(Tree::new(entries.collect::<Result<_>>()?).id())
    }

    /// Whether a file in the design's folder differs from a recorded one in its line ends at most.
    pub(crate) fn is_same_text(&self, recorded: &TreeEntry, present: &TreeEntry) -> Result<bool> {
        let present = match self.entry_with_lf(present, || self.files().read(&self.folder.join(&present.path))) {
            Err(error) if error.code == Code::NotFound => return Ok(false),
            present => present?,
        };
        Ok(self.entry_with_lf(recorded, || self.stored_bytes(recorded))? == present)
    }
}
