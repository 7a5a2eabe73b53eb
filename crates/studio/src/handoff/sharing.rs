//! Takes a design out of the studio.

use crate::{
    Call, Named,
    handoff::{
        archive::{Zipped, write_zip},
        single_file as export,
    },
    pages::catalogue::read_pages,
    review::coverage::unchecked_note,
};
use ports::{AbsPath, Reply, Result, bail};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::Slug;

#[derive(Serialize, JsonSchema)]
pub struct OnDisk {
    path: AbsPath,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Packed {
    path: AbsPath,
    /// Links that lead out of the design, and files whose names are not Unicode.
    left_out: Vec<String>,
}

pub(crate) fn left_out_note(names: &[String]) -> String {
    if names.is_empty() {
        return String::new();
    }
    let names = ports::bullets(names.iter().map(|name| format!("{name:?}")), 20);
    format!(
        "\nThese are not in the zip, because each is a link that leads out of the design, or has a name that is not Unicode or holds a backslash:{names}"
    )
}

pub async fn zip(call: &Call<'_>, input: Named) -> Result<Reply<Packed>> {
    let design = call.design(&input.slug)?;
    let Zipped { path, left_out } = write_zip(&design)?;
    let text = format!("zip written: {path}{}{}", left_out_note(&left_out), unchecked_note(&design));
    Ok(Reply::new(text, Packed { path, left_out }))
}

/// The zip is made afresh, so that what the user passes on is never stale.
pub async fn reveal(call: &Call<'_>, input: Named) -> Result<Reply<OnDisk>> {
    let design = call.design(&input.slug)?;
    let path = if call.caller.read_only && call.files().exists(&design.zip_file()?)? {
        design.zip_file()?
    } else {
        write_zip(&design)?.path
    };
    call.harness.show_in_folder(&path).await?;
    Ok(Reply::new(format!("file manager opened for {path}"), OnDisk { path }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct OnePage {
    pub(crate) slug: Slug,
    /// Page id, or the path of an HTML file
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

/// The files keep their places relative to each other, so links between pages still work.
pub async fn export_html(call: &Call<'_>, input: OnePage) -> Result<Reply<Exported>> {
    let design = call.design(&input.slug)?;
    design.ensure_writable()?;
    let contents = design.delivered()?;
    let pages = read_pages(&contents)?;
    let first = pages.find(input.page_id.as_deref())?;
    let runtime = call.files().read(&call.places().package.join("export.js"))?;

    let folder = design.export_folder("html")?;
    let mut paths = Vec::new();
    for page in if input.page_id.is_some() { std::slice::from_ref(first) } else { &pages.all } {
        let html = export::single_file(&contents, &page.path, &String::from_utf8_lossy(&runtime))?;
        let path = call.files().confine(&folder, &page.path)?;
        call.harness.check_cancelled()?;
        let _lock = design.lock()?;
        call.files().publish(&path, html.as_bytes())?;
        paths.push(path);
    }
    let text =
        format!("Each file opens offline by itself:{}", ports::bullets(paths.iter().map(ToString::to_string), 20));
    Ok(Reply::new(text, Exported { path: paths[0].clone(), paths }))
}

/// The bytes of the zip, or of one page's export, for the browser to save.
pub async fn download(call: &Call<'_>, input: OnePage) -> Result<Reply<Packed>> {
    let Zipped { path, left_out } = match input.page_id {
        Some(_) => Zipped { path: export_html(call, input).await?.value.path, left_out: vec![] },
        None => write_zip(&call.design(&input.slug)?)?,
    };
    if call.files().stat(&path)?.is_some_and(|meta| meta.size > 300 << 20) {
        bail!(TooLarge, "sharing-over-mb-too-large", path);
    }
    Ok(Reply { bytes: Some(call.files().read(&path)?), ..Reply::value(Packed { path, left_out }) })
}
