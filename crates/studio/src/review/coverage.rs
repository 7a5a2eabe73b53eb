//! Which pages, states and schemes have been audited since their files last changed.

use crate::{
    pages::{catalogue::read_pages, states::has_dark_scheme},
    review::rendering::{Prepared, Setting},
};
use history::Digest;
use ports::{AbsPath, DesignPath, Result, excerpt};
use protocol::{Device, PageState, Scheme};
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

fn key(page: &DesignPath, state: Option<&PageState>, scheme: Scheme, device: Device) -> String {
    format!("{page} {:?} {scheme:?} {}", state.map(|state| (&state.id, &state.click)), device.name())
}

/// Views that were audited in full.
#[derive(Default)]
pub(crate) struct Audited(Record);

impl Audited {
    pub fn add(&mut self, prepared: &Prepared, setting: &Setting, devices: &[Device]) {
        let names = prepared.bundle.files.iter().chain(prepared.bundle.assets.iter().map(|asset| &asset.path));
        let files: Vec<_> =
            names.filter_map(|name| Some((name.clone(), prepared.contents()?.tree.get(name)?.hash))).collect();
        // What a click opens is another view.
        for device in devices.iter().filter(|_| setting.clicks.is_empty()) {
            let scheme = setting.scheme.unwrap_or(Scheme::Light);
            self.0.insert(key(&prepared.page, setting.state.as_ref(), scheme, *device), files.clone());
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
                let is_checked = |device| {
                    record
                        .get(&key(&page.path, state, scheme, device))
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
