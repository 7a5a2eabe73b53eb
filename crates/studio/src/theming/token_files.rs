//! Design systems in and out.

use crate::{
    Call,
    assets::{
        media::{self, Media},
        outside::approved_source,
    },
    theming::palette,
    theming::theme::{AppliedTheme, Theme, ThemeWarnings, apply_theme, imported_source, read_sheet, read_token_sheet},
};
use history::Cause;
use ports::{AbsPath, Reply, Result, bail, bullets, error, excerpt, message, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use styles::{
    Modes,
    exchange::{self, Exported, Format, Imported, MAX_FILE_BYTES, Skipped, System},
};
use workspace::{Contents, Slug, put, title_case};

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
    let sibling = |name: &str| read(&call.files().confine(&folder, ports::DesignPath::parse(name)?)?);
    let imported = read(&source).and_then(|text| exchange::import(&text, &sibling));
    imported
        .map(|imported| (imported, String::new()))
        .map_err(|error| error.explained(|cause| message!("token-files-not-imported", source = source.name(), cause)))
}

pub(crate) fn look_of(imported: &Imported, css: &str) -> Theme {
    let source = imported.source.as_ref().map(|(format, text)| put(imported_source(*format), text.as_str()));
    Theme::of_brand(&imported.tokens, css, source.into_iter().collect())
}

fn left_out(skipped: &[Skipped]) -> String {
    let lines = skipped.iter().map(|Skipped { name, why }| format!("{}: {why}", excerpt(name, 60)));
    if skipped.is_empty() { String::new() } else { format!("\nLeft out:{}", bullets(lines, 10)) }
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TokenSource {
    slug: Slug,
    source_path: Option<String>,
    content: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct TokensIn {
    imported: usize,
    skipped: Vec<Skipped>,
    /// The core tokens that now stand for the brand's, or were worked out from them.
    roles: Vec<(String, String)>,
    #[serde(flatten)]
    worn: AppliedTheme,
}

pub async fn import(call: &Call<'_>, input: TokenSource) -> Result<Reply<TokensIn>> {
    let alone = |name: &str| Err(error!(NotFound, "token-files-refers-put", name = quote(name, 80)));
    let (imported, remark) = match (input.source_path, call.payload.take().or(input.content.map(String::into_bytes))) {
        (Some(path), _) => read_token_file(call, &path, &input.slug).await?,
        (None, Some(bytes)) => match as_picture(&bytes) {
            Some(kind) => palette::brand_of_picture(call, input.slug.as_str(), &bytes, kind).await?,
            None => (exchange::import(&text_of(bytes)?, &alone)?, String::new()),
        },
        (None, None) => bail!(InvalidArgument, "token-files-source-path-required"),
    };
    let (worn, look, ()) = apply_theme(&call.design(&input.slug)?, Cause::TokensImported, |css| {
        call.harness.check_cancelled().map(|()| (look_of(&imported, css), ()))
    })?;
    let roles: Vec<(String, String)> =
        look.adopted.base.iter().map(|(name, value)| (name.into(), value.into())).collect();
    let mapped: Vec<_> = roles.iter().map(|(name, value)| format!("{name}: {value}")).collect();
    let count = imported.tokens.in_the_dark().len();
    let text = format!(
        "imported {count} tokens into {}{}. {}{}{}{remark}",
        worn.file,
        if imported.tokens.dark.is_empty() { "" } else { ", with dark values under .dark" },
        if mapped.is_empty() {
            "No core token had to be mapped.".into()
        } else {
            format!("Core tokens: {}.", excerpt(&mapped.join("; "), 900))
        },
        ThemeWarnings::advice(&worn.shortfall),
        left_out(&imported.skipped)
    );
    Ok(Reply::new(text, TokensIn { imported: count, skipped: imported.skipped, roles, worn }))
}

pub(crate) fn exported_tokens(contents: &Contents<'_>, slug: &Slug, format: Format) -> Result<Exported> {
    let (tokens, (_, source)) =
        (Modes::read(&read_token_sheet(contents)?.1), read_sheet(contents, &imported_source(format))?);
    let system = System { name: &title_case(slug.as_str()), tokens: &tokens };
    exchange::export(format, &system, Some(source.as_str()).filter(|source| !source.is_empty()))
}

#[derive(Deserialize, JsonSchema)]
pub struct TokenFormat {
    slug: Slug,
    format: Format,
}

#[derive(Serialize, JsonSchema)]
pub struct TokensOut {
    path: AbsPath,
    /// With a dark mode, DTCG adds a resolver document.
    paths: Vec<AbsPath>,
    skipped: Vec<Skipped>,
}

fn exported(call: &Call, input: &TokenFormat) -> Result<Exported> {
    let design = call.design(&input.slug)?;
    let contents = design.delivered()?;
    let (file, css) = read_token_sheet(&contents)?;
    if Modes::read(&css).base.is_empty() {
        bail!(NothingToDo, "token-files-no-tokens-export", file);
    }
    exported_tokens(&contents, &input.slug, input.format)
}

pub async fn export(call: &Call<'_>, input: TokenFormat) -> Result<Reply<TokensOut>> {
    let (design, Exported { files, skipped }) = (call.design(&input.slug)?, exported(call, &input)?);
    let _lock = design.lock()?;
    let write = |(name, text): &(&str, String)| {
        let path = call.files().confine(&design.export_folder("tokens")?, name)?;
        call.files().publish(&path, text.as_bytes()).map(|()| path)
    };
    let paths = files.iter().map(write).collect::<Result<Vec<_>>>()?;
    let text = format!("tokens written:{}{}", bullets(paths.iter().map(ToString::to_string), 2), left_out(&skipped));
    Ok(Reply::new(text, TokensOut { path: paths[0].clone(), paths, skipped }))
}

#[derive(Serialize, JsonSchema)]
pub struct TokenTexts {
    /// Each file's name and text.
    files: Vec<(&'static str, String)>,
    skipped: Vec<Skipped>,
}

pub async fn texts(call: &Call<'_>, input: TokenFormat) -> Result<Reply<TokenTexts>> {
    exported(call, &input).map(|Exported { files, skipped }| Reply::value(TokenTexts { files, skipped }))
}
