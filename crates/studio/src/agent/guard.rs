//! Keeps the harness's own file tools out of a frozen design, off the user's edits by hand, and to portable names.

use super::{
    direct_edits::refuse_undoing,
    turns::{designs_holding, record_found},
};
use crate::{
    Call,
    designs::omissions::{refuse_omissions, refuse_omitting_edit},
};
use ports::{AbsPath, Code, Reply, Result, names::ensure_portable_path};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::Slug;

#[derive(Deserialize, JsonSchema)]
pub struct PlannedWrite {
    /// As the harness's file tool was given them.
    paths: Vec<String>,
    /// The file's new text, if the tool replaces all of it.
    content: Option<String>,
    /// The text that the tool replaces, if that is only a part.
    old: Option<String>,
    replacement: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Ruling {
    denial: Option<String>,
}

/// The design that a path in a root belongs to, or keeps a record of.
fn slug_of(inside: &str) -> Option<Slug> {
    // As Windows would take it: in any letter case, and without a stream's name or a last dot or space.
    let inside = inside.to_lowercase();
    let names = inside.split('/').map(|name| name.split(':').next().unwrap_or(name).trim_end_matches(['.', ' ']));
    let slug = match names.collect::<Vec<_>>()[..] {
        ["_studio", "freeze", record] => record.strip_suffix(".json")?,
        ["_studio", "history", slug, ..] => slug,
        ["_zips", folder, ..] => folder.strip_suffix("-handoff")?,
        [slug, ..] => slug,
        [] => return None,
    };
    Slug::parse(slug).ok()
}

/// A freeze record that cannot be read, as while another program holds it, is an error and no leave to write.
fn frozen_denial(call: &Call, file: &AbsPath) -> Result<Option<String>> {
    for folder in std::iter::successors(file.parent(), AbsPath::parent) {
        let Some(root) = call.scope.root_at(&folder) else { continue };
        let Some(slug) = file.within(&folder).and_then(slug_of) else { continue };
        if let Some(freeze) = call.scope.place(&root, &slug)?.freeze()? {
            return Ok(Some(format!(
                "DESIGN FROZEN: {slug} is frozen, so {file} cannot be changed. {} Only the user can thaw it.",
                freeze.advice()
            )));
        }
    }
    Ok(None)
}

/// Before the harness's own file tool writes. What it would overwrite is recorded first.
pub async fn check_write(
    call: &Call<'_>,
    PlannedWrite { paths, content, old, replacement }: PlannedWrite,
) -> Result<Reply<Ruling>> {
    let directory = call.caller.working_directory().unwrap_or(&call.places().launch);
    let named = paths.iter().filter_map(|path| directory.resolve(path).ok());
    for file in named.flat_map(|path| call.scope.landing(&path).into_iter().chain([path])) {
        if let Some(denial) = frozen_denial(call, &file)? {
            return Ok(Reply::value(Ruling { denial: Some(denial) }));
        }
    }
    if call.caller.read_only {
        return Ok(Reply::value(Ruling { denial: None }));
    }
    for (design, path) in designs_holding(call, &paths) {
        // A history that cannot be written must not stop the work. The recording after the write reports it.
        let _ = record_found(&design).await;
        let Ok(contents) = design.current() else { continue };
        if let Err(refusal) = ensure_portable_path(&path, contents.paths.iter()) {
            return Ok(Reply::value(Ruling { denial: Some(refusal.message.to_string()) }));
        }
        let checked = match (&content, &old, &replacement) {
            (Some(content), ..) => refuse_undoing(&design, &contents, &path, content)
                .and_then(|()| refuse_omissions(&contents, &path, content)),
            (_, Some(old), Some(replacement)) => refuse_omitting_edit(&contents, &path, old, replacement),
            _ => Ok(()),
        };
        if let Some(refusal) = checked.err().filter(|error| matches!(error.code, Code::Changed | Code::InvalidArgument))
        {
            return Ok(Reply::value(Ruling { denial: Some(refusal.message.to_string()) }));
        }
    }
    Ok(Reply::value(Ruling { denial: None }))
}
