//! Takes a design out of the studio.

use crate::{
    Call, Named,
    handoff::{
        archive::{Zipped, write_zip},
        export_file::{OnDevice, OnDisk},
        pdf::export_pdf,
        selection::select,
        single_file::Embedder,
        site::{export_site, page_with_links},
    },
    pages::catalogue::read_pages,
    review::coverage::unchecked_note,
};
use page::Purpose;
use ports::{AbsPath, Reply, Result, bail};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::Slug;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Packed {
    path: AbsPath,
    /// Files that are not known to be part of the mockup, links that lead out of it, and names that are not Unicode.
    left_out: Vec<String>,
}

pub(crate) fn left_out_note(names: &[String]) -> String {
    if names.is_empty() {
        return String::new();
    }
    let names = ports::bullets(names.iter().map(|name| format!("{name:?}")), 20);
    format!(
        "\nThese are not in the zip, because each is a hidden file or one of another kind that no page uses, is named as a file of secrets and no page loads it, is a link that leads out of the design, or has a name that is not Unicode or holds a backslash:{names}"
    )
}

pub async fn zip(call: &Call<'_>, input: Named) -> Result<Reply<Packed>> {
    let design = call.design(&input.slug)?;
    let Zipped { path, left_out } = write_zip(call, &design)?;
    let text = format!("zip written: {path}{}{}", left_out_note(&left_out), unchecked_note(&design));
    Ok(Reply::new(text, Packed { path, left_out }))
}

/// The zip is made afresh, so that what the user passes on is never stale.
pub async fn reveal(call: &Call<'_>, input: Named) -> Result<Reply<OnDisk>> {
    let design = call.design(&input.slug)?;
    let path = if call.caller.read_only && call.files().exists(&design.zip_file()?)? {
        design.zip_file()?
    } else {
        write_zip(call, &design)?.path
    };
    call.harness.show_in_folder(&path).await?;
    Ok(Reply::new(format!("file manager opened for {path}"), OnDisk { path }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct OnePage {
    pub(crate) slug: Slug,
    pub(crate) page_id: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Opened {
    url: String,
}

pub async fn open(call: &Call<'_>, input: OnePage) -> Result<Reply<Opened>> {
    let design = call.design(&input.slug)?;
    if call.caller.origin.is_none() {
        bail!(Unavailable, "sharing-profile-no-web-server");
    }
    let url = design.url(&read_pages(&design.current()?)?.find(input.page_id.as_deref())?.path);
    call.harness.open_in_browser(&url).await?;
    Ok(Reply::new(format!("opened in the system browser: {url}"), Opened { url }))
}

#[derive(Serialize, JsonSchema)]
pub struct Exported {
    /// The page that was asked for, or the first.
    path: AbsPath,
    paths: Vec<AbsPath>,
}

/// The files keep their places relative to each other, and what a page links to comes with it, so links still work.
pub async fn export_html(call: &Call<'_>, input: OnePage) -> Result<Reply<Exported>> {
    let WrittenPages { paths, .. } = write_pages(call, input)?;
    let list = ports::bullets(paths.iter().map(ToString::to_string), 20);
    let text = format!("Each file opens offline by itself. Their links work while they stay in their folder:{list}");
    Ok(Reply::new(text, Exported { path: paths[0].clone(), paths }))
}

struct WrittenPages {
    paths: Vec<AbsPath>,
    /// Whether any of them links to a file of the design, even to itself.
    has_links: bool,
}

fn write_pages(call: &Call<'_>, input: OnePage) -> Result<WrittenPages> {
    let design = call.design(&input.slug)?;
    design.ensure_writable()?;
    let contents = select(design.delivered()?)?.contents;
    let pages = read_pages(&contents)?;
    let first = pages.find(input.page_id.as_deref())?;
    let chosen = if input.page_id.is_some() { std::slice::from_ref(first) } else { &pages.all };

    let folder = design.export_folder("html")?;
    let (mut wanted, mut paths, mut done) = (Vec::from_iter(chosen.iter().map(|page| &page.path)), Vec::new(), 0);
    let mut has_links = false;
    while let Some(file) = wanted.get(done).copied() {
        done += 1;
        let path = call.files().confine(&folder, file)?;
        let embedder = Embedder { call, contents: &contents, page: file };
        let bytes = if file.is_html() {
            for linked in embedder.linked_files(&page::bundle(&contents, file, Purpose::Export { prelude: "" })?)? {
                has_links = true;
                if !wanted.contains(&linked) {
                    wanted.push(linked);
                }
            }
            paths.push(path.clone());
            embedder.single_file()?.into()
        } else {
            embedder.bytes_for_client(file)?
        };
        call.harness.check_cancelled()?;
        let _lock = design.lock()?;
        call.files().publish(&path, &bytes)?;
    }
    Ok(WrittenPages { paths, has_links })
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
enum Export {
    Site,
    Pdf,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Download {
    slug: Slug,
    page_id: Option<String>,
    export: Option<Export>,
}

/// The bytes of the zip or of an export, for the browser to save.
pub async fn download(call: &Call<'_>, Download { slug, page_id, export }: Download) -> Result<Reply<Packed>> {
    let design = call.design(&slug)?;
    let alone = |path| Zipped { path, left_out: vec![] };
    let Zipped { path, left_out } = match (export, page_id) {
        (Some(Export::Site), _) => alone(export_site(call, OnDevice { slug, device: None }).await?.value.path),
        (Some(Export::Pdf), _) => alone(export_pdf(call, OnDevice { slug, device: None }).await?.value.path),
        (None, None) => write_zip(call, &design)?,
        (None, page_id) => {
            let page = read_pages(&design.delivered()?)?.find(page_id.as_deref())?.path.clone();
            let WrittenPages { paths, has_links } = write_pages(call, OnePage { slug, page_id })?;
            let path = paths[0].clone();
            // A download has another name and no folder around it, so what it links to must be inside it.
            if has_links {
                let bytes = Some(page_with_links(call, &design, &page)?.0.into());
                return Ok(Reply { bytes, ..Reply::value(Packed { path, left_out: vec![] }) });
            }
            alone(path)
        }
    };
    if call.files().stat(&path)?.is_some_and(|meta| meta.size > 300 << 20) {
        bail!(TooLarge, "sharing-over-mb-too-large", path);
    }
    Ok(Reply { bytes: Some(call.files().read(&path)?), ..Reply::value(Packed { path, left_out }) })
}
