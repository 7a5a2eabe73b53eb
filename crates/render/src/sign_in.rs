//! Sign-ins in Playwright's format: a file that the caller names, or the one that is kept for an address.

use crate::{AllowedAddresses, Renderer, address::site_at};
use page::Decoded;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use ports::{AbsPath, Kind, Result, SignInWindow, bail, error, quote};
use serde_json::Value;

const MAX_BYTES: u64 = 16 << 20;

/// Nothing where there is no lasting home, or no such address.
fn kept_file(renderer: &Renderer, url: &str) -> Option<AbsPath> {
    let url = renderer.network.parse(url, None)?;
    let origin = format!("{}{}:{}", url.protocol, url.hostname, url.port());
    Some(renderer.kept_sign_ins.as_ref()?.join(format!("{}.json", utf8_percent_encode(&origin, NON_ALPHANUMERIC))))
}

/// A parser's error could quote a token, so none is passed on.
fn read_state(renderer: &Renderer, file: &AbsPath, name: &str) -> Result<Value> {
    let unreadable = || error!(InvalidArgument, "sign-in-unreadable", name);
    if renderer.ports.files.stat(file)?.is_none_or(|meta| meta.kind != Kind::File || meta.size > MAX_BYTES) {
        return Err(unreadable());
    }
    let text = Decoded::page(&renderer.ports.files.read(file)?).text;
    let state: Value = serde_json::from_str(&text).map_err(|_| unreadable())?;
    let lists = [&state["cookies"], &state["origins"]];
    if lists.iter().all(|list| list.is_null()) || lists.iter().any(|list| !list.is_null() && !list.is_array()) {
        return Err(unreadable());
    }
    Ok(state)
}

fn named_state(renderer: &Renderer, path: &str) -> Result<Value> {
    let (name, folder, files) = (quote(path, 200), &renderer.working_folder, &renderer.ports.files);
    let file =
        files.real_path(&folder.resolve(path)?).map_err(|_| error!(NotFound, "sign-in-missing", name, folder))?;
    let is_in = |folder: &AbsPath| files.real_path(folder).is_ok_and(|folder| file.within(&folder).is_some());
    if renderer.kept_sign_ins.as_ref().is_some_and(is_in) {
        bail!(Forbidden, "sign-in-kept-for-its-address", name);
    }
    if renderer.is_confined_to_working_folder && !is_in(folder) {
        bail!(PathEscapes, "command-outside-workspace", name, workspace = folder);
    }
    read_state(renderer, &file, &name)
}

/// A file that is named wins over what is kept for `url`.
pub(crate) fn state_for(renderer: &Renderer, url: &str, named: Option<&str>) -> Result<Option<Value>> {
    if let Some(path) = named {
        return named_state(renderer, path).map(Some);
    }
    match kept_file(renderer, url) {
        Some(file) if renderer.ports.files.exists(&file)? => read_state(renderer, &file, file.as_str()).map(Some),
        _ => Ok(None),
    }
}

/// The sign-in that the studio keeps for the address of one app.
pub struct KeptSignIn<'r, 'a> {
    renderer: &'r Renderer<'a>,
    site: ports::Site,
    file: AbsPath,
}

impl<'r, 'a> KeptSignIn<'r, 'a> {
    pub fn of(renderer: &'r Renderer<'a>, url: &str) -> Result<Self> {
        let site = site_at(renderer, url, false)?;
        match (kept_file(renderer, &site.url), &renderer.allowed_addresses) {
            (Some(file), AllowedAddresses::ThisMachine { .. }) => Ok(Self { renderer, site, file }),
            _ => bail!(Forbidden, "app-only-from-this-machine"),
        }
    }

    pub fn exists(&self) -> Result<bool> {
        self.renderer.ports.files.exists(&self.file)
    }

    /// Ends when the user has closed the window.
    pub async fn ask_user(&self) -> Result<()> {
        let Self { renderer, site, file } = self;
        renderer.browser.sign_in(&SignInWindow { executable: &renderer.executable, site, file }).await
    }

    pub fn forget(&self) -> Result<()> {
        self.renderer.ports.files.remove(&self.file)
    }
}
