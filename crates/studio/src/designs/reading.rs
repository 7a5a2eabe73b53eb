//! Gives a file's text in pages, since the harness cuts the middle out of a long result.

use crate::Call;
use ports::{DesignPath, Kind, Reply, Result, bail, bullets, error};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::Slug;

/// The harness cuts at 50,000 bytes, or from version 0.2 at 12,500 tokens of four characters.
const PAGE_BYTES: usize = 40_000;
/// A line that fits on no page is cut into parts this long, so that they fill the page before them too.
const PART_BYTES: usize = 4000;
/// This much of a page's end tells that a text was copied up to there.
const PAGE_END_BYTES: usize = 200;

#[derive(Deserialize, JsonSchema)]
pub struct FileIn {
    pub(crate) slug: Slug,
    pub(crate) path: DesignPath,
}

#[derive(Deserialize, JsonSchema)]
pub struct ReadInput {
    #[serde(flatten)]
    file: FileIn,
    variant: Option<Slug>,
    offset: Option<u32>,
    limit: Option<u32>,
}

#[derive(Serialize, JsonSchema)]
pub struct FileContent {
    content: String,
    /// The `offset` of the rest, if there is more.
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<u32>,
}

/// Each with its line end. A line that is longer than a page counts as several.
fn lines(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut line in text.split_inclusive('\n') {
        let most = if line.len() > PAGE_BYTES { PART_BYTES } else { PAGE_BYTES };
        while !line.is_empty() {
            let (part, rest) = line.split_at(line.floor_char_boundary(most));
            lines.push(part);
            line = rest;
        }
    }
    lines
}

/// The first of these lines, as many as fit on a page.
fn page<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let mut bytes = 0;
    let overflow = lines.iter().position(|line| {
        bytes += line.len();
        bytes > PAGE_BYTES
    });
    &lines[..overflow.unwrap_or(lines.len())]
}

/// The `offset` of the first page that `rewrite` lacks, if it follows `text` just up to where a page ends.
pub(super) fn unread_page(text: &str, rewrite: &str) -> Option<usize> {
    let (lines, mut done) = (lines(text), 0);
    loop {
        let shown = page(&lines[done..]);
        done += shown.len();
        if done == lines.len() {
            return None;
        }
        let (shown, next) = (shown.concat(), page(&lines[done..]).concat());
        let end = shown[shown.floor_char_boundary(shown.len().saturating_sub(PAGE_END_BYTES))..].trim_end();
        let Some((_, rest)) = rewrite.rsplit_once(end).filter(|_| !end.is_empty()) else { continue };
        let start = next[..next.floor_char_boundary(PAGE_END_BYTES)].trim();
        let is_shorter = rewrite.len() + next.len() / 2 < text.len();
        if is_shorter && !rest.trim_start().starts_with(start) {
            return Some(done + 1);
        }
    }
}

fn whole_text(call: &Call<'_>, FileIn { slug, path }: &FileIn, variant: Option<&Slug>) -> Result<String> {
    let design = call.design(slug)?;
    if variant.is_some() {
        return design.current_in(variant)?.text(path);
    }
    let file = design.file(path)?;
    match call.files().stat(&file)? {
        None => {
            let files = bullets(design.current()?.paths.iter().map(ToString::to_string), 30);
            bail!(NotFound, "files-not-found", slug, path, files)
        }
        Some(meta) if meta.kind != Kind::File => bail!(InvalidPath, "files-not-file", path),
        Some(meta) if meta.size > page::MAX_TEXT_BYTES => bail!(TooLarge, "contents-over-mb-too-large", path),
        Some(_) => {
            String::from_utf8(call.files().read(&file)?).map_err(|_| error!(NotText, "files-not-utf-text", path))
        }
    }
}

pub async fn read(call: &Call<'_>, input: ReadInput) -> Result<Reply<FileContent>> {
    let text = whole_text(call, &input.file, input.variant.as_ref())?;
    let (lines, offset) = (lines(&text), input.offset.unwrap_or(1).max(1));
    let (start, count) = (offset as usize - 1, lines.len());
    if start > 0 && start >= count {
        bail!(InvalidArgument, "reading-offset-past-end", offset, path = input.file.path, count);
    }
    let wanted = input.limit.map_or(count, |limit| start.saturating_add(limit as usize).min(count));
    let shown = page(&lines[start..wanted]);
    let (content, end) = (shown.concat(), start + shown.len());
    if shown.len() == count {
        return Ok(Reply::value(FileContent { content, next: None }));
    }
    let next = (end < count).then_some(end as u32 + 1);
    let rest = next.map_or("That is the end.".into(), |next| format!("Read on with offset {next}."));
    let split = if count == text.lines().count() { "" } else { " A very long line counts as several." };
    let note = format!("[Only lines {offset} to {end} of {count}.{split} {rest} Change such a file with edit.]");
    Ok(Reply::new(format!("{content}\n{note}"), FileContent { content, next }))
}
