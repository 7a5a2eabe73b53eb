//! "Make local": downloads what a design links to on the network, and points the design at the copies.

use crate::{
    Call, Named,
    assets::{
        catalogue::{file_name, free_path},
        download::{Fetched, download, split_fragment},
        media,
    },
    designs::usage::Usage,
    settings::config::read_config,
};
use history::{Cause, Digest, Edit};
use page::{Lines, Reference, Target, relative_url};
use percent_encoding::percent_decode_str;
use ports::{Actor, DesignPath, Message, Question, Reply, Result, bail, bullets, excerpt};
use protocol::Role;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashMap};
use workspace::{Change, Contents, Slug, Step, put};

const FOLDER: &str = "assets/vendor";

#[derive(Serialize, JsonSchema)]
pub struct Remote {
    url: String,
    role: Role,
    usages: Vec<Usage>,
}

#[derive(Serialize, JsonSchema)]
pub struct Remotes {
    remotes: Vec<Remote>,
}

/// The URL and fragment of a reference that downloading would mend.
fn remote_link(reference: &Reference, from: &DesignPath) -> Option<(String, String)> {
    let is_folder = reference.role == Role::Script && reference.is_module() && reference.url.ends_with('/');
    match Target::of(&reference.url, from) {
        Target::Remote(url) if !matches!(reference.role, Role::Link | Role::Hint | Role::Frame) && !is_folder => {
            Some(split_fragment(&url))
        }
        _ => None,
    }
}

fn remotes_of(contents: &Contents) -> Result<Vec<Remote>> {
    let mut remotes: Vec<Remote> = Vec::new();
    for (file, source) in contents.sources()? {
        let lines = Lines::new(&source);
        let is_library = file.folder() == FOLDER && file.extension() == "js";
        for reference in
            page::references(file, &source).iter().filter(|reference| !is_library || reference.role == Role::Script)
        {
            let Some((url, _)) = remote_link(reference, file) else { continue };
            let usage = Usage { file: file.clone(), line: lines.at(reference.span.start) };
            match remotes.iter_mut().find(|remote| remote.url == url) {
                Some(remote) => remote.usages.push(usage),
                None => remotes.push(Remote { url, role: reference.role, usages: vec![usage] }),
            }
        }
    }
    Ok(remotes)
}

pub async fn remotes(call: &Call<'_>, input: Named) -> Result<Reply<Remotes>> {
    Ok(Reply::value(Remotes { remotes: remotes_of(&call.design(&input.slug)?.current()?)? }))
}

#[derive(Deserialize, JsonSchema)]
pub struct MakeLocal {
    slug: Slug,
    urls: Option<Vec<String>>,
}

#[derive(Serialize, JsonSchema)]
pub struct Failed {
    url: String,
    code: &'static str,
    why: Message,
}

#[derive(Serialize, JsonSchema)]
pub struct Localized {
    files: Vec<DesignPath>,
    failed: Vec<Failed>,
    /// Absent when nothing could be downloaded.
    step: Option<Step>,
}

pub async fn make_local(call: &Call<'_>, MakeLocal { slug, urls }: MakeLocal) -> Result<Reply<Localized>> {
    let design = call.design(&slug)?;
    let mut wanted: Vec<_> =
        remotes_of(&design.current()?)?.into_iter().map(|remote| (remote.url, remote.role)).collect();
    wanted.retain(|(url, _)| urls.as_ref().is_none_or(|urls| urls.contains(url)));
    if wanted.is_empty() {
        bail!(NothingToDo, "localize-no-such-remote-references", slug);
    }
    if call.caller.actor != Actor::Person {
        approve(call, &slug, &wanted).await?;
    }
    let allow_private = read_config(call)?.allow_private_downloads;
    let downloads = download(call, wanted, allow_private).await?;

    // The design may have been edited, frozen or deleted meanwhile.
    let design = call.design(&slug)?;
    let gate = design.gate()?;
    let (files, edits) = install(call, &design.current()?, downloads.fetched)?;
    let step = if files.is_empty() { None } else { Some(gate.commit(Change { cause: Cause::MadeLocal, edits })?) };
    let failed: Vec<_> = downloads
        .failed
        .into_iter()
        .map(|(url, error)| Failed { url, code: error.code.as_str(), why: error.message })
        .collect();
    let failures =
        bullets(failed.iter().map(|failure| format!("{:?} failed. {}", excerpt(&failure.url, 120), failure.why)), 20);
    let text =
        format!("Downloaded {} files into {FOLDER}/, and rewrote the references to them.{failures}", files.len());
    Ok(Reply::new(text, Localized { files, failed, step }))
}

async fn approve(call: &Call<'_>, slug: &Slug, wanted: &[(String, Role)]) -> Result<()> {
    let hosts: BTreeSet<_> =
        wanted.iter().filter_map(|(url, _)| Some(call.network.parse(url, None)?.hostname)).collect();
    let hosts = hosts.into_iter().map(|host| format!("{:?}", excerpt(&host, 100))).collect::<Vec<_>>().join(", ");
    let question = format!(
        "Download {} linked files into the design {slug}, with the fonts and images that they load? They are on {hosts}.",
        wanted.len()
    );
    let options = vec!["Download".to_owned(), "Don't".to_owned()];
    if call.harness.ask(Question { header: "Make local".into(), question, options: options.clone() }).await?.as_ref()
        != Some(&options[0])
    {
        bail!(Forbidden, "localize-user-did-not-approve");
    }
    Ok(())
}

fn local_name(file: &Fetched) -> String {
    let location = file.base.split('?').next().unwrap_or_default().trim_end_matches('/');
    let name = percent_decode_str(location.rsplit('/').next().unwrap_or_default()).decode_utf8_lossy();
    let media = match file.role {
        Role::Stylesheet => media::by_extension("css"),
        Role::Script => media::by_extension("js"),
        _ => media::by_signature(&file.bytes),
    };
    file_name(&name, media.unwrap_or(media::UNKNOWN))
}

fn install(call: &Call, contents: &Contents, fetched: Vec<Fetched>) -> Result<(Vec<DesignPath>, Vec<Edit>)> {
    let mut paths: Vec<DesignPath> = Vec::new();
    for file in &fetched {
        paths.push(free_path(
            FOLDER,
            &local_name(file),
            Digest::of(file.url.as_bytes()),
            contents.paths.iter().chain(&paths),
        )?);
    }
    let copies: HashMap<String, &DesignPath> = fetched.iter().map(|file| file.url.clone()).zip(&paths).collect();
    let local_url =
        |from: &DesignPath, (url, fragment): &(String, String)| Some(relative_url(from, copies.get(url)?) + fragment);

    let mut edits = Vec::new();
    for (file, source) in contents.sources()? {
        // A script's own image URLs start from the page that runs it, and pages are one folder deep.
        let page = DesignPath::known(workspace::HOME_PAGE);
        let base = |reference: &Reference| {
            if file.is_html() || file.extension() == "css" || reference.is_module() { file } else { &page }
        };
        let relinked =
            page::relink(file, &source, |reference| local_url(base(reference), &remote_link(reference, file)?));
        if relinked != source {
            edits.push(put(file.clone(), relinked));
        }
    }
    for (file, path) in fetched.into_iter().zip(&paths) {
        // What failed to download keeps a full URL, so that it can be tried again.
        let new_url = |reference: &Reference| {
            let link = file.link(call, reference)?;
            local_url(path, &link)
                .or(Some(link.0.replace('(', "%28").replace(')', "%29").replace('\'', "%27") + &link.1))
        };
        let relinked = file.as_source().map(|(name, text)| page::relink(&name, text, new_url));
        edits.push(put(path.clone(), relinked.map_or(file.bytes, String::into_bytes)));
    }
    Ok((paths, edits))
}
