//! One page as one file that needs nothing else.

use crate::assets::media;
use page::{Purpose, Source};
use ports::{DesignPath, Result, bail};
use protocol::{Bundle, Part, Role};
use serde_json::{Map, json};
use workspace::Contents;

const MAX_BYTES: usize = 200 << 20;
/// The preview's limits on what may load, so that the file looks the same on and off the network.
const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data: blob:; \
    style-src 'unsafe-inline' data: blob:; img-src data: blob:; font-src data: blob:; media-src data: blob:; connect-src data: blob:";

/// `runtime` is the script that supplies the assets that a page's own scripts name.
pub(crate) fn single_file(contents: &Contents, path: &DesignPath, runtime: &str) -> Result<String> {
    let draft = page::bundle(contents, path, Purpose::Export { prelude: "" })?;
    let mut late = Map::new();
    let mut total = 0;
    for asset in named_at_run_time(contents, path, &draft)? {
        let url = data_url(contents, asset)?;
        total += url.len();
        check_size(total, path)?;
        late.insert(asset.to_string(), url.into());
    }
    let placeholder = page::placeholder("", (None, None));
    let supplies = json!({ "page": path, "assets": late, "sprites": draft.sprites, "placeholder": placeholder });
    let prelude = format!(
        "<meta charset=\"utf-8\"><meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\"><script>((supplies)=>{{{runtime}}})({})</script>",
        supplies.to_string().replace('<', "\\u003c")
    );
    let bundle = page::bundle(contents, path, Purpose::Export { prelude: &prelude })?;
    let mut html = String::new();
    fill(&mut html, &bundle.html, &bundle, contents, path)?;
    Ok(html)
}

fn fill(html: &mut String, parts: &[Part], bundle: &Bundle, contents: &Contents, page: &DesignPath) -> Result<()> {
    for part in parts {
        match part {
            Part::Text(text) => html.push_str(text),
            Part::Asset { asset } => html.push_str(&data_url(contents, &DesignPath::parse(asset)?)?),
            Part::Sheet { sheet } => fill(html, &bundle.sheets[*sheet], bundle, contents, page)?,
            Part::Script { script } => {
                html.push_str(&media::data_url("text/javascript", bundle.scripts[*script].code.as_bytes()))
            }
        }
        check_size(html.len(), page)?;
    }
    Ok(())
}

fn check_size(bytes: usize, page: &DesignPath) -> Result<()> {
    if bytes > MAX_BYTES {
        bail!(TooLarge, "single-file-assets-would-over-mb", page);
    }
    Ok(())
}

fn data_url(contents: &Contents, path: &DesignPath) -> Result<String> {
    let entry = contents.entry(path)?;
    check_size(entry.size as usize, path)?;
    let bytes = contents.bytes(entry)?;
    Ok(media::data_url(media::identify(&bytes, &path.extension()).mime, &bytes))
}

/// A script can build any name, but it has to get the file's name or its folder's from somewhere:
/// its own code, or text in the page such as a `data-` attribute.
fn named_at_run_time<'a>(contents: &'a Contents, path: &DesignPath, bundle: &Bundle) -> Result<Vec<&'a DesignPath>> {
    let html = String::from_utf8_lossy(&contents.read(path)?).into_owned();
    let mut words = page::relink(path, &html, |reference| (reference.role != Role::Link).then(String::new));
    bundle.scripts.iter().for_each(|script| words.push_str(&script.code));
    let words = percent_encoding::percent_decode_str(&words).decode_utf8_lossy().to_lowercase();
    let is_named = |asset: &DesignPath| {
        let folder = asset.folder().rsplit('/').next().unwrap_or_default().to_lowercase();
        words.contains(&asset.name().to_lowercase()) || (!folder.is_empty() && words.contains(&format!("/{folder}")))
    };
    let is_displayed =
        |asset: &DesignPath| media::by_extension(&asset.extension()).is_some_and(media::Media::is_displayed);
    Ok(contents.paths.iter().filter(|asset| is_displayed(asset) && is_named(asset)).collect())
}
