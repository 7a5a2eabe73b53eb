//! Lists and searches the atlas and the user's own styles.

use crate::{
    Call,
    pages::catalogue::read_pages,
    theming::{
        collection::custom_styles,
        fitting::Fitting,
        restyling::{find_style, is_built_in},
        theme::TokenSheet,
    },
};
use ports::{DesignPath, Reply, Result, bullets, excerpt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::BTreeMap;
use styles::{
    Modes, Tokens,
    atlas::{ATTRIBUTION, FontMode, STYLES},
};
use workspace::Slug;

#[derive(Serialize, JsonSchema)]
pub struct StyleEntry {
    id: String,
    name: String,
    zh: String,
    category: String,
    status: &'static str,
    complexity: &'static str,
    description: String,
    /// The description in Chinese.
    tag: String,
    /// `built-in` or `custom`.
    source: &'static str,
    /// More words to find it by, in English and Chinese.
    keywords: String,
    /// What its name promises that tokens cannot give.
    beyond: Option<&'static str>,
}

fn style_entries(call: &Call<'_>) -> Result<Vec<StyleEntry>> {
    let built_in = STYLES.iter().map(|style| StyleEntry {
        id: style.id.into(),
        name: style.name.into(),
        zh: style.name_zh.into(),
        category: style.category.into(),
        status: style.status,
        complexity: style.complexity,
        description: style.description.into(),
        tag: style.description_zh.into(),
        source: "built-in",
        keywords: style.keywords(),
        beyond: style.beyond_tokens(),
    });
    let customs = custom_styles(call)?;
    let custom = |id: Slug| {
        let stored = customs
            .get(&id)
            .unwrap_or_else(|error| json!({ "description": error.message.render(call.caller.language) }));
        let (name, description) =
            (stored["name"].as_str().unwrap_or(id.as_str()), stored["description"].as_str().unwrap_or_default());
        let (name, description) = (excerpt(name, 80), excerpt(description, 300));
        let (zh, tag, category) = (name.clone(), description.clone(), "Custom".into());
        StyleEntry {
            id: id.to_string(),
            name,
            zh,
            category,
            status: "active",
            complexity: "",
            description,
            tag,
            source: "custom",
            keywords: String::new(),
            beyond: None,
        }
    };
    let ids = customs.ids()?.into_iter().filter(|id| !is_built_in(id));
    Ok(built_in.chain(ids.map(custom)).collect())
}

#[derive(Deserialize, JsonSchema)]
pub struct Search {
    query: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StyleList {
    count: usize,
    builtin_count: usize,
    attribution: &'static str,
    styles: Vec<StyleEntry>,
}

pub async fn list(call: &Call<'_>, Search { query }: Search) -> Result<Reply<StyleList>> {
    let (query, mut styles) = (query.unwrap_or_default().to_lowercase(), style_entries(call)?);
    let text = if query.trim().is_empty() {
        let ids: Vec<_> = styles.iter().take(200).map(|style| style.id.as_str()).collect();
        format!("{} styles. Give a query for descriptions.\n{}", styles.len(), ids.join(", "))
    } else {
        let misses = |StyleEntry { id, name, zh, category, description, tag, keywords, .. }: &StyleEntry| {
            let all = format!("{id} {name} {zh} {category} {description} {tag} {keywords}").to_lowercase();
            query.split_whitespace().filter(|word| !all.contains(word)).count()
        };
        styles.retain(|style| misses(style) < query.split_whitespace().count());
        styles.sort_by_cached_key(misses);
        let lines = styles.iter().map(|style| format!("{}: {}", style.id, style.description));
        format!("{} styles match, best first.{}", styles.len(), bullets(lines, 15))
    };
    Ok(Reply::new(
        text,
        StyleList { count: styles.len(), builtin_count: STYLES.len(), attribution: ATTRIBUTION, styles },
    ))
}

/// Tokens to lay over a page. None of them can load a file, since the studio's own page draws with them too.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TriedLook {
    tokens: BTreeMap<String, String>,
    dark_tokens: BTreeMap<String, String>,
    /// They are for the design as it is once its own look has been adopted.
    adopted: bool,
}

impl TriedLook {
    pub(crate) fn of(look: &Modes, fitting: Option<&Fitting>) -> Self {
        let adopted = fitting.is_some_and(|fitting| !fitting.edits.is_empty());
        Self { tokens: harmless(&look.base), dark_tokens: harmless(&look.dark), adopted }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Swatch {
    #[serde(flatten)]
    entry: StyleEntry,
    dark: bool,
    #[serde(flatten)]
    look: TriedLook,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Gallery {
    styles: Vec<Swatch>,
    /// The pages that have a style of their own.
    styled_pages: Vec<DesignPath>,
}

pub(crate) fn harmless(tokens: &Tokens) -> BTreeMap<String, String> {
    tokens
        .iter()
        .filter(|(_, value)| !styles::fetches(value))
        .map(|(name, value)| (name.into(), value.into()))
        .collect()
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct GalleryInput {
    /// With it, each style has all the tokens that applying it to this design would write.
    slug: Option<Slug>,
    page_id: Option<String>,
}

pub async fn gallery(call: &Call<'_>, input: GalleryInput) -> Result<Reply<Gallery>> {
    let design = input.slug.map(|slug| call.design(&slug)).transpose()?;
    let (mut sheet, mut styled_pages) = (None, vec![]);
    let fitting = match &design {
        Some(design) => Some(Fitting::of(call, design).await?),
        None => None,
    };
    if let Some(fitting @ Fitting { contents, .. }) = &fitting {
        sheet = TokenSheet::shown_on(contents, input.page_id.as_deref()).ok().map(|sheet| fitting.sheet(sheet));
        let has_own = |page: &_| {
            TokenSheet::file_of_page(page)
                .is_ok_and(|file| contents.text(&file).is_ok_and(|css| !Modes::read(&css).base.is_empty()))
        };
        styled_pages = read_pages(contents)?.all.into_iter().filter(has_own).map(|page| page.path).collect();
    }
    let swatch = |entry: StyleEntry| {
        let own = find_style(call, &entry.id, FontMode::Auto).map(|style| style.tokens).unwrap_or_default();
        let dark = own.base.colour("--bg").is_some_and(styles::Colour::is_dark);
        let look =
            TriedLook::of(&sheet.as_ref().map_or(own.clone(), |sheet| sheet.fitted(own, &entry.id)), fitting.as_ref());
        Swatch { dark, look, entry }
    };
    Ok(Reply::value(Gallery { styles: style_entries(call)?.into_iter().map(swatch).collect(), styled_pages }))
}
