//! Declares the ways in which a page can be shown: its states and its device.

use crate::{
    Call,
    designs::manifests::keep_damaged,
    pages::{
        catalogue::{MANIFEST, MAX_STATES, Page, Pages, read_pages},
        operations::PageChange,
    },
};
use history::Cause;
use ports::{Reply, Result, bail, excerpt};
use protocol::{Device, PageState};
use render::MAX_CLICKS;
use schemars::JsonSchema;
use serde::Deserialize;
use workspace::{Change, Contents, Slug, title_case};

/// Changes the manifest as one version. `change` gives the page to report, the cause, and what to say.
fn change_pages(
    call: &Call,
    slug: &Slug,
    change: impl FnOnce(&mut Pages, &Contents) -> Result<(Page, Cause, String)>,
) -> Result<Reply<PageChange>> {
    let design = call.design(slug)?;
    let gate = design.gate()?;
    let contents = design.current()?;
    let mut pages = read_pages(&contents)?;
    let (page, cause, text) = change(&mut pages, &contents)?;
    pages.all.iter_mut().filter(|other| other.path == page.path).for_each(|other| *other = page.clone());
    keep_damaged(&design, MANIFEST, pages.damaged.as_deref())?;
    let step = gate.commit(Change { cause, edits: vec![pages.manifest()] })?;
    Ok(Reply::new(text, PageChange { page: page.with_found_states(&contents), step }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct SaveStateInput {
    slug: Slug,
    state: Slug,
    page_id: Option<String>,
    name: Option<String>,
    #[serde(default)]
    click: Vec<String>,
}

pub async fn save(call: &Call<'_>, input: SaveStateInput) -> Result<Reply<PageChange>> {
    if input.click.len() > MAX_CLICKS {
        bail!(InvalidArgument, "rendering-click-takes-most-selectors");
    }
    change_pages(call, &input.slug, |pages, contents| {
        let (mut page, id) = (pages.find(input.page_id.as_deref())?.clone(), input.state.to_string());
        let name = input.name.map_or_else(|| title_case(&id), |name| excerpt(&name, 80));
        let is_drawn =
            contents.sources()?.iter().any(|(_, text)| text.contains("data-state") || text.contains("dataset.state"));
        let advice =
            if is_drawn || !input.click.is_empty() { "" } else { " Nothing draws it yet: no file reads data-state." };
        let text = format!("saved state {id} of page {}. Showing it sets <html data-state=\"{id}\">.{advice}", page.id);
        let state = PageState { id, name: name.clone(), click: input.click, opens: None };
        match page.states.iter().position(|other| other.id == state.id) {
            Some(position) => page.states[position] = state,
            None if page.states.len() >= MAX_STATES => bail!(TooLarge, "states-too-many", most = MAX_STATES),
            None => page.states.push(state),
        }
        Ok((page, Cause::StateSaved { name }, text))
    })
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DeleteStateInput {
    slug: Slug,
    state: Slug,
    page_id: Option<String>,
}

pub async fn delete(call: &Call<'_>, input: DeleteStateInput) -> Result<Reply<PageChange>> {
    change_pages(call, &input.slug, |pages, contents| {
        let mut page = pages.find(input.page_id.as_deref())?.clone();
        let state =
            checking::find_state(&page.clone().with_found_states(contents).states, input.state.as_str(), &page.id)?;
        if state.opens.is_some() {
            bail!(InvalidArgument, "states-found-in-page", state = state.id);
        }
        page.states.retain(|other| other.id != state.id);
        let text = format!("deleted state {} of page {}", state.id, page.id);
        Ok((page, Cause::StateDeleted { name: state.name }, text))
    })
}

#[derive(Deserialize, JsonSchema)]
pub struct TargetDeviceInput {
    slug: Slug,
    device: Option<Device>,
}

pub async fn save_device(
    call: &Call<'_>,
    TargetDeviceInput { slug, device }: TargetDeviceInput,
) -> Result<Reply<PageChange>> {
    change_pages(call, &slug, |pages, _| {
        pages.device = device;
        let devices: Vec<_> = pages.devices().into_iter().map(Device::name).collect();
        Ok((pages.find(None)?.clone(), Cause::Device, format!("{slug} is now audited on {}.", devices.join(" and "))))
    })
}
