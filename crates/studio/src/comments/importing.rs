//! Takes in the comments that a client has sent.

use super::{
    client_file::{ClientComment, MAX_BYTES, read_client_files},
    listing::{ListedComment, MAX_TOLD, listed, status_line},
    record::{Comment, CommentRecord},
};
use crate::{Call, assets::outside::approved_source};
use page::Decoded;
use ports::{Actor, Reply, Result, bail, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::Slug;

const MAX_IN_DESIGN: usize = 2000;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ImportComments {
    slug: Slug,
    source_path: Option<String>,
    content: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct ImportedComments {
    /// Those that are new, or that their author has reworded.
    comments: Vec<ListedComment>,
    /// How many the design had already.
    known: usize,
}

fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_BYTES {
        bail!(TooLarge, "comments-too-large", megabytes = MAX_BYTES >> 20);
    }
    Ok(())
}

async fn text_of(call: &Call<'_>, ImportComments { slug, source_path, content }: ImportComments) -> Result<String> {
    match (source_path, content) {
        (None, Some(text)) => check_size(text.len()).map(|()| text),
        (Some(path), None) => {
            let (file, size) = approved_source(call, &path, &slug).await?;
            check_size(size as usize)?;
            Ok(Decoded::page(&call.files().read(&file)?).text)
        }
        _ => bail!(InvalidArgument, "comments-path-or-content"),
    }
}

/// Says whether the record lacked these words.
fn add(record: &mut CommentRecord, written: ClientComment, author: &str) -> bool {
    let Ok(known) = record.find(&written.id) else {
        record.comments.push(Comment::new(written, author));
        return true;
    };
    if written.at <= known.written.at || written.text == known.written.text {
        return false;
    }
    // What was decided about the old words does not hold for the new ones.
    *known = Comment { reply: std::mem::take(&mut known.reply), ..Comment::new(written, author) };
    true
}

pub async fn import(call: &Call<'_>, input: ImportComments) -> Result<Reply<ImportedComments>> {
    let design = call.design(&input.slug)?;
    design.ensure_writable()?;
    let files = read_client_files(&text_of(call, input).await?)?;
    let (mut added, mut known) = (Vec::new(), 0);
    CommentRecord::change(&design, |record| {
        for file in files {
            if record.id.as_ref() != Some(&file.design) {
                let title = quote(&file.title, 80);
                bail!(InvalidArgument, "comments-of-another-design", title, slug = design.slug);
            }
            for written in file.comments {
                let (id, text) = (written.id.clone(), written.text.clone());
                if add(record, written, &file.author) {
                    added.push(id.clone());
                } else {
                    known += 1;
                }
                // The agent has these words already, since the user gave it the file or the text.
                let comment = record.find(&id)?;
                comment.is_given |= call.caller.actor == Actor::Agent && comment.written.text == text;
            }
        }
        if record.comments.len() > MAX_IN_DESIGN {
            bail!(TooLarge, "comments-too-many-in-design", most = MAX_IN_DESIGN);
        }
        Ok(())
    })?;
    let mut comments = listed(call, &design).await?;
    comments.retain(|comment| added.contains(&comment.id));
    let lines = ports::bullets(comments.iter().map(status_line), MAX_TOLD);
    let text =
        format!("comments imported: {}, and {known} known already. `comment_list` has them.{lines}", comments.len());
    Ok(Reply::new(text, ImportedComments { comments, known }))
}
