//! The states and schemes that a page has without declaring them.

use crate::pages::catalogue::{MAX_STATES, Page};
use page::Document;
use ports::{Result, excerpt};
use protocol::PageState;
use workspace::{Contents, Slug, title_case};

/// The dialogs and popovers in a page's source, named after their ids.
pub fn found_states(html: &str) -> Vec<PageState> {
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
}

pub fn has_dark_scheme(contents: &Contents) -> Result<bool> {
    Ok(contents.texts(page::may_hold_own_styles)?.iter().any(|(path, text)| page::styles_dark_scheme(path, text)))
}
