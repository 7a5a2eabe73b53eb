//! Which files of a design leave the studio: those known to be part of a mockup, and no others.

use crate::{assets::media, pages::catalogue::is_page};
use history::Tree;
use page::{Decoded, Source, Target};
use ports::{Code, DesignPath, Result};
use std::collections::BTreeSet;
use workspace::Contents;

/// Beside the kinds that `media` knows: more sources, documents, and the files of design tools.
const DESIGN_KINDS: &[&str] = &[
    "ts", "tsx", "vue", "svelte", "scss", "sass", "less", "eot", "mov", "m4a", "tif", "tiff", "glb", "gltf", "lottie",
    "riv", "fig", "sketch", "xd", "psd", "ai", "eps",
];
/// Keys and settings are kept in these forms too, so such a file goes only if the design names it.
const DATA_KINDS: &[&str] = &["json", "geojson", "csv", "tsv", "xml", "wasm"];
const NOTICES: &[&str] = &["license", "licence", "notice", "copying", "readme"];
/// It lists what was uploaded.
const ASSET_LIST: &str = "assets/assets.json";

fn is_hidden(path: &DesignPath) -> bool {
    path.as_str().split('/').any(|segment| segment.starts_with('.'))
}

fn is_design_kind(path: &DesignPath) -> bool {
    let extension = path.extension();
    if DATA_KINDS.contains(&extension.as_str()) {
        return path.as_str() == ASSET_LIST || path.as_str().starts_with("_studio/");
    }
    media::by_extension(&extension).is_some()
        || DESIGN_KINDS.contains(&extension.as_str())
        || NOTICES.iter().any(|name| path.name().eq_ignore_ascii_case(name))
}

fn always_leaves(path: &DesignPath) -> bool {
    is_page(path) || !is_hidden(path) && is_design_kind(path)
}

/// What the files that always leave say about the others.
#[derive(Default)]
struct Mentions {
    /// Loaded, linked to, or uploaded.
    used: BTreeSet<DesignPath>,
    /// The pages and scripts without their comments, in lower case.
    code: String,
}

impl Mentions {
    fn of(contents: &Contents) -> Result<Self> {
        let mut mentions = Self::default();
        let is_read = |path: &DesignPath| {
            path.is_html() || path.is_script() || path.extension() == "css" || path.as_str() == ASSET_LIST
        };
        for path in contents.paths.iter().filter(|path| always_leaves(path) && is_read(path)) {
            match contents.read(path) {
                Err(error) if error.code == Code::TooLarge => {}
                bytes => mentions.add(path, &Decoded::page(&bytes?).text, &contents.paths),
            }
        }
        Ok(mentions)
    }

    fn add(&mut self, path: &DesignPath, text: &str, files: &[DesignPath]) {
        if path.as_str() == ASSET_LIST {
            self.used.extend(files.iter().filter(|file| text.contains(&format!("\"{file}\""))).cloned());
            return;
        }
        let base = page::base_of(path, text);
        for reference in page::references(path, text) {
            if let Target::Local { path, .. } = Target::of(&reference.url, &base) {
                self.used.extend(page::find_file(files, &path).cloned());
            }
        }
        self.code += &page::without_comments(path, text).unwrap_or_else(|_| text.into()).to_lowercase();
    }

    fn needs(&self, path: &DesignPath) -> bool {
        if is_hidden(path) {
            return is_design_kind(path) && self.used.contains(path);
        }
        let is_data = DATA_KINDS.contains(&path.extension().as_str());
        self.used.contains(path) || is_data && self.code.contains(&path.name().to_lowercase())
    }
}

pub(crate) struct Selection<'a> {
    /// The files that leave.
    pub contents: Contents<'a>,
    pub withheld: Vec<DesignPath>,
}

pub(crate) fn select(mut contents: Contents<'_>) -> Result<Selection<'_>> {
    let mut withheld: Vec<_> = contents.paths.iter().filter(|path| !always_leaves(path)).cloned().collect();
    if !withheld.is_empty() {
        let mentions = Mentions::of(&contents)?;
        withheld.retain(|path| !mentions.needs(path));
        let leaves = |path: &DesignPath| withheld.binary_search(path).is_err();
        contents.paths.retain(leaves);
        contents.tree =
            Tree::new(contents.tree.entries().iter().filter(|entry| leaves(&entry.path)).cloned().collect());
    }
    Ok(Selection { contents, withheld })
}
