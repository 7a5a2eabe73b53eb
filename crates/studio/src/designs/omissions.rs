//! Refuses a model's new text for a file when it leaves out what the model means to keep.

use super::reading::unread_page;
use ports::{Code, DesignPath, Result, bail, bullets, excerpt, patch};
use workspace::Contents;

pub(crate) fn refuse_omissions(contents: &Contents, path: &DesignPath, rewrite: &str) -> Result<()> {
    let text = match contents.text(path) {
        Err(error) if matches!(error.code, Code::NotFound | Code::NotText | Code::TooLarge) => return Ok(()),
        text => text?,
    };
    if let Some(offset) = unread_page(&text, rewrite) {
        bail!(InvalidArgument, "omissions-stops-at-page", path, offset);
    }
    let Some(elision) = page::elision(&text, rewrite) else { return Ok(()) };
    let lines = page::Lines::new(rewrite);
    let describe = |span: std::ops::Range<usize>| format!("{}: {}", lines.at(span.start), excerpt(&rewrite[span], 80));
    let comments = bullets(elision.comments.into_iter().map(describe), 5);
    bail!(InvalidArgument, "omissions-comments-for-content", path, bytes = elision.lost_bytes, comments)
}

/// The same for the harness's own edit, which explains by itself an `old` that it cannot find.
pub(crate) fn refuse_omitting_edit(contents: &Contents, path: &DesignPath, old: &str, replacement: &str) -> Result<()> {
    let text = contents.text(path).unwrap_or_default();
    match patch::find_all(&text, old).first() {
        Some(place) => refuse_omissions(contents, path, &patch::rewrite(&text, place.clone(), replacement)),
        None => Ok(()),
    }
}
