//! Finds each comment's element in a design as it is now.
//!
//! A tag of the source is followed through the versions. What a script made is followed in the drawn page.

use super::{client_file::CommentSpot, drawn::follow_drawn, following::PageHistory};
use crate::{Call, pages::catalogue::read_pages};
use history::Digest;
use page::{Document, Lines, Purpose};
use ports::{Code, DesignPath, Error, Result};
use protocol::{Picked, Pin};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use workspace::{Contents, Design};

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Place {
    Found(Box<Found>),
    Lost,
    /// It could not be looked for.
    #[serde(skip)]
    Unchecked(Error),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Found {
    /// Its file may have been renamed since.
    pub page: DesignPath,
    /// For a tag of the source, only `source` is of today.
    pub element: Picked,
    /// As `file:line`.
    pub line: String,
}

impl Place {
    pub fn page_of<'p>(&'p self, spot: &'p CommentSpot) -> &'p DesignPath {
        if let Self::Found(found) = self { &found.page } else { &spot.page }
    }
}

impl Found {
    /// `source` alone finds it.
    pub fn is_sole_tag(&self) -> bool {
        !self.element.generated && self.element.copies <= 1
    }

    pub fn pin(&self, id: u32) -> Pin {
        let source = if self.is_sole_tag() { self.element.source } else { None };
        Pin { id, anchor: self.element.anchor.clone(), source, look: None }
    }
}

/// What was found in one state of the files, by the hash of each spot.
#[derive(Default, Serialize, Deserialize)]
struct Cache {
    files: Option<Digest>,
    places: BTreeMap<Digest, Place>,
}

fn key_of(value: &impl Serialize) -> Digest {
    Digest::of(&serde_json::to_vec(value).expect("plain data serialises"))
}

fn view_of(spot: &CommentSpot) -> Digest {
    key_of(&(&spot.version, &spot.page, &spot.suffix, &spot.state, spot.viewport, &spot.memory))
}

/// Only then can a tag that has left the source still be drawn.
fn has_scripts(contents: &Contents, page: &DesignPath) -> Result<bool> {
    Ok(!page::bundle(contents, page, Purpose::Site)?.scripts.is_empty())
}

/// The spots that have the same key, each group in the order given.
fn groups<'s>(spots: &[&'s CommentSpot], key: impl Fn(&CommentSpot) -> Digest) -> Vec<Vec<&'s CommentSpot>> {
    let mut groups = BTreeMap::<Digest, Vec<_>>::new();
    for spot in spots {
        groups.entry(key(spot)).or_default().push(*spot);
    }
    groups.into_values().collect()
}

pub(super) async fn place_all(
    call: &Call<'_>,
    design: &Design<'_>,
    contents: &Contents<'_>,
    spots: &[&CommentSpot],
) -> Result<Vec<Place>> {
    let file = call.scope.cache_file(&design.root, &design.slug, "comments");
    let files = Some(contents.tree.id().0);
    let cached: Cache = call.files().read_json(&file).ok().flatten().unwrap_or_default();
    let mut places = if cached.files == files { cached.places } else { BTreeMap::new() };
    let open: Vec<_> = spots.iter().copied().filter(|spot| !places.contains_key(&key_of(spot))).collect();
    for group in groups(&open, |spot| key_of(&(&spot.version, &spot.page))) {
        places.extend(place_on_page(call, design, contents, &group).await?);
    }

    let all = spots.iter().map(|spot| places.get(&key_of(spot)).cloned().unwrap_or(Place::Lost)).collect();
    if !open.is_empty() {
        places.retain(|_, place| !matches!(place, Place::Unchecked(_)));
        // It can be worked out again.
        let _ = call.files().write(&file, &serde_json::to_vec(&Cache { files, places }).expect("it serialises"));
    }
    Ok(all)
}

/// The spots are of one page in one version. Each place comes with the key of its spot.
async fn place_on_page(
    call: &Call<'_>,
    design: &Design<'_>,
    contents: &Contents<'_>,
    spots: &[&CommentSpot],
) -> Result<BTreeMap<Digest, Place>> {
    let CommentSpot { version, page: seen_page, .. } = spots[0];
    let history = PageHistory::since(design, version, seen_page, contents)?;
    let page = history.as_ref().map_or(seen_page, |history| &history.path);
    if read_pages(contents)?.all.iter().all(|other| other.path != *page) {
        return Ok(spots.iter().map(|spot| (key_of(spot), Place::Lost)).collect());
    }
    let mut places = BTreeMap::new();
    let tags: Vec<_> = spots.iter().copied().filter(|spot| spot.source.is_some()).collect();
    for (spot, place) in tags.iter().zip(history.iter().flat_map(|history| follow_tags(history, &tags))) {
        if matches!(place, Place::Found(_)) || !has_scripts(contents, page)? {
            places.insert(key_of(spot), place);
        }
    }
    let others: Vec<_> = spots.iter().copied().filter(|spot| !places.contains_key(&key_of(spot))).collect();
    for group in groups(&others, view_of) {
        let drawn = async {
            follow_drawn(call, [(&design.contents(Some(version))?, seen_page), (contents, page)], &group).await
        };
        let found = match drawn.await {
            Err(error) if error.code == Code::Cancelled => return Err(error),
            Err(error) => vec![Place::Unchecked(error); group.len()],
            Ok(found) => found,
        };
        places.extend(group.iter().map(key_of).zip(found));
    }
    Ok(places)
}

/// It gives none if the texts cannot be read as trees.
fn follow_tags(PageHistory { path, texts }: &PageHistory, spots: &[&CommentSpot]) -> Vec<Place> {
    let seen: Vec<_> = spots.iter().map(|spot| spot.source.unwrap_or(u32::MAX) as usize).collect();
    let Some(followed) = merge::follow_elements(texts, &seen) else { return vec![] };
    let today = texts.last().map_or("", String::as_str);
    let (document, lines) = (Document::parse(today), Lines::new(today));
    let place = |(spot, position): (&&CommentSpot, Option<usize>)| {
        let Some(position) = position else { return Place::Lost };
        let element = Picked { anchor: spot.anchor.clone(), source: Some(position as u32), ..Picked::default() };
        let line = format!("{path}:{}", lines.at(document.elements[position].start_tag.start));
        Place::Found(Box::new(Found { page: path.clone(), element, line }))
    };
    spots.iter().zip(followed).map(place).collect()
}
