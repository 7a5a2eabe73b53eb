//! Makes a team's design system the look of a design.

use crate::{
    Call,
    apps::drawn_tokens::tokens_of_app,
    assets::outside::approved_source,
    designs::scaffold::TOKEN_CSS,
    pages::catalogue::read_pages,
    theming::{
        fitting::{AppliedTheme, Fitting},
        font_files,
        import_record::{ImportRecord, pairs},
        palette,
        style_gallery::TriedLook,
        theme::{Theme, TokenSheet, read_sheet},
    },
};
use history::{Cause, Content};
use page::media::{self, Media};
use ports::{AbsPath, DesignPath, Reply, Result, bail, bullets, error, excerpt, message, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use styles::{
    Modes,
    exchange::{self, Destination, Imported, MAX_FILE_BYTES, Placed, Skipped},
    roles::{self, Adopted, RoleMapping},
};
use workspace::{Contents, Slug};

fn text_of(bytes: Vec<u8>) -> Result<String> {
    if bytes.len() > MAX_FILE_BYTES {
        bail!(TooLarge, "token-files-file-can-most-mb");
    }
    String::from_utf8(bytes).map_err(|_| error!(NotText, "token-files-not-utf-text"))
}

fn as_picture(bytes: &[u8]) -> Option<Media> {
    media::by_signature(bytes).filter(|kind| kind.is_image() && bytes.len() <= palette::MAX_BYTES)
}

/// With a remark for the model, if the file is a picture.
pub(crate) async fn read_token_file(call: &Call<'_>, path: &str, slug: &Slug) -> Result<(Imported, String)> {
    let (source, size) = approved_source(call, path, slug).await?;
    let bytes = if size <= palette::MAX_BYTES as u64 { call.files().read(&source)? } else { vec![] };
    if let Some(kind) = as_picture(&bytes) {
        return palette::brand_of_picture(call, source.name(), &bytes, kind).await;
    }
    let folder = source.parent().expect("a file has a folder");
    let read = |file: &AbsPath| {
        if call.files().stat(file)?.is_some_and(|meta| meta.size > MAX_FILE_BYTES as u64) {
            bail!(TooLarge, "token-files-file-can-most-mb");
        }
        text_of(call.files().read(file)?)
    };
    let sibling = |name: &str| read(&call.files().confine(&folder, DesignPath::parse(name)?)?);
    let imported = read(&source).and_then(|text| exchange::import(&text, &sibling));
    imported
        .map(|imported| (imported, String::new()))
        .map_err(|error| error.explained(|cause| message!("token-files-not-imported", source = source.name(), cause)))
}

/// `earlier` is the record of the last import into `sheet`.
pub(crate) fn theme_of(
    imported: &Imported,
    sheet: &TokenSheet,
    earlier: &ImportRecord,
    chosen: Option<&BTreeMap<String, String>>,
) -> Result<(Theme, Adopted)> {
    let fit = |look: Modes, shown: &Modes| {
        let mut sheet = sheet.clone();
        sheet.shown = shown.clone();
        sheet.fitted(look, "")
    };
    let is_used = |token: &str| sheet.is_used(token);
    let destination = Destination {
        css: &sheet.css,
        under: &earlier.under,
        earlier: &earlier.footprint,
        is_used: &is_used,
        fit: &fit,
    };
    let Placed { css, tokens, adopted, footprint, replaces } = exchange::place(imported, chosen, &destination)?;
    let mut sheet = sheet.clone();
    sheet.shown = earlier.under.with(&Modes::read(&css));
    sheet.css = css;
    let (fonts, rules) = font_files::among_rules(&imported.at_rules);
    let fonts = font_files::install(&fonts, &mut sheet)?;
    let rules: String =
        rules.into_iter().filter(|rule| !sheet.css.contains(*rule)).map(|rule| format!("\n{rule}\n")).collect();
    sheet.css += &rules;

    let (stock, mut ours) = (Modes::read(TOKEN_CSS).base, sheet.shown.base.with(&tokens.base));
    ours.retain(|name, _| stock.has(name) && !adopted.tokens.base.has(name));
    let mut core = Modes { base: adopted.core.base.with(&ours), dark: adopted.core.dark.clone() };
    // Changes that were made since the earlier import are still changes to it.
    if !replaces && !earlier.adopted.base.is_empty() {
        core =
            Modes { base: earlier.adopted.base.with(&adopted.core.base), dark: earlier.adopted.dark.with(&core.dark) };
        core.base.retain(|name, _| !imported.tokens.base.has(name) || adopted.core.base.has(name));
    }
    let mut edits = earlier.after(&core, &footprint, imported.source.as_ref(), replaces)?;
    edits.push(sheet.with(&tokens)?);
    edits.extend(fonts);
    Ok((Theme { edits, tokens }, adopted))
}

/// Whether `theme` gives a token of `sheet` another value, or removes one.
fn changes_tokens(theme: &Theme, sheet: &TokenSheet) -> bool {
    theme.edits.iter().any(|(path, content)| match content {
        Content::Bytes(css) if *path == sheet.file => {
            Modes::read(&String::from_utf8_lossy(css)) != Modes::read(&sheet.css)
        }
        _ => false,
    })
}

/// For the model: the pages that an import or an export of the shared `sheet` does not reach.
pub(super) fn own_styles(contents: &Contents<'_>, sheet: &TokenSheet) -> Result<String> {
    let mut pages = Vec::new();
    for page in read_pages(contents)?.all.iter().filter(|_| sheet.is_shared()) {
        // A page whose path cannot name a token file has none.
        let Ok(file) = TokenSheet::file_of_page(page) else { continue };
        if !Modes::read(&read_sheet(contents, &file)?.1).base.is_empty() {
            pages.push(page.path.to_string());
        }
    }
    if pages.is_empty() {
        return Ok(String::new());
    }
    Ok(format!(
        "\nThese pages have a style of their own, which you reach with pageId: {}",
        excerpt(&pages.join(", "), 300)
    ))
}

pub(super) fn left_out(skipped: &[Skipped]) -> String {
    let lines = skipped.iter().map(|Skipped { name, why, .. }| format!("{}: {why}", excerpt(name, 60)));
    if skipped.is_empty() { String::new() } else { format!("\nLeft out:{}", bullets(lines, 10)) }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TokenSource {
    slug: Slug,
    source_path: Option<String>,
    content: Option<String>,
    url: Option<String>,
    page_id: Option<String>,
    #[schemars(with = "Option<serde_json::Map<String, serde_json::Value>>")]
    roles: Option<BTreeMap<String, String>>,
    #[serde(flatten)]
    access: checking::AccessInput,
}

pub(crate) fn import_alone(text: &str) -> Result<Imported> {
    exchange::import(text, &|name| Err(error!(NotFound, "token-files-refers-put", name = quote(name, 80))))
}

impl TokenSource {
    /// With a remark for the model.
    async fn read(&mut self, call: &Call<'_>) -> Result<(Imported, String)> {
        match (&self.source_path, call.payload.take().or(self.content.take().map(String::into_bytes)), &self.url) {
            (Some(path), _, None) => read_token_file(call, path, &self.slug).await,
            (None, Some(bytes), None) => match as_picture(&bytes) {
                Some(kind) => palette::brand_of_picture(call, self.slug.as_str(), &bytes, kind).await,
                None => Ok((import_alone(&text_of(bytes)?)?, String::new())),
            },
            (None, None, Some(url)) => {
                let (css, caveats) = tokens_of_app(call, url, self.access.read()?).await?;
                Ok((import_alone(self.content.insert(css))?, caveats))
            }
            (None, None, None) => bail!(InvalidArgument, "token-files-source-path-required"),
            _ => bail!(InvalidArgument, "token-files-url-or-file"),
        }
    }
}

/// Where a design's dark values come from.
#[derive(Clone, Copy, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum DarkValues {
    Brought,
    WorkedOut,
    None,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReadSystem {
    imported: usize,
    skipped: Vec<Skipped>,
    mapping: Vec<RoleMapping>,
    /// Without any, the design looks as it did.
    has_roles: bool,
    dark: DarkValues,
}

impl ReadSystem {
    fn of(imported: Imported, theme: &Theme, mapping: Vec<RoleMapping>) -> Self {
        let dark = match (imported.tokens.dark.is_empty(), theme.tokens.dark.is_empty()) {
            (false, _) => DarkValues::Brought,
            (true, false) => DarkValues::WorkedOut,
            (true, true) => DarkValues::None,
        };
        let has_roles = mapping.iter().any(|role| role.token.is_some());
        Self { imported: imported.tokens.in_the_dark().len(), skipped: imported.skipped, mapping, has_roles, dark }
    }

    fn roles_in_words(&self) -> String {
        if !self.has_roles {
            return r#"No role was found among them, so the design looks as it did. Name them with roles, as {"--accent": "--their-token"}."#.into();
        }
        let found = self.mapping.iter().filter_map(|RoleMapping { role, token, value, adjusted_from, .. }| {
            let adjusted =
                adjusted_from.as_ref().map_or(String::new(), |own| format!(", adjusted from {own} to be legible"));
            Some(format!(
                "{role} = {} ({}{adjusted})",
                token.as_ref()?,
                excerpt(value.as_deref().unwrap_or_default(), 30)
            ))
        });
        let missing: Vec<_> = self.mapping.iter().filter(|role| role.token.is_none()).map(|role| role.role).collect();
        let missing = if missing.is_empty() { String::new() } else { format!(" Not in it: {}.", missing.join(", ")) };
        format!(
            "Core tokens: {}.{missing} Correct one with roles.",
            excerpt(&found.collect::<Vec<_>>().join("; "), 1200)
        )
    }
}

#[derive(Serialize, JsonSchema)]
pub struct TokensIn {
    #[serde(flatten)]
    system: ReadSystem,
    /// The core tokens that now stand for the brand's, or were worked out from them.
    roles: Vec<(String, String)>,
    /// False if the design already had all of these values.
    changed: bool,
    #[serde(flatten)]
    applied: AppliedTheme,
}

pub async fn import(call: &Call<'_>, mut input: TokenSource) -> Result<Reply<TokensIn>> {
    let (imported, remark) = input.read(call).await?;
    let design = call.design(&input.slug)?;
    let fitting = Fitting::to_change(call, &design).await?;
    let contents = &fitting.contents;
    call.harness.check_cancelled()?;
    let sheet = fitting.sheet(TokenSheet::shown_on(contents, input.page_id.as_deref())?);
    let earlier = ImportRecord::of(contents, &sheet)?;
    let page = if sheet.is_shared() {
        None
    } else {
        Some(read_pages(contents)?.find(input.page_id.as_deref())?.path.to_string())
    };
    let remark = remark + &own_styles(contents, &sheet)?;
    let (theme, Adopted { core, mapping, .. }) = theme_of(&imported, &sheet, &earlier, input.roles.as_ref())?;
    let changed = changes_tokens(&theme, &sheet);
    let system = ReadSystem::of(imported, &theme, mapping);
    let applied = fitting.apply(call, (&sheet, page.as_deref()), Cause::TokensImported, theme).await?;
    let dark = match system.dark {
        DarkValues::Brought => ", with dark values under .dark",
        DarkValues::WorkedOut => ". It has no dark values, so those under .dark were worked out",
        DarkValues::None => "",
    };
    let done = match changed {
        true => format!("imported {} tokens into {}{dark}", system.imported, applied.file),
        false => format!("nothing changed: {} already has these {} tokens", applied.file, system.imported),
    };
    let text = format!("{done}. {}{}{}{remark}", system.roles_in_words(), applied.advice(), left_out(&system.skipped));
    Ok(Reply::new(text, TokensIn { system, roles: pairs(&core.base), changed, applied }))
}

#[derive(Serialize, JsonSchema)]
pub struct PreviewedSystem {
    #[serde(flatten)]
    system: ReadSystem,
    #[serde(flatten)]
    look: TriedLook,
    /// The tokens that could play a role, by kind.
    candidates: BTreeMap<&'static str, Vec<String>>,
    /// For a `url`, the tokens as CSS, so that the app is visited only once.
    content: Option<String>,
}

pub async fn preview(call: &Call<'_>, mut input: TokenSource) -> Result<Reply<PreviewedSystem>> {
    let (imported, _) = input.read(call).await?;
    let design = call.design(&input.slug)?;
    let fitting = Fitting::of(call, &design).await?;
    let sheet = fitting.sheet(TokenSheet::shown_on(&fitting.contents, input.page_id.as_deref())?);
    let earlier = ImportRecord::of(&fitting.contents, &sheet)?;
    let (theme, Adopted { mapping, .. }) = theme_of(&imported, &sheet, &earlier, input.roles.as_ref())?;
    let (look, candidates) = (TriedLook::of(&theme.tokens, Some(&fitting)), roles::candidates(&imported.tokens.base));
    Ok(Reply::value(PreviewedSystem {
        system: ReadSystem::of(imported, &theme, mapping),
        look,
        candidates,
        content: input.content,
    }))
}
