//! The designs, for choosing among them. Unlike `list`, it hashes nothing.

use crate::Call;
use ports::{AbsPath, Nothing, Reply, Result, Timestamp};
use schemars::JsonSchema;
use serde::Serialize;
use workspace::{DesignRoot, Slug};

/// A design with more files than this is still listed; its counts stop here.
const COUNTED_FILES: usize = 10_000;

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    slug: Slug,
    frozen: bool,
    files: usize,
    pages: usize,
    edited_at: Timestamp,
    zip_at: Option<Timestamp>,
}

#[derive(Serialize, JsonSchema)]
pub struct Deleted {
    slug: Slug,
    /// Milliseconds since 1970, as `undelete` takes it.
    deleted: u64,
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
}

/// In a conversation, its own designs; outside one, all of them.
pub async fn library(call: &Call<'_>, _: Nothing) -> Result<Reply<Library>> {
    let shelves = call.scope.reachable_roots()?.iter().map(|shelf| shelved(call, shelf)).collect::<Result<_>>()?;
    Ok(Reply::value(Library { shelves }))
}

fn shelved(call: &Call, shelf: &DesignRoot) -> Result<RootListing> {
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
        // One unreadable design must not hide the others; opening it gives the error.
        let mut files = call.files().walk(&shelf.path.join(&slug), COUNTED_FILES).unwrap_or_default();
        files.retain(|file| history::is_tracked(&file.path));
        Ok(Card {
            frozen: find(&freezes, ".json").is_some() && call.scope.place(shelf, &slug)?.freeze()?.is_some(),
            files: files.len(),
            pages: files
                .iter()
                .filter(|file| {
                    ports::DesignPath::parse(&file.path).is_ok_and(|path| crate::pages::catalogue::is_page(&path))
                })
                .count(),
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
        trash: call
            .scope
            .trash(shelf)?
            .into_iter()
            .map(|trashed| Deleted { slug: trashed.slug, deleted: trashed.at })
            .collect(),
    })
}
