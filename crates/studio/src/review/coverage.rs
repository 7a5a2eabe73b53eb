//! Which pages, states and schemes have been audited since their files last changed.

use crate::pages::{catalogue::read_pages, found::has_dark_scheme};
use history::Digest;
use ports::{AbsPath, DesignPath, Result, excerpt};
use protocol::{Device, PageState, Scheme, Viewport};
use render::{Scenario, Target};
use schemars::JsonSchema;
use serde::Serialize;
use std::collections::BTreeMap;
use workspace::{Contents, Design};

const MAX_NAMED: usize = 6;

/// For each view, the files that it was made from.
type Record = BTreeMap<String, Vec<(String, Digest)>>;

#[derive(Serialize, JsonSchema)]
pub struct UncheckedView {
    page: String,
    state: Option<String>,
    scheme: Scheme,
}

fn record_file(design: &Design) -> AbsPath {
    design.scope.places().home.join(format!("cache/audited/{}.{}.json", design.root.key(), design.slug))
}

/// Without the record, nothing counts as checked.
fn read_record(design: &Design) -> Record {
    design.files().read_json(&record_file(design)).ok().flatten().unwrap_or_default()
}

fn key(page: &DesignPath, state: Option<&PageState>, scheme: Scheme, viewport: Viewport) -> String {
    format!("{page} {:?} {scheme:?} {}", state.map(|state| (&state.id, &state.click)), viewport.name())
}

/// Views that were audited in full.
#[derive(Default)]
pub(crate) struct Audited(Record);

impl Audited {
    pub fn add(&mut self, contents: &Contents, target: &Target, scenarios: &[Scenario]) {
        let Target::Files(page) = target else { return };
        let names = page.bundle.files.iter().chain(page.bundle.assets.iter().map(|asset| &asset.path));
        let files: Vec<_> = names.filter_map(|name| Some((name.clone(), contents.tree.get(name)?.hash))).collect();
        for Scenario { viewport, scheme, state, clicks, .. } in scenarios {
            // What a click opens is another view, and so is a window of no device's size.
            if clicks.is_empty() && *viewport == viewport.device().into() {
                let scheme = scheme.unwrap_or(Scheme::Light);
                self.0.insert(key(&page.path, state.as_ref(), scheme, *viewport), files.clone());
            }
        }
    }

    pub fn save(self, design: &Design) -> Result<()> {
        let _lock = design.scope.ports().locks.hold_home()?;
        let mut record = read_record(design);
        record.extend(self.0);
        design.files().publish_json(&record_file(design), &record)
    }
}

pub(crate) fn unchecked_views(design: &Design, contents: &Contents) -> Result<Vec<UncheckedView>> {
    let (record, pages) = (read_record(design), read_pages(contents)?);
    let is_current = |(name, hash): &(String, Digest)| contents.tree.get(name).is_some_and(|entry| entry.hash == *hash);
    let schemes = &[Scheme::Light, Scheme::Dark][..=usize::from(has_dark_scheme(contents)?)];
    let mut unchecked = Vec::new();
    for page in pages.all.iter().map(|page| page.clone().with_found_states(contents)) {
        for state in [None].into_iter().chain(page.states.iter().map(Some)) {
            for &scheme in schemes {
                let is_checked = |device: Device| {
                    record
                        .get(&key(&page.path, state, scheme, device.into()))
                        .is_some_and(|files| files.iter().all(is_current))
                };
                if !pages.devices().into_iter().all(is_checked) {
                    unchecked.push(UncheckedView {
                        page: page.id.clone(),
                        state: state.map(|state| state.id.clone()),
                        scheme,
                    });
                }
            }
        }
    }
    Ok(unchecked)
}

/// Empty when all is checked.
pub(crate) fn tell_unchecked(views: &[UncheckedView]) -> String {
    let page = |views: &[UncheckedView]| {
        let mut parts = Vec::<String>::new();
        for view in views {
            let state = view.state.as_ref().map(|state| format!("state {state}"));
            let part = if view.scheme == Scheme::Dark { "dark".into() } else { state.unwrap_or("light".into()) };
            parts.extend(Some(part).filter(|part| !parts.contains(part)));
        }
        excerpt(&format!("{} ({})", views[0].page, parts.join(", ")), 90)
    };
    let pages: Vec<_> = views.chunk_by(|a, b| a.page == b.page).map(page).collect();
    let more =
        if pages.len() > MAX_NAMED { format!(" and {} more pages", pages.len() - MAX_NAMED) } else { String::new() };
    match &pages[..pages.len().min(MAX_NAMED)] {
        [] => String::new(),
        named => {
            format!("\nNot audited since they changed: {}{more}. audit with all: true checks them.", named.join(", "))
        }
    }
}

/// For a reply that hands the design on. It has been done by then, so a failure here is only said.
pub(crate) fn unchecked_note(design: &Design) -> String {
    match design.current().and_then(|contents| unchecked_views(design, &contents)) {
        Ok(views) => tell_unchecked(&views),
        Err(error) => format!("\nIt is not known which pages were audited. {}", error.message),
    }
}
