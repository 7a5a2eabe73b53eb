//! Makes a team's design system the look of a design.

use crate::{
    Call,
    apps::drawn_tokens::tokens_of_app,
    assets::outside::approved_source,
    designs::scaffold::TOKEN_CSS,
    theming::{
        palette,
        style_gallery::TriedLook,
        theme::{AppliedTheme, Theme, TokenSheet, imported_source},
    },
};
use history::Cause;
use page::media::{self, Media};
use ports::{AbsPath, DesignPath, Reply, Result, bail, bullets, error, excerpt, message, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use styles::{
    Modes, Tokens,
    exchange::{self, Imported, MAX_FILE_BYTES, Skipped},
    roles::{self, Adopted, Known, RoleMapping},
};
use workspace::{Contents, Slug, put};

/// The core tokens as the last import left them, light and then dark. An export tells later changes from them.
const ADOPTED: &str = "_studio/imported/roles.json";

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

pub(crate) fn read_adopted(contents: &Contents<'_>) -> Modes {
    let text = contents.text(&DesignPath::known(ADOPTED)).unwrap_or_default();
    let [base, dark]: [Vec<(String, String)>; 2] = serde_json::from_str(&text).unwrap_or_default();
    Modes { base: base.into_iter().collect(), dark: dark.into_iter().collect() }
}

fn pairs(tokens: &Tokens) -> Vec<(String, String)> {
    tokens.iter().map(|(name, value)| (name.into(), value.into())).collect()
}

pub(crate) fn theme_of(
    imported: &Imported,
    sheet: &TokenSheet,
    chosen: Option<&BTreeMap<String, String>>,
) -> Result<(Theme, Adopted)> {
    let known = Known { chosen, hints: &imported.hints, is_ours: false };
    let adopted = roles::adopt(&imported.tokens, &sheet.shown.base, &known)?;
    let tokens = sheet.fitted(adopted.tokens.clone(), "");
    let mut sheet = sheet.clone();
    let rules: String =
        imported.at_rules.iter().filter(|rule| !sheet.css.contains(*rule)).map(|rule| format!("\n{rule}\n")).collect();
    sheet.css += &rules;

    let (stock, mut ours) = (Modes::read(TOKEN_CSS).base, sheet.shown.base.with(&tokens.base));
    ours.retain(|name, _| stock.has(name) && !adopted.tokens.base.has(name));
    let record = serde_json::json!([pairs(&adopted.core.base.with(&ours)), pairs(&adopted.core.dark)]);
    let source = imported.source.as_ref().map(|(format, text)| put(imported_source(*format), text.as_str()));
    let edits = source.into_iter().chain([put(DesignPath::known(ADOPTED), record.to_string()), sheet.with(&tokens)?]);
    Ok((Theme { edits: edits.collect(), tokens }, adopted))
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
    let (gate, contents) = (design.gate()?, design.current()?);
    call.harness.check_cancelled()?;
    let sheet = TokenSheet::shared(&contents)?;
    let (theme, Adopted { core, mapping, .. }) = theme_of(&imported, &sheet, input.roles.as_ref())?;
    let differs = |new: &Tokens, old: &Tokens| new.iter().any(|(name, value)| old.get(name) != Some(value));
    let changed = differs(&theme.tokens.base, &sheet.shown.base) || differs(&theme.tokens.dark, &sheet.shown.dark);
    let system = ReadSystem::of(imported, &theme, mapping);
    let mut applied = AppliedTheme::commit(gate, &contents, &sheet, Cause::TokensImported, theme)?;
    // Drawing the pages takes longer than the import, so it is kept for designs that have colours of their own.
    match (changed && system.has_roles, sheet.has_fixed_colours) {
        (true, true) => applied.check_legibility(call, &design, None).await,
        (true, false) => applied.unchecked = Some(message!("legibility-not-drawn")),
        (false, _) => {}
    }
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
    let sheet = TokenSheet::shared(&call.design(&input.slug)?.current()?)?;
    let (theme, Adopted { mapping, .. }) = theme_of(&imported, &sheet, input.roles.as_ref())?;
    let (look, candidates) = (TriedLook::of(&theme.tokens), roles::candidates(&imported.tokens.base));
    Ok(Reply::value(PreviewedSystem {
        system: ReadSystem::of(imported, &theme, mapping),
        look,
        candidates,
        content: input.content,
    }))
}
