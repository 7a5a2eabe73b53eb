//! What the user's edits are close to proposing.

use crate::{Call, explanations::Explanation, habits::learn};
use ports::{Message, Nothing, Reply, Result};
use protocol::Check;
use schemars::JsonSchema;
use serde::Serialize;
use studio::settings::config::read_config;

const MAX_LEANINGS: usize = 5;

#[derive(Serialize, JsonSchema)]
pub struct Leaning {
    sentence: Message,
    check: Check,
    edits: usize,
    needed: usize,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct Leanings {
    /// The newest first.
    leanings: Vec<Leaning>,
}

pub async fn list(call: &Call<'_>, _: Nothing) -> Result<Reply<Leanings>> {
    if !read_config(&call.studio)?.learn_from_edits {
        return Ok(Reply::value(Leanings::default()));
    }
    let lessons = call.lessons()?;
    let mut found = learn(&lessons).leanings;
    found.sort_by_key(|own| own.trail.last().order);
    let mut leanings = Vec::new();
    for own @ Explanation { check, moves, needed, .. } in found.iter().rev() {
        if leanings.len() < MAX_LEANINGS && call.palate.is_new(&own.habit())? {
            leanings.push(Leaning { sentence: check.sentence(), check: *check, edits: moves.len(), needed: *needed });
        }
    }
    Ok(Reply::value(Leanings { leanings }))
}
