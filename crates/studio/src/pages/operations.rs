use crate::{
    Call, Named,
    designs::{
        manifests::{keep_damaged, repair_manifest},
        usage::find_usages,
    },
    pages::{
        catalogue::{HOME_ID, MANIFEST, Page, read_pages},
        creating::{blank, copy, is_taken, page_for},
        found::has_dark_scheme,
    },
};
use history::{Cause, Content, Edit};
use ports::{Reply, Result, bail, bullets, error, excerpt, quote};
use protocol::Device;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Change, Slug, Step};

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct PageList {
    slug: Slug,
    default: &'static str,
    pages: Vec<Page>,
    /// The one device that the design is for.
    device: Option<Device>,
    /// Whether it has styles for the dark scheme.
    has_dark: bool,
}

pub async fn list(call: &Call<'_>, Named { slug }: Named) -> Result<Reply<PageList>> {
    let design = call.design(&slug)?;
    let contents = design.current()?;
    let pages = read_pages(&contents)?;
    let note = repair_manifest(&design, MANIFEST, pages.damaged.as_deref(), || pages.manifest());
    let (device, has_dark) = (pages.device, has_dark_scheme(&contents)?);
    let pages: Vec<_> = pages.all.into_iter().map(|page| page.with_found_states(&contents)).collect();
    let line = |page: &Page| {
        let states: Vec<_> = page.states.iter().map(|state| state.id.as_str()).collect();
        let states = if states.is_empty() { String::new() } else { format!(" (states: {})", states.join(", ")) };
        format!("{} {:?}: {}{states}", page.id, page.name, page.path)
    };
    let text = format!("Pages of {slug}:{}{note}", bullets(pages.iter().map(line), 100));
    Ok(Reply::new(text, PageList { slug, default: HOME_ID, pages, device, has_dark }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewPage {
    slug: Slug,
    page_id: String,
    name: Option<String>,
    from: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct PageChange {
    pub(super) page: Page,
    pub(super) step: Step,
}

fn tidy(name: &str) -> Option<String> {
    Some(excerpt(name, 80)).filter(|name| !name.is_empty())
}

pub async fn create(call: &Call<'_>, input: NewPage) -> Result<Reply<PageChange>> {
    let id = Slug::parse(&input.page_id)
        .map_err(|_| error!(InvalidArgument, "pages-invalid-page-id", page_id = quote(&input.page_id, 70)))?;
    let design = call.design(&input.slug)?;
    let gate = design.gate()?;
    let contents = design.current()?;
    let mut pages = read_pages(&contents)?;
    let mut page = page_for(&id);
    if is_taken(&id, &pages, &contents) {
        bail!(AlreadyExists, "pages-page-already-exists", id);
    }
    page.name = input.name.as_deref().and_then(tidy).unwrap_or(page.name);
    page.created_at = Some(call.ports().clock.timestamp());

    let mut edits = match &input.from {
        Some(from) => {
            let original = pages.find(Some(from))?;
            page.states = original.states.clone();
            copy(&contents, &pages, original, &page)?
        }
        None => blank(&contents, &pages, &page)?,
    };
    // A sheet or script that was written ahead of its page is kept.
    edits.retain(|(path, _)| contents.entry(path).is_err());
    pages.all.push(page.clone());
    edits.push(pages.manifest());
    keep_damaged(&design, MANIFEST, pages.damaged.as_deref())?;
    let step = gate.commit(Change { cause: Cause::PageAdded { name: page.name.clone() }, edits })?;
    let text = format!(
        "created page {id} at {}. Link to it as ../{}.\n{}",
        design.folder.join(&page.path),
        page.path,
        crate::designs::building::preview_line(&design.url(&page.path))
    );
    Ok(Reply::new(text, PageChange { page, step }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rename {
    slug: Slug,
    page_id: String,
    name: String,
}

pub async fn rename(call: &Call<'_>, input: Rename) -> Result<Reply<PageChange>> {
    let name = tidy(&input.name).ok_or_else(|| error!(InvalidArgument, "pages-name-empty"))?;
    let design = call.design(&input.slug)?;
    let gate = design.gate()?;
    let mut pages = read_pages(&design.current()?)?;
    let page = Page { name, starter: None, ..pages.find(Some(&input.page_id))?.clone() };
    pages.all.iter_mut().filter(|other| other.path == page.path).for_each(|other| *other = page.clone());
    keep_damaged(&design, MANIFEST, pages.damaged.as_deref())?;
    let step =
        gate.commit(Change { cause: Cause::PageRenamed { name: page.name.clone() }, edits: vec![pages.manifest()] })?;
    Ok(Reply::new(format!("renamed page {} to {:?}", page.id, page.name), PageChange { page, step }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Remove {
    slug: Slug,
    page_id: String,
}

pub async fn delete(call: &Call<'_>, input: Remove) -> Result<Reply<PageChange>> {
    let design = call.design(&input.slug)?;
    let gate = design.gate()?;
    let contents = design.current()?;
    let mut pages = read_pages(&contents)?;
    let page = pages.find(Some(&input.page_id))?.clone();
    if page.id == HOME_ID || input.page_id.is_empty() {
        bail!(InvalidArgument, "pages-home-page-cannot-deleted");
    }
    let is_elsewhere = |usage: &&crate::designs::usage::Usage| {
        usage.file != page.path && !page.own_files().any(|own| *own == usage.file)
    };
    let mut edits: Vec<Edit> = vec![(page.path.clone(), Content::Removed)];
    for file in page.own_files().filter(|file| contents.tree.get(file).is_some()) {
        let is_shared = find_usages(&contents, file)?.iter().any(|usage| is_elsewhere(&usage));
        edits.extend((!is_shared).then(|| (file.clone(), Content::Removed)));
    }
    let links: Vec<_> =
        find_usages(&contents, &page.path)?.iter().filter(is_elsewhere).map(ToString::to_string).collect();

    pages.all.retain(|other| other.path != page.path);
    edits.push(pages.manifest());
    keep_damaged(&design, MANIFEST, pages.damaged.as_deref())?;
    let step = gate.commit(Change { cause: Cause::PageDeleted { name: page.name.clone() }, edits })?;
    let warning = if links.is_empty() {
        String::new()
    } else {
        format!(" These still link to it:{}", bullets(links.into_iter(), 20))
    };
    Ok(Reply::new(
        format!("deleted page {}. snapshot_undo brings it back.{warning}", page.id),
        PageChange { page, step },
    ))
}
