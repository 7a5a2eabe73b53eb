//! What a variant makes of the design as it is now. Showing a variant and keeping it both come from here.

use super::{Overlaid, Variant};
use crate::{Contents, Design};
use history::{Content, Digest, Edit, TreeEntry};
use merge::{Side, Syntax, merge};
use ports::{Code, DesignPath, Result};

/// What a variant does to the design's files.
#[derive(Default)]
pub(super) struct Overlay {
    pub edits: Vec<Edit>,
    /// Where both have changed the same thing: a file, and its line in the design unless it cannot be merged at all.
    pub conflicts: Vec<(DesignPath, Option<usize>)>,
}

impl Overlay {
    pub fn has_conflict_in(&self, path: &DesignPath) -> bool {
        self.conflicts.iter().any(|(own, _)| own == path)
    }

    pub fn conflict_places(&self) -> Vec<String> {
        let place = |(path, line): &(DesignPath, Option<usize>)| match line {
            Some(line) => format!("{path}:{line}"),
            None => path.to_string(),
        };
        let mut places: Vec<_> = self.conflicts.iter().map(place).collect();
        places.dedup();
        places
    }
}

/// Absent for a file that is missing, damaged or not text, none of which can be merged.
fn mergeable(entry: Option<&TreeEntry>, read: impl FnOnce(&TreeEntry) -> Result<Vec<u8>>) -> Result<Option<String>> {
    match entry.filter(|entry| entry.size <= page::MAX_TEXT_BYTES).map(read) {
        None => Ok(None),
        Some(Err(error)) if matches!(error.code, Code::Damaged | Code::NotFound) => Ok(None),
        Some(bytes) => Ok(String::from_utf8(bytes?).ok()),
    }
}

impl Design<'_> {
    pub(super) fn stored_text(&self, entry: Option<&TreeEntry>) -> Result<Option<String>> {
        mergeable(entry, |entry| self.stored_bytes(entry))
    }

    /// `under` is the design, which is `Side::Ours`.
    pub(super) fn overlay(&self, variant: &Variant, under: &Contents, winner: Side) -> Result<Overlay> {
        let mut overlay = Overlay::default();
        for Overlaid { entry, base } in variant.files() {
            let (path, now) = (entry.path.clone(), under.tree.get(&entry.path));
            if now == Some(&entry) {
                continue;
            }
            let theirs = self.stored_text(Some(&entry))?;
            if now != base.as_ref() {
                let ours = mergeable(now, |now| under.bytes(now))?;
                if let (Some(base), Some(ours), Some(theirs)) = (self.stored_text(base.as_ref())?, ours, &theirs) {
                    let merged = merge(Syntax::of(&path), &base, &ours, theirs, winner);
                    overlay.conflicts.extend(merged.conflicts.iter().map(|at| (path.clone(), Some(at.line))));
                    if merged.text != ours {
                        overlay.edits.push((path, Content::Bytes(merged.text.into_bytes())));
                    }
                    continue;
                }
                overlay.conflicts.push((path.clone(), None));
                if winner == Side::Ours {
                    continue;
                }
            }
            // A text goes as bytes, so that its shared regions are followed.
            overlay.edits.push((path, theirs.map_or(Content::Stored(entry), |text| Content::Bytes(text.into_bytes()))));
        }
        Ok(overlay)
    }

    /// The files that keeping the variant would give, with the variant's side of each conflict.
    pub fn shown<'a>(&self, variant: &Variant, under: Contents<'a>) -> Result<Contents<'a>> {
        let overlay = self.overlay(variant, &under, Side::Theirs)?;
        let conflicts = overlay.conflict_places();
        // A page that was added since follows the variant's shared regions too.
        let mut shown = under.with_edits(self.with_shared_regions(None, overlay.edits)?);
        (shown.variant, shown.conflicts) = (Some(variant.clone()), conflicts);
        Ok(shown)
    }

    /// A file with this hash that is stored nowhere, because it is a merge.
    pub fn shown_in_a_variant(&self, path: &DesignPath, hash: Digest) -> Option<Vec<u8>> {
        self.variants().ok()?.iter().find_map(|variant| {
            let shown = self.shown(variant, self.current().ok()?).ok()?;
            shown.bytes(shown.tree.get(path).filter(|entry| entry.hash == hash)?).ok()
        })
    }
}
