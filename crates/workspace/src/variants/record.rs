//! The file that holds a design's variants.

use super::Variant;
use crate::{Design, Gate, Record};
use history::{Digest, VersionId, salvage};
use ports::{Code, Result, bail};
use serde::{Deserialize, Serialize};
use serde_json::Value;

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

impl Variants {
    fn parse(value: Value) -> serde_json::Result<Self> {
        if value["version"] == FORMAT {
            return serde_json::from_value(value);
        }
        Self::from_first_format(value)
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
