//! Gathers a page and all that it loads.

mod frames;
mod libraries;
mod scripts;
mod sheets;
mod uploaded_fonts;

use crate::{
    Decoded, Document, Element, Lines, Reference, ScriptElements, Target,
    document::{Content, ScriptKind},
    find_file, html, is_vendored, placeholder, problems, relative_url,
    splice::{Splices, text},
    target::encode,
    with_own_location, without_comments,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use ports::{DesignPath, Result, bail, message};
use protocol::{Bundle, BundledFile, Fault, Part, Problem, Role, SOURCE_ATTRIBUTE};
use std::{borrow::Cow, collections::HashMap, rc::Rc};

/// From each remote address that a script builds, to the path of its copy. Make local writes it.
pub const ADDRESSES: &str = "_studio/addresses.json";

/// The files of one version of a design.
pub trait Source {
    /// Sorted.
    fn files(&self) -> &[DesignPath];
    fn read(&self, path: &DesignPath) -> Result<Vec<u8>>;
    fn hash(&self, path: &DesignPath) -> String;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose<'a> {
    /// Each element says where it came from.
    Preview,
    /// The same, for a frame that has no address of its own.
    Site,
    /// One file. `prelude` is put at the start of the head.
    Export { prelude: &'a str },
    /// Opened from the disk, among the design's other files. Only what would not work there is changed.
    Folder { prelude: &'a str },
}

impl Purpose<'_> {
    /// A client is given no comments.
    fn prepare<'t>(self, path: &DesignPath, text: &'t str) -> Result<Cow<'t, str>> {
        match self {
            Self::Site | Self::Export { .. } => without_comments(path, text).map(Cow::Owned),
            Self::Preview | Self::Folder { .. } => Ok(Cow::Borrowed(text)),
        }
    }
}

/// Sheets can import each other many times over, so the total is limited too.
const MAX_TOTAL_TEXT: usize = 64 << 20;
/// Loads nothing, whatever asks for it.
const NOTHING: &str = "data:,";

struct Bundler<'a> {
    source: &'a dyn Source,
    purpose: Purpose<'a>,
    page: &'a DesignPath,
    /// Where the page's relative URLs start.
    base: DesignPath,
    decoded: &'a Decoded,
    document: &'a Document<'a>,
    /// To the page's own text.
    splices: Splices,
    bundle: Bundle,
    texts: HashMap<DesignPath, Rc<str>>,
    total_text: usize,
    modules: scripts::Modules,
    /// It is shown in a frame of another page.
    is_framed: bool,
    /// The pages that the `src` of its frames name.
    framed: Vec<DesignPath>,
}

struct Gathered {
    bundle: Bundle,
    framed: Vec<DesignPath>,
    total_text: usize,
}

pub fn bundle(source: &dyn Source, page: &DesignPath, purpose: Purpose) -> Result<Bundle> {
    gather(source, page, purpose, None).map(|gathered| gathered.bundle)
}

/// For a page in a frame, `outer_text` is how much text the page around it has loaded so far.
fn gather(source: &dyn Source, page: &DesignPath, purpose: Purpose, outer_text: Option<usize>) -> Result<Gathered> {
    let is_framed = outer_text.is_some();
    let decoded = Decoded::page(&source.read(page)?);
    let html = purpose.prepare(page, &decoded.text)?;
    let (document, lines) = (Document::parse(&html), Lines::new(&html));
    let mut bundler = Bundler {
        source,
        purpose,
        page,
        base: document.base_path(page).unwrap_or_else(|| page.clone()),
        decoded: &decoded,
        document: &document,
        splices: Splices::default(),
        bundle: Bundle::default(),
        texts: HashMap::new(),
        total_text: outer_text.map_or(0, |outer| outer + html.len()),
        modules: Default::default(),
        is_framed,
        framed: vec![],
    };
    bundler.note_file(page, &decoded, true);
    bundler.read_addresses()?;
    if !is_framed {
        bundler.add_prelude();
    }
    bundler.modules.read_import_maps(&document, &bundler.base);
    for (index, element) in document.elements.iter().enumerate() {
        if matches!(purpose, Purpose::Preview | Purpose::Site) && !is_framed {
            bundler.splices.insert(element.after_name(), [text(format!(" {SOURCE_ATTRIBUTE}=\"{index}\""))]);
        }
        bundler.bundle.lines.push(lines.at(element.start_tag.start));
        bundler.element(element)?;
    }
    bundler.finish_modules()?;
    bundler.add_uploaded_fonts()?;
    if !is_framed {
        bundler.add_spare_sheets()?;
        bundler.add_framed_pages()?;
    }

    if purpose == Purpose::Preview && !is_framed && !bundler.bundle.scripts.is_empty() {
        bundler.list_makers();
    }

    let mut bundle = bundler.bundle;
    bundle.base = bundler.base.to_string();
    bundle.html = bundler.splices.apply(&html);
    bundle.assets.sort_by(|a, b| a.path.cmp(&b.path));
    bundle.assets.dedup();
    Ok(Gathered { bundle, framed: bundler.framed, total_text: bundler.total_text })
}

impl Bundler<'_> {
    fn is_for_folder(&self) -> bool {
        matches!(self.purpose, Purpose::Folder { .. })
    }

    /// Its scripts are then given a stand-in for `location`.
    fn lacks_address(&self) -> bool {
        self.purpose == Purpose::Site || self.is_framed
    }

    fn list_makers(&mut self) {
        let mut elements = ScriptElements::default();
        elements.add(self.page, self.document.source);
        let mut files: Vec<_> = self.texts.iter().filter(|(path, _)| *path != self.page).collect();
        files.sort_by_key(|(path, _)| *path);
        files.into_iter().for_each(|(path, text)| elements.add(path, text));
        self.bundle.makers = elements.into_makers();
    }

    fn note_file(&mut self, path: &DesignPath, decoded: &Decoded, is_checked: bool) {
        self.bundle.problems.extend(decoded.garbled_line.map(|line| Problem {
            file: path.to_string(),
            line,
            message: message!("bundle-file-not-utf-some"),
            fault: Fault::Encoding,
            url: String::new(),
        }));
        if is_checked {
            self.bundle.problems.extend(problems(path, &decoded.text, self.source.files()));
        }
        self.bundle.files.push(path.to_string());
    }

    /// A file's text, with its problems noted the first time.
    fn text(&mut self, path: &DesignPath) -> Result<Rc<str>> {
        if !self.texts.contains_key(path) {
            let decoded = self.decoded.linked(&self.source.read(path)?);
            // Parsing a library takes ten times as long as all the rest of a page.
            self.note_file(path, &decoded, !(path.is_script() && is_vendored(path)));
            self.texts.insert(path.clone(), self.purpose.prepare(path, &decoded.text)?.into());
        }
        let text = self.texts[path].clone();
        self.total_text += text.len() + 4096;
        if self.total_text > MAX_TOTAL_TEXT {
            bail!(TooLarge, "bundle-page-loads-more-mb", path);
        }
        Ok(text)
    }

    fn read_addresses(&mut self) -> Result<()> {
        if let Some(file) = find_file(self.source.files(), &DesignPath::known(ADDRESSES)) {
            // If it is damaged, each address is reported as remote again.
            self.bundle.addresses = serde_json::from_slice(&self.source.read(file)?).unwrap_or_default();
        }
        Ok(())
    }

    /// In a folder it follows what says how the page is encoded and where its URLs start.
    fn add_prelude(&mut self) {
        let (prelude, earlier): (_, &[&str]) = match self.purpose {
            Purpose::Export { prelude } => (prelude, &["html", "head"]),
            Purpose::Folder { prelude } => (prelude, &["html", "head", "meta", "title", "base"]),
            _ => return,
        };
        let first = self.document.elements.iter().find(|element| !earlier.contains(&element.tag.as_str()));
        let at = first.map_or(self.document.source.len(), |element| element.start_tag.start);
        self.splices.insert(at, [text(prelude)]);
    }

    fn local(&self, from: &DesignPath, url: &str) -> Option<(DesignPath, String)> {
        let Target::Local { path, suffix } = Target::of(url, from) else { return None };
        let fragment = suffix.split_once('#').map_or(String::new(), |(_, fragment)| format!("#{}", encode(fragment)));
        Some((find_file(self.source.files(), &path)?.clone(), fragment))
    }

    fn remove_attributes(&mut self, element: &Element, names: &[&str]) {
        html::remove_attributes(self.document, element, names, &mut self.splices);
    }

    fn element(&mut self, element: &Element) -> Result<()> {
        let document = self.document;
        for reference in html::attribute_references(document, element) {
            self.reference(element, &reference)?;
        }
        if !self.is_for_folder() {
            self.remove_attributes(element, &["integrity", "crossorigin"]);
        }
        let is_policy = |name: Cow<str>| name.trim().eq_ignore_ascii_case("content-security-policy");
        match (element.tag.as_str(), document.content_kind(element)) {
            // A policy names the page's real addresses, and would refuse the copies.
            ("meta", _) if document.attribute(element, "http-equiv").is_some_and(is_policy) => {
                self.remove_attributes(element, &["http-equiv"]);
            }
            ("base", _) => self.base_element(element),
            (_, Content::Style) => self.inline_sheet(element)?,
            (_, Content::TailwindStyle) => self.link_libraries_of(element, &document.source[document.content(element)]),
            (_, Content::Script(kind)) if element.find("src").is_none() => self.inline_script(element, kind),
            (_, Content::ImportMap) => self.replace_import_map(element),
            _ => {}
        }
        if self.lacks_address() {
            for handler in element.attributes.iter().filter(|attribute| attribute.name.starts_with(['o', '@', 'x'])) {
                let code = &document.source[handler.value.clone()];
                if code.contains("location") {
                    self.splices.replace(handler.value.clone(), [text(with_own_location(code))]);
                }
            }
        }
        Ok(())
    }

    fn base_element(&mut self, base: &Element) {
        match base.find("href") {
            Some(href) if self.is_for_folder() => {
                self.splices.replace(href.value.clone(), [text(relative_url(self.page, &self.base))]);
            }
            _ => self.remove_attributes(base, &["href"]),
        }
    }

    fn reference(&mut self, element: &Element, reference: &Reference) -> Result<()> {
        if let Some(supply) = reference.supply(&self.base) {
            self.library(element, reference, supply);
            return Ok(());
        }
        let document = self.document;
        let size = |name| document.attribute(element, name).and_then(|value| value.trim_end_matches("px").parse().ok());
        let size = (size("width"), size("height"));
        let kind = match document.content_kind(element) {
            Content::Script(kind) => kind,
            _ => ScriptKind::Classic,
        };
        let url = match (reference.role, self.local(&self.base, &reference.url)) {
            _ if reference.is_late() => None,
            // A browser loads no module from the disk, and lets no script read a file there.
            (Role::Script, Some((path, _))) if !self.is_for_folder() || kind != ScriptKind::Classic => {
                Some(vec![Part::Script { script: self.script_file(&path, kind) }])
            }
            (_, local) if self.is_for_folder() => {
                self.in_folder(element, reference, local.map(|(path, _)| path), size)?
            }
            (Role::Link, _) if matches!(self.purpose, Purpose::Export { .. }) => self.on_disk(reference, self.page),
            (Role::Link, _) => None,
            (Role::Frame, Some((path, _))) if reference.may_be_page() && path.is_html() => {
                self.frame(element, path);
                None
            }
            (Role::Stylesheet, Some((path, _))) => self.linked_sheet(&path, element).map(|()| None)?,
            (Role::Sprite, Some((path, fragment))) => {
                self.add_sprite(&path)?;
                // The frame's runtime copies the symbol into the page, as it does for a script's <use>.
                self.remove_attributes(element, &["href", "xlink:href"]);
                let mark = format!(" data-atelier-use=\"{}{fragment}\" ", encode(path.as_str()));
                self.splices.insert(element.after_name(), [text(mark)]);
                None
            }
            _ => self.asset(&self.base.clone(), reference, size),
        };
        if let Some(url) = url {
            reference.redirect(&mut self.splices, url);
        }
        Ok(())
    }

    fn add_sprite(&mut self, path: &DesignPath) -> Result<()> {
        let sprite = self.text(path)?;
        self.bundle.sprites.insert(path.to_string(), sprite.to_string());
        Ok(())
    }

    /// A new URL for one that only the preview understands, such as `/pages/` or one in the wrong letter case.
    fn on_disk(&self, reference: &Reference, from: &DesignPath) -> Option<Vec<Part>> {
        let Target::Local { path, suffix } = Target::of(&reference.url, &self.base) else { return None };
        let file = find_file(self.source.files(), &path)?;
        let location = reference.url.split(['?', '#']).next().unwrap_or_default().trim();
        let works = *file == path && *from == self.base && !location.starts_with('/') && !location.ends_with('/');
        let suffix = suffix.replace(|letter: char| letter.is_whitespace() || "\"'()<>".contains(letter), "");
        (!works).then(|| vec![text(relative_url(from, file) + &suffix)])
    }

    fn in_folder(
        &mut self,
        element: &Element,
        reference: &Reference,
        local: Option<DesignPath>,
        size: (Option<u32>, Option<u32>),
    ) -> Result<Option<Vec<Part>>> {
        match (reference.role, local, Target::of(&reference.url, &self.base)) {
            (Role::Stylesheet, Some(path), _) => self.link_libraries_of_file(element, &path, 0)?,
            (Role::Sprite, Some(path), _) => self.add_sprite(&path)?,
            (Role::Image, _, Target::Remote(url)) if element.tag == "img" => {
                let mark = format!(" data-atelier-offline=\"{}\"", placeholder_url(&url, size));
                self.splices.insert(element.after_name(), [text(mark)]);
            }
            _ => {}
        }
        Ok(self.on_disk(reference, &self.base))
    }

    fn asset(
        &mut self,
        from: &DesignPath,
        reference: &Reference,
        size: (Option<u32>, Option<u32>),
    ) -> Option<Vec<Part>> {
        Some(match (Target::of(&reference.url, from), self.local(from, &reference.url), reference.role) {
            (Target::Inert, ..) => return None,
            (_, Some((path, fragment)), Role::Image | Role::Font | Role::Media) => {
                self.bundle.assets.push(BundledFile { path: path.to_string(), hash: self.source.hash(&path) });
                vec![Part::Asset { asset: path.to_string() }, text(fragment)]
            }
            (Target::Remote(url), _, Role::Image) => vec![text(placeholder_url(&url, size))],
            (_, _, Role::Frame) => vec![text("about:blank")],
            (_, _, Role::Sprite) => vec![text("#")],
            _ => vec![text(NOTHING)],
        })
    }
}

fn placeholder_url(url: &str, size: (Option<u32>, Option<u32>)) -> String {
    format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(placeholder(url, size)))
}
