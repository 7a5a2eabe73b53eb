//! What a copy of a design needs in order to open from a disk, with no network.
//!
//! A page is rewritten only if it has to be, and its source is then kept beside the libraries.

use crate::{
    Call,
    handoff::single_file::{Embedder, script_data},
    pages::catalogue::is_page,
};
use page::{Decoded, Purpose, Source, relative_url};
use ports::{Code, DesignPath, Result};
use protocol::{Bundle, Part};
use serde_json::{Map, json};
use std::collections::BTreeMap;
use workspace::Contents;

const FOLDER: &str = "_offline";

fn own(name: &str) -> DesignPath {
    DesignPath::known(&format!("{FOLDER}/{name}"))
}

/// The files to add to a copy, or to put in place of its own.
pub(crate) fn offline_files(call: &Call, contents: &Contents) -> Result<BTreeMap<String, Vec<u8>>> {
    let (mut files, mut sprites, mut addresses) = (BTreeMap::new(), Map::new(), None);
    let mut data = Map::new();
    for page in contents.paths.iter().filter(|path| is_page(path)) {
        call.harness.check_cancelled()?;
        // A page that the preview refuses is packed as it is.
        let whole = match page::bundle(contents, page, Purpose::Preview) {
            Err(error) if error.code == Code::TooLarge => continue,
            bundle => bundle?,
        };
        let (embedder, base) = (Embedder { call, contents, page }, DesignPath::parse(&whole.base)?);
        let named = embedder.named_at_run_time(&whole)?;
        let fetched = named.iter().filter(|path| page::is_data(path.as_str()));
        let fetched: Vec<_> = fetched.filter_map(|path| Some((path, contents.text(path).ok()?))).collect();
        let late = named.iter().filter(|asset| asset.extension() == "svg");
        let late = late.filter_map(|path| {
            Some((path.to_string(), contents.text(path).ok().filter(|svg| svg.contains("<symbol"))?))
        });
        let own_sprites: Vec<_> = late.chain(whole.sprites.clone()).collect();
        let names_remote = whole.problems.iter().any(|problem| problem.fault == protocol::Fault::Remote);
        let mut prelude = String::new();
        let has_base = base != *page;
        if !own_sprites.is_empty() || !fetched.is_empty() || names_remote || !whole.addresses.is_empty() || has_base {
            sprites.extend(own_sprites.into_iter().map(|(path, svg)| (path.to_lowercase(), svg.into())));
            data.extend(fetched.into_iter().map(|(path, text)| (path.as_str().to_lowercase(), text.into())));
            addresses = Some(whole.addresses.clone());
            prelude = format!("<script src=\"{}\"></script>", relative_url(&base, &own("runtime.js")));
        }

        let bundle = page::bundle(contents, page, Purpose::Folder { prelude: &prelude })?;
        let html = embedder.fill(&with_library_files(call, &bundle, &base, &mut files)?, &bundle)?;
        let bytes = contents.read(page)?;
        let source = Decoded::page(&bytes);
        if html != source.text {
            files.insert(page.to_string(), source.encode(&html));
            files.insert(format!("{FOLDER}/source/{page}.txt"), bytes);
        }
    }
    if let Some(addresses) = addresses {
        let placeholder = page::placeholder("", (None, None));
        let supplies = json!({ "sprites": sprites, "data": data, "addresses": addresses, "placeholder": placeholder });
        let script =
            format!("\u{feff}((supplies)=>{{{}}})({})\n", call.packaged_text("disk.js")?, script_data(&supplies));
        files.insert(own("runtime.js").to_string(), script.into());
    }
    Ok(files)
}

/// The page's parts, with each library as a file beside it. A module cannot be one, and is left to be embedded.
fn with_library_files(
    call: &Call,
    bundle: &Bundle,
    base: &DesignPath,
    files: &mut BTreeMap<String, Vec<u8>>,
) -> Result<Vec<Part>> {
    let mut parts = bundle.html.clone();
    for part in &mut parts {
        let Part::Library { library } = part else { continue };
        if !library.ends_with(".mjs") {
            // The mark says that it is UTF-8, whatever the page is.
            let text = call.packaged_text(&format!("libraries/{library}"))?;
            files.insert(own(library).to_string(), format!("\u{feff}{text}").into());
            files.insert(own("licences.txt").to_string(), call.files().read(&call.libraries().join("licences.txt"))?);
            *part = Part::Text(relative_url(base, &own(library)));
        }
    }
    Ok(parts)
}
