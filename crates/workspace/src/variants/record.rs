//! The file that holds a design's variants.

use super::{FileChange, Overlaid, Variant, VariantEdit};
use crate::{Design, Gate, Record, Slug};
use history::{Author, Digest, VersionId, salvage};
use ports::{Code, DesignPath, Result, bail};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeSet;

const FORMAT: u32 = 2;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Variants {
    version: u32,
    pub variants: Vec<Variant>,
    /// Of the newest edit.
    pub last_number: u32,
    /// The edits that Redo can bring back, latest last, each with the design's version when it was undone.
    pub undone: Vec<(u32, VersionId)>,
    /// The bytes that this was salvaged from.
    #[serde(skip)]
    damaged: Option<Vec<u8>>,
}

/// A variant in format 1, which listed all its files after each edit.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct FirstVariant {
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
    fn add_from_first_format(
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

    fn parse(value: Value) -> serde_json::Result<Self> {
        if value["version"] == FORMAT {
            return serde_json::from_value(value);
        }
        let mut record = Self::default();
        for variant in serde_json::from_value::<FirstVariants>(value)?.variants {
            record.add_from_first_format(variant);
        }
        Ok(record)
    }

    /// Every variant that is still whole.
    fn salvaged(bytes: Vec<u8>) -> Self {
        let variants: Vec<Variant> = salvage(&bytes);
        let numbers = variants.iter().flat_map(|variant| &variant.edits).map(|edit| edit.number);
        let mut record = Self { last_number: numbers.max().unwrap_or(0), variants, ..Self::default() };
        for variant in salvage(&bytes) {
            record.add_from_first_format(variant);
        }
        Self { damaged: Some(bytes), ..record }
    }

    pub fn replace(&mut self, variant: Variant) {
        if let Some(own) = self.variants.iter_mut().find(|own| own.id == variant.id) {
            *own = variant;
        }
    }
}

impl Design<'_> {
    pub(super) fn read_variants(&self) -> Result<Variants> {
        let file = self.record_file(Record::Variants)?;
        let parsed = match self.files().read_json::<Value>(&file) {
            Ok(None) => return Ok(Variants::default()),
            Ok(Some(value)) if value["version"].as_u64() > Some(FORMAT.into()) => {
                bail!(Unavailable, "variants-newer-release", slug = self.slug)
            }
            Ok(Some(value)) => Variants::parse(value).ok(),
            Err(error) if error.code == Code::Damaged => None,
            Err(error) => return Err(error),
        };
        match parsed {
            Some(record) => Ok(record),
            None => Ok(Variants::salvaged(self.files().read(&file)?)),
        }
    }
}

impl Gate<'_> {
    pub(super) fn save_variants(&self, record: Variants) -> Result<()> {
        let design = self.design();
        if let Some(bytes) = &record.damaged {
            let name = format!("_studio/variants/{}.damaged-{}.json", design.slug, Digest::of(bytes).short(8));
            design.files().publish(&design.beside(name)?, bytes)?;
        }
        design.files().publish_json(&design.record_file(Record::Variants)?, &Variants { version: FORMAT, ..record })
    }
}
