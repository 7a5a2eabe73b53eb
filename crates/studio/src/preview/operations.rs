//! What the preview's shell asks for.

use crate::{
    Call,
    pages::{
        catalogue::{Page, read_pages},
        design_page::read_page,
    },
    preview::styling::Editable,
    review::fixing_page::bundle_with,
    theming::{adoption::Adoption, fitting::first_edits},
};
use history::{Digest, TreeEntry, VersionId};
use page::{Purpose, Target, media};
use ports::{AbsPath, DesignPath, Kind, Reply, Result, bail};
use protocol::{Bundle, PageState, RuleQuery};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Contents, Design, Slug};

const MAX_ASSET_BYTES: u64 = 200 << 20;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Show {
    slug: Slug,
    /// A page's id or path; by default the first.
    page: Option<String>,
    snapshot_id: Option<VersionId>,
    variant: Option<Slug>,
    /// Also gives `rules`.
    #[serde(default)]
    editing: bool,
    /// The edits of each fix to show, which have not been written.
    #[serde(default)]
    fixes: Vec<Vec<fixing::SourceEdit>>,
    /// As a look that is being tried on needs it: with its own look adopted. That has not been written either.
    #[serde(default)]
    adopted: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Preview {
    root: AbsPath,
    shelf: String,
    page: DesignPath,
    /// Of the page's own file. Source attributes and lines hold for this content only.
    hash: Digest,
    pages: Vec<Page>,
    /// Of this page, with its dialogs and popovers.
    states: Vec<PageState>,
    bundle: Bundle,
    /// What to ask the frame about an element, and the `basis` to send with its answer. Absent for a page that is not UTF-8.
    rules: Option<(Vec<RuleQuery>, Digest)>,
}

fn shown<'a>(design: &'a Design<'a>, version: Option<&VersionId>, variant: Option<&Slug>) -> Result<Contents<'a>> {
    if version.is_some() { design.contents(version) } else { design.current_in(variant) }
}

pub async fn preview(call: &Call<'_>, input: Show) -> Result<Reply<Preview>> {
    let design = call.design(&input.slug)?;
    design.ensure_baseline();
    let mut contents = shown(&design, input.snapshot_id.as_ref(), input.variant.as_ref())?;
    if input.adopted {
        contents = contents.trying(first_edits(&contents, &Adoption::kept(&design, &contents).unwrap_or_default())?);
    }
    let pages = read_pages(&contents)?;
    let Page { path: page, states, .. } = pages.find(input.page.as_deref())?.clone().with_found_states(&contents);
    let bundle = if input.fixes.is_empty() {
        page::bundle(&contents, &page, Purpose::Preview)?
    } else {
        bundle_with(&read_page(&contents, Some(page.as_str()))?.files, &input.fixes)?
    };
    let hash = contents.entry(&page)?.hash;
    let rules = if input.editing && !input.adopted {
        Editable::read(&contents, &page, &bundle).ok().map(|page| page.queries())
    } else {
        None
    };
    Ok(Reply::value(Preview {
        rules,
        root: design.root.path.clone(),
        shelf: design.root.key(),
        page,
        hash,
        pages: pages.all,
        states,
        bundle,
    }))
}

#[derive(Deserialize, JsonSchema)]
pub struct ByHash {
    slug: Slug,
    path: DesignPath,
    hash: Option<Digest>,
}

#[derive(Serialize, JsonSchema)]
pub struct Served {
    pub(crate) mime: &'static str,
}

/// With a hash, exactly those bytes, from the design or else its history, so a browser may keep them.
pub async fn file(call: &Call<'_>, ByHash { slug, path, hash }: ByHash) -> Result<Reply<Served>> {
    let design = call.design(&slug)?;
    let place = design.file(&path)?;
    let size = call.files().stat(&place)?.filter(|meta| meta.kind == Kind::File).map(|meta| meta.size);
    if size.is_some_and(|size| size > MAX_ASSET_BYTES) {
        bail!(TooLarge, "preview-over-mb-too-large", path);
    }
    let on_disk = size.map(|_| call.files().read(&place)).transpose()?;
    let stored = || design.stored_bytes(&TreeEntry { path: path.clone(), hash: hash?, size: 0 }).ok();
    let on_disk = on_disk.filter(|bytes| hash.is_none_or(|hash| Digest::of(bytes) == hash));
    let Some(bytes) = on_disk.or_else(stored).or_else(|| design.shown_in_a_variant(&path, hash?)) else {
        bail!(NotFound, "preview-not-found", slug, path);
    };
    let mime = media::identify(&bytes, &path.extension()).mime;
    Ok(Reply { bytes: Some(bytes), ..Reply::value(Served { mime }) })
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Lookup {
    slug: Slug,
    page: DesignPath,
    /// As a script or a link spelled them.
    urls: Vec<String>,
    variant: Option<Slug>,
    snapshot_id: Option<VersionId>,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Found {
    Page { path: DesignPath, suffix: String },
    File { path: DesignPath, hash: Digest },
    Remote { placeholder: String },
    Missing,
    Inert,
}

#[derive(Serialize, JsonSchema)]
pub struct Resolved {
    found: Vec<Found>,
}

/// Where URLs that turn up while a page runs lead.
pub async fn resolve(call: &Call<'_>, input: Lookup) -> Result<Reply<Resolved>> {
    if input.urls.len() > 5000 {
        bail!(TooLarge, "preview-page-may-ask-most");
    }
    let design = call.design(&input.slug)?;
    let contents = shown(&design, input.snapshot_id.as_ref(), input.variant.as_ref())?;
    let find = |url: &String| match Target::of(url, &input.page) {
        Target::Local { path, suffix } => match contents.entry(&path) {
            Ok(entry) if entry.path.is_html() => Found::Page { path: entry.path.clone(), suffix },
            Ok(entry) => Found::File { path: entry.path.clone(), hash: entry.hash },
            Err(_) => Found::Missing,
        },
        Target::Remote(url) => Found::Remote { placeholder: page::placeholder(&url, (None, None)) },
        Target::Outside => Found::Missing,
        Target::Inert => Found::Inert,
    };
    Ok(Reply::value(Resolved { found: input.urls.iter().map(find).collect() }))
}
