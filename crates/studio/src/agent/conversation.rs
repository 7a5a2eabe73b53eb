//! What a conversation and the studio tell each other: the designs that its turns changed, and what is on screen.

use super::turns::{TurnSummary, each_design, summarise};
use crate::{
    Call,
    pages::catalogue::{Page, Pages, read_pages},
};
use history::VersionId;
use ports::{DesignPath, Nothing, Reply, Result, markdown::data};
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
    /// The one device that the design is for.
    device: Option<Device>,
    /// The design as the turn left it.
    snapshot_id: VersionId,
}

#[derive(Serialize, JsonSchema)]
pub struct TurnCards {
    cards: Vec<TurnCard>,
}

fn cards_of(design: &Design) -> Result<Vec<TurnCard>> {
    let index = design.index()?;
    let authors = index.transitions().into_iter().map(|transition| transition.author);
    let ours = authors.filter(|author| author.conversation == design.scope.caller.conversation);
    let turns: BTreeMap<_, _> = ours.filter_map(|author| author.turn.zip(author.conversation_turn())).collect();
    let mut cards = Vec::new();
    for (turn, id) in turns {
        let Some(TurnSummary { files, after, step }) = summarise(design, &index, &id)? else { continue };
        let Pages { all: pages, device, .. } = read_pages(&design.contents(Some(&after))?)?;
        let is_changed = |page: &&Page| page.own_files().chain([&page.path]).any(|file| files.contains(file));
        cards.push(TurnCard {
            turn,
            shelf: design.root.key(),
            slug: design.slug.clone(),
            created: step.is_none(),
            page: pages.iter().find(is_changed).or(pages.first()).cloned(),
            device,
            files,
            snapshot_id: after,
        });
    }
    Ok(cards)
}

pub async fn turn_cards(call: &Call<'_>, _: Nothing) -> Result<Reply<TurnCards>> {
    Ok(Reply::value(TurnCards { cards: each_design(call, async |design| cards_of(design)).await? }))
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
