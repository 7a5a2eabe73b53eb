//! What the user and the agent decide about a comment.

use super::{
    client_file::MAX_TEXT,
    record::{CommentRecord, Resolution},
};
use crate::Call;
use ports::{Actor, Nothing, Reply, Result, bail, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::Slug;

#[derive(Deserialize, JsonSchema)]
pub struct ChosenComments {
    pub(super) slug: Slug,
    pub(super) ids: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct ResolvedComments {
    resolved: Vec<String>,
}

pub async fn resolve(call: &Call<'_>, ChosenComments { slug, ids }: ChosenComments) -> Result<Reply<ResolvedComments>> {
    let design = call.design(&slug)?;
    let ids: Vec<String> = ids.iter().map(|id| id.trim().trim_matches(['[', ']']).into()).collect();
    let turn = design.author().turn_id();
    CommentRecord::change(&design, |record| {
        for id in &ids {
            let comment = record.find(id)?;
            if call.caller.actor == Actor::Agent && !comment.is_given {
                bail!(Forbidden, "comments-not-sent-to-agent", id = quote(id, 70));
            }
            comment.resolution = Some(Resolution { turn: turn.clone() });
        }
        Ok(())
    })?;
    let text = format!("comments resolved: {}. The next `export_site` shows the client that.", ids.len());
    Ok(Reply::new(text, ResolvedComments { resolved: ids }))
}

#[derive(Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
enum CommentChange {
    /// An empty text takes the reply back.
    Reply {
        text: String,
    },
    Reopen,
    Remove,
    BringBack,
}

#[derive(Deserialize, JsonSchema)]
pub struct ChangeComment {
    slug: Slug,
    id: String,
    change: CommentChange,
}

pub async fn change(call: &Call<'_>, ChangeComment { slug, id, change }: ChangeComment) -> Result<Reply<Nothing>> {
    CommentRecord::change(&call.design(&slug)?, |record| {
        let comment = record.find(&id)?;
        match change {
            CommentChange::Reply { text } if text.chars().count() > MAX_TEXT => {
                bail!(TooLarge, "comments-text-too-long", most = MAX_TEXT)
            }
            CommentChange::Reply { text } => comment.reply = text.trim().into(),
            CommentChange::Reopen => (comment.resolution, comment.is_requested) = (None, false),
            CommentChange::Remove => comment.is_removed = true,
            CommentChange::BringBack => comment.is_removed = false,
        }
        Ok(Reply::value(Nothing {}))
    })
}
