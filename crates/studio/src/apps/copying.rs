//! Makes a design's files from a running page, and from those that its navigation leads to.

use crate::{
    Call,
    apps::{
        other_pages::{MAX_PAGES, is_followed, page_key, page_name},
        shell::with_shared_shell,
    },
    assets::{
        catalogue::{file_name, free_path},
        download::split_fragment,
        operations::decode,
    },
    designs::scaffold::{BRIEF, BRIEF_TEMPLATE, TOKEN_CSS, TOKENS},
};
use history::{Digest, Edit};
use page::metadata::without_metadata;
use page::{Reference, media, relative_url};
use percent_encoding::{AsciiSet, CONTROLS};
use ports::{
    AppLink, Code, DesignPath, PageCopy, Result, bail, excerpt,
    secrets::{is_plain_name, key_body, looks_generated},
};
use protocol::{Device, Role};
use render::{Access, App, Renderer, Scenario, Session};
use serde_json::Value;
use std::collections::{BTreeSet, HashMap};
use workspace::{HOME_PAGE, Slug, put, title_case};

const MAIN_SHEET: &str = "css/style.css";
const LINK_MARK: &str = "#atelier-link-";
const MAX_FILES: usize = 300;
const MAX_BYTES: usize = 200 << 20;
const ENDS_ADDRESS: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'\'').add(b'(').add(b')');
/// A smaller data URL is easier to keep where it is.
const MAX_INLINE: usize = 2000;
/// The parameters by which an image service or a font service is told what to draw.
const DRAWING_PARAMETERS: &[&str] =
    &["auto", "crop", "display", "dpr", "family", "fit", "fm", "format", "h", "height", "subset", "w", "width"];

/// The last step of an address, unless that could be a key.
fn plain_name(url: &str) -> String {
    let name = url.split('?').next().unwrap_or_default().rsplit('/').next().unwrap_or_default();
    let name = percent_encoding::percent_decode_str(name).decode_utf8_lossy();
    if url.starts_with("http") && is_plain_name(&name) { name.into() } else { "picture".into() }
}

/// With a dash for each step that could be a key. The name of a picture's file often has a hash, and opens only that.
fn without_keys(path: &str) -> String {
    let is_private = |step: &str| {
        let is_file =
            step.rsplit_once('.').is_some_and(|(_, kind)| media::by_extension(&kind.to_lowercase()).is_some());
        step.split([':', '=', ';', ',']).any(|word| key_body(word).is_some()) || !is_file && looks_generated(step)
    };
    path.split('/').map(|step| if is_private(step) { "-" } else { step }).collect::<Vec<_>>().join("/")
}

/// For an address that stays in the copy. Nothing if it has no such parts.
fn without_private_parts(Reference { url, role, .. }: &Reference) -> Option<String> {
    let (scheme, rest) = url.split_once("://").filter(|(scheme, _)| scheme.starts_with("http"))?;
    let rest = rest.split('#').next().unwrap_or_default();
    let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (authority, path) = place.split_at(place.find('/').unwrap_or(place.len()));
    let host = authority.rsplit('@').next().unwrap_or_default();
    // Sheets and fonts come from public services, which name them by hashes.
    let path = if matches!(role, Role::Image | Role::Media | Role::Sprite) { without_keys(path) } else { path.into() };
    let is_kept = |pair: &&str| pair.split_once('=').is_some_and(|(name, _)| DRAWING_PARAMETERS.contains(&name));
    let query = query.split('&').filter(is_kept).collect::<Vec<_>>().join("&");
    let mark = if query.is_empty() { "" } else { "?" };
    let public = format!("{scheme}://{host}{path}{mark}{query}");
    if public == *url {
        return None;
    }
    // It is written into an attribute or a `url()` without quotes.
    Some(percent_encoding::utf8_percent_encode(&public, ENDS_ADDRESS).to_string())
}

fn is_copied(reference: &Reference) -> bool {
    let is_shown =
        matches!(reference.role, Role::Image | Role::Font | Role::Media | Role::Sprite) && !reference.is_late();
    is_shown
        && (reference.url.starts_with("http") || reference.url.starts_with("blob:") || reference.url.len() > MAX_INLINE)
}

fn hollow_note(tags: &[String]) -> String {
    if tags.is_empty() {
        return String::new();
    }
    let count = |tag: &String| tags.iter().filter(|other| *other == tag).count();
    let kinds = BTreeSet::from_iter(tags).into_iter().map(|tag| format!("{} × <{}>", count(tag), excerpt(tag, 60)));
    format!(
        "\nWhat a frame or an embedded file shows was not copied. Tell the user that it is missing from:{}",
        ports::bullets(kinds, 20)
    )
}

struct CopiedPage {
    name: String,
    path: DesignPath,
    /// The [`page_key`] of each address that leads to it.
    keys: Vec<String>,
    html: String,
    links: Vec<AppLink>,
}

/// All that has been taken from an app so far.
#[derive(Default)]
struct AppCopy {
    pages: Vec<CopiedPage>,
    sheets: Vec<(String, String)>,
    styles: Value,
    hollow: Vec<String>,
    /// The path of each picture or font that was asked for, if it could be copied.
    file_paths: HashMap<String, Option<DesignPath>>,
    files: Vec<Edit>,
    file_bytes: usize,
    /// The labels of the links in the navigation whose pages are not in the copy.
    left_out: Vec<String>,
}

impl AppCopy {
    fn page_at(&self, url: &str) -> Option<usize> {
        let key = page_key(url);
        self.pages.iter().position(|page| page.keys.contains(&key))
    }

    async fn add_page(&mut self, session: &Session<'_>, url: &str) -> Result<()> {
        let keys = vec![page_key(url), page_key(&session.settled.address)];
        if let Some(known) = self.page_at(&session.settled.address) {
            self.pages[known].keys.extend(keys);
            return Ok(());
        }
        let (name, path) = if self.pages.is_empty() {
            ("style".to_owned(), DesignPath::known(HOME_PAGE))
        } else {
            let name = page_name(url, &Vec::from_iter(self.pages.iter().map(|page| page.name.as_str())));
            let path = DesignPath::parse(&format!("pages/{name}.html"))?;
            (name, path)
        };
        let PageCopy { html, sheets, links, hollow, styles } = session.tab.copy(&name, &self.styles).await?;
        if sheets.iter().map(|(_, css)| css).chain([&html]).any(|text| text.len() as u64 > page::MAX_TEXT_BYTES) {
            bail!(TooLarge, "app-too-large-to-copy");
        }
        // A server may answer every address with the same page.
        if let Some(same) = self.pages.iter_mut().find(|page| page.html == html) {
            same.keys.extend(keys);
            return Ok(());
        }
        let mut references = page::references(&path, &html);
        references.extend(sheets.iter().flat_map(|(_, css)| page::references(&DesignPath::known(MAIN_SHEET), css)));
        self.add_files(session, &references).await?;
        self.pages.push(CopiedPage { name, path, keys, html, links });
        self.hollow.extend(hollow);
        self.sheets = sheets;
        self.styles = styles;
        Ok(())
    }

    async fn add_files(&mut self, session: &Session<'_>, references: &[Reference]) -> Result<()> {
        let shown = references.iter().filter(|reference| is_copied(reference));
        let urls = BTreeSet::from_iter(shown.map(|reference| split_fragment(&reference.url).0));
        let urls: Vec<_> = urls.into_iter().filter(|url| !self.file_paths.contains_key(url)).collect();
        let room = MAX_FILES.saturating_sub(self.file_paths.len());
        self.file_paths.extend(urls.iter().map(|url| (url.clone(), None)));
        for batch in urls[..urls.len().min(room)].chunks(8) {
            for (url, data) in batch.iter().zip(session.tab.fetch(batch).await?) {
                let Some(bytes) = data.and_then(|data| decode(&data).ok()) else { continue };
                let Some(kind) = media::by_signature(&bytes) else { continue };
                self.file_bytes += bytes.len();
                if self.file_bytes > MAX_BYTES {
                    bail!(TooLarge, "app-too-large-to-copy");
                }
                let name = file_name(&plain_name(url), kind);
                let folder = if kind.is_image() { "assets/images" } else { "assets/files" };
                let taken = self.files.iter().map(|(path, _)| path);
                let path = free_path(folder, &name, Digest::of(url.as_bytes()), taken)?;
                let Ok(bytes) = page::bytes_without_comments(&path, without_metadata(bytes)) else { continue };
                self.file_paths.insert(url.clone(), Some(path.clone()));
                self.files.push(put(path, bytes));
            }
        }
        Ok(())
    }

    /// Those in the navigation of the first page. One that cannot be opened is left out, and named.
    async fn add_other_pages(
        &mut self,
        call: &Call<'_>,
        renderer: &Renderer<'_>,
        app: &App,
        scenario: &Scenario,
    ) -> Result<()> {
        let mut tried = BTreeSet::new();
        for link in self.pages[0].links.clone().into_iter().filter(is_followed) {
            if self.page_at(&link.url).is_some() || !tried.insert(page_key(&link.url)) {
                continue;
            }
            call.harness.check_cancelled()?;
            let outcome = match app.follow(renderer, &link.url) {
                Some(other) if tried.len() < MAX_PAGES => match other.open(renderer, scenario).await {
                    Ok(session) => self.add_page(&session, &link.url).await,
                    Err(error) => Err(error),
                },
                _ => Ok(()),
            };
            if outcome.as_ref().is_err_and(|error| error.code == Code::TooLarge) {
                return outcome;
            }
            if self.page_at(&link.url).is_none() {
                self.left_out.push(link.label);
            }
        }
        call.harness.check_cancelled()
    }

    /// `text` with the addresses that it has in the design.
    fn relinked(&self, path: &DesignPath, text: &str, links: &[AppLink]) -> String {
        page::relink(path, text, |reference| {
            if reference.role == Role::Link {
                let link = links.get(reference.url.strip_prefix(LINK_MARK)?.parse::<usize>().ok()?)?;
                let page = self.page_at(&link.url);
                return Some(page.map_or("#".into(), |page| relative_url(path, &self.pages[page].path)));
            }
            let (url, fragment) = split_fragment(&reference.url);
            match self.file_paths.get(&url) {
                Some(Some(copy)) if is_copied(reference) => Some(relative_url(path, copy) + &fragment),
                _ => without_private_parts(reference),
            }
        })
    }

    fn into_edits(mut self) -> Result<Vec<Edit>> {
        let mut edits = std::mem::take(&mut self.files);
        let pages: Vec<_> = self.pages.iter().map(|page| self.relinked(&page.path, &page.html, &page.links)).collect();
        edits.extend(self.pages.iter().zip(with_shared_shell(&pages)).map(|(page, html)| put(page.path.clone(), html)));
        for (path, css) in &self.sheets {
            let path = DesignPath::parse(path)?;
            let css = self.relinked(&path, css, &[]);
            edits.push(put(path, css));
        }
        // Adopting fills it.
        edits.push(put(DesignPath::known(TOKENS), TOKEN_CSS.lines().take(1).collect::<String>() + "\n"));
        Ok(edits)
    }

    fn note(&self) -> String {
        let mut note = String::new();
        let missing = self.file_paths.values().filter(|path| path.is_none()).count();
        if missing > 0 {
            note += &format!(
                " {missing} pictures, fonts or media could not be copied, and keep their addresses without a login, a private query or a step that could be a key."
            );
        }
        if self.pages.len() > 1 {
            let paths = ports::bullets(self.pages[1..].iter().map(|page| page.path.to_string()), MAX_PAGES);
            note += &format!("\nThe pages that its navigation leads to were copied too:{paths}");
        }
        if !self.left_out.is_empty() {
            let labels = ports::bullets(self.left_out.iter().map(|label| ports::quote(label, 60)), 12);
            note += &format!(
                "\nThese links of its navigation were not copied, because they did not open or a copy has at most {MAX_PAGES} pages:{labels}"
            );
        }
        note + &hollow_note(&self.hollow)
    }
}

/// The files, and what the model should be told about them.
pub(crate) async fn files_of_app(
    call: &Call<'_>,
    url: &str,
    slug: &Slug,
    device: Option<Device>,
    access: Access,
) -> Result<(Vec<Edit>, String)> {
    let renderer = call.renderer()?;
    let app = App::served(&renderer, url)?;
    let mut scenario = Scenario { access, ..Scenario::plain(device.unwrap_or(Device::Desktop)) };
    let session = app.open(&renderer, &scenario).await?;
    let mut copy = AppCopy::default();
    copy.add_page(&session, &app.url()).await?;
    let caveats = session.caveats();
    // What follows the sign-in was meant for the first page.
    scenario.access.steps.truncate(session.sign_in_steps);
    scenario.access.wait_for = None;
    drop(session);
    copy.add_other_pages(call, &renderer, &app, &scenario).await?;

    let note = format!(
        "\nIt is a still copy of {}, with only what the page draws at some width, in light or in dark. Its scripts, closed menus and dialogs, and hidden text are gone, and a canvas is now a picture.{}{caveats}",
        excerpt(&app.url(), 120),
        copy.note(),
    );
    let mut edits = copy.into_edits()?;
    edits.push(put(DesignPath::known(BRIEF), BRIEF_TEMPLATE.replace("{{title}}", &title_case(slug.as_str()))));
    Ok((edits, note))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_note_counts_each_kind_of_element_that_was_not_copied() {
        let note = hollow_note(&["my-card", "iframe", "my-card"].map(String::from));
        assert!(["was not copied", "1 × <iframe>", "2 × <my-card>"].iter().all(|part| note.contains(part)), "{note}");
        assert_eq!(hollow_note(&[]), "");
    }
}
