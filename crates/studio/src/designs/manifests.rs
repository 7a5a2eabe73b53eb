//! `pages.json` and `assets.json` only add to what the files say, so a damaged one can be rebuilt.

use history::{Cause, Digest, Edit};
use ports::{AbsPath, DesignPath, Result, bail};
use serde_json::Value;
use workspace::{Change, Contents, Design};

pub(crate) fn parse(bytes: &[u8]) -> Option<Value> {
    serde_json::from_slice(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)).ok()
}

/// Nothing if it is absent or damaged.
pub(crate) fn manifest_value(contents: &Contents<'_>, manifest: &str) -> Result<Option<Value>> {
    let Some(entry) = contents.tree.get(manifest) else { return Ok(None) };
    Ok(parse(&contents.bytes(entry)?))
}

/// The list under `key` in a manifest. From a damaged one, the entries that still parse, and its bytes.
pub(crate) fn manifest_entries(
    contents: &Contents<'_>,
    manifest: &str,
    key: &str,
) -> Result<(Vec<Value>, Option<Vec<u8>>)> {
    let Some(entry) = contents.tree.get(manifest) else { return Ok((vec![], None)) };
    let bytes = contents.bytes(entry)?;
    Ok(match parse(&bytes).unwrap_or_default().get_mut(key).map(Value::take) {
        Some(Value::Array(entries)) => (entries, None),
        _ => {
            let sides = conflict_sides(&bytes).unwrap_or_else(|| [bytes.clone(), vec![]]);
            let entries = sides.iter().flat_map(|side| history::salvage::<Value>(side));
            (entries.filter(|entry| entry["path"].is_string()).collect(), Some(bytes))
        }
    })
}

/// Our side and theirs, if the file holds the marks of a merge conflict.
fn conflict_sides(bytes: &[u8]) -> Option<[Vec<u8>; 2]> {
    let (mut sides, mut taking, mut is_conflict) = ([vec![], vec![]], [true, true], false);
    for line in bytes.split_inclusive(|byte| *byte == b'\n') {
        match line.get(..7) {
            Some(b"<<<<<<<") => (taking, is_conflict) = ([true, false], true),
            Some(b"|||||||") => taking = [false, false],
            Some(b"=======") => taking = [false, true],
            Some(b">>>>>>>") => taking = [true, true],
            _ => sides.iter_mut().zip(taking).filter(|(_, takes)| *takes).for_each(|(side, _)| side.extend(line)),
        }
    }
    is_conflict.then_some(sides)
}

/// Call it before a manifest is replaced.
pub(crate) fn keep_damaged(design: &Design<'_>, manifest: &str, damaged: Option<&[u8]>) -> Result<Option<AbsPath>> {
    let Some(bytes) = damaged else { return Ok(None) };
    if conflict_sides(bytes).is_some() {
        bail!(Changed, "manifests-merge-conflict-left", manifest);
    }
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
    let mended = design.gate().and_then(|gate| {
        let copy = keep_damaged(design, manifest, damaged)?;
        gate.commit(Change { cause: Cause::ManifestRebuilt { name: manifest.into() }, edits: vec![rebuilt()] })
            .map(|_| copy)
    });
    match mended {
        Ok(copy) => format!(
            "\n{manifest} was damaged and has been rebuilt. The damaged copy is {}.",
            copy.as_ref().map_or("", AbsPath::as_str)
        ),
        Err(error) => format!("\n{manifest} cannot be read whole. {}", error.message),
    }
}
