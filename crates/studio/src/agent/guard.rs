//! Keeps the harness's own file tools out of a frozen design.

use crate::Call;
use ports::{AbsPath, Reply, Result};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use workspace::Slug;

const PATCH_HEADERS: &[&str] = &["*** Add File:", "*** Update File:", "*** Delete File:", "*** Move to:"];

#[derive(Deserialize, JsonSchema)]
pub struct Intent {
    path: Option<String>,
    /// `str_replace_editor`'s.
    command: Option<String>,
    /// `apply_patch`'s input.
    patch: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Ruling {
    denial: Option<String>,
}

/// Where a write would land, whether or not the file and its folders exist yet.
fn landing(call: &Call, path: &AbsPath) -> Option<AbsPath> {
    std::iter::successors(Some(path.clone()), AbsPath::parent)
        .find_map(|known| call.files().real_path(&known).ok()?.resolve(path.within(&known)?).ok())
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

pub async fn check(call: &Call<'_>, intent: Intent) -> Result<Reply<Ruling>> {
    let patched = intent.patch.iter().flat_map(|patch| patch.lines());
    let patched = patched
        .filter_map(|line| PATCH_HEADERS.iter().find_map(|header| line.trim().strip_prefix(header)))
        .map(str::trim);
    let named = intent.path.as_deref().filter(|_| intent.command.as_deref() != Some("view"));
    let folder = call.caller.working_directory().unwrap_or(&call.places().launch);
    let paths = named.into_iter().chain(patched).filter_map(|path| folder.resolve(path).ok());
    let mut places = paths.flat_map(|path| landing(call, &path).into_iter().chain([path]));
    Ok(Reply::value(Ruling { denial: places.find_map(|file| denial(call, &file)) }))
}
