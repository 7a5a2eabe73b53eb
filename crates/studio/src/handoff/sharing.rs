//! Takes a design out of the studio.

use crate::{
    Call, Named,
    designs::problems::explain,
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
use ports::{AbsPath, Reply, Result, bail, excerpt};
use protocol::Problem;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::{Design, Slug};

const MAX_NAME_SHOWN: usize = 60;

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
    let WrittenPages { paths, problems, .. } = write_pages(call, input)?;
    let list = ports::bullets(paths.iter().map(ToString::to_string), 20);
    let text = format!("Each file opens offline by itself. Their links work while they stay in their folder:{list}");
    Ok(Reply::new(text + &explain(&problems), Exported { path: paths[0].clone(), paths }))
}

struct WrittenPages {
    paths: Vec<AbsPath>,
    /// Whether any of them links to a file of the design, even to itself.
    has_links: bool,
    problems: Vec<Problem>,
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
    let mut problems = Vec::new();
    while let Some(file) = wanted.get(done).copied() {
        done += 1;
        let path = call.files().confine(&folder, file)?;
        let embedder = Embedder { call, contents: &contents, page: file };
        let bytes = if file.is_html() {
            let bundle = page::bundle(&contents, file, Purpose::Export { prelude: "" })?;
            for linked in embedder.linked_files(&bundle)? {
                has_links = true;
                if !wanted.contains(&linked) {
                    wanted.push(linked);
                }
            }
            for problem in bundle.problems {
                if !problems.contains(&problem) {
                    problems.push(problem);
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
    Ok(WrittenPages { paths, has_links, problems })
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

#[derive(Serialize, JsonSchema)]
pub struct Downloaded {
    #[serde(flatten)]
    packed: Packed,
    /// What the pages of an export refer to and cannot load, each by its address or its place.
    missing: Vec<String>,
}

impl Downloaded {
    fn export(path: AbsPath, problems: &[Problem]) -> Self {
        let mut missing = Vec::new();
        for Problem { url, file, line, .. } in problems {
            let name = if url.is_empty() { format!("{file}:{line}") } else { url.clone() };
            if !missing.contains(&name) {
                missing.push(name);
            }
        }
        let missing = missing.iter().map(|name| excerpt(name, MAX_NAME_SHOWN).to_string()).collect();
        Self { packed: Packed { path, left_out: vec![] }, missing }
    }
}

fn problems_of_every_page(design: &Design) -> Result<Vec<Problem>> {
    let contents = design.delivered()?;
    let mut problems = Vec::new();
    for page in read_pages(&contents)?.all {
        problems.extend(page::bundle(&contents, &page.path, Purpose::Site)?.problems);
    }
    Ok(problems)
}

/// The bytes of the zip or of an export, for the browser to save.
pub async fn download(call: &Call<'_>, Download { slug, page_id, export }: Download) -> Result<Reply<Downloaded>> {
    let design = call.design(&slug)?;
    let downloaded = match (export, page_id) {
        (Some(export), _) => {
            let input = OnDevice { slug, device: None };
            let path = match export {
                Export::Site => export_site(call, input).await?.value.path,
                Export::Pdf => export_pdf(call, input).await?.value.path,
            };
            Downloaded::export(path, &problems_of_every_page(&design)?)
        }
        (None, None) => {
            let Zipped { path, left_out } = write_zip(call, &design)?;
            Downloaded { packed: Packed { path, left_out }, missing: vec![] }
        }
        (None, page_id) => {
            let page = read_pages(&design.delivered()?)?.find(page_id.as_deref())?.path.clone();
            let WrittenPages { paths, has_links, problems } = write_pages(call, OnePage { slug, page_id })?;
            let downloaded = Downloaded::export(paths[0].clone(), &problems);
            // A download has another name and no folder around it, so what it links to must be inside it.
            if has_links {
                let bytes = Some(page_with_links(call, &design, &page)?.into());
                return Ok(Reply { bytes, ..Reply::value(downloaded) });
            }
            downloaded
        }
    };
    let path = &downloaded.packed.path;
    if call.files().stat(path)?.is_some_and(|meta| meta.size > 300 << 20) {
        bail!(TooLarge, "sharing-over-mb-too-large", path);
    }
    Ok(Reply { bytes: Some(call.files().read(path)?), ..Reply::value(downloaded) })
}
