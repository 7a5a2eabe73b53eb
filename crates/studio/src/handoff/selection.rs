//! Which files of a design leave the studio: those known to be part of a mockup, and no others.

use crate::pages::catalogue::is_page;
use history::Tree;
use page::{Decoded, Document, Source, Target, media};
use ports::{Code, DesignPath, Result, secrets::words};
use protocol::Role;
use std::collections::BTreeSet;
use workspace::Contents;

/// Beside the kinds that `media` knows: more sources, documents, and the files of design tools.
const DESIGN_KINDS: &[&str] = &[
    "ts", "tsx", "vue", "svelte", "scss", "sass", "less", "eot", "mov", "m4a", "tif", "tiff", "glb", "gltf", "lottie",
    "riv", "fig", "sketch", "xd", "psd", "ai", "eps",
];
/// Keys and settings are kept in these forms too, so such a file goes only if a script names it.
const DATA_KINDS: &[&str] = &["json", "geojson", "csv", "tsv", "xml", "wasm"];
const NOTICES: &[&str] = &["license", "licence", "notice", "copying", "readme"];
/// It lists what was uploaded.
const ASSET_LIST: &str = "assets/assets.json";
/// People write passwords down in these.
const DOCUMENT_KINDS: &[&str] = &["txt", "md", "pdf"];
const SECRET_WORDS: &[&str] = &["secrets", "credentials", "creds", "passwords", "密码", "密钥", "凭据"];
const SECRET_KINDS: &[&str] = &["apikey", "credential", "key", "keys", "passwd", "password", "secret", "token"];
const PROSE_ATTRIBUTES: &[&str] = &["alt", "aria-label", "download", "placeholder", "title"];
/// `fetch`, and the functions with which D3, jQuery and Axios load a file.
const LOADERS: &[&str] = &["fetch", "json", "csv", "tsv", "getJSON", "get"];
const QUOTES: [char; 3] = ['"', '\'', '`'];

fn is_studios_own(path: &DesignPath) -> bool {
    path.as_str() == ASSET_LIST || path.as_str().starts_with("_studio/")
}

fn is_hidden(path: &DesignPath) -> bool {
    path.as_str().split('/').any(|segment| segment.starts_with('.'))
}

fn is_design_kind(path: &DesignPath) -> bool {
    let extension = path.extension();
    if DATA_KINDS.contains(&extension.as_str()) {
        return is_studios_own(path);
    }
    media::by_extension(&extension).is_some()
        || DESIGN_KINDS.contains(&extension.as_str())
        || NOTICES.iter().any(|name| path.name().eq_ignore_ascii_case(name))
}

/// Whether its name says so. `password.js` and `tokens.json` are usual parts of a mockup.
fn holds_secrets(path: &DesignPath) -> bool {
    let extension = path.extension();
    let stem = path.name().split('.').next().unwrap_or_default();
    if path.is_script() || matches!(extension.as_str(), "ts" | "tsx") {
        return SECRET_WORDS.iter().any(|word| stem.eq_ignore_ascii_case(word));
    }
    if is_studios_own(path) || is_design_kind(path) && !DOCUMENT_KINDS.contains(&extension.as_str()) {
        return false;
    }
    let is_telling = |word: &String| SECRET_WORDS.iter().any(|secret| word.contains(secret));
    // The last word says what a file is: `api-key.txt` is a key, and `key-screens.md` is not. Nor is `answer-key.pdf`.
    let own = words(stem);
    words(path.as_str()).iter().any(is_telling)
        || extension != "pdf" && own.last().is_some_and(|last| SECRET_KINDS.contains(&last.as_str()))
        || own.concat().contains("serviceaccount")
}

fn is_source(path: &DesignPath) -> bool {
    is_page(path) || !is_hidden(path) && is_design_kind(path)
}

fn always_leaves(path: &DesignPath) -> bool {
    is_source(path) && !holds_secrets(path)
}

/// What the pages, sheets and scripts do with the other files. What their prose says does not count.
#[derive(Default)]
struct Uses {
    loaded: BTreeSet<DesignPath>,
    /// Linked to, or uploaded.
    offered: BTreeSet<DesignPath>,
    /// The strings that could be the end of a data file's path, in lower case.
    named: BTreeSet<String>,
    /// A script's addresses start from the page that runs it, which may be any.
    fetched: BTreeSet<String>,
    page_bases: BTreeSet<DesignPath>,
}

fn file_at<'a>(url: &str, base: &DesignPath, files: &'a [DesignPath]) -> Option<&'a DesignPath> {
    let Target::Local { path, .. } = Target::of(url, base) else { return None };
    page::find_file(files, &path)
}

impl Uses {
    fn of(contents: &Contents) -> Result<Self> {
        let mut uses = Self::default();
        let is_read = |path: &DesignPath| {
            path.is_html() || path.is_script() || path.extension() == "css" || path.as_str() == ASSET_LIST
        };
        for path in contents.paths.iter().filter(|path| is_source(path) && is_read(path)) {
            match contents.read(path) {
                Err(error) if error.code == Code::TooLarge => {}
                bytes => uses.add(path, &Decoded::page(&bytes?).text, &contents.paths),
            }
        }
        for url in &uses.fetched {
            uses.loaded.extend(uses.page_bases.iter().filter_map(|base| file_at(url, base, &contents.paths)).cloned());
        }
        Ok(uses)
    }

    fn add(&mut self, path: &DesignPath, text: &str, files: &[DesignPath]) {
        if path.as_str() == ASSET_LIST {
            self.offered.extend(files.iter().filter(|file| text.contains(&format!("\"{file}\""))).cloned());
            return;
        }
        let base = page::base_of(path, text);
        for reference in page::references(path, text) {
            let set = if reference.role == Role::Link { &mut self.offered } else { &mut self.loaded };
            set.extend(file_at(&reference.url, &base, files).cloned());
        }
        let text = page::without_comments(path, text).unwrap_or_else(|_| text.into());
        if path.is_script() {
            self.add_names(&text);
            self.add_fetches(&text);
        } else if path.is_html() {
            self.page_bases.insert(base.clone());
            self.add_page(&Document::parse(&text));
        }
    }

    fn add_page(&mut self, document: &Document) {
        for element in &document.elements {
            if element.tag == "script" {
                self.add_names(&document.source[document.content(element)]);
            }
            for (name, _, value) in document.spelled_attributes(element) {
                if !PROSE_ATTRIBUTES.contains(&name.as_str()) {
                    self.add_names(&htmlize::unescape_attribute(value));
                }
            }
        }
        for span in document.script_spans() {
            self.add_fetches(&document.source[span]);
        }
    }

    fn add_names(&mut self, code: &str) {
        for piece in code.split(['"', '\'', '`', '}', '\\', '?', '#']) {
            let is_data = |kind: &str| DATA_KINDS.iter().any(|known| known.eq_ignore_ascii_case(kind));
            if piece.rsplit_once('.').is_some_and(|(_, kind)| is_data(kind)) {
                let name = percent_encoding::percent_decode_str(piece.trim_start_matches(['.', '/']));
                self.named.insert(name.decode_utf8_lossy().to_lowercase());
            }
        }
    }

    fn add_fetches(&mut self, code: &str) {
        let tokens = page::script_tokens(code);
        for spans in tokens.windows(3) {
            let [function, bracket, argument] = [0, 1, 2].map(|at| &code[spans[at].clone()]);
            if LOADERS.contains(&function) && bracket == "(" && argument.starts_with(QUOTES) {
                self.fetched.insert(argument.trim_matches(QUOTES).into());
            }
        }
    }

    fn is_named(&self, path: &DesignPath) -> bool {
        let path = path.as_str().to_lowercase();
        self.named.contains(&path) || path.match_indices('/').any(|(at, _)| self.named.contains(&path[at + 1..]))
    }

    fn needs(&self, path: &DesignPath) -> bool {
        let is_used = self.loaded.contains(path) || self.offered.contains(path) && !holds_secrets(path);
        if is_hidden(path) {
            return is_design_kind(path) && is_used;
        }
        is_used || self.is_named(path) && !holds_secrets(path)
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
        let uses = Uses::of(&contents)?;
        withheld.retain(|path| !uses.needs(path));
        let leaves = |path: &DesignPath| withheld.binary_search(path).is_err();
        contents.paths.retain(leaves);
        contents.tree =
            Tree::new(contents.tree.entries().iter().filter(|entry| leaves(&entry.path)).cloned().collect());
    }
    Ok(Selection { contents, withheld })
}
