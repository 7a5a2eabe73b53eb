//! Makes a design's files from a running page.

use crate::{
    Call,
    apps::{App, tokens},
    assets::{
        catalogue::{file_name, free_path},
        download::split_fragment,
        media,
        operations::decode,
    },
    designs::scaffold::{BRIEF, BRIEF_TEMPLATE, TOKENS},
    review::rendering::Setting,
};
use history::{Digest, Edit};
use page::{Reference, relative_url};
use ports::{DesignPath, PageCopy, Result, bail, excerpt};
use protocol::{Device, Role};
use std::collections::{BTreeSet, HashMap};
use workspace::{HOME_PAGE, Slug, put, title_case};

const MAX_FILES: usize = 300;
const MAX_BYTES: usize = 200 << 20;
/// A smaller data URL is easier to keep where it is.
const MAX_INLINE: usize = 2000;

fn is_copied(reference: &Reference) -> bool {
    let is_shown =
        matches!(reference.role, Role::Image | Role::Font | Role::Media | Role::Sprite) && !reference.is_late();
    is_shown
        && (reference.url.starts_with("http") || reference.url.starts_with("blob:") || reference.url.len() > MAX_INLINE)
}

/// The files, and what the model should be told about them.
pub(crate) async fn files_of_app(
    call: &Call<'_>,
    url: &str,
    slug: &Slug,
    device: Option<Device>,
) -> Result<(Vec<Edit>, String)> {
    let app = App::served(call, url).await?;
    let rendered = app.render(call, device.unwrap_or(Device::Desktop).size(), &Setting::default()).await?;
    let PageCopy { html, css } = rendered.tab.copy().await?;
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
        for (url, data) in batch.iter().zip(rendered.tab.fetch(batch).await?) {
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
            let name =
                url.split('?').next().filter(|_| url.starts_with("http")).and_then(|path| path.rsplit('/').next());
            let name =
                file_name(&percent_encoding::percent_decode_str(name.unwrap_or("picture")).decode_utf8_lossy(), kind);
            let folder = if kind.is_image() { "assets/images" } else { "assets/files" };
            let path = free_path(folder, &name, Digest::of(url.as_bytes()), edits.iter().map(|(path, _)| path))?;
            copies.insert(url, path.clone());
            edits.push(put(path, bytes));
        }
    }
    for (path, text) in texts {
        let local = |reference: &Reference| {
            let (url, fragment) = split_fragment(&reference.url);
            Some(relative_url(&path, copies.get(&url).filter(|_| is_copied(reference))?) + &fragment)
        };
        edits.push(put(path.clone(), page::relink(&path, &text, local)));
    }
    edits.push(put(DesignPath::known(BRIEF), BRIEF_TEMPLATE.replace("{{title}}", &title_case(slug.as_str()))));
    let left = urls.len() - copies.len();
    let left = if left == 0 {
        String::new()
    } else {
        format!(" {left} images or fonts could not be copied, and keep their addresses.")
    };
    let note = format!(
        "\nIt is a still copy of {}, with the data that the page showed. Its scripts are gone, and a canvas is now a picture.{left}{}",
        excerpt(&app.url(), 120),
        rendered.caveats()
    );
    Ok((edits, note))
}
