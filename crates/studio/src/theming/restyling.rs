//! The atlas and the user's own styles.

use crate::{
    Call,
    designs::{operations as designs, scaffold::TOKENS},
    pages::catalogue::read_pages,
    theming::{
        collection::custom_styles,
        theme::{AppliedTheme, ThemeWarnings, link_sheet, read_sheet, read_token_sheet, restyled, theme_warnings},
    },
};
use history::{Cause, Edit};
use ports::{DesignPath, Nothing, Reply, Result, bail, bullets, error, excerpt, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::BTreeMap;
use styles::{
    Modes, Tokens,
    atlas::{ATTRIBUTION, FontMode, STYLE_TOKEN, STYLES},
};
use workspace::{Change, Contents, Slug, put};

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
        }
    };
    let ids = customs.ids()?.into_iter().filter(|id| !is_built_in(id));
    Ok(built_in.chain(ids.map(custom)).collect())
}

/// Its tokens, and for a custom style, the file that it was saved from.
fn find_style(call: &Call<'_>, id: &str, fonts: FontMode) -> Result<(Modes, Option<String>)> {
    if let Some(style) = STYLES.iter().find(|style| style.id == id) {
        return Ok((style.tokens(fonts).into(), None));
    }
    let customs = custom_styles(call)?;
    let Some(id) = Slug::parse(id).ok().filter(|id| customs.has(id) == Ok(true)) else {
        bail!(NotFound, "restyling-unknown-style", id = quote(id, 70));
    };
    let css = customs.get(&id)?["tokenCss"].as_str().map(str::to_owned);
    let css = css.ok_or_else(|| error!(Damaged, "restyling-custom-style-no-token", id))?;
    let mut modes = Modes::read(&css);
    modes.base = modes.base.iter().filter(|(_, value)| !value.is_empty()).collect();
    Ok((modes, Some(css)))
}

fn is_built_in(id: &Slug) -> bool {
    STYLES.iter().any(|style| style.id == id.as_str())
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
        let misses = |StyleEntry { id, name, zh, category, description, tag, .. }: &StyleEntry| {
            let all = format!("{id} {name} {zh} {category} {description} {tag}").to_lowercase();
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

#[derive(Serialize, JsonSchema)]
pub struct Swatch {
    #[serde(flatten)]
    entry: StyleEntry,
    dark: bool,
    /// Without any that could load a file, since the studio's own page draws with them.
    tokens: BTreeMap<String, String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Gallery {
    styles: Vec<Swatch>,
}

pub(crate) fn harmless(tokens: &Tokens) -> BTreeMap<String, String> {
    tokens
        .iter()
        .filter(|(_, value)| !styles::fetches(value))
        .map(|(name, value)| (name.into(), value.into()))
        .collect()
}

pub async fn gallery(call: &Call<'_>, _: Nothing) -> Result<Reply<Gallery>> {
    let swatch = |entry: StyleEntry| {
        let tokens = find_style(call, &entry.id, FontMode::Auto).map(|(modes, _)| modes.base).unwrap_or_default();
        Swatch { dark: tokens.colour("--bg").is_some_and(styles::Colour::is_dark), tokens: harmless(&tokens), entry }
    };
    Ok(Reply::value(Gallery { styles: style_entries(call)?.into_iter().map(swatch).collect() }))
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
pub enum Scope {
    Design,
    Page,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ApplyStyleInput {
    slug: Slug,
    style_id: String,
    font_mode: Option<FontMode>,
    scope: Option<Scope>,
    page_id: Option<String>,
}

/// A custom style's file is taken whole only where nothing of the design's own would be lost.
fn styled(file: &DesignPath, css: &str, (tokens, saved): &(Modes, Option<String>)) -> Result<Edit> {
    match saved {
        Some(saved) if css.is_empty() && file.as_str() == TOKENS => Ok(put(file.clone(), saved.as_str())),
        _ => restyled(file, css, tokens),
    }
}

fn page_sheet(contents: &Contents, page_id: Option<&str>) -> Result<(DesignPath, Option<Edit>)> {
    let pages = read_pages(contents)?;
    let page = pages.find(page_id)?;
    let named = || DesignPath::parse(&format!("css/pages/{}.tokens.css", page.path.as_str().replace('/', "-")));
    let sheet = page.tokens.clone().map_or_else(named, Ok)?;
    let link = link_sheet(contents, page, &sheet)?;
    Ok((sheet, link))
}

/// The edits that give the design a style, or one page of it.
pub(crate) fn style_edits(call: &Call<'_>, contents: &Contents, id: &str, page: Option<&str>) -> Result<Vec<Edit>> {
    let style = find_style(call, id, FontMode::Auto)?;
    let (sheet, link) = if page.is_some() { page_sheet(contents, page)? } else { (DesignPath::known(TOKENS), None) };
    let (file, css) = read_sheet(contents, &sheet)?;
    Ok(link.into_iter().chain([styled(&file, &css, &style)?]).collect())
}

pub async fn apply(call: &Call<'_>, input: ApplyStyleInput) -> Result<Reply<AppliedTheme>> {
    let style = find_style(call, &input.style_id, input.font_mode.unwrap_or_default())?;
    let design = call.design(&input.slug)?;
    let gate = design.gate()?;
    let contents = design.current()?;
    let (sheet, link) = match (input.scope, &input.page_id) {
        (Some(Scope::Page), _) | (None, Some(_)) => page_sheet(&contents, input.page_id.as_deref())?,
        _ => (DesignPath::known(TOKENS), None),
    };
    let (file, css) = read_sheet(&contents, &sheet)?;
    let edits: Vec<_> = link.into_iter().chain([styled(&file, &css, &style)?]).collect();
    let shortfall = theme_warnings(&contents, &file, &style.0);
    let step = gate.commit(Change { cause: Cause::Style { name: input.style_id.clone() }, edits })?;
    let text = format!(
        "applied style {} to {file}. All else in that file is kept; snapshot_undo takes it back.{}",
        input.style_id,
        ThemeWarnings::advice(&shortfall)
    );
    Ok(Reply::new(text, AppliedTheme { file, step, shortfall }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct CreateFromStyleInput {
    style_id: String,
    slug: Option<Slug>,
    font_mode: Option<FontMode>,
}

pub async fn create(call: &Call<'_>, input: CreateFromStyleInput) -> Result<Reply<designs::Created>> {
    let (tokens, saved) = find_style(call, &input.style_id, input.font_mode.unwrap_or_default())?;
    let stem: String = input.style_id.chars().take(40).collect();
    let mut free = (1000..)
        .filter_map(|number| Slug::parse(&format!("{stem}-{number}")).ok())
        .filter(|slug| call.design(slug).is_err());
    let slug = input.slug.unwrap_or_else(|| free.next().expect("the numbers do not run out"));
    let scaffold = designs::Origin::Files(crate::designs::scaffold::design(&slug));
    designs::build(call, slug, scaffold, None, |file, css| {
        Ok(vec![saved.map_or_else(|| restyled(file, css, &tokens), |saved| Ok(put(file.clone(), saved)))?])
    })
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SaveStyleInput {
    slug: Slug,
    name: Option<String>,
    style_id: Option<String>,
    description: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct OneStyle {
    style_id: Slug,
}

pub async fn save(call: &Call<'_>, input: SaveStyleInput) -> Result<Reply<OneStyle>> {
    let design = call.design(&input.slug)?;
    let (_, css) = read_token_sheet(&design.current()?)?;
    let tokens = Modes::read(&css).base;
    if tokens.is_empty() {
        bail!(NothingToDo, "restyling-no-tokens-save", tokens = TOKENS);
    }
    let name =
        [input.name, input.style_id].into_iter().flatten().map(|name| excerpt(&name, 80)).find(|name| !name.is_empty());
    let name = name.unwrap_or("custom".into());
    let lower = name.to_lowercase();
    let mut stem = lower
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    stem.truncate(48);
    let stem = if stem.is_empty() { "style" } else { &stem };

    let customs = custom_styles(call)?;
    let _lock = customs.hold()?;
    let mut ids = [stem.to_owned()]
        .into_iter()
        .chain((2..).map(|number| format!("{stem}-{number}")))
        .filter_map(|id| Slug::parse(&id).ok());
    let id = ids.find(|id| !is_built_in(id) && customs.has(id) != Ok(true)).expect("the numbers do not run out");
    let vars: BTreeMap<_, _> = tokens.iter().filter(|(name, _)| *name != STYLE_TOKEN).collect();
    let description = excerpt(&input.description.unwrap_or_default(), 300);
    let created = call.ports().clock.timestamp();
    customs.save(&id, &json!({ "id": id, "name": name, "description": description, "createdAt": created, "tokenCss": css, "vars": vars }))?;
    Ok(Reply::new(format!("saved custom style {id}"), OneStyle { style_id: id }))
}

pub async fn delete(call: &Call<'_>, input: OneStyle) -> Result<Reply<OneStyle>> {
    let customs = custom_styles(call)?;
    if !customs.has(&input.style_id)? {
        bail!(NotFound, "restyling-unknown-custom-style", style_id = input.style_id);
    }
    customs.delete(&input.style_id)?;
    Ok(Reply::new(format!("removed custom style: {}", input.style_id), input))
}

pub async fn undelete(call: &Call<'_>, input: OneStyle) -> Result<Reply<OneStyle>> {
    custom_styles(call)?.undelete(&input.style_id).map(|()| Reply::value(input))
}
