//! Reads a file that the caller names, which lies outside any design.

use crate::{Call, approval::Approval};
use ports::{AbsPath, Kind, Result, bail, error, message};

/// The file's real place and its size. One outside the workspace needs the user's approval.
pub(crate) async fn approved_source(call: &Call<'_>, path: &str, slug: &workspace::Slug) -> Result<(AbsPath, u64)> {
    let workspace = call.caller.folder.as_ref();
    let workspace = workspace.ok_or_else(|| error!(Unavailable, "outside-no-workspace-import"))?;
    let named = call.caller.directory.as_ref().unwrap_or(workspace).resolve(path)?;
    let source =
        call.files().real_path(&named).map_err(|_| error!(NotFound, "outside-source-file-not-found", named))?;
    if source.within(&call.files().real_path(workspace)?).is_none() {
        let approval = Approval {
            header: message!("ask-copy-header"),
            question: message!("ask-copy", file = format!("{:?}", source.as_str()), slug),
            yes: message!("ask-copy-yes"),
            no: message!("ask-refuse"),
        };
        if !approval.is_given(call).await? {
            bail!(Forbidden, "outside-workspace-user-did-not", source);
        }
    }
    match call.files().stat(&source)? {
        Some(meta) if meta.kind == Kind::File => Ok((source, meta.size)),
        _ => bail!(InvalidPath, "outside-not-file", source),
    }
}
