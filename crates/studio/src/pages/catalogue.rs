//! Any HTML file of a design is a page. `_studio/pages.json` adds names, an order, states and the target device.

use crate::designs::manifests::{manifest_entries, manifest_value};
use history::Edit;
use ports::{DesignPath, Result, Timestamp, error, quote};
use protocol::{Device, PageState};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use workspace::{Contents, HOME_PAGE, Slug, put, title_case};

pub(crate) const MANIFEST: &str = "_studio/pages.json";
pub(crate) const MAX_STATES: usize = 30;
pub(crate) const HOME_ID: &str = "index";

/// As the manifest has it, in every language.
const HOME_NAME: &str = "Home";

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Page {
    /// A slug for the home page and for `pages/<id>.html`; otherwise the path.
    pub id: String,
    pub name: String,
    pub path: DesignPath,
    pub css: Option<DesignPath>,
    pub tokens: Option<DesignPath>,
    pub js: Option<DesignPath>,
    pub created_at: Option<Timestamp>,
    /// Those that were declared. `page_list` and `preview` add the dialogs and popovers.
    #[serde(default)]
    pub states: Vec<PageState>,
    /// Present until the page is renamed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starter: Option<StarterName>,
}

/// The name that a starter gave a page. It holds only while the page has the starter's heading.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct StarterName {
    name: String,
    /// Its `<h1>`, and also its title.
    heading: String,
}

impl StarterName {
    /// Nothing if the page has no title or heading of its own.
    fn name_for(&self, html: &str) -> Option<String> {
        let document = page::Document::parse(html);
        let heading = document.heading();
        if heading.as_ref() == Some(&self.heading) {
            return Some(self.name.clone());
        }
        document.title().filter(|title| *title != self.heading).or(heading)
    }
}

impl Page {
    pub(crate) fn at(path: &DesignPath) -> Self {
        let is_home = path.as_str().eq_ignore_ascii_case(HOME_PAGE);
        let slug = Slug::parse(path.stem()).ok().filter(|slug| path.folder() == "pages" && slug.as_str() != HOME_ID);
        let id = if is_home { Some(HOME_ID.to_owned()) } else { slug.map(|slug| slug.to_string()) };
        let own = |folder: &str, suffix: &str| {
            id.as_ref().map(|id| DesignPath::known(&format!("{folder}/pages/{id}.{suffix}")))
        };
        Self {
            name: if is_home { HOME_NAME.into() } else { title_case(path.stem()) },
            path: path.clone(),
            css: own("css", "css"),
            tokens: own("css", "tokens.css"),
            js: own("js", "js"),
            created_at: None,
            states: vec![],
            starter: None,
            id: id.unwrap_or_else(|| path.to_string()),
        }
    }

    /// The files that may exist for this page alone.
    pub(crate) fn own_files(&self) -> impl Iterator<Item = &DesignPath> {
        [&self.css, &self.tokens, &self.js].into_iter().flatten()
    }
}

pub(crate) fn is_page(path: &DesignPath) -> bool {
    path.is_html() && !path.name().starts_with('.')
}

pub(crate) struct Pages {
    /// The home page first, then the manifest's order, then the rest by path.
    pub all: Vec<Page>,
    /// The one device that the design is for.
    pub device: Option<Device>,
    /// The manifest's bytes, when they do not parse.
    pub damaged: Option<Vec<u8>>,
    /// The home page's name in the caller's language, while it has none of its own.
    pub shown_home: Option<String>,
}

pub(crate) fn read_pages(contents: &Contents<'_>) -> Result<Pages> {
    let (listed, damaged) = manifest_entries(contents, MANIFEST, "pages")?;
    let mut all: Vec<_> = contents.paths.iter().filter(|path| is_page(path)).map(Page::at).collect();
    let position = |page: &Page| listed.iter().position(|entry| entry["path"] == page.path.as_str());
    all.sort_by_cached_key(|page| (page.id != HOME_ID, position(page).unwrap_or(usize::MAX)));
    for page in &mut all {
        let Some(entry) = position(page).map(|position| &listed[position]) else { continue };
        let text = |key: &str| entry[key].as_str().filter(|text| !text.trim().is_empty());
        let path = |key: &str| text(key).and_then(|path| DesignPath::parse(path).ok());
        let starter =
            StarterName::deserialize(&entry["starter"]).ok().filter(|starter| text("name") == Some(&starter.name));
        let name = match &starter {
            Some(starter) => starter.name_for(&contents.text(&page.path).unwrap_or_default()),
            None => text("name").map(|name| ports::excerpt(name, 80)),
        };
        *page = Page {
            id: text("id").filter(|id| Slug::parse(id).is_ok()).map_or(page.id.clone(), str::to_owned),
            name: name.unwrap_or(page.name.clone()),
            starter,
            path: page.path.clone(),
            css: path("css").or(page.css.take()),
            tokens: path("tokens").or(page.tokens.take()),
            js: path("js").or(page.js.take()),
            created_at: text("createdAt").and_then(|time| Timestamp::parse(time).ok()),
            states: entry["states"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(declared_state)
                .take(MAX_STATES)
                .collect(),
        };
    }
    let home_name = ports::message!("page-home").render(contents.language());
    let unnamed_home = all.iter_mut().find(|page| page.id == HOME_ID && page.name == HOME_NAME);
    let shown_home = unnamed_home.map(|home| {
        home.name = home_name.clone();
        home_name
    });
    let device = manifest_value(contents, MANIFEST)?.and_then(|whole| Device::deserialize(&whole["device"]).ok());
    Ok(Pages { all, device, damaged, shown_home })
}

fn declared_state(entry: &Value) -> Option<PageState> {
    let state = PageState::deserialize(entry).ok().filter(|state| Slug::parse(&state.id).is_ok())?;
    Some(PageState { name: ports::excerpt(&state.name, 80), opens: None, ..state })
}

/// For a list of designs, which reads no more of each than this.
pub(crate) fn device_in(manifest: &[u8]) -> Option<Device> {
    Device::deserialize(&crate::designs::manifests::parse(manifest)?["device"]).ok()
}

impl Pages {
    /// `manifest` is that of its starter.
    pub fn of_new_design(manifest: Option<&str>) -> Self {
        let listed = manifest.and_then(|json| serde_json::from_str::<Value>(json).ok());
        let listed = listed.and_then(|whole| Vec::<Page>::deserialize(&whole["pages"]).ok());
        Self {
            all: listed.unwrap_or_else(|| vec![Page::at(&DesignPath::known(HOME_PAGE))]),
            device: None,
            damaged: None,
            shown_home: None,
        }
    }

    /// By id or by path. With neither, the first page.
    pub fn find(&self, wanted: Option<&str>) -> Result<&Page> {
        let Some(wanted) = wanted.filter(|wanted| !wanted.is_empty()) else {
            return self
                .all
                .first()
                .ok_or_else(|| error!(NotFound, "catalogue-design-no-html-file", home_page = HOME_PAGE));
        };
        let wanted = &wanted.replace('\\', "/");
        let exact = self.all.iter().find(|page| page.id == *wanted || page.path.as_str() == wanted);
        let loose = || self.all.iter().find(|page| page.path.as_str().to_lowercase() == wanted.to_lowercase());
        let home = || self.all.first().filter(|_| wanted == "index.html");
        exact.or_else(loose).or_else(home).ok_or_else(|| {
            let ids: Vec<_> = self.all.iter().take(20).map(|page| page.id.as_str()).collect();
            error!(NotFound, "catalogue-unknown-page", wanted = quote(wanted, 80), ids = ids.join(", "))
        })
    }

    /// Where a page is audited unless a device is named.
    pub fn devices(&self) -> Vec<Device> {
        self.device.map_or(vec![Device::Desktop, Device::Mobile], |device| vec![device])
    }

    pub fn manifest(&self) -> Edit {
        let mut manifest = json!({ "version": 1, "default": HOME_ID, "pages": self.all });
        // What is not set is left out, so that the file stays as the original plugin writes it.
        for page in manifest["pages"].as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
            page.retain(|key, value| key != "states" || *value != json!([]));
            if page["id"] == HOME_ID && page["name"].as_str() == self.shown_home.as_deref() {
                page["name"] = HOME_NAME.into();
            }
            if let Some(name) = page.get("starter").map(|starter| starter["name"].clone()) {
                page["name"] = name;
            }
        }
        if let Some(device) = self.device {
            manifest["device"] = json!(device);
        }
        put(DesignPath::known(MANIFEST), format!("{manifest:#}"))
    }
}
