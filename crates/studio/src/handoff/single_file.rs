//! One page as one file that needs nothing else.

use crate::Call;
use page::{Decoded, Purpose, Source, Target, media, metadata::without_metadata};
use ports::{DesignPath, Result, bail};
use protocol::{Bundle, Part, Role};
use serde_json::{Map, Value, json};
use workspace::Contents;

const MAX_BYTES: usize = 200 << 20;
/// The preview's limits on what may load, so that the file looks the same on and off the network.
pub(super) const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data: blob:; \
    style-src 'unsafe-inline' data: blob:; img-src data: blob:; font-src data: blob:; media-src data: blob:; connect-src data: blob:";

/// Puts a page's files into it as data URLs.
pub(super) struct Embedder<'a> {
    pub call: &'a Call<'a>,
    pub contents: &'a Contents<'a>,
    pub page: &'a DesignPath,
}

/// JSON that is safe inside a `<script>`.
pub(super) fn script_data(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

impl<'a> Embedder<'a> {
    pub fn single_file(&self) -> Result<String> {
        let draft = page::bundle(self.contents, self.page, Purpose::Export { prelude: "" })?;
        let (mut late, mut total) = (Map::new(), 0);
        for asset in self.named_at_run_time(&draft)? {
            let url = self.asset_url(asset)?;
            total += url.len();
            self.check_size(total)?;
            late.insert(asset.to_string(), url.into());
        }
        // The sheets that the page links are in it already.
        let mut sheets = Map::new();
        for (path, sheet) in &draft.sheets_by_path {
            let is_linked = draft.html.contains(&Part::Sheet { sheet: *sheet });
            let css = if is_linked { None } else { Some(self.fill(&draft.sheets[*sheet], &draft)?) };
            sheets.insert(path.clone(), json!({ "number": sheet, "css": css }));
        }
        let mut framed_files = Map::new();
        for part in draft.frames.values().flat_map(|page| page.sheets.iter().flatten().chain(&page.html)) {
            let key = match part {
                Part::Asset { asset } => asset.clone(),
                Part::Library { library } => format!("/{library}"),
                _ => continue,
            };
            if !framed_files.contains_key(&key) {
                let url = self.fill(std::slice::from_ref(part), &draft)?;
                total += url.len();
                self.check_size(total)?;
                framed_files.insert(key, url.into());
            }
        }
        let supplies = json!({
            "frames": draft.frames,
            "framedFiles": framed_files,
            "base": draft.base,
            "assets": late,
            "addresses": draft.addresses,
            "sprites": draft.sprites,
            "sheets": sheets,
            "placeholder": page::placeholder("", (None, None)),
        });
        // The runtime supplies what the page's own scripts name.
        let prelude = format!(
            "<meta charset=\"utf-8\"><meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\"><script>((supplies)=>{{{}}})({})</script>",
            self.call.packaged_text("export.js")?,
            script_data(&supplies)
        );
        let bundle = page::bundle(self.contents, self.page, Purpose::Export { prelude: &prelude })?;
        self.fill(&bundle.html, &bundle)
    }

    pub fn fill(&self, parts: &[Part], bundle: &Bundle) -> Result<String> {
        let mut html = String::new();
        for part in parts {
            match part {
                Part::Text(text) => html += text,
                Part::Asset { asset } => html += &self.asset_url(&DesignPath::parse(asset)?)?,
                Part::Sheet { sheet } => html += &self.fill(&bundle.sheets[*sheet], bundle)?,
                Part::Script { script } => {
                    html += &media::data_url("text/javascript;charset=utf-8", bundle.scripts[*script].code.as_bytes())
                }
                Part::Library { library } => html += &self.library_url(library)?,
            }
            self.check_size(html.len())?;
        }
        Ok(html)
    }

    pub fn check_size(&self, bytes: usize) -> Result<()> {
        if bytes > MAX_BYTES {
            bail!(TooLarge, "single-file-assets-would-over-mb", page = self.page);
        }
        Ok(())
    }

    pub fn library_url(&self, name: &str) -> Result<String> {
        Ok(media::data_url(media::of_library(name), &self.call.files().read(&self.call.libraries().join(name))?))
    }

    pub fn asset_url(&self, path: &DesignPath) -> Result<String> {
        self.check_size(self.contents.entry(path)?.size as usize)?;
        let bytes = self.bytes_for_client(path)?;
        Ok(media::data_url(media::identify(&bytes, &path.extension()).mime, &bytes))
    }

    /// A file that is embedded or copied whole, without its comments or metadata.
    pub fn bytes_for_client(&self, path: &DesignPath) -> Result<Vec<u8>> {
        let bytes = self.contents.bytes(self.contents.entry(path)?)?;
        page::bytes_without_comments(path, without_metadata(bytes))
    }

    /// What only a comment names is not part of the page.
    fn html(&self) -> Result<String> {
        let html = Decoded::page(&self.contents.read(self.page)?).text;
        // An export of such a page is refused when it is bundled, and the zip needs no more than the names.
        Ok(page::without_comments(self.page, &html).unwrap_or(html))
    }

    /// The pages and other files that the page's links lead to, or that its scripts name as pages. It may be one itself.
    pub fn linked_files(&self, bundle: &Bundle) -> Result<Vec<&'a DesignPath>> {
        let (html, base) = (self.html()?, DesignPath::parse(&bundle.base)?);
        let links = page::references(self.page, &html).into_iter().filter(|reference| reference.role == Role::Link);
        let linked = links.filter_map(|link| match Target::of(&link.url, &base) {
            Target::Local { path, .. } => page::find_file(&self.contents.paths, &path),
            _ => None,
        });
        let texts = || bundle.scripts.iter().map(|script| &script.code).chain([&html]);
        let is_named = |path: &DesignPath| {
            bundle.frames.contains_key(path.as_str()) || texts().any(|text| text.contains(path.name()))
        };
        let named = self.contents.paths.iter().filter(|path| path.is_html() && is_named(path));
        Ok(linked.chain(named).collect())
    }

    /// A script can build any name, but it has to get the file's name or its folder's from somewhere:
    /// its own code, or text in the page such as a `data-` attribute.
    pub fn named_at_run_time(&self, bundle: &Bundle) -> Result<Vec<&'a DesignPath>> {
        let is_bundled = |reference: &page::Reference| reference.role != Role::Link && !reference.is_late();
        let mut words = page::relink(self.page, &self.html()?, |reference| is_bundled(reference).then(String::new));
        words.extend(
            bundle.scripts.iter().map(|script| &script.code).chain(bundle.addresses.values()).map(String::as_str),
        );
        let framed_scripts = bundle.frames.values().flat_map(|page| &page.scripts);
        words.extend(framed_scripts.clone().map(|script| script.code.as_str()));
        let fetching: Vec<_> =
            bundle.scripts.iter().chain(framed_scripts).filter(|script| script.code.contains("fetch(")).collect();
        let is_fetched = |file: &DesignPath| {
            page::is_data(file.as_str()) && fetching.iter().any(|script| script.code.contains(file.name()))
        };
        let words = percent_encoding::percent_decode_str(&words).decode_utf8_lossy().to_lowercase();
        let is_named = |asset: &DesignPath| {
            let folder = asset.folder().rsplit('/').next().unwrap_or_default().to_lowercase();
            words.contains(&asset.name().to_lowercase())
                || (!folder.is_empty() && words.contains(&format!("/{folder}")))
        };
        let is_displayed =
            |asset: &DesignPath| media::by_extension(&asset.extension()).is_some_and(media::Media::is_displayed);
        Ok(self
            .contents
            .paths
            .iter()
            .filter(|asset| (is_displayed(asset) && is_named(asset)) || is_fetched(asset))
            .collect())
    }
}
