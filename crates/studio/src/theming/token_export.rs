//! Writes a design's tokens in the format of a team's design system.

use crate::{
    Call,
    theming::{
        theme::{imported_source, read_sheet, read_token_sheet},
        token_import::{left_out, read_adopted},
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

/// Unless `is_whole`, a team's file gets none of the colours that the studio added to it.
pub(crate) fn exported_tokens(
    contents: &Contents<'_>,
    slug: &Slug,
    format: Format,
    is_whole: bool,
) -> Result<Exported> {
    let (now, (_, source)) =
        (Modes::read(&read_token_sheet(contents)?.1), read_sheet(contents, &imported_source(format))?);
    let (tokens, ours) = exchange::as_on_screen(&now, &read_adopted(contents), is_whole);
    let system = System { name: &title_case(slug.as_str()), tokens: &tokens };
    let mut exported = exchange::export(format, &system, Some(source.as_str()).filter(|source| !source.is_empty()))?;
    exported.skipped.extend(ours);
    Ok(exported)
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
    exported_tokens(&contents, &input.slug, input.format, false)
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
