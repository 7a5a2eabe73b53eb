//! A design's token files, and the edits that change its look.

use crate::{
    designs::{scaffold::TOKENS, usage::find_usages},
    pages::catalogue::Page,
};
use history::{Cause, Edit};
use page::{Document, Target};
use ports::{DesignPath, Error, Result, message, patch::Patch};
use styles::{Modes, Reach, exchange::Format};
use workspace::{Change, Contents, Design, put};

/// New tokens for a design, and the files that come with them.
pub(crate) struct Theme {
    pub tokens: Modes,
    pub files: Vec<Edit>,
    /// The tokens that were worked out rather than given.
    pub adopted: Modes,
}

impl Theme {
    /// A brand's tokens, put in the roles of the design whose token file is `css`.
    pub fn of_brand(brand: &Modes, css: &str, files: Vec<Edit>) -> Self {
        let adopted = styles::roles::adopt(brand, &Modes::read(css).base);
        Self {
            tokens: Modes { base: brand.base.with(&adopted.base), dark: brand.dark.with(&adopted.dark) },
            files,
            adopted,
        }
    }
}

pub(crate) fn imported_source(format: Format) -> DesignPath {
    DesignPath::known(&format!("_studio/imported/{}", format.file_name()))
}

pub(crate) fn restyled(path: &DesignPath, css: &str, tokens: &Modes) -> Result<Edit> {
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
    let link =
        format!("<link rel=\"stylesheet\" href=\"{}\" data-ds-page-tokens>", page::relative_url(&page.path, sheet));
    Ok(Some(put(
        page.path.clone(),
        Patch::new(&html).insert(head_end.map_or(html.len(), |tag| tag.start), &format!("  {link}\n")).apply(),
    )))
}

/// Why `tokens`, written to `file`, would change little.
pub(crate) fn theme_warnings(contents: &Contents<'_>, file: &DesignPath, tokens: &Modes) -> Option<ThemeWarnings> {
    let before = Modes::read(&read_sheet(contents, file).ok()?.1);
    let own = |path: &DesignPath| !path.as_str().starts_with("assets/vendor/");
    let sources: Vec<_> = contents.sources().ok()?.into_iter().filter(|(path, _)| own(path)).collect();
    let sheets = sources.iter().flat_map(|(path, text)| match path.extension().as_str() {
        "css" => vec![text.as_str()],
        "html" | "htm" => Document::parse(text).style_spans().map(|span| &text[span]).collect(),
        _ => vec![],
    });
    let reach = Reach::of(&tokens.base, &sheets.collect::<Vec<_>>());
    let is_shared = file.as_str().eq_ignore_ascii_case(TOKENS);
    let overrides = |(path, text): &&(&DesignPath, String)| {
        is_shared && *path != file && path.extension() == "css" && Modes::read(text).base.has("--bg")
    };
    let shortfall = ThemeWarnings {
        fixed: if reach.is_short() { reach.fixed } else { 0 },
        following: reach.following,
        keeps_dark: before.dark.iter().any(|(name, _)| tokens.base.has(name) && !tokens.dark.has(name)),
        is_linked: !is_shared || !find_usages(contents, file).ok()?.is_empty(),
        overrides: sources.iter().filter(overrides).map(|(path, _)| (*path).clone()).collect(),
    };
    (reach.is_short() || shortfall.keeps_dark || !shortfall.is_linked || !shortfall.overrides.is_empty())
        .then_some(shortfall)
}

#[derive(serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ThemeWarnings {
    /// How many declarations hard-code a colour, when those are most.
    fixed: usize,
    following: usize,
    is_linked: bool,
    /// The file has a dark mode, which was made for the old look.
    keeps_dark: bool,
    /// Other sheets that set the same tokens.
    overrides: Vec<DesignPath>,
}

impl ThemeWarnings {
    pub(crate) fn advice(shortfall: &Option<Self>) -> String {
        let Some(Self { fixed, following, is_linked, keeps_dark, overrides }) = shortfall else { return String::new() };
        let mut text = String::new();
        if !is_linked {
            text += &format!(" No page links {TOKENS}, so nothing will change until one does.");
        }
        if *fixed > 0 || *following == 0 {
            text += &format!(
                " Little will change: {fixed} colours are hard-coded, and {following} follow the tokens. Use var(--bg), var(--text) and the rest."
            );
        }
        if *keeps_dark {
            text += " Its dark mode keeps the old colours. Update or remove it.";
        }
        text.extend(overrides.iter().take(5).map(|path| format!(" {path} sets its own tokens, which may win.")));
        text
    }
}

/// Writes a look into the shared token file, as one version.
pub(crate) fn apply_theme<T>(
    design: &Design<'_>,
    cause: Cause,
    look: impl FnOnce(&str) -> Result<(Theme, T)>,
) -> Result<(AppliedTheme, Theme, T)> {
    let gate = design.gate()?;
    let contents = design.current()?;
    let (file, css) = read_token_sheet(&contents)?;
    let (mut look, more) = look(&css)?;
    let mut edits = std::mem::take(&mut look.files);
    edits.push(restyled(&file, &css, &look.tokens)?);
    let shortfall = theme_warnings(&contents, &file, &look.tokens);
    Ok((AppliedTheme { step: gate.commit(Change { cause, edits })?, file, shortfall }, look, more))
}

#[derive(serde::Serialize, schemars::JsonSchema)]
pub struct AppliedTheme {
    pub file: DesignPath,
    pub step: workspace::Step,
    pub shortfall: Option<ThemeWarnings>,
}
