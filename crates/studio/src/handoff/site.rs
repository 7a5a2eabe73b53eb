//! Every page of a design in one file, for someone who has no studio.

use crate::{
    Call,
    comments::exporting::{SiteComments, exported_before, note_export, site_comments},
    designs::problems::explain,
    handoff::{
        export_file::{OnDevice, OnDisk, publish},
        selection::select,
        single_file::{Embedder, POLICY, script_data},
        site_changes::{PageChange, page_change},
    },
    pages::catalogue::read_pages,
};
use page::Purpose;
use ports::{DesignPath, Reply, Result};
use protocol::{Bundle, Device, PageState, Problem};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;
use std::collections::{BTreeMap, btree_map::Entry};
use workspace::{Contents, Design, title_case};

/// All that the viewer in the exported file is given.
#[derive(Serialize, JsonSchema)]
pub struct Site {
    title: String,
    start: DesignPath,
    /// The frame around the pages.
    device: Option<Device>,
    pages: Vec<SitePage>,
    /// Data URLs, by path. A library is `/<name>`.
    files: BTreeMap<String, String>,
    placeholder: String,
    /// The script of a page's frame.
    frame: String,
    /// Without them, it opens as its first page alone, with no bar.
    comments: Option<SiteComments>,
}

#[derive(Serialize, JsonSchema)]
struct SitePage {
    path: DesignPath,
    name: String,
    states: Vec<PageState>,
    bundle: Bundle,
    /// Since the last export.
    change: Option<PageChange>,
}

impl Site {
    /// With what will not load in it.
    fn of(call: &Call, design: &Design, contents: &Contents) -> Result<(Self, Vec<Problem>)> {
        let listed = read_pages(contents)?;
        let (mut pages, mut files, mut problems, mut total) = (vec![], BTreeMap::new(), vec![], 0);
        for page in &listed.all {
            call.harness.check_cancelled()?;
            let embedder = Embedder { call, contents, page: &page.path };
            let mut bundle = page::bundle(contents, &page.path, Purpose::Site)?;
            let mut paths: Vec<_> =
                bundle.assets.iter().map(|asset| DesignPath::parse(&asset.path)).collect::<Result<_>>()?;
            let named = embedder.named_at_run_time(&bundle)?.into_iter().chain(embedder.linked_files(&bundle)?);
            paths.extend(named.filter(|path| !path.is_html()).cloned());
            let mut add = |key: String, url: &dyn Fn() -> Result<String>| {
                if let Entry::Vacant(entry) = files.entry(key) {
                    total += entry.insert(url()?).len();
                }
                embedder.check_size(total)
            };
            paths.iter().try_for_each(|path| add(path.to_string(), &|| embedder.asset_url(path)))?;
            bundle.libraries.iter().try_for_each(|name| add(format!("/{name}"), &|| embedder.library_url(name)))?;
            for problem in std::mem::take(&mut bundle.problems) {
                if !problems.contains(&problem) {
                    problems.push(problem);
                }
            }
            let (path, name, states) = (page.path.clone(), page.name.clone(), page.states.clone());
            pages.push(SitePage { path, name, states, bundle, change: None });
        }
        let site = Self {
            title: title_case(design.slug.as_str()),
            start: listed.find(None)?.path.clone(),
            device: listed.device,
            pages,
            files,
            placeholder: page::placeholder("", (None, None)),
            frame: call.packaged_text("frame.js")?,
            comments: None,
        };
        Ok((site, problems))
    }

    fn html(&self, call: &Call) -> Result<String> {
        Ok(format!(
            "<!doctype html><html><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
             <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}; frame-src blob:\"><title>{}</title></head>\
             <body><script type=\"application/json\" id=\"site\">{}</script><script>{}</script></body></html>\n",
            self.title,
            script_data(&json!(self)),
            call.packaged_text("site.js")?
        ))
    }
}

/// It opens as that page alone, with links that work.
pub(super) fn page_with_links(call: &Call, design: &Design, page: &DesignPath) -> Result<String> {
    let (site, _) = Site::of(call, design, &select(design.delivered()?)?.contents)?;
    Site { start: page.clone(), device: None, ..site }.html(call)
}

pub async fn export_site(call: &Call<'_>, OnDevice { slug, device }: OnDevice) -> Result<Reply<OnDisk>> {
    let design = call.design(&slug)?;
    design.ensure_writable()?;
    // A comment names the version that it was made on.
    let version = match design.frozen_version()? {
        Some(frozen) => frozen,
        None => design.lock()?.record_found()?.version.id,
    };
    let contents = select(design.contents(Some(&version))?)?.contents;
    let (mut site, problems) = Site::of(call, &design, &contents)?;
    site.device = device.or(site.device);
    site.comments = Some(site_comments(call, &design, &version, &contents).await?);
    if let Some(before) = exported_before(&design, &version)? {
        let before = select(design.contents(Some(&before))?)?.contents;
        for page in &mut site.pages {
            page.change = page_change(call, [&before, &contents], &page.path, site.device).await?;
        }
    }
    let path = publish(&design, &format!("{slug}-site.html"), site.html(call)?.as_bytes())?;
    note_export(&design, &version)?;
    let text = format!("Every page is in {path}, which opens offline and takes a client's comments.");
    Ok(Reply::new(text + &explain(&problems), OnDisk { path }))
}
