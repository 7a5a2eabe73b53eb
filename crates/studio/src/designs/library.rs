//! The designs, for choosing among them. Unlike `list`, it hashes nothing.

use crate::{
    Call,
    pages::catalogue::{MANIFEST, device_in, is_page},
};
use history::{Index, Version};
use ports::{AbsPath, DesignPath, Entry, Nothing, Reply, Result, Timestamp};
use protocol::Device;
use schemars::JsonSchema;
use serde::Serialize;
use workspace::{DesignRoot, Slug, Trashed};

/// A design with more files than this is still listed; its counts stop here.
const COUNTED_FILES: usize = 10_000;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    slug: Slug,
    frozen: bool,
    files: usize,
    pages: usize,
    /// The one device that the design is for.
    device: Option<Device>,
    edited_at: Timestamp,
    zip_at: Option<Timestamp>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Deleted {
    slug: Slug,
    /// Milliseconds since 1970, as `undelete` takes it.
    deleted: u64,
    pages: usize,
    files: usize,
    versions: usize,
    /// The last version that says what it changed.
    last_change: Option<Version>,
}

#[derive(Serialize, JsonSchema)]
pub struct RootListing {
    key: String,
    root: AbsPath,
    workspace: AbsPath,
    legacy: bool,
    /// The most recently edited first.
    designs: Vec<Card>,
    trash: Vec<Deleted>,
}

#[derive(Serialize, JsonSchema)]
pub struct Library {
    shelves: Vec<RootListing>,
    /// Where a new design can be made.
    workspaces: Vec<AbsPath>,
}

/// In a conversation, its own designs; outside one, all of them.
pub async fn library(call: &Call<'_>, _: Nothing) -> Result<Reply<Library>> {
    let shelves = call.scope.reachable_roots()?.iter().map(|shelf| list_root(call, shelf)).collect::<Result<_>>()?;
    Ok(Reply::value(Library { shelves, workspaces: call.caller.workspaces.clone() }))
}

/// One unreadable design must not hide the others; opening it gives the error.
fn files_in(call: &Call, folder: &AbsPath) -> Vec<Entry> {
    let mut files = call.files().walk(folder, COUNTED_FILES, history::IGNORED_FOLDERS).unwrap_or_default();
    files.retain(|file| history::is_tracked(&file.path));
    files
}

fn count_pages(files: &[Entry]) -> usize {
    files.iter().filter(|file| DesignPath::of_file(&file.path).is_some_and(|path| is_page(&path))).count()
}

fn describe_trashed(call: &Call, Trashed { slug, at, folder }: Trashed) -> Deleted {
    let files = files_in(call, &folder.join("design"));
    let index = Index::read_in(call.files(), &folder.join("history"));
    let line = index.as_ref().map(|index| index.lineage(index.head.as_ref())).unwrap_or_default();
    let last_change =
        line.into_iter().rfind(|version| version.name.is_some() || !version.cause.is_automatic()).cloned();
    let versions = index.map_or(0, |index| index.versions.len());
    Deleted { slug, deleted: at, pages: count_pages(&files), files: files.len(), versions, last_change }
}

fn list_root(call: &Call, shelf: &DesignRoot) -> Result<RootListing> {
    call.scope.visit(shelf);
    let listed = |folder| call.files().list(&shelf.path.join(folder)).unwrap_or_default();
    let (zips, freezes) = (listed("_zips"), listed("_studio/freeze"));
    let card = |slug: Slug| {
        let find = |entries: &[ports::Entry], extension| {
            entries
                .iter()
                .find(|entry| entry.path.strip_suffix(extension) == Some(slug.as_str()))
                .map(|entry| entry.meta)
        };
        let files = files_in(call, &shelf.path.join(&slug));
        let manifest = files.iter().find(|file| file.path == MANIFEST);
        let manifest = manifest.and_then(|file| call.files().read(&shelf.path.join(&slug).join(&file.path)).ok());
        Ok(Card {
            device: manifest.and_then(|bytes| device_in(&bytes)),
            frozen: find(&freezes, ".json").is_some() && call.scope.place(shelf, &slug)?.freeze()?.is_some(),
            files: files.len(),
            pages: count_pages(&files),
            edited_at: Timestamp::from_millis(files.iter().map(|file| file.meta.modified).fold(0.0, f64::max)),
            zip_at: find(&zips, ".zip").map(|zip| Timestamp::from_millis(zip.modified)),
            slug,
        })
    };
    let mut designs: Vec<Card> = call.scope.slugs(shelf)?.into_iter().map(card).collect::<Result<_>>()?;
    designs.sort_by(|a, b| b.edited_at.cmp(&a.edited_at));
    Ok(RootListing {
        key: shelf.key(),
        root: shelf.path.clone(),
        workspace: shelf.path.parent().unwrap_or(shelf.path.clone()),
        legacy: shelf.legacy,
        designs,
        trash: call.scope.trash(shelf)?.into_iter().map(|trashed| describe_trashed(call, trashed)).collect(),
    })
}
