//! Writes a design's tokens in the format of a team's design system.

use crate::{
    Call,
    theming::{
        import_record::ImportRecord,
        theme::TokenSheet,
        token_import::{left_out, own_styles},
    },
};
use ports::{AbsPath, Reply, Result, bail, bullets};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use styles::{
    Modes,
    exchange::{self, Exported, Format, Skipped, System},
};
use workspace::{Contents, Slug, title_case};

/// The tokens of `sheet` as its pages show them, and the record of the import that they came from.
fn shown_tokens(contents: &Contents<'_>, sheet: &TokenSheet) -> Result<(Modes, ImportRecord)> {
    let own = ImportRecord::of(contents, sheet)?;
    if sheet.is_shared() {
        return Ok((sheet.shown.clone(), own));
    }
    let shared = ImportRecord::shared(contents)?;
    if own.footprint.is_empty() {
        return Ok((sheet.shown.clone(), shared));
    }
    // The page's own system takes the place of the one that the other pages have.
    Ok((shared.footprint.without_own_tokens(&own.under).with(&Modes::read(&sheet.css)), own))
}

/// Unless `is_whole`, a team's file gets none of the colours that the studio added to it.
pub(crate) fn exported_tokens(
    contents: &Contents<'_>,
    sheet: &TokenSheet,
    slug: &Slug,
    format: Format,
    is_whole: bool,
) -> Result<Exported> {
    let (now, record) = shown_tokens(contents, sheet)?;
    let (tokens, ours) = exchange::as_on_screen(&now, &record.adopted, is_whole || format.needs_every_colour());
    let system = System { name: &title_case(slug.as_str()), tokens: &tokens };
    let mut exported = exchange::export(format, &system, record.source(format))?;
    exported.skipped.extend(ours);
    Ok(exported)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TokenFormat {
    slug: Slug,
    format: Format,
    page_id: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct TokensOut {
    path: AbsPath,
    /// With a dark mode, DTCG adds a resolver document.
    paths: Vec<AbsPath>,
    skipped: Vec<Skipped>,
}

/// With a remark for the model.
fn exported(call: &Call, input: &TokenFormat) -> Result<(Exported, String)> {
    let design = call.design(&input.slug)?;
    let contents = design.delivered()?;
    let sheet = TokenSheet::shown_on(&contents, input.page_id.as_deref())?;
    if sheet.shown.base.is_empty() {
        bail!(NothingToDo, "token-files-no-tokens-export", file = sheet.file);
    }
    Ok((exported_tokens(&contents, &sheet, &input.slug, input.format, false)?, own_styles(&contents, &sheet)?))
}

pub async fn export(call: &Call<'_>, input: TokenFormat) -> Result<Reply<TokensOut>> {
    let design = call.design(&input.slug)?;
    let (Exported { files, skipped }, remark) = exported(call, &input)?;
    let _lock = design.lock()?;
    let write = |(name, text): &(&str, String)| {
        let path = call.files().confine(&design.export_folder("tokens")?, name)?;
        call.files().publish(&path, text.as_bytes()).map(|()| path)
    };
    let paths = files.iter().map(write).collect::<Result<Vec<_>>>()?;
    let text =
        format!("tokens written:{}{}{remark}", bullets(paths.iter().map(ToString::to_string), 2), left_out(&skipped));
    Ok(Reply::new(text, TokensOut { path: paths[0].clone(), paths, skipped }))
}

#[derive(Serialize, JsonSchema)]
pub struct TokenTexts {
    /// Each file's name and text.
    files: Vec<(&'static str, String)>,
    skipped: Vec<Skipped>,
}

pub async fn texts(call: &Call<'_>, input: TokenFormat) -> Result<Reply<TokenTexts>> {
    exported(call, &input).map(|(Exported { files, skipped }, _)| Reply::value(TokenTexts { files, skipped }))
}
