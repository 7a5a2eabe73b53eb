//! "Make local": downloads what a design links to on the network, and points the design at the copies.

use crate::{
    Call, Named,
    approval::Approval,
    assets::{
        catalogue::{file_name, free_path},
        download::{Fetched, download, split_fragment},
    },
    designs::{manifests::manifest_value, usage::Usage},
    pages::{
        catalogue::read_pages,
        design_page::{DesignPage, read_page},
    },
    settings::config::read_config,
};
use history::{Cause, Digest, Edit};
use page::{Lines, Reference, Target, media, relative_url};
use percent_encoding::percent_decode_str;
use ports::{Actor, Code, DesignPath, Error, Message, Reply, Result, bail, bullets, excerpt, message};
use protocol::{Failure, Role, Script};
use render::Scenario;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::{BTreeSet, HashMap};
use workspace::{Change, Contents, Slug, Step, put};

const FOLDER: &str = "assets/vendor";

#[derive(Serialize, JsonSchema)]
pub struct Remote {
    url: String,
    role: Role,
    usages: Vec<Usage>,
    /// A script builds it, so no source can be pointed at the copy.
    #[serde(skip)]
    is_built: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Remotes {
    remotes: Vec<Remote>,
    /// Why the list may lack addresses that scripts build.
    unchecked: Option<Message>,
}

/// The URL and fragment of a reference that downloading would mend.
fn remote_link(reference: &Reference, from: &DesignPath) -> Option<(String, String)> {
    let is_folder = reference.role == Role::Script && reference.is_module() && reference.url.ends_with('/');
    match Target::of(&reference.url, from) {
        _ if reference.is_supplied(from) => None,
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
                None => remotes.push(Remote { url, role: reference.role, usages: vec![usage], is_built: false }),
            }
        }
    }
    Ok(remotes)
}

/// Whether a script holds the start of an address that it may complete.
fn builds_addresses(script: &Script) -> bool {
    let Ok(file) = DesignPath::parse(&script.file) else { return false };
    let whole = page::references(&DesignPath::known("script.js"), &script.code);
    let mut starts =
        script.code.match_indices("http").filter(|(at, _)| script.code[..*at].ends_with(['"', '\'', '`', '(']));
    !page::is_vendored(&file) && starts.any(|(at, _)| !whole.iter().any(|reference| reference.span.contains(&at)))
}

/// Only running a page shows what its scripts ask for.
async fn add_built_addresses(call: &Call<'_>, contents: &Contents<'_>, remotes: &mut Vec<Remote>) -> Result<()> {
    for page in read_pages(contents)?.all {
        let DesignPage { files, subject } = read_page(contents, Some(page.path.as_str()))?;
        if !files.bundle.scripts.iter().any(builds_addresses) {
            continue;
        }
        let session = files.open(&call.renderer()?, &Scenario::plain(subject.main_viewport())).await?;
        for Failure { message: url, .. } in session.settled.failures.into_iter().filter(|failure| failure.is_reference)
        {
            if matches!(Target::of(&url, &page.path), Target::Remote(_)) && remotes.iter().all(|known| known.url != url)
            {
                let usages = vec![Usage { file: page.path.clone(), line: 1 }];
                remotes.push(Remote { url, role: Role::Image, usages, is_built: true });
            }
        }
    }
    Ok(())
}

async fn all_remotes(call: &Call<'_>, slug: &Slug) -> Result<Remotes> {
    let design = call.design(slug)?;
    let contents = design.current()?;
    let mut remotes = remotes_of(&contents)?;
    let unchecked = match add_built_addresses(call, &contents, &mut remotes).await {
        Err(error) if error.code == Code::Cancelled => return Err(error),
        checked => checked.err().map(|error| message!("localize-scripts-not-run", cause = error.message)),
    };
    Ok(Remotes { remotes, unchecked })
}

pub async fn remotes(call: &Call<'_>, input: Named) -> Result<Reply<Remotes>> {
    all_remotes(call, &input.slug).await.map(Reply::value)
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
    let Remotes { mut remotes, unchecked } = all_remotes(call, &slug).await?;
    remotes.retain(|remote| urls.as_ref().is_none_or(|urls| urls.contains(&remote.url)));
    let wanted: Vec<_> = remotes.iter().map(|remote| (remote.url.clone(), remote.role)).collect();
    if wanted.is_empty() {
        if let Some(why) = unchecked {
            return Err(Error { code: Code::Unavailable, message: why });
        }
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
    let (files, edits) = install(call, &design.current()?, downloads.fetched, &remotes)?;
    let step = if files.is_empty() { None } else { Some(gate.commit(Change { cause: Cause::MadeLocal, edits })?) };
    let failed: Vec<_> = downloads
        .failed
        .into_iter()
        .map(|(url, error)| Failed { url, code: error.code.as_str(), why: error.message })
        .collect();
    let failures =
        bullets(failed.iter().map(|failure| format!("{:?} failed. {}", excerpt(&failure.url, 120), failure.why)), 20);
    let unchecked = unchecked.map_or(String::new(), |why| format!("\n{why}"));
    let text = format!(
        "Downloaded {} files into {FOLDER}/, and rewrote the references to them.{failures}{unchecked}",
        files.len()
    );
    Ok(Reply::new(text, Localized { files, failed, step }))
}

async fn approve(call: &Call<'_>, slug: &Slug, wanted: &[(String, Role)]) -> Result<()> {
    let hosts: BTreeSet<_> =
        wanted.iter().filter_map(|(url, _)| Some(call.network.parse(url, None)?.hostname)).collect();
    let hosts = hosts.into_iter().map(|host| format!("{:?}", excerpt(&host, 100))).collect::<Vec<_>>().join(", ");
    let approval = Approval {
        header: message!("ask-download-header"),
        question: message!("ask-download", count = wanted.len(), slug, hosts),
        yes: message!("ask-download-yes"),
        no: message!("ask-refuse"),
    };
    if !approval.is_given(call).await? {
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

fn install(
    call: &Call,
    contents: &Contents,
    fetched: Vec<Fetched>,
    remotes: &[Remote],
) -> Result<(Vec<DesignPath>, Vec<Edit>)> {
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
    let built = remotes.iter().filter(|remote| remote.is_built);
    let mut addresses: Map<_, _> =
        built.filter_map(|remote| Some((remote.url.clone(), json!(copies.get(&remote.url)?)))).collect();
    if !addresses.is_empty() {
        if let Some(Value::Object(earlier)) = manifest_value(contents, page::ADDRESSES)? {
            addresses = earlier.into_iter().chain(addresses).collect();
        }
        edits.push(put(DesignPath::known(page::ADDRESSES), format!("{:#}", Value::Object(addresses))));
    }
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
