//! `pages.json` and `assets.json` only add to what the files say, so a damaged one can be rebuilt.

use crate::{design::Design, version::Version};
use history::{Digest, Edit};
use ports::{AbsPath, DesignPath, Result};
use serde_json::Value;

impl Version<'_> {
    /// The list under `key` in a manifest. From a damaged one, the entries that still parse, and its bytes.
    pub fn manifest_entries(&self, manifest: &str, key: &str) -> Result<(Vec<Value>, Option<Vec<u8>>)> {
        let Some(entry) = self.tree.get(manifest) else { return Ok((vec![], None)) };
        let bytes = self.bytes(entry)?;
        let whole = serde_json::from_slice::<Value>(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes));
        Ok(match whole.unwrap_or_default().get_mut(key).map(Value::take) {
            Some(Value::Array(entries)) => (entries, None),
            _ => (
                history::salvage::<Value>(&bytes).into_iter().filter(|entry| entry["path"].is_string()).collect(),
                Some(bytes),
            ),
        })
    }
}

impl Design<'_> {
    /// Call it before a manifest is replaced.
    pub fn keep_damaged(&self, manifest: &str, damaged: Option<&[u8]>) -> Result<Option<AbsPath>> {
        let Some(bytes) = damaged else { return Ok(None) };
        let name = format!("{}.{}.{}", self.slug, Digest::of(bytes).short(8), DesignPath::known(manifest).name());
        let copy = self.beside(format!("_studio/damaged/{name}"))?;
        self.files().publish(&copy, bytes).map(|()| Some(copy))
    }

    /// Rebuilds a damaged manifest for a reader, and says what happened. The reader gets its list either way.
    pub fn mend(&self, manifest: &str, damaged: Option<&[u8]>, rebuilt: impl FnOnce() -> Edit) -> String {
        if damaged.is_none() {
            return String::new();
        }
        let mended = self.gate("rebuilding it").and_then(|gate| {
            let copy = self.keep_damaged(manifest, damaged)?;
            gate.step(&format!("rebuild {manifest}"), &[rebuilt()]).map(|_| copy)
        });
        match mended {
            Ok(copy) => format!(
                "\n{manifest} was damaged and has been rebuilt. The damaged copy is {}.",
                copy.as_ref().map_or("", AbsPath::as_str)
            ),
            Err(error) => format!("\n{manifest} is damaged. {error}"),
        }
    }
}
