//! What a conversation and the studio tell each other: the designs that its turns changed, and what is on screen.

use super::turns::{TurnSummary, each_design, summarise};
use crate::{
    Call,
    pages::catalogue::{Page, Pages, read_pages},
};
use history::VersionId;
use ports::{DesignPath, Nothing, Reply, Result, markdown::data};
use protocol::{Device, PageState, Scheme};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use workspace::{Contents, Design, Slug};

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

/// A whole folder may have been dropped.
const MAX_NAMED_FILES: usize = 20;

#[derive(Deserialize, JsonSchema)]
pub struct ChosenState {
    /// It holds only while this page is shown.
    page: String,
    id: String,
}

#[derive(Deserialize, JsonSchema)]
pub struct OnScreen {
    /// Absent while the studio is empty.
    slug: Option<Slug>,
    page: Option<String>,
    /// Absent when all of them are shown.
    device: Option<Device>,
    /// Absent until the user chooses one.
    scheme: Option<Scheme>,
    state: Option<ChosenState>,
    /// The files that the user has added, and that the model has not been told of.
    added: Option<Vec<DesignPath>>,
}

#[derive(Serialize, JsonSchema)]
pub struct ViewLines {
    line: String,
    /// It is news only once, so it is apart from the line.
    added: Option<String>,
}

pub async fn describe_view(call: &Call<'_>, view: OnScreen) -> Result<Reply<ViewLines>> {
    let Some(slug) = &view.slug else {
        let line = "The user has Design Studio open. It shows no design yet.".into();
        return Ok(Reply::value(ViewLines { line, added: None }));
    };
    let design = call.design(slug)?;
    let contents = design.current()?;
    let mut line = format!("The user is looking at the design {slug}");
    if let Ok(page) = read_pages(&contents)?.find(view.page.as_deref()) {
        line += &format!(", page {} ({})", data(&page.name), data(&page.path));
        if let Some(state) = view.state.and_then(|chosen| shown_state(page, &chosen, &contents)) {
            line += &format!(", in its state {} ({})", data(&state.name), data(&state.id));
        }
    }
    line += match view.scheme {
        Some(Scheme::Light) => ", in the light scheme",
        Some(Scheme::Dark) => ", in the dark scheme",
        None => "",
    };
    line += &format!(", on {}.", view.device.map_or("all three devices".into(), |device| device.to_string()));
    Ok(Reply::value(ViewLines { line, added: describe_added(slug, view.added.unwrap_or_default(), &contents) }))
}

fn shown_state(page: &Page, chosen: &ChosenState, contents: &Contents) -> Option<PageState> {
    if page.path.as_str() != chosen.page {
        return None;
    }
    page.clone().with_found_states(contents).states.into_iter().find(|state| state.id == chosen.id)
}

fn describe_added(slug: &Slug, added: Vec<DesignPath>, contents: &Contents) -> Option<String> {
    let present: BTreeSet<_> = added.into_iter().filter(|path| contents.entry(path).is_ok()).collect();
    if present.is_empty() {
        return None;
    }
    let named: Vec<_> = present.iter().take(MAX_NAMED_FILES).map(data).collect();
    let rest = match present.len() - named.len() {
        0 => String::new(),
        count => format!(", and {count} more, which asset_list shows"),
    };
    Some(format!("The user has just added these files to the design {slug}: {}{rest}.", named.join(", ")))
}
