//! What an exported site holds of the comments: those that the user has resolved or replied to.
//!
//! Any reader may get the file, so it does not say who wrote them.

use super::{
    client_file::CommentSpot,
    placing::{Place, place_all},
    record::CommentRecord,
};
use crate::Call;
use history::VersionId;
use ports::{Result, Timestamp};
use protocol::Pin;
use schemars::JsonSchema;
use serde::Serialize;
use workspace::{Contents, Design};

/// What lets a site take comments.
#[derive(Serialize, JsonSchema)]
pub struct SiteComments {
    design: String,
    version: VersionId,
    answered: Vec<AnsweredComment>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct AnsweredComment {
    id: String,
    at: Timestamp,
    text: String,
    reply: String,
    is_resolved: bool,
    spot: CommentSpot,
    /// Absent if its element was not found in this version.
    pin: Option<Pin>,
}

/// The last exported version whose files differ from those of `version`.
pub(crate) fn exported_before(design: &Design, version: &VersionId) -> Result<Option<VersionId>> {
    let (index, record) = (design.index()?, CommentRecord::read(design)?);
    let tree = index.tree_of(version)?;
    Ok(record.exported.into_iter().rfind(|earlier| index.tree_of(earlier).is_ok_and(|other| other != tree)))
}

pub(crate) fn note_export(design: &Design, version: &VersionId) -> Result<()> {
    let before = exported_before(design, version)?;
    CommentRecord::change(design, |record| {
        record.exported = before.into_iter().chain([version.clone()]).collect();
        Ok(())
    })
}

/// `contents` are those of `version`.
pub(crate) async fn site_comments(
    call: &Call<'_>,
    design: &Design<'_>,
    version: &VersionId,
    contents: &Contents<'_>,
) -> Result<SiteComments> {
    let new_id = || call.ports().clock.unique_id();
    let id = CommentRecord::change(design, |record| Ok(record.id.get_or_insert_with(new_id).clone()))?;
    let (record, index) = (CommentRecord::read(design)?, design.index()?);
    let mut comments = record.kept();
    comments.retain(|(_, comment)| comment.is_resolved(&index) || !comment.reply.is_empty());
    let spots: Vec<_> = comments.iter().map(|(_, comment)| &comment.written.spot).collect();
    let places = place_all(call, design, contents, &spots).await?;

    let mut answered = Vec::new();
    for ((number, comment), place) in comments.into_iter().zip(places) {
        let written = comment.written.clone();
        let page = place.page_of(&written.spot).clone();
        answered.push(AnsweredComment {
            id: written.id,
            at: written.at,
            text: written.text,
            reply: comment.reply.clone(),
            is_resolved: comment.is_resolved(&index),
            spot: CommentSpot { page, ..written.spot },
            pin: if let Place::Found(found) = place { Some(found.pin(number)) } else { None },
        });
    }
    Ok(SiteComments { design: id, version: version.clone(), answered })
}
