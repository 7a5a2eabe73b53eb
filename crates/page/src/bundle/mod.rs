//! Gathers a page and all that it loads.

mod scripts;
mod sheets;

use crate::{
    Document, Element, Lines, Reference, Target,
    document::Content,
    find_file, html, placeholder, problems,
    splice::{Splices, text},
    target::encode,
};
use base64::{Engine, prelude::BASE64_STANDARD};
use ports::{DesignPath, Result, bail, message};
use protocol::{Bundle, BundledFile, Fault, Part, Problem, Role, SOURCE_ATTRIBUTE};
use std::{collections::HashMap, rc::Rc};

/// The files of one version of a design.
pub trait Source {
    /// Sorted.
    fn files(&self) -> &[DesignPath];
    fn read(&self, path: &DesignPath) -> Result<Vec<u8>>;
    fn hash(&self, path: &DesignPath) -> String;
}

pub enum Purpose<'a> {
    /// Each element says where it came from.
    Preview,
    /// `prelude` is put at the start of the head.
    Export { prelude: &'a str },
}

/// Sheets can import each other many times over, so the total is limited too.
const MAX_TOTAL_TEXT: usize = 64 << 20;
/// Loads nothing, whatever asks for it.
const NOTHING: &str = "data:,";

struct Bundler<'a> {
    source: &'a dyn Source,
    bundle: Bundle,
    texts: HashMap<DesignPath, Rc<str>>,
    total_text: usize,
    modules: scripts::Modules,
}

pub fn bundle(source: &dyn Source, page: &DesignPath, purpose: Purpose) -> Result<Bundle> {
    let mut bundler = Bundler {
        source,
        bundle: Bundle::default(),
        texts: HashMap::new(),
        total_text: 0,
        modules: Default::default(),
    };
    let html = bundler.text(page)?;
    let document = Document::parse(&html);
    let lines = Lines::new(&html);
    let mut splices = Splices::default();

    if let Purpose::Export { prelude } = purpose {
        let first = document.elements.iter().find(|element| !matches!(element.tag.as_str(), "html" | "head"));
        splices.insert(first.map_or(html.len(), |element| element.start_tag.start), [text(prelude)]);
    }
    bundler.modules.read_import_maps(&document, page);
    for (index, element) in document.elements.iter().enumerate() {
        if matches!(purpose, Purpose::Preview) {
            splices.insert(element.after_name(), [text(format!(" {SOURCE_ATTRIBUTE}=\"{index}\""))]);
        }
        bundler.bundle.lines.push(lines.at(element.start_tag.start));
        bundler.element(page, &document, element, &mut splices)?;
    }
    bundler.finish_modules(&document, &mut splices)?;

    let mut bundle = bundler.bundle;
    bundle.html = splices.apply(&html);
    bundle.assets.sort_by(|a, b| a.path.cmp(&b.path));
    bundle.assets.dedup();
    Ok(bundle)
}

impl Bundler<'_> {
    /// A file's text, with its problems noted the first time.
    fn text(&mut self, path: &DesignPath) -> Result<Rc<str>> {
        if !self.texts.contains_key(path) {
            let bytes = self.source.read(path)?;
            if let Err(error) = str::from_utf8(&bytes) {
                let line = bytes[..error.valid_up_to()].split(|byte| *byte == b'\n').count() as u32;
                let message = message!("bundle-file-not-utf-some");
                self.bundle.problems.push(Problem {
                    file: path.to_string(),
                    line,
                    message,
                    fault: Fault::Encoding,
                    url: String::new(),
                });
            }
            let text = String::from_utf8_lossy(&bytes);
            let text = text.trim_start_matches('\u{feff}');
            self.bundle.problems.extend(problems(path, text, self.source.files()));
            self.bundle.files.push(path.to_string());
            self.texts.insert(path.clone(), text.into());
        }
        let text = self.texts[path].clone();
        self.total_text += text.len() + 4096;
        if self.total_text > MAX_TOTAL_TEXT {
            bail!(TooLarge, "bundle-page-loads-more-mb", path);
        }
        Ok(text)
    }

    fn local(&self, from: &DesignPath, url: &str) -> Option<(DesignPath, String)> {
        let Target::Local { path, suffix } = Target::of(url, from) else { return None };
        let fragment = suffix.split_once('#').map_or(String::new(), |(_, fragment)| format!("#{}", encode(fragment)));
        Some((find_file(self.source.files(), &path)?.clone(), fragment))
    }

    fn element(
        &mut self,
        page: &DesignPath,
        document: &Document,
        element: &Element,
        splices: &mut Splices,
    ) -> Result<()> {
        let size = |name| document.attribute(element, name).and_then(|value| value.trim_end_matches("px").parse().ok());
        for reference in html::attribute_references(document, element) {
            match (reference.role, self.local(page, &reference.url)) {
                (Role::Link, _) => {}
                (Role::Stylesheet, Some((path, _))) => self.linked_sheet(&path, document, element, splices)?,
                (Role::Script, Some((path, _))) => {
                    let script = self.script_file(&path);
                    reference.redirect(splices, vec![Part::Script { script }]);
                }
                (Role::Sprite, Some((path, fragment))) => {
                    let sprite = self.text(&path)?;
                    self.bundle.sprites.insert(path.to_string(), sprite.to_string());
                    // The frame's runtime copies the symbol into the page, as it does for a script's <use>.
                    html::remove_attributes(document, element, &["href", "xlink:href"], splices);
                    splices.insert(
                        element.after_name(),
                        [text(format!(" data-atelier-use=\"{}{fragment}\" ", encode(path.as_str())))],
                    );
                }
                _ => self.asset(page, &reference, (size("width"), size("height")), splices),
            }
        }
        html::remove_attributes(document, element, &["integrity", "crossorigin"], splices);
        match document.content_kind(element) {
            Content::Style => self.inline_sheet(page, document, element, splices)?,
            Content::Script { module } if element.find("src").is_none() => {
                self.inline_script(page, document, element, module, splices)
            }
            _ => {}
        }
        Ok(())
    }

    fn asset(
        &mut self,
        from: &DesignPath,
        reference: &Reference,
        size: (Option<u32>, Option<u32>),
        splices: &mut Splices,
    ) {
        let url = match (Target::of(&reference.url, from), self.local(from, &reference.url), reference.role) {
            (Target::Inert, ..) => return,
            (_, Some((path, fragment)), Role::Image | Role::Font | Role::Media) => {
                self.bundle.assets.push(BundledFile { path: path.to_string(), hash: self.source.hash(&path) });
                vec![Part::Asset { asset: path.to_string() }, text(fragment)]
            }
            (Target::Remote(url), _, Role::Image) => {
                vec![text(format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(placeholder(&url, size))))]
            }
            (_, _, Role::Frame) => vec![text("about:blank")],
            (_, _, Role::Sprite) => vec![text("#")],
            _ => vec![text(NOTHING)],
        };
        reference.redirect(splices, url);
    }
}
