//! Saved brands, which tools and files call presets.

use crate::{
    Call,
    assets::{catalogue::file_name, operations::decode},
    theming::{
        brand as identity,
        brand::{CopiedLogos, as_logo, brand_theme, logo_in_workspace, read_logos},
        collection::saved_brands,
        fitting::{AppliedTheme, Fitting},
        font_files,
        style_gallery::{TriedLook, harmless},
        theme::TokenSheet,
    },
};
use history::{Cause, Digest};
use page::media;
use ports::{Nothing, Reply, Result, bail, bullets, error, excerpt};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use workspace::Slug;

#[derive(Serialize, JsonSchema)]
pub struct SavedBrands {
    /// As stored. One that cannot be read has only `id`, `name` and `error`.
    presets: Vec<Map<String, Value>>,
}

fn stored(call: &Call) -> Result<Vec<Value>> {
    let identities = saved_brands(call)?;
    let read = |id: Slug| {
        let mut preset = identities
            .get(&id)
            .unwrap_or_else(|error| json!({ "name": id, "error": error.message.render(call.caller.language) }));
        preset["id"] = id.as_str().into();
        preset
    };
    Ok(identities.ids()?.into_iter().map(read).collect())
}

fn fields(preset: &Value) -> Map<String, Value> {
    preset.as_object().cloned().unwrap_or_default()
}

pub async fn list(call: &Call<'_>, _: Nothing) -> Result<Reply<SavedBrands>> {
    let presets = stored(call)?;
    let text = format!(
        "{} identity presets.{}",
        presets.len(),
        bullets(presets.iter().map(|preset| excerpt(&preset.to_string(), 600)), 20)
    );
    Ok(Reply::new(text, SavedBrands { presets: presets.iter().map(fields).collect() }))
}

#[derive(Serialize, JsonSchema)]
pub struct Brand {
    preset: Map<String, Value>,
    /// What a design would get, with the colours worked out.
    tokens: BTreeMap<String, String>,
    /// Data URLs, by role.
    logos: BTreeMap<String, String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Brands {
    brands: Vec<Brand>,
}

pub async fn brands(call: &Call<'_>, _: Nothing) -> Result<Reply<Brands>> {
    let brand = |preset: &Value| {
        let tokens = identity::completed(preset, &Default::default()).unwrap_or_default().base;
        let logos = read_logos(call, preset)?
            .into_iter()
            .filter_map(|logo| logo.image.map(|(bytes, media)| (logo.role, media::data_url(media.mime, &bytes))));
        Ok(Brand { preset: fields(preset), tokens: harmless(&tokens), logos: logos.collect() })
    };
    Ok(Reply::value(Brands { brands: stored(call)?.iter().map(brand).collect::<Result<_>>()? }))
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct OneBrand {
    pub(super) preset: Map<String, Value>,
}

pub async fn save(call: &Call<'_>, input: OneBrand) -> Result<Reply<OneBrand>> {
    let mut preset = Value::Object(input.preset);
    let id = Slug::parse(preset["id"].as_str().unwrap_or_default())
        .map_err(|_| error!(InvalidArgument, "brands-preset-id-must-lower"))?;
    if preset["name"].as_str().is_none_or(|name| name.trim().is_empty()) || preset["colors"]["bg"].is_null() {
        bail!(InvalidArgument, "brands-preset-needs-name-colors");
    }
    let look = identity::tokens(&preset)?;

    let identities = saved_brands(call)?;
    let earlier = identities.get(&id).unwrap_or_else(|_| preset.clone());
    let fonts = font_files::of_any_design(call, &look, font_files::stored(call, &identities, &earlier))?;
    let _lock = identities.hold()?;
    font_files::store(call, &identities, &fonts, &mut preset)?;
    // A logo given as data, or as a file of the workspace, is copied beside the preset.
    for (role, logo) in preset.get_mut("logos").and_then(Value::as_object_mut).into_iter().flatten() {
        let path = logo.as_str().unwrap_or_default();
        let (name, image) = if path.starts_with("data:") {
            let refusal = || error!(InvalidArgument, "brands-logos-must-image-most", role = excerpt(role, 40));
            (format!("{id}-{role}"), Some(as_logo(decode(path)?).ok_or_else(refusal)?))
        } else {
            (path.to_owned(), logo_in_workspace(call, path))
        };
        let Some((bytes, media)) = image else { continue };
        let path = format!("logos/{}/{}", Digest::of(&bytes).short(12), file_name(&name, media));
        call.files().publish(&identities.folders[0].join(&path), &bytes)?;
        *logo = path.into();
    }
    preset["version"] = preset["version"].as_u64().unwrap_or(1).saturating_add(1).into();
    identities.save(&id, &preset)?;
    let warning = font_files::saved_warning_line(&look, &fonts);
    Ok(Reply::new(
        format!("preset {id} saved (version {}){warning}", preset["version"]),
        OneBrand { preset: fields(&preset) },
    ))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ApplyBrandInput {
    slug: Slug,
    preset_id: Slug,
}

#[derive(Serialize, JsonSchema)]
pub struct Branded {
    #[serde(flatten)]
    applied: AppliedTheme,
    #[serde(flatten)]
    copied: CopiedLogos,
}

pub async fn apply(call: &Call<'_>, ApplyBrandInput { slug, preset_id }: ApplyBrandInput) -> Result<Reply<Branded>> {
    let design = call.design(&slug)?;
    let fitting = Fitting::to_change(call, &design).await?;
    let contents = &fitting.contents;
    let sheet = fitting.sheet(TokenSheet::shared(contents)?);
    let texts = contents.texts(|path| path.is_html() || path.as_str() == crate::designs::scaffold::BRIEF)?;
    let (theme, copied) = brand_theme(call, &preset_id, &sheet, &texts)?;
    let applied = fitting.apply(call, (&sheet, None), Cause::Style { name: preset_id.to_string() }, theme).await?;
    let CopiedLogos { logos, missing, is_logo_shown } = &copied;
    let lines = (logos.iter().map(|path| format!("copied logo {path}")))
        .chain(missing.iter().map(|name| format!("missing logo {name:?}")))
        .chain(
            (!logos.is_empty() && !is_logo_shown)
                .then(|| "no page shows the logo yet; add it as <img data-logo>".into()),
        );
    let text = format!(
        "{} preset {preset_id} to {}.{}{}",
        applied.verb(),
        applied.file,
        applied.advice(),
        bullets(lines.collect::<Vec<_>>().into_iter(), 20)
    );
    Ok(Reply::new(text, Branded { applied, copied }))
}

#[derive(Deserialize, JsonSchema)]
pub struct DraftBrand {
    slug: Slug,
    preset: Map<String, Value>,
}

pub async fn preview(call: &Call<'_>, DraftBrand { slug, preset }: DraftBrand) -> Result<Reply<TriedLook>> {
    let design = call.design(&slug)?;
    let fitting = Fitting::of(call, &design).await?;
    let sheet = fitting.sheet(TokenSheet::shared(&fitting.contents)?);
    let brand = sheet.fitted(identity::completed(&preset.into(), &sheet.shown.base)?, "");
    // With the design's own values, since the editor shows the colours that the brand leaves alone too.
    Ok(Reply::value(TriedLook::of(&sheet.shown.with(&brand), Some(&fitting))))
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct BrandId {
    preset_id: Slug,
}

pub async fn delete(call: &Call<'_>, input: BrandId) -> Result<Reply<BrandId>> {
    saved_brands(call)?.delete(&input.preset_id)?;
    Ok(Reply::new(format!("preset removed: {}", input.preset_id), input))
}

pub async fn undelete(call: &Call<'_>, input: BrandId) -> Result<Reply<BrandId>> {
    saved_brands(call)?.undelete(&input.preset_id).map(|()| Reply::value(input))
}
