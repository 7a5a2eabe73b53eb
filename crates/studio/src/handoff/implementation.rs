//! Where the real product can be looked at: a server on this machine, or a file in the target.

use crate::Call;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use ports::{Error, Kind, Result, Site, bail, error, excerpt};
use std::net::IpAddr;
use workspace::Freeze;

const MAX_REDIRECTS: usize = 10;

/// By its spelling alone, so that no other name is even looked up.
fn loopback_host(url: &str) -> Option<&str> {
    let authority = url.strip_prefix("http://").or(url.strip_prefix("https://"))?.split('/').next()?;
    let host =
        authority.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(authority, |(host, _)| host);
    let is_address = host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|address| address.is_loopback());
    (is_address || host == "localhost").then_some(host)
}

pub(crate) async fn served_site(call: &Call<'_>, given: &str) -> Result<Site> {
    let given = if given.contains("://") { given.trim().to_owned() } else { format!("http://{}", given.trim()) };
    let mut url = call.network.join(&given, &given).unwrap_or(given);
    for hop in 0..MAX_REDIRECTS {
        let shown = excerpt(&url, 120);
        let Some(host) = loopback_host(&url) else {
            let how = if hop == 0 { "The url is" } else { "The page redirects to" };
            bail!(Forbidden, "{how} {shown:?}, which is not on this machine. Use localhost or 127.0.0.1.");
        };
        let unreachable = |error: Error| Error {
            message: format!("{shown} could not be reached. Is its server running? {}", error.message),
            ..error
        };
        let located = call.network.locate(&url).await.map_err(unreachable)?;
        if !located.addresses.iter().all(IpAddr::is_loopback) {
            bail!(Forbidden, "{shown} leads to another machine.");
        }
        let response = call.network.get(&located, 64 << 20, 15_000.0).await.map_err(unreachable)?;
        match (response.status, response.location.and_then(|location| call.network.join(&url, &location))) {
            (300..400, Some(next)) => url = next,
            (200..300, _) => {
                let hosts = [host, "localhost", "127.0.0.1", "[::1]"].map(str::to_owned).into();
                return Ok(Site { url, hosts, folders: vec![] });
            }
            (status, _) => bail!(Unavailable, "{shown} answered with status {status}."),
        }
    }
    bail!(Unavailable, "The page redirects more than 10 times.")
}

pub(crate) fn stored_site(call: &Call<'_>, freeze: &Freeze, path: &str) -> Result<Site> {
    let workspace = call.caller.folder.as_ref().unwrap_or(&call.places().launch);
    let target = workspace.resolve(freeze.implementation.as_deref().unwrap_or_default())?;
    let target = call
        .files()
        .real_path(&target)
        .map_err(|_| error!(NotFound, "The implementation target {target} does not exist."))?;
    let found = (call.caller.directory.iter().chain([workspace, &target]))
        .filter_map(|folder| call.files().real_path(&folder.resolve(path).ok()?).ok());
    let mut inside =
        found.filter(|file| file.within(&target).is_some() && call.files().is(Kind::File, file) == Ok(true));
    let Some(file) = inside.next() else {
        bail!(NotFound, "The implementation target {target} has no file {:?}.", excerpt(path, 120));
    };
    let steps = file.within(&target).unwrap_or_default().split('/');
    let steps: Vec<_> = steps.map(|step| utf8_percent_encode(step, NON_ALPHANUMERIC).to_string()).collect();
    // A build's `/assets/…` starts at the build's own folder.
    let folders = [Some(target.clone()), file.parent()].into_iter().flatten().collect();
    Ok(Site { url: format!("https://implementation.invalid/{}", steps.join("/")), hosts: vec![], folders })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_this_machine_is_loopback() {
        for (url, host) in [
            ("http://localhost:5173/a", Some("localhost")),
            ("https://[::1]/", Some("[::1]")),
            ("http://127.0.0.2:80/", Some("127.0.0.2")),
            ("http://localhost:80@example.invalid/", None),
            ("http://127.0.0.1.example.invalid/", None),
            ("file:///localhost/", None),
        ] {
            assert_eq!(super::loopback_host(url), host, "{url}");
        }
    }
}
