//! Puts a new design on the disk.

use crate::{
    Call,
    designs::scaffold,
    pages::catalogue::{MANIFEST, Pages, read_pages},
    theming::theme::{TokenSheet, read_token_sheet},
};
use history::{Content, Edit};
use ports::{AbsPath, Code, DesignPath, Reply, Result, bail, bullets};
use protocol::Device;
use schemars::JsonSchema;
use serde::Serialize;
use workspace::{HOME_PAGE, Slug};

#[derive(Serialize, JsonSchema)]
pub struct Created {
    pub slug: Slug,
    root: AbsPath,
    /// The key that stands for `root` in a URL.
    shelf: String,
    path: AbsPath,
    url: String,
}

/// What a new design is made from.
pub(crate) enum Origin {
    Copy(Slug),
    Files(Vec<Edit>),
}

/// `dress` is given the token file and the texts that the design would have, and says what to write over it.
pub(crate) fn build(
    call: &Call,
    slug: Slug,
    origin: Origin,
    device: Option<Device>,
    dress: impl FnOnce(&TokenSheet, &[(&DesignPath, String)]) -> Result<Vec<Edit>>,
) -> Result<Reply<Created>> {
    slug.ensure_portable()?;
    let (original, files) = match origin {
        Origin::Copy(from) => (Some(call.design(&from)?), vec![]),
        Origin::Files(files) => (None, files),
    };
    let text_of = |wanted: &str| {
        files.iter().find_map(|file| match file {
            (path, Content::Bytes(bytes)) if path.as_str() == wanted => {
                Some(String::from_utf8_lossy(bytes).into_owned())
            }
            _ => None,
        })
    };
    let (own_tokens, own_manifest) = (text_of(scaffold::TOKENS), text_of(MANIFEST));
    let design = call.scope.place(&call.scope.own_root()?, &slug)?;
    let locked = design.lock()?;
    if call.files().exists(&design.folder)? || call.design(&slug).is_ok() {
        bail!(AlreadyExists, "designs-design-named-already-exists", slug);
    }
    locked.detach_earlier_design()?;

    // Built aside and moved in whole, so that nobody sees half a design.
    let draft = design.draft()?;
    let fill = || {
        let contents = original.as_ref().map(|original| original.current()).transpose()?;
        let (token_file, css) = match &contents {
            Some(contents) => match read_token_sheet(contents) {
                // It is still copied, as it is.
                Err(error) if matches!(error.code, Code::NotText | Code::TooLarge) => {
                    (DesignPath::known(scaffold::TOKENS), String::new())
                }
                read => read?,
            },
            None => (DesignPath::known(scaffold::TOKENS), own_tokens.unwrap_or_default()),
        };
        if let Some((original, contents)) = original.as_ref().zip(contents.as_ref()) {
            contents
                .paths
                .iter()
                .try_for_each(|path| call.files().copy(&original.folder.join(path), &draft.join(path)))?;
        }
        let pages = contents.as_ref().map_or_else(|| Ok(Pages::of_new_design(own_manifest.as_deref())), read_pages)?;
        let manifest = device.map(|device| Pages { device: Some(device), ..pages }.manifest());
        let is_text =
            |path: &DesignPath| path.is_html() || path.extension() == "css" || path.as_str() == scaffold::BRIEF;
        let texts = match &contents {
            Some(contents) => contents.texts(is_text)?,
            None => files
                .iter()
                .filter(|(path, _)| is_text(path))
                .filter_map(|(path, _)| Some((path, text_of(path.as_str())?)))
                .collect(),
        };
        let dressed = dress(&TokenSheet::new(token_file, css, &texts), &texts)?;
        for (path, content) in files.iter().chain(&manifest).chain(&dressed) {
            if let Content::Bytes(bytes) = content {
                call.files().write(&draft.join(path), bytes)?;
            }
        }
        call.files().sync_all_in(&draft)?;
        call.files().rename(&draft, &design.folder)?;
        call.files().sync_published(design.root.path.clone());
        locked.record_creation().inspect_err(|_| drop(call.files().rename(&design.folder, &draft)))
    };
    let tree = fill().inspect_err(|_| drop(call.files().remove(&draft)))?.tree;
    call.scope.visit(&design.root);
    design.announce_change();

    let url = design.url(&DesignPath::known(HOME_PAGE));
    let files = bullets(tree.entries().iter().map(|entry| entry.path.to_string()), 14);
    let text = format!("created design system {} in {}{files}\n{}", design.slug, design.folder, preview_line(&url));
    Ok(Reply::new(
        text,
        Created { slug, root: design.root.path.clone(), shelf: design.root.key(), path: design.folder.clone(), url },
    ))
}

/// Opened as a file, a mockup would run outside its sandbox, so no link is offered without a web server.
pub(crate) fn preview_line(url: &str) -> String {
    if url.is_empty() {
        "There is no live preview here. export_html writes a file that is safe to open.".into()
    } else {
        format!("Live preview: {url}")
    }
}
