//! A design's token files, and the edits that change its look.

use crate::{
    designs::{scaffold::TOKENS, usage::find_usages},
    pages::catalogue::Page,
    theming::illegible::Illegible,
};
use history::Edit;
use page::{Document, Target};
use ports::{DesignPath, Error, Result, message, patch::Patch};
use std::collections::HashSet;
use styles::{Modes, TokenCoverage, roles};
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
    /// Some colours are written out, in a sheet or as Tailwind's classes, and do not follow the tokens.
    pub has_fixed_colours: bool,
}

impl TokenSheet {
    pub fn new(file: DesignPath, css: String, sources: &[(&DesignPath, String)]) -> Self {
        let others = sources.iter().filter(|(path, _)| **path != file && !path.as_str().ends_with(".tokens.css"));
        let is_fixed = |(path, text): &(&DesignPath, String)| {
            let sheets = sheets_in(path, text);
            text.contains("tailwind") || !sheets.is_empty() && TokenCoverage::of(&Default::default(), &sheets).fixed > 0
        };
        let has_fixed_colours = others.clone().any(is_fixed);
        let used =
            others.flat_map(|(_, text)| text.split("var(").skip(1)).filter_map(|rest| rest.split([',', ')']).next());
        Self {
            used: used.map(|name| name.trim().into()).collect(),
            shown: Modes::read(&css),
            file,
            css,
            has_fixed_colours,
        }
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
        styles::fitted(&look, &self.shown, |name| self.used.contains(name))
    }

    /// Dark values for a look that has none, with the design's own colours among them.
    pub fn dark_half(&self) -> styles::Tokens {
        let mut look = Modes { base: self.shown.base.clone(), dark: styles::dark_of(&self.shown.base) };
        let stock = Modes::read(crate::designs::scaffold::TOKEN_CSS).base;
        look.base.retain(|name, _| stock.has(name));
        styles::fitted(&look, &self.shown, |name| self.used.contains(name)).dark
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

fn sheets_in<'a>(path: &DesignPath, text: &'a str) -> Vec<&'a str> {
    match path.extension().as_str() {
        "css" => vec![text],
        "html" | "htm" => Document::parse(text).style_spans().map(|span| &text[span]).collect(),
        _ => vec![],
    }
}

/// Why `tokens`, written to `sheet`, would change little.
fn theme_warnings(contents: &Contents<'_>, sheet: &TokenSheet, tokens: &Modes) -> Option<ThemeWarnings> {
    let file = &sheet.file;
    let own = |path: &DesignPath| !path.as_str().starts_with("assets/vendor/");
    let sources: Vec<_> = contents.sources().ok()?.into_iter().filter(|(path, _)| own(path)).collect();
    let sheets = sources.iter().flat_map(|(path, text)| sheets_in(path, text));
    let reach = TokenCoverage::of(&sheet.shown.base.with(&tokens.base), &sheets.collect::<Vec<_>>());
    let is_shared = sheet.is_shared();
    let was_linked = !find_usages(contents, file).ok()?.is_empty();
    let overrides = |(path, text): &&(&DesignPath, String)| {
        // A file that is linked only now comes last, and wins.
        is_shared && was_linked && *path != file && path.extension() == "css" && Modes::read(text).base.has("--bg")
    };
    let shortfall = ThemeWarnings {
        fixed: if reach.is_short() { reach.fixed } else { 0 },
        following: reach.following,
        keeps_dark: false,
        is_linked: true,
        overrides: sources.iter().filter(overrides).map(|(path, _)| (*path).clone()).collect(),
    };
    (reach.is_short() || !shortfall.overrides.is_empty()).then_some(shortfall)
}

#[derive(serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ThemeWarnings {
    /// How many declarations hard-code a colour, when those are most.
    fixed: usize,
    following: usize,
    /// Always true: a page that lacks the link is given it.
    is_linked: bool,
    /// Always false: a new look replaces the dark mode too.
    keeps_dark: bool,
    /// Other sheets that set the same tokens.
    overrides: Vec<DesignPath>,
}

impl ThemeWarnings {
    fn advice(shortfall: &Option<Self>) -> String {
        let Some(Self { fixed, following, overrides, .. }) = shortfall else { return String::new() };
        let mut text = String::new();
        if *fixed > 0 || *following == 0 {
            text += &format!(
                " Little will change: {fixed} colours are hard-coded, and {following} follow the tokens. Use var(--bg), var(--text) and the rest."
            );
        }
        text.extend(overrides.iter().take(5).map(|path| format!(" {path} sets its own tokens, which may win.")));
        text
    }
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct AppliedTheme {
    pub file: DesignPath,
    pub step: workspace::Step,
    pub shortfall: Option<ThemeWarnings>,
    /// Text that could be read before, and cannot now. Absent if the pages were not drawn to check it.
    pub illegible: Option<Vec<Illegible>>,
    /// Why that check did not run or failed, or which pages it left out.
    pub unchecked: Option<ports::Message>,
    /// Names the fonts that the design has no file for.
    #[serde(rename = "fontWarning")]
    pub font_warning: Option<ports::Message>,
}

impl AppliedTheme {
    /// Writes `theme` as one version.
    pub(crate) fn commit(
        gate: workspace::Gate,
        contents: &Contents,
        sheet: &TokenSheet,
        cause: history::Cause,
        theme: Theme,
    ) -> Result<Self> {
        let shortfall = theme_warnings(contents, sheet, &theme.tokens);
        let font_warning = super::font_files::warning(contents, &theme.tokens, &theme.edits);
        let theme = theme.linked(contents, sheet)?;
        let step = gate.commit(workspace::Change { cause, edits: theme.edits })?;
        Ok(Self { file: sheet.file.clone(), step, shortfall, illegible: None, unchecked: None, font_warning })
    }

    pub(crate) fn advice(&self) -> String {
        let illegible = Illegible::advice(self.illegible.as_deref().unwrap_or_default());
        let unchecked = self.unchecked.as_ref().map_or(String::new(), |why| format!("\n{why}"));
        let fonts = self.font_warning.as_ref().map_or(String::new(), |warning| format!("\n{warning}"));
        ThemeWarnings::advice(&self.shortfall) + &illegible + &unchecked + &fonts
    }
}
