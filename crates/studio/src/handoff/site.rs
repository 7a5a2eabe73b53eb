//! Every page of a design in one file, for someone who has no studio.

use crate::{
    Call,
    designs::problems::explain,
    handoff::{
        export_file::{OnDevice, OnDisk, publish},
        selection::select,
        single_file::{Embedder, POLICY, script_data},
    },
    pages::catalogue::read_pages,
};
use page::Purpose;
use ports::{DesignPath, Reply, Result};
use protocol::{Device, Problem};
use serde_json::{Map, json};
use workspace::{Design, title_case};

pub(super) enum Opening<'a> {
    /// With the list of pages, in the frame of a device.
    Listed(Option<Device>),
    /// As that page alone, with links that work.
    Page(&'a DesignPath),
}

/// The file's text, and what will not load in it.
pub(super) fn site(call: &Call, design: &Design, opening: Opening) -> Result<(String, Vec<Problem>)> {
    let contents = select(design.delivered()?)?.contents;
    let listed = read_pages(&contents)?;
    let (start, device, is_listed) = match opening {
        Opening::Listed(device) => (&listed.find(None)?.path, device.or(listed.device), true),
        Opening::Page(page) => (page, None, false),
    };
    let (mut pages, mut files, mut problems, mut total) = (vec![], Map::new(), vec![], 0);
    for page in &listed.all {
        call.harness.check_cancelled()?;
        let embedder = Embedder { call, contents: &contents, page: &page.path };
        let mut bundle = page::bundle(&contents, &page.path, Purpose::Site)?;
        let mut paths: Vec<_> =
            bundle.assets.iter().map(|asset| DesignPath::parse(&asset.path)).collect::<Result<_>>()?;
        let named = embedder.named_at_run_time(&bundle)?.into_iter().chain(embedder.linked_files(&bundle)?);
        paths.extend(named.filter(|path| !path.is_html()).cloned());
        let mut add = |key: String, url: &dyn Fn() -> Result<String>| {
            if !files.contains_key(&key) {
                let url = url()?;
                total += url.len();
                files.insert(key, url.into());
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
        pages.push(json!({ "path": page.path, "name": page.name, "states": page.states, "bundle": bundle }));
    }
    let title = title_case(design.slug.as_str());
    let data = json!({
        "title": title,
        "start": start,
        "isListed": is_listed,
        "device": device.map(|device| json!({ "name": device, "size": device.size() })),
        "pages": pages,
        "files": files,
        "placeholder": page::placeholder("", (None, None)),
        "frame": call.packaged_text("frame.js")?,
    });
    let html = format!(
        "<!doctype html><html><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}; frame-src blob:\"><title>{title}</title></head>\
         <body><script type=\"application/json\" id=\"site\">{}</script><script>{}</script></body></html>\n",
        script_data(&data),
        call.packaged_text("site.js")?
    );
    Ok((html, problems))
}

pub async fn export_site(call: &Call<'_>, OnDevice { slug, device }: OnDevice) -> Result<Reply<OnDisk>> {
    let design = call.design(&slug)?;
    design.ensure_writable()?;
    let (html, problems) = site(call, &design, Opening::Listed(device))?;
    let path = publish(&design, &format!("{slug}-site.html"), html.as_bytes())?;
    Ok(Reply::new(format!("Every page is in {path}, which opens offline.{}", explain(&problems)), OnDisk { path }))
}
