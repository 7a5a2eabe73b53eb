//! What the panel and the original's read routes show.

use super::{
    feedback::{Effect, PastReview},
    packs::Pack,
    taste::Examples,
};
use crate::{Call, builtin, corpus::Stats, input, ranking::Query, store::values, training::Session};
use ports::{AbsPath, Language, Reply, Result, bail};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const PENDING_OF_A_SESSION: usize = 100;

#[derive(Deserialize, JsonSchema)]
pub struct Depth {
    /// How many sessions and reviews to give.
    limit: usize,
}

#[derive(Serialize, JsonSchema)]
pub struct Panel {
    stats: Stats,
    /// The sessions that hold pending candidates, with only those.
    waiting: Vec<Session>,
    decided: Vec<Session>,
    /// What could not be read in an edited mirror.
    mirror_notes: Vec<crate::mirror::MirrorNote>,
    /// With the retired ones.
    principles: Vec<Effect>,
    /// The ids of the principles that came with the plugin.
    built_in: Vec<i64>,
    records: Vec<crate::tellings::TrackRecord>,
    reviews: Vec<PastReview>,
    packs: Vec<Pack>,
    workspaces: Vec<AbsPath>,
    /// The Chinese of each built-in text, and of each principle that was learned.
    chinese: BTreeMap<String, String>,
}

pub async fn panel(call: &Call<'_>, Depth { limit }: Depth) -> Result<Reply<Panel>> {
    let holding = |test: &str| {
        format!(
            "WHERE EXISTS (SELECT 1 FROM training_candidates WHERE session_id = training_sessions.id AND status {test} 'pending') ORDER BY id DESC LIMIT ?1"
        )
    };
    call.read(|store| {
        let mut waiting = store.sessions(&holding("="), values![limit], Some(0))?;
        for session in &mut waiting {
            let rest = "session_id = ?2 AND status = 'pending' ORDER BY id LIMIT ?3";
            session.candidates = store.candidates(rest, values![(), session.session_id, PENDING_OF_A_SESSION])?;
        }
        let (decided, principles) =
            (store.sessions(&holding("!="), values![limit], None)?, store.all_principles(None)?);
        let proposed = waiting
            .iter()
            .chain(&decided)
            .flat_map(|session| &session.candidates)
            .map(|candidate| candidate.payload.check);
        let sentences = proposed
            .chain(principles.iter().map(|principle| principle.check))
            .flatten()
            .flat_map(|check| [check.sentence(), check.limit_sentence()]);
        let learned = sentences.map(|sentence| (sentence.to_string(), sentence.render(Language::Zh)));
        let chinese =
            builtin::translations().map(|(english, chinese)| (english.into(), chinese.into())).chain(learned).collect();
        Ok(Reply::value(Panel {
            stats: store.stats()?,
            waiting,
            decided,
            mirror_notes: store.mirror_notes()?,
            built_in: principles.iter().filter(|own| !own.is_users_own()).map(|own| own.id).collect(),
            principles: principles.into_iter().map(Effect::from).collect(),
            records: store.track_records()?,
            reviews: store.reviews("ORDER BY r.id DESC LIMIT ?1", values![limit])?,
            packs: store.packs()?,
            workspaces: call.caller.workspaces.clone(),
            chinese,
        }))
    })
}

#[derive(Deserialize, JsonSchema)]
pub struct Search {
    query: String,
    retired: bool,
    limit: usize,
}

/// What the query is relevant to, then what merely contains it, as a half-typed word does.
pub async fn search(call: &Call<'_>, Search { query, retired, limit }: Search) -> Result<Reply<Examples>> {
    let query = input::optional("The search", &query, 2000)?;
    call.read(|store| {
        let relevant = if retired { vec![] } else { store.relevant_examples(&Query::new(query), None, None, limit)? };
        let mut examples: Vec<_> = relevant.into_iter().map(|(example, _)| example).collect();
        let sql =
            "SELECT * FROM taste WHERE (retired_at IS NOT NULL) = ?1 AND id NOT IN (SELECT value FROM json_each(?2))
            AND (instr(lower(ref || ' ' || ifnull(reason, '') || ' ' || ifnull(tags, '')), lower(?3))
            OR EXISTS (SELECT 1 FROM json_each(?5) WHERE value IN (ref, reason))) ORDER BY id DESC LIMIT ?4";
        let translated: Vec<_> = builtin::translations()
            .filter(|(_, chinese)| chinese.contains(query))
            .map(|(english, _)| english)
            .collect();
        let ids: Vec<_> = examples.iter().map(|example| example.id).collect();
        examples.extend(store.rows(sql, values![retired, ids, query, limit - ids.len(), translated])?);
        Ok(Reply::value(Examples { examples }))
    })
}

#[derive(Deserialize, JsonSchema)]
pub struct RouteName {
    name: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Body {
    body: Value,
}

pub async fn route(call: &Call<'_>, RouteName { name }: RouteName) -> Result<Reply<Body>> {
    let body = call.read(|store| {
        Ok(match name.as_str() {
            "stats" => json!(store.stats()?),
            "principles" => json!(store.principles(None)?),
            "packs" => json!(store.packs()?),
            "training" => json!(store.training()?),
            "effectiveness" => json!(store.effects(None)?.into_iter().take(50).collect::<Vec<_>>()),
            "reviews" => json!(store.reviews("ORDER BY r.id DESC LIMIT 8", &[])?),
            "recent" => json!(store.newest_examples(None, None, None, 12)?),
            _ => {
                bail!(NotFound, "panel-routes-stats-principles-packs")
            }
        })
    })?;
    Ok(Reply::value(Body { body }))
}
