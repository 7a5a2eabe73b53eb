use crate::{
    Call, Named,
    assets::{
        catalogue::{Asset, Facts, MANIFEST, file_name, free_path, is_asset, read_assets},
        fonts,
        outside::approved_source,
    },
    designs::{
        manifests::{keep_damaged, repair_manifest},
        reading::FileIn,
        scaffold::TOKENS,
        usage::{Usage, find_usages},
    },
    theming::theme::read_token_sheet,
};
use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use history::{Cause, Content, Digest, Edit, TreeEntry};
use page::media;
use ports::{
    DesignPath, Message, Reply, Result, bail, bullets, error, excerpt, message,
    patch::{self, Patch},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Change, Contents, HOME_PAGE, Slug, Step, put};

const MAX_BYTES: u64 = 100 << 20;

#[derive(Serialize, JsonSchema)]
pub struct AssetList {
    assets: Vec<Asset>,
}

fn describe(asset: &Asset) -> String {
    let size = asset.width.zip(asset.height).map_or(String::new(), |(width, height)| format!(", {width}x{height}"));
    let alt = asset.alt.as_ref().map_or(String::new(), |alt| format!(", alt {alt:?}"));
    format!("{} ({}{size}, {} bytes{alt})", asset.path, asset.mime, asset.bytes)
}

pub async fn list(call: &Call<'_>, input: Named) -> Result<Reply<AssetList>> {
    let design = call.design(&input.slug)?;
    let assets = read_assets(&design, &design.current()?)?;
    let note = repair_manifest(&design, MANIFEST, assets.damaged.as_deref(), || assets.manifest());
    let text =
        format!("{} assets in {}.{}{note}", assets.all.len(), input.slug, bullets(assets.all.iter().map(describe), 80));
    Ok(Reply::new(text, AssetList { assets: assets.all }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Upload {
    slug: Slug,

    data_url: Option<String>,
    name: Option<String>,
    alt: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Added {
    asset: Asset,
    created: bool,
    /// The name to use in `font-family`.
    font_family: Option<String>,
}

pub async fn upload(call: &Call<'_>, input: Upload) -> Result<Reply<Added>> {
    let bytes = match (call.payload.take(), input.data_url) {
        (Some(bytes), _) => bytes,
        (None, Some(url)) => decode(&url)?,
        (None, None) => bail!(InvalidArgument, "assets-data-url-required"),
    };
    add(call, &input.slug, bytes, input.name.as_deref().unwrap_or_default(), input.alt.as_deref())
}

pub(crate) fn decode(url: &str) -> Result<Vec<u8>> {
    let Some((kind, data)) = url.trim().strip_prefix("data:").and_then(|rest| rest.split_once(',')) else {
        bail!(InvalidArgument, "assets-data-url-not-data");
    };
    let mut data: Vec<u8> = percent_encoding::percent_decode_str(data).collect();
    if !kind.ends_with(";base64") {
        return Ok(data);
    }
    data.retain(|byte| !byte.is_ascii_whitespace() && *byte != b'=');
    STANDARD_NO_PAD.decode(data).map_err(|cause| error!(InvalidArgument, "assets-data-url-not-valid", cause))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Import {
    slug: Slug,
    source_path: String,
    name: Option<String>,
    alt: Option<String>,
}

pub async fn import(call: &Call<'_>, input: Import) -> Result<Reply<Added>> {
    let (source, size) = approved_source(call, &input.source_path, &input.slug).await?;
    check_size(size, source.name())?;
    add(
        call,
        &input.slug,
        call.files().read(&source)?,
        input.name.as_deref().unwrap_or(&input.source_path),
        input.alt.as_deref(),
    )
}

fn check_size(bytes: u64, name: &str) -> Result<()> {
    let name = if name.is_empty() { message!("assets-file") } else { Message::Verbatim(excerpt(name, 80)) };
    match bytes {
        0 => bail!(InvalidArgument, "assets-empty", name),
        1..=MAX_BYTES => Ok(()),
        _ => bail!(TooLarge, "exchange-mb-limit-mb", name, megabytes = bytes.div_ceil(1 << 20)),
    }
}

fn tidy_alt(alt: &str) -> Option<String> {
    Some(excerpt(alt, 300)).filter(|alt| !alt.is_empty())
}

fn add(call: &Call, slug: &Slug, bytes: Vec<u8>, name: &str, alt: Option<&str>) -> Result<Reply<Added>> {
    check_size(bytes.len() as u64, name)?;
    let extension = name.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_lowercase());
    let media = media::identify(&bytes, &extension);
    if let Some(claimed) = media::by_extension(&extension).filter(|_| media == media::UNKNOWN) {
        bail!(InvalidArgument, "assets-named-like-but-not", name = excerpt(name, 80), mime = claimed.mime);
    }
    let design = call.design(slug)?;
    let gate = design.gate()?;
    let contents = design.current()?;
    let mut assets = read_assets(&design, &contents)?;
    let hash = Digest::of(&bytes);
    let known = assets.all.iter().position(|asset| asset.hash == hash);

    let mut edits = Vec::new();
    if known.is_none() {
        let folder = if media.is_image() { "assets/images" } else { "assets/files" };
        let mut name = file_name(name, media);
        if media.is_font() {
            let look = styles::Modes::read(&read_token_sheet(&contents)?.1);
            name = fonts::named_for(name, &look.font_stacks().concat());
        }
        let path = free_path(folder, &name, hash, contents.paths.iter())?;
        let facts = Facts::of(&bytes, &path, call.ports().clock.timestamp());
        assets.all.push(facts.into_asset(&TreeEntry { path: path.clone(), hash, size: bytes.len() as u64 }));
        if media.is_font() {
            edits.push(with_face(&contents, &path)?);
        }
        edits.push(put(path, bytes));
    }
    let position = known.unwrap_or(assets.all.len() - 1);
    let asset = &mut assets.all[position];
    asset.alt = alt.and_then(tidy_alt).or(asset.alt.take());
    let asset = asset.clone();
    if known.is_none() || alt.is_some() {
        edits.push(assets.manifest());
        keep_damaged(&design, MANIFEST, assets.damaged.as_deref())?;
        call.harness.check_cancelled()?;
        gate.commit(Change { cause: Cause::AssetAdded { name: asset.name.clone() }, edits })?;
    }

    let font_family = media.is_font().then(|| fonts::face(&asset.path).family);
    let usage = match &font_family {
        Some(family) => {
            format!("Its @font-face is in {TOKENS}, and works on every page; use font-family: \"{family}\".")
        }
        None => format!("From a page, its URL is {}", page::relative_url(&DesignPath::known(HOME_PAGE), &asset.path)),
    };
    let text =
        format!("asset {}: {}. {usage}", if known.is_none() { "added" } else { "already present" }, describe(&asset));
    Ok(Reply::new(text, Added { asset, created: known.is_none(), font_family }))
}

fn with_face(contents: &Contents, font: &DesignPath) -> Result<Edit> {
    let (path, css) = read_token_sheet(contents)?;
    Ok(put(path, Patch::new(&css).append(&format!("\n{}\n", fonts::face(font).rule)).apply()))
}

/// The rule's line, and the edit that removes it. Only the rule exactly as we wrote it; one that someone has edited is theirs.
fn without_face(contents: &Contents, font: &DesignPath) -> Option<(u32, Edit)> {
    let (path, css) = read_token_sheet(contents).ok()?;
    let rule = patch::find_all(&css, &format!("\n{}\n", fonts::face(font).rule)).into_iter().next()?;
    Some((page::Lines::new(&css).at(rule.end - 1), put(path, Patch::new(&css).replace(rule, "").apply())))
}

#[derive(Serialize, JsonSchema)]
pub struct Usages {
    usages: Vec<Usage>,
}

pub async fn usages(call: &Call<'_>, FileIn { slug, path }: FileIn) -> Result<Reply<Usages>> {
    Ok(Reply::value(Usages { usages: usages_of(&call.design(&slug)?.current()?, &path)? }))
}

/// A font is used through its family's name, and the rule that we wrote for it is no use of it.
fn usages_of(contents: &Contents, path: &DesignPath) -> Result<Vec<Usage>> {
    let mut usages = find_usages(contents, path)?;
    if let Some((line, (sheet, _))) = without_face(contents, path) {
        usages.retain(|usage| usage.file != sheet || usage.line != line);
    }
    if media::by_extension(&path.extension()).is_some_and(media::Media::is_font) {
        usages.extend(fonts::family_usages(contents, path)?);
    }
    Ok(usages)
}

#[derive(Serialize, JsonSchema)]
pub struct Removed {
    /// Absent when there was no such file.
    step: Option<Step>,
    /// The references that no longer load.
    usages: Vec<Usage>,
}

pub async fn delete(call: &Call<'_>, FileIn { slug, path }: FileIn) -> Result<Reply<Removed>> {
    if !is_asset(&path) {
        bail!(InvalidPath, "assets-invalid-asset-path", path);
    }
    let design = call.design(&slug)?;
    let gate = design.gate()?;
    let contents = design.current()?;
    let Ok(TreeEntry { path, .. }) = contents.entry(&path) else {
        return Ok(Reply::new(
            format!("asset removed: {path} was already gone."),
            Removed { step: None, usages: vec![] },
        ));
    };
    let mut assets = read_assets(&design, &contents)?;
    assets.all.retain(|asset| asset.path != *path);
    let face = without_face(&contents, path);
    let usages = usages_of(&contents, path)?;
    let edits: Vec<_> =
        face.map(|(_, edit)| edit).into_iter().chain([(path.clone(), Content::Removed), assets.manifest()]).collect();
    keep_damaged(&design, MANIFEST, assets.damaged.as_deref())?;
    let step = gate.commit(Change { cause: Cause::AssetDeleted { name: path.name().into() }, edits })?;

    let warning = if usages.is_empty() {
        String::new()
    } else {
        format!(" It is still used at:{}", bullets(usages.iter().map(ToString::to_string), 20))
    };
    Ok(Reply::new(
        format!("asset removed: {path}. snapshot_undo brings it back.{warning}"),
        Removed { step: Some(step), usages },
    ))
}

#[derive(Deserialize, JsonSchema)]
pub struct Describe {
    slug: Slug,
    path: DesignPath,
    alt: String,
}

pub async fn set_alt(call: &Call<'_>, input: Describe) -> Result<Reply<Step>> {
    let design = call.design(&input.slug)?;
    let gate = design.gate()?;
    let mut assets = read_assets(&design, &design.current()?)?;
    let asset = assets.all.iter_mut().find(|asset| asset.path == input.path);
    asset.ok_or_else(|| error!(NotFound, "assets-not-found", path = input.path))?.alt = tidy_alt(&input.alt);
    keep_damaged(&design, MANIFEST, assets.damaged.as_deref())?;
    gate.commit(Change {
        cause: Cause::AssetDescribed { name: input.path.name().into() },
        edits: vec![assets.manifest()],
    })
    .map(Reply::value)
}
