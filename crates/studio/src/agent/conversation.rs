//! What a conversation and the studio tell each other: the designs that its turns changed, and what is on screen.

use crate::{
    Call,
    pages::catalogue::{Page, read_pages},
};
use history::{Tree, Version, VersionId, changed_paths};
use ports::{Actor, DesignPath, Nothing, Reply, Result, markdown::data};
use protocol::Device;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use workspace::{Design, Slug};

/// What one turn did to one design.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct TurnCard {
    turn: u32,
    shelf: String,
    slug: Slug,
    created: bool,
    files: Vec<DesignPath>,
    /// The page that shows the change best.
    page: Option<Page>,
    /// The design as the turn left it.
    snapshot_id: VersionId,
}

#[derive(Serialize, JsonSchema)]
pub struct TurnCards {
    cards: Vec<TurnCard>,
}

fn cards_of(design: &Design) -> Result<Vec<TurnCard>> {
    let (history, mut turns) = (design.history(), BTreeMap::<u32, (&Version, &Version)>::new());
    let index = history.index()?;
    for snapshot in &index.snapshots {
        let author = &snapshot.author;
        let is_ours = author.by == Some(Actor::Agent) && author.conversation == design.scope.caller.conversation;
        if let Some(turn) = author.turn.filter(|_| is_ours) {
            turns.entry(turn).or_insert((snapshot, snapshot)).1 = snapshot;
        }
    }
    let card = |(turn, (first, last)): (u32, (&Version, &Version))| {
        let before = match &first.parent {
            Some(parent) => history.tree(index.find(parent)?.tree)?,
            None => Tree::new(vec![]),
        };
        let after = design.contents(Some(&last.id))?;
        let (files, pages) = (changed_paths(&before, &after.tree), read_pages(&after)?.all);
        let is_changed = |page: &&Page| page.own_files().chain([&page.path]).any(|file| files.contains(file));
        Ok(TurnCard {
            turn,
            shelf: design.root.key(),
            slug: design.slug.clone(),
            created: first.parent.is_none(),
            page: pages.iter().find(is_changed).or(pages.first()).cloned(),
            files,
            snapshot_id: last.id.clone(),
        })
    };
    turns.into_iter().map(card).collect()
}

/// A design whose history cannot be read has no cards; opening it gives the error.
pub async fn turn_cards(call: &Call<'_>, _: Nothing) -> Result<Reply<TurnCards>> {
    let mut cards = Vec::new();
    for shelf in call.scope.reachable_roots()? {
        for slug in call.scope.slugs(&shelf)? {
            cards.extend(call.scope.open(&shelf, &slug).and_then(|design| cards_of(&design)).unwrap_or_default());
        }
    }
    cards.retain(|card| !card.files.is_empty());
    Ok(Reply::value(TurnCards { cards }))
}

#[derive(Deserialize, JsonSchema)]
pub struct OnScreen {
    /// Absent while the studio is empty.
    slug: Option<Slug>,
    page: Option<String>,
    /// Absent when all of them are shown.
    device: Option<Device>,
}

#[derive(Serialize, JsonSchema)]
pub struct ViewLine {
    line: String,
}

pub async fn describe_view(call: &Call<'_>, OnScreen { slug, page, device }: OnScreen) -> Result<Reply<ViewLine>> {
    let Some(slug) = slug else {
        return Ok(Reply::value(ViewLine { line: "The user has Design Studio open. It shows no design yet.".into() }));
    };
    let pages = read_pages(&call.design(&slug)?.current()?)?;
    let page = pages
        .find(page.as_deref())
        .map_or(String::new(), |page| format!(", page {} ({})", data(&page.name), data(&page.path)));
    let device = device.map_or("all three devices".into(), |device| device.to_string());
    Ok(Reply::value(ViewLine { line: format!("The user is looking at the design {slug}{page}, on {device}.") }))
}
