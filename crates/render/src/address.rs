//! Where the real product can be looked at: a server on this machine, or a file in the target.

use crate::Call;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use ports::{Code, Error, Kind, Result, Site, Url, bail, error, excerpt, message, quote};
use std::net::IpAddr;
use workspace::Freeze;

const MAX_REDIRECTS: usize = 10;
const PATIENCE_MILLIS: f64 = 15_000.0;

/// By its spelling alone, so that no other name is even looked up.
fn is_loopback(url: &Url) -> bool {
    let is_address = url.hostname.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|address| address.is_loopback());
    url.is_web() && (is_address || url.hostname == "localhost")
}

/// Such as `localhost:5173/index.html`, which could be taken for a file.
pub(crate) fn is_address(text: &str) -> bool {
    let host = text.trim().split('/').next().unwrap_or_default();
    let has_port = host.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    text.contains("://") || has_port || ["localhost", "127.0.0.1"].contains(&host)
}

pub(super) fn with_scheme(given: &str) -> String {
    if given.contains("://") { given.trim().to_owned() } else { format!("http://{}", given.trim()) }
}

pub(super) async fn served_site(call: &Call<'_>, given: &str) -> Result<Site> {
    if call.caller.remote || call.caller.confined_to.is_some() {
        bail!(Forbidden, "app-only-from-this-machine");
    }
    let mut url = with_scheme(given);
    for hop in 0..MAX_REDIRECTS {
        let shown = excerpt(&url, 120);
        let Some(parsed) = call.network.parse(&url, None).filter(is_loopback) else {
            let how = if hop == 0 { message!("implementation-url") } else { message!("implementation-page-redirects") };
            bail!(Forbidden, "implementation-which-not-machine", how, shown = format!("{shown:?}"));
        };
        if call.caller.own_ports.contains(&parsed.port()) {
            bail!(Forbidden, "app-is-harness", shown);
        }
        let (Url { href, hostname, .. }, started) = (parsed, call.ports().clock.now());
        let unreachable = |error: Error| match error.code {
            Code::Unavailable if call.ports().clock.now() - started >= PATIENCE_MILLIS => {
                error!(Unavailable, "app-too-slow", seconds = PATIENCE_MILLIS / 1000.0)
            }
            _ => error.explained(|cause| message!("implementation-could-not-reached", shown, cause)),
        };
        let located = call.network.locate(&href).await.map_err(unreachable)?;
        if !located.addresses.iter().all(IpAddr::is_loopback) {
            bail!(Forbidden, "implementation-leads-another-machine", shown);
        }
        let response = call.network.get(&located, 64 << 20, PATIENCE_MILLIS + 100.0).await.map_err(unreachable)?;
        match (response.status, response.location.and_then(|location| call.network.parse(&location, Some(&href)))) {
            (300..=399, Some(next)) => url = next.href,
            (200..=299, _) => {
                let hosts = [&hostname, "localhost", "127.0.0.1", "[::1]"].map(str::to_owned).into();
                return Ok(Site { url: href, hosts, closed_ports: call.caller.own_ports.clone(), ..Site::default() });
            }
            (401 | 403, _) => bail!(Unavailable, "app-wants-sign-in", shown),
            (status, _) => bail!(Unavailable, "implementation-answered-status", shown, status),
        }
    }
    bail!(Unavailable, "implementation-page-redirects-more-times")
}

pub(super) fn stored_site(call: &Call<'_>, freeze: &Freeze, path: &str) -> Result<Site> {
    let workspace = call.caller.folder.as_ref().unwrap_or(&call.places().launch);
    let target = workspace.resolve(freeze.implementation.as_deref().unwrap_or_default())?;
    let target = call
        .files()
        .real_path(&target)
        .map_err(|_| error!(NotFound, "implementation-target-does-not-exist", target))?;
    let found = (call.caller.directory.iter().chain([workspace, &target]))
        .filter_map(|folder| call.files().real_path(&folder.resolve(path).ok()?).ok());
    let mut inside =
        found.filter(|file| file.within(&target).is_some() && call.files().is(Kind::File, file) == Ok(true));
    let Some(file) = inside.next() else {
        bail!(NotFound, "implementation-target-no-file", target, path = quote(path, 120));
    };
    let steps = file.within(&target).unwrap_or_default().split('/');
    let steps: Vec<_> = steps.map(|step| utf8_percent_encode(step, NON_ALPHANUMERIC).to_string()).collect();
    // A build's `/assets/…` starts at the build's own folder.
    let folders = [Some(target.clone()), file.parent()].into_iter().flatten().collect();
    Ok(Site { url: format!("https://implementation.invalid/{}", steps.join("/")), folders, ..Site::default() })
}
