//! The ways in which a page can be shown: its states, its schemes and its device.

use crate::{
    Call,
    designs::manifests::keep_damaged,
    pages::{
        catalogue::{MANIFEST, MAX_STATES, Page, Pages, read_pages},
        operations::PageChange,
    },
    review::rendering::MAX_CLICKS,
};
use history::Cause;
use page::Document;
use ports::{Reply, Result, bail, error, excerpt, quote};
use protocol::{Device, PageState};
use schemars::JsonSchema;
use serde::Deserialize;
use workspace::{Change, Contents, Slug, title_case};

/// The dialogs and popovers in a page's source, named after their ids.
fn found_states(html: &str) -> Vec<PageState> {
    // Every audit asks this of every page, and most have neither.
    if !["<dialog", "popover"].iter().any(|word| html.to_ascii_lowercase().contains(word)) {
        return vec![];
    }
    let document = Document::parse(html.trim_start_matches('\u{feff}'));
    let attribute = |element, name| document.attribute(element, name).filter(|value| !value.trim().is_empty());
    let is_overlay =
        |element: &page::Element| element.tag == "dialog" || document.attribute(element, "popover").is_some();
    let overlays = document.elements.iter().zip(0..).filter(|(element, _)| is_overlay(element));
    let mut states = Vec::<PageState>::new();
    for (element, source) in overlays.take(MAX_STATES) {
        let own = attribute(element, "id").map(|id| id.to_lowercase().replace('_', "-"));
        let own = own.filter(|id| Slug::parse(id).is_ok() && states.iter().all(|state| state.id != *id));
        let id = own.unwrap_or_else(|| format!("dialog-{}", states.len() + 1));
        let name = attribute(element, "aria-label").map_or_else(|| title_case(&id), |label| excerpt(&label, 80));
        states.push(PageState { id, name, click: vec![], opens: Some(source) });
    }
    states
}

impl Page {
    /// A declared state takes the place of a found one with its id.
    pub(crate) fn with_found_states(mut self, contents: &Contents) -> Self {
        let mut found = contents.text(&self.path).map(|html| found_states(&html)).unwrap_or_default();
        found.retain(|found| self.states.iter().all(|declared| declared.id != found.id));
        self.states.extend(found);
        self
    }

    pub(crate) fn state(&self, id: &str) -> Result<&PageState> {
        self.states.iter().find(|state| state.id == id).ok_or_else(|| {
            let ids: Vec<_> = self.states.iter().map(|state| state.id.as_str()).collect();
            error!(NotFound, "states-unknown", state = quote(id, 80), page = self.id, ids = format!("{ids:?}"))
        })
    }
}

/// Whether any of the design's own files has styles for the dark scheme.
pub(crate) fn has_dark_scheme(contents: &Contents) -> Result<bool> {
    let texts = contents.texts(|path| {
        (path.is_html() || matches!(path.extension().as_str(), "css" | "jsx")) && !path.as_str().contains("vendor/")
    })?;
    let names_class = |text: &str| {
        text.split(".dark").skip(1).any(|after| !after.starts_with(|next: char| next.is_alphanumeric() || next == '-'))
    };
    let marks = ["prefers-color-scheme", "light-dark(", "dark:bg-", "dark:text-"];
    Ok(texts.iter().any(|(_, text)| names_class(text) || marks.iter().any(|mark| text.contains(mark))))
}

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
        let state = page.clone().with_found_states(contents).state(input.state.as_str())?.clone();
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
