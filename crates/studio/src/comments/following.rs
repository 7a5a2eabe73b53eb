//! Follows a tag of a page's source from the version that a client saw to today's files.

use history::{Digest, Index, TreeEntry, VersionId};
use page::Decoded;
use ports::{DesignPath, Result};
use workspace::{Contents, Design};

/// Of the versions since, the latest ones. The first step covers those before them.
const MAX_STEPS: usize = 60;

/// The page's text in the version that was seen, at each change since, and today. Nothing if that version is gone.
pub(super) fn texts_since(
    design: &Design,
    index: &Index,
    seen: &VersionId,
    page: &DesignPath,
    today: &Contents,
) -> Result<Option<Vec<String>>> {
    let entry_in = |tree| design.tree(tree).ok()?.get(page).cloned();
    let Some(first) = index.tree_of(seen).ok().and_then(entry_in) else { return Ok(None) };
    let line = index.lineage(index.head.as_ref());
    let since = line.iter().position(|version| version.id == *seen).map_or(&[][..], |at| &line[at + 1..]);
    let steps = since[since.len().saturating_sub(MAX_STEPS)..].iter().filter_map(|version| entry_in(version.tree));
    let mut entries: Vec<TreeEntry> = [first].into_iter().chain(steps).collect();
    entries.dedup_by_key(|entry| entry.hash);

    let mut texts = Vec::new();
    for entry in &entries {
        let Ok(bytes) = design.stored_bytes(entry) else { return Ok(None) };
        texts.push(Decoded::page(&bytes).text);
    }
    let now = today.bytes(today.entry(page)?)?;
    if entries.last().map(|entry| entry.hash) != Some(Digest::of(&now)) {
        texts.push(Decoded::page(&now).text);
    }
    Ok(Some(texts))
}
