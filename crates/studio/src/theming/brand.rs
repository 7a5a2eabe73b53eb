//! An identity preset, in the original's format: a brand's colours, fonts, shape and logos.

use crate::{
    Call,
    assets::catalogue::file_name,
    theming::{
        collection::saved_brands,
        font_files,
        logos::{self, CopiedLogo},
        theme::{Theme, TokenSheet},
    },
};
use page::media;
use ports::{DesignPath, Result, bail, error, excerpt};
use serde_json::Value;
use styles::{Colour, Modes, Tokens, roles};
use workspace::{Slug, put};

const MAX_LOGO_BYTES: u64 = 2 << 20;

fn entries<'a>(preset: &'a Value, key: &str) -> impl Iterator<Item = (&'a String, &'a Value)> {
    preset[key].as_object().into_iter().flatten()
}

/// Also one that only a browser can work out.
pub(crate) fn is_colour(text: &str) -> bool {
    let starts = ["var(", "color-mix(", "light-dark(", "currentcolor"];
    Colour::parse(text).is_some()
        || text.contains("(from ")
        || starts.iter().any(|start| text.to_lowercase().starts_with(start))
}

pub(crate) fn tokens(preset: &Value) -> Result<Modes> {
    let mut tokens = Tokens::default();
    for (role, colour) in entries(preset, "colors") {
        let text = colour.as_str().map(str::trim).filter(|text| is_colour(text)).ok_or_else(|| {
            error!(
                InvalidArgument,
                "brand-colors-must-css-colour",
                role = excerpt(role, 40),
                colour = excerpt(&colour.to_string(), 60)
            )
        })?;
        tokens.set(format!("--{role}"), text);
    }
    let fonts = entries(preset, "fonts").map(|(role, font)| (format!("fonts.{role}"), format!("--font-{role}"), font));
    for (field, name, value) in fonts.chain([("radius".into(), "--radius".into(), &preset["radius"])]) {
        match value {
            Value::String(text) if text.trim().parse::<f64>().is_ok() && name == "--radius" => {
                tokens.set(name, format!("{}px", text.trim()))
            }
            Value::Null => {}
            Value::String(text) if text.trim().is_empty() => {}
            Value::String(text) if name == "--radius" => tokens.set(name, text.trim()),
            Value::String(text) => tokens.set(name, styles::quoted_font_stack(text.trim())),
            _ => bail!(InvalidArgument, "brand-must-text", field = excerpt(&field, 60)),
        }
    }
    match preset["spacing"].as_f64() {
        Some(pixels) => tokens.set("--space", format!("{pixels}px")),
        None if preset["spacing"].is_null() => {}
        None => bail!(InvalidArgument, "brand-spacing-must-number-pixels"),
    }
    let mut tokens = Modes::from(tokens);
    tokens.complete_fonts();
    styles::write_tokens("", &tokens).map(|_| tokens)
}

pub(crate) struct Logo {
    pub role: String,
    pub name: String,
    /// Absent when its file is missing, too large or no image.
    pub image: Option<(Vec<u8>, media::Media)>,
}

pub(crate) fn as_logo(bytes: Vec<u8>) -> Option<(Vec<u8>, media::Media)> {
    let media = media::by_signature(&bytes).filter(|media| media.is_image() && bytes.len() as u64 <= MAX_LOGO_BYTES)?;
    Some((bytes, media))
}

/// `path` is taken only inside `folder`.
pub(crate) fn logo_in(call: &Call<'_>, folder: &ports::AbsPath, path: &str) -> Option<(Vec<u8>, media::Media)> {
    let folder = call.files().real_path(folder).ok()?;
    let file = call.files().real_path(&folder.resolve(path).ok()?).ok()?;
    file.within(&folder).and(call.files().stat(&file).ok()?).filter(|meta| meta.size <= MAX_LOGO_BYTES)?;
    as_logo(call.files().read(&file).ok()?)
}

pub(crate) fn logo_in_workspace(call: &Call<'_>, path: &str) -> Option<(Vec<u8>, media::Media)> {
    logo_in(call, call.caller.folder.as_ref()?, call.caller.working_directory()?.resolve(path).ok()?.as_str())
}

pub(crate) fn read_logos(call: &Call<'_>, preset: &Value) -> Result<Vec<Logo>> {
    let folders = saved_brands(call)?.folders;
    let logo = |(role, path): (&String, &Value)| {
        let path = path.as_str().filter(|path| !path.is_empty())?;
        let image = folders.iter().find_map(|folder| logo_in(call, folder, path));
        Some(Logo {
            role: role.clone(),
            name: image.as_ref().map_or(path.into(), |(_, media)| file_name(path, *media)),
            image,
        })
    };
    Ok(entries(preset, "logos").filter_map(logo).collect())
}

/// Its tokens, with the colours that it leaves out worked out.
pub(crate) fn completed(preset: &Value, design: &Tokens) -> Result<Modes> {
    Ok(roles::adopt(&tokens(preset)?, design, &roles::Known { is_ours: true, ..Default::default() })?.tokens)
}

#[derive(serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct CopiedLogos {
    pub logos: Vec<DesignPath>,
    /// Those that could not be read.
    pub missing: Vec<String>,
    /// A page had a place for the logo, which is an element with `data-logo`.
    pub is_logo_shown: bool,
}

/// `texts` are the design's pages and its brief.
pub(crate) fn brand_theme(
    call: &Call<'_>,
    id: &Slug,
    sheet: &TokenSheet,
    texts: &[(&DesignPath, String)],
) -> Result<(Theme, CopiedLogos)> {
    let brands = saved_brands(call)?;
    let preset = brands.get(id)?;
    let (mut edits, mut copied, mut missing) = (vec![], Vec::<CopiedLogo>::new(), vec![]);
    for Logo { role, name, image } in read_logos(call, &preset)? {
        let Some((bytes, media)) = image else {
            missing.push(name);
            continue;
        };
        let is_taken = copied.iter().any(|logo| logo.path.name().eq_ignore_ascii_case(&name));
        let name = if is_taken { file_name(&format!("{role}-{name}"), media) } else { name };
        let path = DesignPath::parse(&format!("{}/{name}", logos::FOLDER))?;
        copied.push(CopiedLogo { role, path: path.clone(), size: media::dimensions(&bytes) });
        edits.push(put(path, bytes));
    }
    let tokens = sheet.fitted(completed(&preset, &sheet.shown.base)?, "");
    let (pages, is_logo_shown) = logos::showing(&copied, texts);
    let mut sheet = sheet.clone();
    edits.extend(font_files::install(&font_files::stored(call, &brands, &preset), &mut sheet)?);
    edits.extend(pages.into_iter().chain([sheet.with(&tokens)?]));
    Ok((
        Theme { tokens, edits },
        CopiedLogos { logos: copied.into_iter().map(|logo| logo.path).collect(), missing, is_logo_shown },
    ))
}
