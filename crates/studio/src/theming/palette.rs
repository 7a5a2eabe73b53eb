//! The colours of a picture, as a brand.

use crate::{
    Call,
    theming::brands::{self, OneBrand},
};
use adopting::Roles;
use page::media::{self, Media};
use ports::{Result, Shot, bail};
use protocol::Viewport;
use render::{FilePage, Scenario, Session};
use serde_json::json;
use styles::{
    Colour,
    exchange::{self, Imported},
};
use verify::Picture;

pub(super) const MAX_BYTES: usize = 20 << 20;
const SIDE: u32 = 200;
/// In OKLab. Nearer colours are shades of one.
const APART: f32 = 0.045;

/// Largest share first. The browser decodes the image, so any format that a page can show will do.
async fn colours_of(call: &Call<'_>, bytes: &[u8], kind: Media) -> Result<Vec<(Colour, f64)>> {
    let style = "position: fixed; inset: 0; width: 100%; height: 100%; image-rendering: pixelated";
    let html = format!("<img style=\"{style}\" src=\"{}\" onerror=\"throw 0\">", media::data_url(kind.mime, bytes));
    let scenario = Scenario::plain(Viewport { width: SIDE, height: SIDE });
    let Session { tab, settled, .. } = FilePage::of_markup(html).open(&call.renderer()?, &scenario).await?;
    if !settled.failures.is_empty() {
        bail!(InvalidArgument, "palette-image-unreadable", mime = kind.mime);
    }
    let mut colours = Vec::<(Colour, f64)>::new();
    for (colour, share) in
        Picture::decode(&tab.screenshot(Shot::of(settled.viewport)).await?, settled.viewport)?.palette(settled.viewport)
    {
        match colours.iter_mut().find(|(known, _)| known.distance(colour) < APART) {
            Some((_, total)) => *total += share,
            None => colours.push((colour, share)),
        }
    }
    colours.sort_by(|a, b| b.1.total_cmp(&a.1));
    colours.retain(|(_, share)| *share >= 0.002);
    Ok(colours)
}

fn in_words(colour: Colour) -> String {
    const HUES: [(f32, &str); 9] = [
        (15.0, "pink"),
        (40.0, "red"),
        (75.0, "orange"),
        (115.0, "yellow"),
        (170.0, "green"),
        (220.0, "teal"),
        (280.0, "blue"),
        (325.0, "purple"),
        (361.0, "pink"),
    ];
    let hue = HUES.iter().find(|(end, _)| colour.hue() < *end).map_or("grey", |(_, name)| name);
    match (colour.luminance(), colour.chroma() < 0.03) {
        (0.85.., true) => "white".into(),
        (..0.02, true) => "black".into(),
        (luminance, is_grey) => {
            let shade = if luminance > 0.55 {
                "pale "
            } else if luminance < 0.08 {
                "dark "
            } else {
                ""
            };
            format!("{shade}{}", if is_grey { "grey" } else { hue })
        }
    }
}

/// Saves the brand under the picture's name. Gives its tokens, and its palette in words.
pub(super) async fn brand_of_picture(
    call: &Call<'_>,
    name: &str,
    bytes: &[u8],
    kind: Media,
) -> Result<(Imported, String)> {
    let colours = colours_of(call, bytes, kind).await?;
    let found = Roles::of_areas(&colours);
    let roles = [("bg", found.page), ("text", found.text), ("accent", found.get("--accent").unwrap_or(found.text))];

    let id = format!("picture-{}", history::Digest::of(bytes).short(8));
    let preset = json!({ "id": id, "name": ports::excerpt(name, 60), "colors": roles.iter().map(|(role, colour)| (role.to_string(), json!(colour.hex()))).collect::<serde_json::Map<_, _>>() });
    brands::save(call, OneBrand { preset: preset.as_object().cloned().unwrap_or_default() }).await?;
    let css: String = roles.iter().map(|(role, colour)| format!("--{role}: {};", colour.hex())).collect();
    let imported = exchange::import(&format!(":root {{ {css} }}"), &|_| Ok(String::new()))?;
    let words = colours
        .iter()
        .take(8)
        .map(|(colour, share)| format!("{} {} ({:.0}%)", in_words(*colour), colour.hex(), share * 100.0));
    let roles = roles.map(|(role, colour)| format!("{role} {}", colour.hex())).join(", ");
    let remark = format!(
        "\nThe picture's palette: {}. It is saved as the brand {id}, with {roles}.",
        words.collect::<Vec<_>>().join(", ")
    );
    Ok((Imported { source: None, ..imported }, remark))
}
