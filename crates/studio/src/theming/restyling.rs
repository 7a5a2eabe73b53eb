//! Gives a design or a page a style, and saves its look as one.

use crate::{
    Call,
    designs::{building, scaffold::TOKENS},
    pages::catalogue::read_pages,
    preview::requests::Prepared,
    theming::{
        collection::custom_styles,
        fitting::{AppliedTheme, Fitting, joined},
        font_files::{self, FontFile},
        theme::{Theme, TokenSheet, link_sheet},
        token_import::own_styles,
    },
};
use history::{Cause, Edit};
use ports::{Reply, Result, bail, error, excerpt, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::BTreeMap;
use styles::{
    Modes,
    atlas::{FontMode, STYLE_TOKEN, STYLES},
};
use workspace::{Change, Slug, Step, put};

pub(crate) struct Style {
    id: String,
    pub tokens: Modes,
    /// For a custom style, the file that it was saved from.
    saved: Option<String>,
    pub fonts: Vec<FontFile>,
}

impl Style {
    /// A custom style's file is taken whole only where nothing of the design's own would be lost.
    pub(crate) fn on(&self, sheet: &TokenSheet) -> Result<Theme> {
        let (tokens, mut sheet) = (sheet.fitted(self.tokens.clone(), &self.id), sheet.clone());
        if let Some(saved) = self.saved.as_ref().filter(|_| sheet.css.is_empty() && sheet.is_shared()) {
            sheet.css.clone_from(saved);
        }
        let mut edits = font_files::install(&self.fonts, &mut sheet)?;
        edits.push(sheet.with(&tokens)?);
        Ok(Theme { edits, tokens })
    }
}

pub(crate) fn find_style(call: &Call<'_>, id: &str, fonts: FontMode) -> Result<Style> {
    if let Some(style) = STYLES.iter().find(|style| style.id == id) {
        return Ok(Style { id: id.into(), tokens: style.tokens(fonts).into(), saved: None, fonts: vec![] });
    }
    let customs = custom_styles(call)?;
    let Some(id) = Slug::parse(id).ok().filter(|id| customs.has(id) == Ok(true)) else {
        bail!(NotFound, "restyling-unknown-style", id = quote(id, 70));
    };
    let stored = customs.get(&id)?;
    let css = stored["tokenCss"].as_str().map(font_files::without_rules_for_files);
    let css = css.ok_or_else(|| error!(Damaged, "restyling-custom-style-no-token", id))?;
    let mut tokens = Modes::read(&css);
    tokens.base.retain(|_, value| !value.is_empty());
    tokens.complete_fonts();
    Ok(Style { id: id.to_string(), tokens, saved: Some(css), fonts: font_files::stored(call, &customs, &stored) })
}

pub(super) fn is_built_in(id: &Slug) -> bool {
    STYLES.iter().any(|style| style.id == id.as_str())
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

/// For the whole design, or for one page of it.
fn styled(fitting: &Fitting, style: &Style, page_id: Option<&str>) -> Result<(TokenSheet, Theme)> {
    let contents = &fitting.contents;
    let pages = read_pages(contents)?;
    let page = page_id.map(|_| pages.find(page_id)).transpose()?;
    let sheet = page.map_or_else(|| TokenSheet::shared(contents), |page| TokenSheet::of_page(contents, page))?;
    let sheet = fitting.sheet(sheet);
    let mut theme = style.on(&sheet)?;
    theme.edits.extend(page.map(|page| link_sheet(contents, page, &sheet.file)).transpose()?.flatten());
    Ok((sheet, theme))
}

pub(crate) fn style_edits(call: &Call<'_>, fitting: &Fitting, id: &str, page: Option<&str>) -> Result<Vec<Edit>> {
    let (sheet, theme) = styled(fitting, &find_style(call, id, FontMode::Auto)?, page)?;
    Ok(joined(fitting.edits.iter().cloned().chain(theme.linked(&fitting.contents, &sheet)?.edits)))
}

pub async fn apply(call: &Call<'_>, input: ApplyStyleInput) -> Result<Reply<AppliedTheme>> {
    let style = find_style(call, &input.style_id, input.font_mode.unwrap_or_default())?;
    let design = call.design(&input.slug)?;
    let fitting = Fitting::to_change(call, &design).await?;
    let page = match (input.scope, &input.page_id) {
        (Some(Scope::Page), _) | (None, Some(_)) => {
            Some(read_pages(&fitting.contents)?.find(input.page_id.as_deref())?.path.to_string())
        }
        _ => None,
    };
    let (sheet, theme) = styled(&fitting, &style, page.as_deref())?;
    let unreached = own_styles(&fitting.contents, &sheet)?;
    let applied =
        fitting.apply(call, (&sheet, page.as_deref()), Cause::Style { name: style.id.clone() }, theme).await?;
    let rest =
        beyond_tokens(&style.id).map_or(String::new(), |rest| format!(" Tokens cannot give the rest of it: {rest}"));
    let text = format!(
        "{} style {} to {}. All else in that file is kept; snapshot_undo takes it back.{rest}{}{unreached}",
        applied.verb(),
        style.id,
        applied.file,
        applied.advice()
    );
    Ok(Reply::new(text, applied))
}

fn beyond_tokens(id: &str) -> Option<&'static str> {
    STYLES.iter().find(|style| style.id == id)?.beyond_tokens()
}

pub async fn request(_: &Call<'_>, input: ApplyStyleInput) -> Result<Reply<Prepared>> {
    let rest = beyond_tokens(&input.style_id)
        .ok_or_else(|| error!(NotFound, "restyling-unknown-style", id = quote(&input.style_id, 70)))?;
    let place = input.page_id.map_or(String::new(), |page| format!(", page {}", quote(&page, 120)));
    Ok(Reply::value(Prepared {
        message: ports::message!("request-rest-of-style", slug = input.slug),
        path: None,
        prompt: format!(
            "The design {}{place} now has the tokens of the style {}. Give it the rest of that style, and keep its content: {rest}",
            input.slug, input.style_id
        ),
    }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StyledPage {
    slug: Slug,
    page_id: String,
}

/// The page's file stays, without tokens, so that whatever else it holds is kept.
pub async fn clear(call: &Call<'_>, input: StyledPage) -> Result<Reply<Step>> {
    let design = call.design(&input.slug)?;
    let gate = design.gate()?;
    let sheet = TokenSheet::shown_on(&design.current()?, Some(&input.page_id))?;
    if sheet.is_shared() {
        bail!(NothingToDo, "restyling-page-has-no-style", page = quote(&input.page_id, 120));
    }
    let edits = vec![put(sheet.file, styles::without_tokens(&sheet.css))];
    gate.commit(Change { cause: Cause::StyleCleared { page: input.page_id }, edits }).map(Reply::value)
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct CreateFromStyleInput {
    style_id: String,
    slug: Option<Slug>,
    font_mode: Option<FontMode>,
}

pub async fn create(call: &Call<'_>, input: CreateFromStyleInput) -> Result<Reply<building::Created>> {
    let style = find_style(call, &input.style_id, input.font_mode.unwrap_or_default())?;
    let stem: String = input.style_id.chars().take(40).collect();
    let mut free = (1000..)
        .filter_map(|number| Slug::parse(&format!("{stem}-{number}")).ok())
        .filter(|slug| call.design(slug).is_err());
    let slug = input.slug.unwrap_or_else(|| free.next().expect("the numbers do not run out"));
    let scaffold = building::Origin::Files(crate::designs::scaffold::design(&slug));
    let created = building::build(call, slug.clone(), scaffold, None, |sheet, _| {
        let whole = style.saved.clone().map(|css| TokenSheet::new(sheet.file.clone(), css, &[]));
        Ok(style.on(whole.as_ref().unwrap_or(sheet))?.edits)
    })?;
    Ok(created.adding(&font_files::warning_line(call, &slug)?))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SaveStyleInput {
    slug: Slug,
    name: Option<String>,
    style_id: Option<String>,
    description: Option<String>,
    page_id: Option<String>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct OneStyle {
    style_id: Slug,
}

pub async fn save(call: &Call<'_>, input: SaveStyleInput) -> Result<Reply<OneStyle>> {
    let design = call.design(&input.slug)?;
    let contents = design.current()?;
    let (shared, shown) =
        (TokenSheet::shared(&contents)?, TokenSheet::shown_on(&contents, input.page_id.as_deref())?.shown);
    let css = if shown == shared.shown { shared.css } else { styles::write_tokens(&shared.css, &shown)? };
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
    let mut style = json!({ "id": id, "name": name, "description": description, "createdAt": created, "tokenCss": css, "vars": vars });
    let fonts = font_files::of_design(&contents, &shown)?;
    font_files::store(call, &customs, &fonts, &mut style)?;
    customs.save(&id, &style)?;
    let warning = font_files::saved_warning_line(&shown, &fonts);
    Ok(Reply::new(format!("saved custom style {id}{warning}"), OneStyle { style_id: id }))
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
