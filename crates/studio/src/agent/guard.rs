//! Keeps the harness's own file tools out of a frozen design, and off the user's edits by hand.

use super::{
    direct_edits::refuse_undoing,
    turns::{designs_holding, record_found},
};
use crate::{
    Call,
    designs::omissions::{refuse_omissions, refuse_omitting_edit},
};
use ports::{AbsPath, Code, Reply, Result};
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

fn denial(call: &Call, file: &AbsPath) -> Option<String> {
    std::iter::successors(file.parent(), AbsPath::parent).find_map(|root| {
        let shelf = call.scope.root_at(&root)?;
        // In lower case, as a disk that ignores case would take it.
        let inside = file.within(&root)?.to_lowercase();
        let slug = match inside.split('/').collect::<Vec<_>>()[..] {
            ["_studio", "freeze", record] => record.strip_suffix(".json")?,
            ["_studio", "history", slug, ..] => slug,
            ["_zips", folder, ..] => folder.strip_suffix("-handoff")?,
            [slug, ..] => slug,
            [] => return None,
        };
        let freeze = call.scope.place(&shelf, &Slug::parse(slug).ok()?).ok()?.freeze().ok()??;
        Some(format!(
            "DESIGN FROZEN: {slug} is frozen, so {file} cannot be changed. {} Only the user can thaw it.",
            freeze.advice()
        ))
    })
}

/// Before the harness's own file tool writes. What it would overwrite is recorded first.
pub async fn check_write(
    call: &Call<'_>,
    PlannedWrite { paths, content, old, replacement }: PlannedWrite,
) -> Result<Reply<Ruling>> {
    let directory = call.caller.working_directory().unwrap_or(&call.places().launch);
    let named = paths.iter().filter_map(|path| directory.resolve(path).ok());
    let denial =
        named.flat_map(|path| call.scope.landing(&path).into_iter().chain([path])).find_map(|file| denial(call, &file));
    if denial.is_none() && !call.caller.read_only {
        for (design, path) in designs_holding(call, &paths) {
            // A history that cannot be written must not stop the work. The recording after the write reports it.
            let _ = record_found(&design).await;
            let checked = design.current().and_then(|contents| match (&content, &old, &replacement) {
                (Some(content), ..) => refuse_undoing(&design, &contents, &path, content)
                    .and_then(|()| refuse_omissions(&contents, &path, content)),
                (_, Some(old), Some(replacement)) => refuse_omitting_edit(&contents, &path, old, replacement),
                _ => Ok(()),
            });
            if let Some(refusal) =
                checked.err().filter(|error| matches!(error.code, Code::Changed | Code::InvalidArgument))
            {
                return Ok(Reply::value(Ruling { denial: Some(refusal.message.to_string()) }));
            }
        }
    }
    Ok(Reply::value(Ruling { denial }))
}
