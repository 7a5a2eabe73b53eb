//! `pages.json` and `assets.json` only add to what the files say, so a damaged one can be rebuilt.

use history::{Digest, Edit};
use ports::{AbsPath, DesignPath, Result};
use serde_json::Value;
use workspace::{Contents, Design};

/// The list under `key` in a manifest. From a damaged one, the entries that still parse, and its bytes.
pub(crate) fn manifest_entries(
    contents: &Contents<'_>,
    manifest: &str,
    key: &str,
) -> Result<(Vec<Value>, Option<Vec<u8>>)> {
    let Some(entry) = contents.tree.get(manifest) else { return Ok((vec![], None)) };
    let bytes = contents.bytes(entry)?;
    let whole = serde_json::from_slice::<Value>(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes));
    Ok(match whole.unwrap_or_default().get_mut(key).map(Value::take) {
        Some(Value::Array(entries)) => (entries, None),
        _ => (
            history::salvage::<Value>(&bytes).into_iter().filter(|entry| entry["path"].is_string()).collect(),
            Some(bytes),
        ),
    })
}

/// Call it before a manifest is replaced.
pub(crate) fn keep_damaged(design: &Design<'_>, manifest: &str, damaged: Option<&[u8]>) -> Result<Option<AbsPath>> {
    let Some(bytes) = damaged else { return Ok(None) };
    let name = format!("{}.{}.{}", design.slug, Digest::of(bytes).short(8), DesignPath::known(manifest).name());
    let copy = design.beside(format!("_studio/damaged/{name}"))?;
    design.files().publish(&copy, bytes).map(|()| Some(copy))
}

/// Rebuilds a damaged manifest for a reader, and says what happened. The reader gets its list either way.
pub(crate) fn repair_manifest(
    design: &Design<'_>,
    manifest: &str,
    damaged: Option<&[u8]>,
    rebuilt: impl FnOnce() -> Edit,
) -> String {
    if damaged.is_none() {
        return String::new();
    }
    let mended = design.gate("rebuilding it").and_then(|gate| {
        let copy = keep_damaged(design, manifest, damaged)?;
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
