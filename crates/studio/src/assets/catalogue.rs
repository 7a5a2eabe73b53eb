//! A design's assets are the files under `assets/`. `assets/assets.json` adds their alt text.

use crate::designs::manifests::manifest_entries;
use history::{Digest, Edit, TreeEntry};
use page::media::{self, Media};
use ports::{DesignPath, Result, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::HashMap;
use workspace::{Contents, Design, put};

pub(crate) const MANIFEST: &str = "assets/assets.json";
/// Enough to get past the camera data in front of a JPEG's size.
const HEAD_BYTES: u64 = 1 << 20;

#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Asset {
    pub path: DesignPath,
    pub name: String,
    pub mime: String,
    pub bytes: u64,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub hash: Digest,
    pub created_at: Timestamp,
    pub alt: Option<String>,
}

/// What only reading a file can tell. A cache with other fields is read anew.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Facts {
    mime: String,
    shown_size: Option<(u32, u32)>,
    modified: Timestamp,
}

impl Facts {
    pub fn of(head: &[u8], path: &DesignPath, modified: Timestamp) -> Self {
        let media = media::identify(head, &path.extension());
        Self { mime: media.mime.into(), shown_size: media::dimensions(head).filter(|_| media.is_image()), modified }
    }

    pub fn into_asset(self, file: &TreeEntry) -> Asset {
        Asset {
            path: file.path.clone(),
            name: file.path.name().into(),
            mime: self.mime,
            bytes: file.size,
            width: self.shown_size.map(|(width, _)| width),
            height: self.shown_size.map(|(_, height)| height),
            hash: file.hash,
            created_at: self.modified,
            alt: None,
        }
    }
}

pub(crate) struct Assets {
    pub all: Vec<Asset>,
    /// The manifest's bytes, when they do not parse.
    pub damaged: Option<Vec<u8>>,
}

pub(crate) fn is_asset(path: &DesignPath) -> bool {
    path.as_str().starts_with("assets/") && path.as_str() != MANIFEST
}

/// Reading the list never changes the design, so the facts are cached outside it.
pub(crate) fn read_assets(design: &Design<'_>, contents: &Contents) -> Result<Assets> {
    let (listed, damaged) = manifest_entries(contents, MANIFEST, "assets")?;
    let listed: HashMap<&str, &Value> =
        listed.iter().filter_map(|entry| Some((entry["path"].as_str()?, entry))).collect();
    let cache_file = design.scope.cache_file(&design.root, &design.slug, "assets");
    let cached: HashMap<Digest, Facts> = design.files().read_json(&cache_file).ok().flatten().unwrap_or_default();

    let (mut all, mut known) = (Vec::new(), HashMap::new());
    for file in contents.tree.entries().iter().filter(|file| is_asset(&file.path)) {
        let facts = cached.get(&file.hash).cloned().map_or_else(|| read_facts(design, file), Ok)?;
        known.insert(file.hash, facts.clone());
        let mut asset = facts.into_asset(file);
        let text = |key| listed.get(file.path.as_str())?.get(key)?.as_str();
        asset.alt = text("alt").map(str::to_owned);
        asset.created_at = text("createdAt").and_then(|time| Timestamp::parse(time).ok()).unwrap_or(asset.created_at);
        all.push(asset);
    }
    if known.keys().any(|hash| !cached.contains_key(hash)) {
        // Losing it costs only time.
        let _ = design.files().write(&cache_file, &serde_json::to_vec(&known).expect("facts serialise"));
    }
    Ok(Assets { all, damaged })
}

fn read_facts(design: &Design<'_>, file: &TreeEntry) -> Result<Facts> {
    let place = design.folder.join(&file.path);
    let mut head = vec![0; file.size.min(HEAD_BYTES) as usize];
    design.files().read_at(&place, 0, &mut head)?;
    let modified = design.files().stat(&place)?.map_or(0.0, |meta| meta.modified);
    Ok(Facts::of(&head, &file.path, Timestamp::from_millis(modified)))
}

impl Assets {
    pub fn manifest(&self) -> Edit {
        put(DesignPath::known(MANIFEST), format!("{:#}", json!({ "version": 1, "assets": self.all })))
    }
}

/// A name that every system accepts, in any script, with the extension that the content calls for.
pub(crate) fn file_name(wanted: &str, media: Media) -> String {
    let base = wanted.rsplit(['/', '\\']).next().unwrap_or_default();
    let safe = base.replace(|c: char| c.is_control() || "<>:\"|?*#%".contains(c), "-");
    let safe = safe.trim_matches([' ', '.', '-']);
    let (stem, given) = safe.rsplit_once('.').filter(|(_, extension)| extension.len() <= 8).unwrap_or((safe, ""));
    let is_false = |extension: &str| media::by_extension(extension).is_some_and(|named| named != media);
    let (stem, extension) = match media.extensions.first() {
        Some(_) if media.extensions.contains(&given.to_lowercase().as_str()) => (stem, given),
        Some(usual) if is_false(&given.to_lowercase()) => (stem, *usual),
        Some(usual) => (safe, *usual),
        None => (stem, given),
    };
    let stem = stem[..stem.floor_char_boundary(180)].trim_end_matches([' ', '.']);
    // Windows looks at what stands before the first dot.
    let is_device = ports::names::is_device_name(stem);
    let stem = if is_device { &stem.replace('.', "-") } else { stem };
    let name = |stem: &str| if extension.is_empty() { stem.to_owned() } else { format!("{stem}.{extension}") };
    // A name like preview.png is the original's for a screenshot, and would stay out of history.
    let path = format!("assets/images/{}", name(stem));
    let is_reserved = is_device || history::is_named_like_screenshot(&path) || !history::is_tracked(&path);
    name(&if stem.is_empty() {
        "asset".into()
    } else if is_reserved {
        format!("{stem}-asset")
    } else {
        stem.to_owned()
    })
}

/// `folder/name`, or with part of the hash added when that is taken in any letter case.
pub(crate) fn free_path<'a>(
    folder: &str,
    name: &str,
    hash: Digest,
    mut taken: impl Iterator<Item = &'a DesignPath>,
) -> Result<DesignPath> {
    let path = DesignPath::parse(&format!("{folder}/{name}"))?;
    let lower = path.as_str().to_lowercase();
    if !taken.any(|other| other.as_str().to_lowercase() == lower) {
        return Ok(path);
    }
    DesignPath::parse(&format!("{folder}/{}-{}{}", path.stem(), hash.short(8), &name[path.stem().len()..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_survive_unless_they_are_unsafe_or_untrue() {
        for (wanted, kind, expected) in [
            ("首页 图.png", "png", "首页 图.png"),
            ("Photo.JPEG", "jpg", "Photo.JPEG"),
            ("really-a-jpeg.png", "jpg", "really-a-jpeg.jpg"),
            ("v1.2", "png", "v1.2.png"),
            ("C:\\Users\\a\\..\\a?b#1.png", "png", "a-b-1.png"),
            ("", "png", "asset.png"),
            ("..", "", "asset"),
            ("preview-1.png", "png", "preview-1-asset.png"),
            ("CON.txt", "txt", "CON-asset.txt"),
            ("nul.min.txt", "txt", "nul-min-asset.txt"),
            ("notes.sketch", "", "notes.sketch"),
        ] {
            assert_eq!(file_name(wanted, media::by_extension(kind).unwrap_or(media::UNKNOWN)), expected);
        }
    }
}
