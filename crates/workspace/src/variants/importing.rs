//! Reads the record of variants that release 0.2.0 wrote.

use super::{FileChange, Overlaid, Variant, VariantEdit, record::Variants};
use crate::Slug;
use history::{Author, VersionId};
use ports::DesignPath;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeSet;

/// A variant in format 1, which listed all its files after each edit.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct FirstVariant {
    id: Slug,
    name: String,
    page: Option<DesignPath>,
    states: Vec<Vec<Overlaid>>,
    at: usize,
    closed_after: Option<VersionId>,
}

#[derive(Deserialize)]
struct FirstVariants {
    variants: Vec<FirstVariant>,
}

fn changes_between(earlier: &[Overlaid], later: &[Overlaid]) -> Vec<FileChange> {
    let paths: BTreeSet<_> = earlier.iter().chain(later).map(|file| &file.entry.path).collect();
    let change = |path: &DesignPath| {
        let [old, new] = [earlier, later].map(|files| files.iter().find(|file| file.entry.path == *path));
        let base = new.or(old).and_then(|file| file.base.clone());
        let [before, after] = [old, new].map(|file| file.map(|file| file.entry.clone()).or_else(|| base.clone()));
        FileChange { path: path.clone(), before, after, base }
    };
    paths.into_iter().map(change).collect()
}

impl Variants {
    pub(super) fn add_from_first_format(
        &mut self,
        FirstVariant { id, name, page, mut states, mut at, closed_after }: FirstVariant,
    ) {
        // The empty state was dropped after 50 edits.
        if states.first().is_some_and(|files| !files.is_empty()) {
            states.insert(0, vec![]);
            at += 1;
        }
        let mut edits = Vec::new();
        for pair in states.windows(2) {
            self.last_number += 1;
            let files = changes_between(&pair[0], &pair[1]);
            edits.push(VariantEdit { number: self.last_number, files, ..VariantEdit::default() });
        }
        self.variants.push(Variant { id, name, page, author: Author::default(), edits, at, closed_after });
    }

    pub(super) fn from_first_format(value: Value) -> serde_json::Result<Self> {
        let mut record = Self::default();
        for variant in serde_json::from_value::<FirstVariants>(value)?.variants {
            record.add_from_first_format(variant);
        }
        Ok(record)
    }
}
