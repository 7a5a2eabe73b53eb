//! What a style that is being tried on needs besides its tokens, to look as it will once it is applied.

use crate::{
    Call,
    pages::catalogue::read_pages,
    theming::{
        fitting::Fitting,
        font_files,
        legibility::mending_rules,
        restyling::{Scope, find_style, style_edits},
    },
};
use ports::{Reply, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use styles::atlas::FontMode;
use workspace::Slug;

#[derive(Serialize, JsonSchema)]
pub struct TriedRules {
    css: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StyleFontsInput {
    style_id: String,
}

pub async fn fonts(call: &Call<'_>, input: StyleFontsInput) -> Result<Reply<TriedRules>> {
    let style = find_style(call, &input.style_id, FontMode::Auto)?;
    Ok(Reply::value(TriedRules { css: font_files::rules_with_files(&style.fonts) }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StyleMendingInput {
    slug: Slug,
    style_id: String,
    scope: Scope,
    /// The page on show.
    page_id: Option<String>,
}

pub async fn mending(call: &Call<'_>, input: StyleMendingInput) -> Result<Reply<TriedRules>> {
    let design = call.design(&input.slug)?;
    let fitting = Fitting::of(call, &design).await?;
    let page = read_pages(&fitting.contents)?.find(input.page_id.as_deref())?.path.clone();
    let only_page = if matches!(input.scope, Scope::Page) { Some(page.as_str()) } else { None };
    let after = fitting.present.trying(style_edits(call, &fitting, &input.style_id, only_page)?);
    let rules = mending_rules(call, [&fitting.present, &after], &page, only_page).await?;
    Ok(Reply::value(TriedRules { css: adopting::mended_sheet(&rules) }))
}
