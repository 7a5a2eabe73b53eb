//! Makes a design's files from a running page.

use crate::{
    Call,
    apps::tokens,
    assets::{
        catalogue::{file_name, free_path},
        download::split_fragment,
        metadata::without_metadata,
        operations::decode,
    },
    designs::scaffold::{BRIEF, BRIEF_TEMPLATE, TOKENS},
};
use history::{Digest, Edit};
use page::{Reference, media, relative_url};
use percent_encoding::{AsciiSet, CONTROLS};
use ports::{
    DesignPath, PageCopy, Result, bail, excerpt,
    secrets::{is_plain_name, key_body, looks_generated},
};
use protocol::{Device, Role};
use render::{Access, App, Scenario};
use std::collections::{BTreeSet, HashMap};
use workspace::{HOME_PAGE, Slug, put, title_case};

const MAX_FILES: usize = 300;
const MAX_BYTES: usize = 200 << 20;
const ENDS_ADDRESS: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'\'').add(b'(').add(b')');
/// A smaller data URL is easier to keep where it is.
const MAX_INLINE: usize = 2000;
/// The parameters by which an image service or a font service is told what to draw.
const DRAWING_PARAMETERS: &[&str] =
    &["auto", "crop", "display", "dpr", "family", "fit", "fm", "format", "h", "height", "subset", "w", "width"];

/// The last step of an address, unless that could be a key.
fn plain_name(url: &str) -> String {
    let name = url.split('?').next().unwrap_or_default().rsplit('/').next().unwrap_or_default();
    let name = percent_encoding::percent_decode_str(name).decode_utf8_lossy();
    if url.starts_with("http") && is_plain_name(&name) { name.into() } else { "picture".into() }
}

/// With a dash for each step that could be a key. The name of a picture's file often has a hash, and opens only that.
fn without_keys(path: &str) -> String {
    let is_private = |step: &str| {
        let is_file =
            step.rsplit_once('.').is_some_and(|(_, kind)| media::by_extension(&kind.to_lowercase()).is_some());
        step.split([':', '=', ';', ',']).any(|word| key_body(word).is_some()) || !is_file && looks_generated(step)
    };
    path.split('/').map(|step| if is_private(step) { "-" } else { step }).collect::<Vec<_>>().join("/")
}

/// For an address that stays in the copy. Nothing if it has no such parts.
fn without_private_parts(Reference { url, role, .. }: &Reference) -> Option<String> {
    let (scheme, rest) = url.split_once("://").filter(|(scheme, _)| scheme.starts_with("http"))?;
    let rest = rest.split('#').next().unwrap_or_default();
    let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (authority, path) = place.split_at(place.find('/').unwrap_or(place.len()));
    let host = authority.rsplit('@').next().unwrap_or_default();
    // Sheets and fonts come from public services, which name them by hashes.
    let path = if matches!(role, Role::Image | Role::Media | Role::Sprite) { without_keys(path) } else { path.into() };
    let is_kept = |pair: &&str| pair.split_once('=').is_some_and(|(name, _)| DRAWING_PARAMETERS.contains(&name));
    let query = query.split('&').filter(is_kept).collect::<Vec<_>>().join("&");
    let mark = if query.is_empty() { "" } else { "?" };
    let public = format!("{scheme}://{host}{path}{mark}{query}");
    if public == *url {
        return None;
    }
    // It is written into an attribute or a `url()` without quotes.
    Some(percent_encoding::utf8_percent_encode(&public, ENDS_ADDRESS).to_string())
}

fn is_copied(reference: &Reference) -> bool {
    let is_shown =
        matches!(reference.role, Role::Image | Role::Font | Role::Media | Role::Sprite) && !reference.is_late();
    is_shown
        && (reference.url.starts_with("http") || reference.url.starts_with("blob:") || reference.url.len() > MAX_INLINE)
}

fn hollow_note(tags: &[String]) -> String {
    if tags.is_empty() {
        return String::new();
    }
    let count = |tag: &String| tags.iter().filter(|other| *other == tag).count();
    let kinds = BTreeSet::from_iter(tags).into_iter().map(|tag| format!("{} × <{}>", count(tag), excerpt(tag, 60)));
    format!(
        "\nWhat a frame or a shadow tree (a web component) shows was not copied. Tell the user that it is missing from:{}",
        ports::bullets(kinds, 20)
    )
}

/// The files, and what the model should be told about them.
pub(crate) async fn files_of_app(
    call: &Call<'_>,
    url: &str,
    slug: &Slug,
    device: Option<Device>,
    access: Access,
) -> Result<(Vec<Edit>, String)> {
    let renderer = call.renderer()?;
    let app = App::served(&renderer, url)?;
    let session =
        app.open(&renderer, &Scenario { access, ..Scenario::plain(device.unwrap_or(Device::Desktop)) }).await?;
    let PageCopy { html, css, hollow } = session.tab.copy().await?;
    if html.len().max(css.len()) as u64 > page::MAX_TEXT_BYTES {
        bail!(TooLarge, "app-too-large-to-copy");
    }
    let (token_css, css) = tokens::extract(&css);
    let texts = [(HOME_PAGE, html), ("css/style.css", css), (TOKENS, token_css)]
        .map(|(path, text)| (DesignPath::known(path), text));
    let references = texts.iter().flat_map(|(path, text)| page::references(path, text)).filter(is_copied);
    let urls: Vec<_> =
        BTreeSet::from_iter(references.map(|reference| split_fragment(&reference.url).0)).into_iter().collect();

    let (mut edits, mut copies, mut total) = (Vec::<Edit>::new(), HashMap::new(), 0);
    for batch in urls[..urls.len().min(MAX_FILES)].chunks(8) {
        for (url, data) in batch.iter().zip(session.tab.fetch(batch).await?) {
            let Some((bytes, kind)) = data
                .and_then(|data| decode(&data).ok())
                .and_then(|bytes| media::by_signature(&bytes).map(|kind| (bytes, kind)))
            else {
                continue;
            };
            total += bytes.len();
            if total > MAX_BYTES {
                bail!(TooLarge, "app-too-large-to-copy");
            }
            let name = file_name(&plain_name(url), kind);
            let folder = if kind.is_image() { "assets/images" } else { "assets/files" };
            let path = free_path(folder, &name, Digest::of(url.as_bytes()), edits.iter().map(|(path, _)| path))?;
            let Ok(bytes) = page::bytes_without_comments(&path, without_metadata(bytes)) else { continue };
            copies.insert(url, path.clone());
            edits.push(put(path, bytes));
        }
    }
    for (path, text) in texts {
        let local = |reference: &Reference| {
            let (url, fragment) = split_fragment(&reference.url);
            match copies.get(&url).filter(|_| is_copied(reference)) {
                Some(copy) => Some(relative_url(&path, copy) + &fragment),
                None => without_private_parts(reference).filter(|_| reference.role != Role::Link),
            }
        };
        edits.push(put(path.clone(), page::relink(&path, &text, local)));
    }
    edits.push(put(DesignPath::known(BRIEF), BRIEF_TEMPLATE.replace("{{title}}", &title_case(slug.as_str()))));
    let left = urls.len() - copies.len();
    let left = if left == 0 {
        String::new()
    } else {
        format!(
            " {left} images or fonts could not be copied, and keep their addresses without a login, a private query or a step that could be a key."
        )
    };
    let note = format!(
        "\nIt is a still copy of {}, with only what the page draws at some width. Its scripts, closed menus and dialogs, and hidden text are gone, and a canvas is now a picture.{left}{}{}",
        excerpt(&app.url(), 120),
        hollow_note(&hollow),
        session.caveats()
    );
    Ok((edits, note))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_note_counts_each_kind_of_element_that_was_not_copied() {
        let note = hollow_note(&["my-card", "iframe", "my-card"].map(String::from));
        assert!(["was not copied", "1 × <iframe>", "2 × <my-card>"].iter().all(|part| note.contains(part)), "{note}");
        assert_eq!(hollow_note(&[]), "");
    }
}
