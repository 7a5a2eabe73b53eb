//! A design's token files, and the edits that change its look.

use crate::{
    designs::{scaffold::TOKENS, usage::find_usages},
    pages::catalogue::Page,
};
use adopting::{Pair, carry, defaults_for, is_shade, make_legible};
use history::Edit;
use page::{Document, Target};
use ports::{DesignPath, Error, Result, message, patch::Patch};
use std::collections::HashSet;
use styles::{Modes, Tokens, roles};
use workspace::{Contents, put};

/// The token file that a new look is written to, and what the design shows now.
#[derive(Clone)]
pub(crate) struct TokenSheet {
    pub file: DesignPath,
    pub css: String,
    /// For a page's own file, these lie over the shared ones.
    pub shown: Modes,
    /// The tokens that pages and other sheets refer to.
    used: HashSet<String>,
    /// What is read on what. It is known only once the design has been drawn.
    pairs: Vec<Pair>,
}

impl TokenSheet {
    pub fn new(file: DesignPath, css: String, sources: &[(&DesignPath, String)]) -> Self {
        let others = sources.iter().filter(|(path, _)| **path != file && !path.as_str().ends_with(".tokens.css"));
        let used =
            others.flat_map(|(_, text)| text.split("var(").skip(1)).filter_map(|rest| rest.split([',', ')']).next());
        Self { used: used.map(|name| name.trim().into()).collect(), shown: Modes::read(&css), file, css, pairs: vec![] }
    }

    pub fn shared(contents: &Contents<'_>) -> Result<Self> {
        let (file, css) = read_token_sheet(contents)?;
        Ok(Self::new(file, css, &contents.sources()?))
    }

    pub fn file_of_page(page: &Page) -> Result<DesignPath> {
        let named = || DesignPath::parse(&format!("css/pages/{}.tokens.css", page.path.as_str().replace('/', "-")));
        page.tokens.clone().map_or_else(named, Ok)
    }

    pub fn of_page(contents: &Contents<'_>, page: &Page) -> Result<Self> {
        let (file, css) = read_sheet(contents, &Self::file_of_page(page)?)?;
        let shared = Self::shared(contents)?;
        Ok(Self { shown: shared.shown.with(&Modes::read(&css)), file, css, ..shared })
    }

    /// The page's own if it has a style of its own, and else the shared one.
    pub fn shown_on(contents: &Contents<'_>, page_id: Option<&str>) -> Result<Self> {
        let Some(page_id) = page_id else { return Self::shared(contents) };
        let own = Self::of_page(contents, crate::pages::catalogue::read_pages(contents)?.find(Some(page_id))?)?;
        if own.has_tokens() { Ok(own) } else { Self::shared(contents) }
    }

    pub fn with_pairs(self, pairs: Vec<Pair>) -> Self {
        Self { pairs, ..self }
    }

    pub fn has_tokens(&self) -> bool {
        !Modes::read(&self.css).base.is_empty()
    }

    pub fn is_used(&self, token: &str) -> bool {
        self.used.contains(token)
    }

    pub fn is_shared(&self) -> bool {
        self.file.as_str().eq_ignore_ascii_case(TOKENS)
    }

    /// All that has to be written for `look` to replace the present one. A brand has no `style_id`.
    pub fn fitted(&self, mut look: Modes, style_id: &str) -> Modes {
        if look.base.has("--bg") || !style_id.is_empty() {
            roles::without_earlier_style(&mut look.base, &self.shown.base, style_id);
        }
        self.with_shades(styles::fitted(&look, &self.shown, |name| self.used.contains(name) && !is_shade(name)))
    }

    /// `changed`, and the new values of the shades that follow it.
    pub fn with_shades(&self, Modes { base, dark }: Modes) -> Modes {
        let completed = |shown: &Tokens, changed: Tokens| {
            let carried =
                changed.with(&carry(shown, &changed)).with(&defaults_for(&changed, |name| self.is_used(name)));
            if changed.is_empty() { carried } else { carried.with(&make_legible(&shown.with(&carried), &self.pairs)) }
        };
        let base = completed(&self.shown.base, base);
        if dark.is_empty() && self.shown.dark.is_empty() {
            return base.into();
        }
        // What holds in both schemes has its shades in both.
        let mut in_both = base.clone();
        in_both.retain(|name, _| !self.shown.dark.has(name) && !is_shade(name));
        let mut in_the_dark = completed(&self.shown.base.with(&base).with(&self.shown.dark), in_both.with(&dark));
        in_the_dark.retain(|name, value| dark.has(name) || in_both.get(name) != Some(value));
        Modes { base, dark: in_the_dark }
    }

    /// Dark values for a look that has none, with the design's own colours among them.
    pub fn dark_half(&self) -> Tokens {
        let mut look = Modes { base: self.shown.base.clone(), dark: styles::dark_of(&self.shown.base) };
        let stock = Modes::read(crate::designs::scaffold::TOKEN_CSS).base;
        look.base.retain(|name, _| stock.has(name));
        let dark = styles::fitted(&look, &self.shown, |name| self.used.contains(name) && !is_shade(name)).dark;
        self.with_shades(Modes { base: Tokens::default(), dark }).dark
    }

    pub fn with(&self, tokens: &Modes) -> Result<Edit> {
        restyled(&self.file, &self.css, tokens)
    }
}

/// New tokens for a design, and the edits that give it them.
pub(crate) struct Theme {
    pub tokens: Modes,
    pub edits: Vec<Edit>,
}

impl Theme {
    /// If no page loads the shared token file yet, each is made to. The design then looks as it did when this was tried on.
    pub fn linked(mut self, contents: &Contents<'_>, sheet: &TokenSheet) -> Result<Self> {
        if sheet.is_shared() && find_usages(contents, &sheet.file)?.is_empty() {
            for page in crate::pages::catalogue::read_pages(contents)?.all {
                let is_edited = self.edits.iter().any(|(path, _)| *path == page.path);
                self.edits.extend(link_sheet(contents, &page, &sheet.file)?.filter(|_| !is_edited));
            }
        }
        Ok(self)
    }
}

fn restyled(path: &DesignPath, css: &str, tokens: &Modes) -> Result<Edit> {
    let in_file = |error: Error| error.explained(|cause| message!("theme-not-changed", path, cause));
    Ok(put(path.clone(), styles::write_tokens(css, tokens).map_err(in_file)?))
}

/// Its path as the design spells it, and its text, which is empty if there is no such file yet.
pub(crate) fn read_sheet(contents: &Contents<'_>, path: &DesignPath) -> Result<(DesignPath, String)> {
    contents
        .entry(path)
        .map_or(Ok((path.clone(), String::new())), |entry| Ok((entry.path.clone(), contents.text(path)?)))
}

pub(crate) fn read_token_sheet(contents: &Contents<'_>) -> Result<(DesignPath, String)> {
    read_sheet(contents, &DesignPath::known(TOKENS))
}

/// The edit that makes `page` load `sheet` after its others, unless it loads it already.
pub(crate) fn link_sheet(contents: &Contents<'_>, page: &Page, sheet: &DesignPath) -> Result<Option<Edit>> {
    let html = contents.text(&page.path)?;
    let leads_there = |url: &str| matches!(Target::of(url, &page.path), Target::Local { path, .. } if path.as_str().eq_ignore_ascii_case(sheet.as_str()));
    if page::references(&page.path, &html).iter().any(|reference| leads_there(&reference.url)) {
        return Ok(None);
    }
    let document = Document::parse(&html);
    let tagged = |tag: &str| document.elements.iter().find(|element| element.tag == tag);
    let head_end = tagged("head").and_then(|head| head.end_tag.as_ref()).or(tagged("body").map(|body| &body.start_tag));
    let mark = if sheet.as_str().eq_ignore_ascii_case(TOKENS) { "" } else { " data-ds-page-tokens" };
    let link = format!("<link rel=\"stylesheet\" href=\"{}\"{mark}>", page::relative_url(&page.path, sheet));
    Ok(Some(put(
        page.path.clone(),
        Patch::new(&html).insert(head_end.map_or(html.len(), |tag| tag.start), &format!("  {link}\n")).apply(),
    )))
}
