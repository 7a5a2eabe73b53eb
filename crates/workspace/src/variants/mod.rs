//! A variant is a few changes laid over a design. It is in no export, and changes the design only when it is kept.

mod choosing;
mod editing;
mod importing;
mod overlay;
mod record;
mod taking_back;
mod undoing;

pub use choosing::Kept;
pub use taking_back::Reverted;
pub use undoing::is_variant_step;

use crate::{Design, Slug};
use history::{Author, Cause, Index, TreeEntry, Version, VersionId};
use ports::{DesignPath, Result, Timestamp, bail};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::Not};

pub const MAX_VARIANTS: usize = 8;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Variant {
    pub id: Slug,
    pub name: String,
    pub page: Option<DesignPath>,
    /// Who made it.
    author: Author,
    /// Oldest first.
    edits: Vec<VariantEdit>,
    /// How many of them stand. The rest have been undone.
    at: usize,
    /// The version into which this variant or a rival was merged. If that merge failed or is undone, the variant is open.
    closed_after: Option<VersionId>,
}

/// What a version is to the design. Release 0.2.0 did not store by whom, when or why an edit was made.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct VariantEdit {
    /// Counts through all the variants of a design. Edits that are undone together share one.
    number: u32,
    pub files: Vec<FileChange>,
    #[serde(default, skip_serializing_if = "Not::not")]
    discards: bool,
    /// The design's version at the time. While that is current, this edit is the more recent of the two.
    head: Option<VersionId>,
    pub at: Option<Timestamp>,
    pub cause: Cause,
    pub author: Author,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct FileChange {
    pub path: DesignPath,
    /// As the variant showed it.
    pub before: Option<TreeEntry>,
    pub after: Option<TreeEntry>,
    /// What `after` would be without the variant's own changes.
    base: Option<TreeEntry>,
}

/// A file that a variant changes, from `base` to `entry`.
#[derive(Clone, Deserialize)]
struct Overlaid {
    entry: TreeEntry,
    base: Option<TreeEntry>,
}

impl Variant {
    /// The edits that have not been undone, oldest first.
    fn standing(&self) -> &[VariantEdit] {
        &self.edits[..self.at.min(self.edits.len())]
    }

    fn files(&self) -> Vec<Overlaid> {
        let changes = self.standing().iter().flat_map(|edit| &edit.files);
        let latest: BTreeMap<_, _> = changes.map(|change| (&change.path, change)).collect();
        let changed = latest.into_values().filter(|change| change.after != change.base);
        changed
            .filter_map(|change| Some(Overlaid { entry: change.after.clone()?, base: change.base.clone() }))
            .collect()
    }

    pub fn paths(&self) -> Vec<DesignPath> {
        self.files().into_iter().map(|file| file.entry.path).collect()
    }

    fn is_discarded(&self) -> bool {
        self.standing().last().is_some_and(|edit| edit.discards)
    }

    /// The version that this variant or a rival became, unless that has been undone.
    fn choice<'a>(&self, index: &'a Index) -> Option<&'a Version> {
        self.closed_after.as_ref()?;
        let closes = |version: &&Version| {
            matches!(version.cause, Cause::VariantKept { .. }) && version.parent == self.closed_after
        };
        index.standing().into_iter().find(closes)
    }

    fn is_open(&self, index: &Index) -> bool {
        !self.is_discarded() && self.choice(index).is_none()
    }

    /// Variants that were made for different pages are separate choices.
    fn is_rival_of(&self, other: &Self) -> bool {
        self.page.is_none() || other.page.is_none() || self.page == other.page
    }
}

impl Design<'_> {
    /// Those that wait for a choice, oldest first.
    pub fn variants(&self) -> Result<Vec<Variant>> {
        let mut variants = self.read_variants()?.variants;
        variants.retain(|variant| !variant.is_discarded());
        if variants.iter().any(|variant| variant.closed_after.is_some()) {
            let index = self.index()?;
            variants.retain(|variant| variant.is_open(&index));
        }
        Ok(variants)
    }

    /// Those whose edits are now the design's. They are known until the next variant is made.
    pub fn kept_variants(&self, index: &Index) -> Result<Vec<Variant>> {
        let mut variants = self.read_variants()?.variants;
        variants.retain(|variant| {
            let cause = variant.choice(index).map(|version| &version.cause);
            matches!(cause, Some(Cause::VariantKept { name, .. }) if *name == variant.name)
        });
        Ok(variants)
    }

    pub fn variant(&self, id: &Slug) -> Result<Variant> {
        let mut variants = self.variants()?;
        if let Some(position) = variants.iter().position(|variant| variant.id == *id) {
            return Ok(variants.swap_remove(position));
        }
        if variants.is_empty() {
            bail!(NotFound, "variants-none", id);
        }
        let known = variants.iter().map(|variant| variant.id.as_str()).collect::<Vec<_>>().join(", ");
        bail!(NotFound, "variants-unknown", id, known)
    }
}
