//! Which addresses a caller may open, and what a page there may load.

use crate::{AllowedAddresses, Renderer};
use ports::{Result, Site, Url, bail, excerpt, message, quote};
use std::net::IpAddr;

const LOOPBACK_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// By its spelling alone. As in a browser, such a name is never looked up.
fn is_loopback(url: &Url) -> bool {
    let is_address = url.hostname.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|address| address.is_loopback());
    is_address || url.hostname == "localhost" || url.hostname.ends_with(".localhost")
}

/// Such as `localhost:5173/index.html`, which could be taken for a file.
pub fn is_address(text: &str) -> bool {
    let host = text.trim().split('/').next().unwrap_or_default();
    let has_port = host.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    text.contains("://") || has_port || LOOPBACK_HOSTS.contains(&host) || host.ends_with(".localhost")
}

fn with_scheme(given: &str) -> String {
    if given.contains("://") { given.trim().to_owned() } else { format!("http://{}", given.trim()) }
}

/// As a browser spells each. A person may have pasted a whole address. `*.` stands for every host below a domain.
pub(crate) fn allowed_hosts(renderer: &Renderer) -> Result<Vec<String>> {
    let spelled = |given: &String| {
        let (wildcard, name) = given.trim().strip_prefix("*.").map_or(("", given.as_str()), |name| ("*.", name));
        match renderer.network.parse(&with_scheme(name), None) {
            Some(url) if !url.hostname.is_empty() && !url.hostname.contains(['*', ',']) => {
                Ok(format!("{wildcard}{}", url.hostname))
            }
            _ => bail!(InvalidArgument, "app-not-a-host", name = quote(given, 120)),
        }
    };
    renderer.allowed_hosts.iter().map(spelled).collect()
}

pub(crate) fn closed_ports(renderer: &Renderer) -> Vec<u16> {
    match &renderer.allowed_addresses {
        AllowedAddresses::ThisMachine { closed_ports } => closed_ports.clone(),
        AllowedAddresses::None | AllowedAddresses::Any => vec![],
    }
}

fn admit(renderer: &Renderer, url: &str, is_redirect: bool) -> Result<Url> {
    // Nobody asked for a redirect's query, which may hold a token.
    let shown = excerpt(if is_redirect { url.split('?').next().unwrap_or(url) } else { url }, 120);
    let parsed = renderer.network.parse(url, None).filter(Url::is_web);
    match (&renderer.allowed_addresses, parsed) {
        (AllowedAddresses::None, _) => bail!(Forbidden, "app-only-from-this-machine"),
        (AllowedAddresses::Any, Some(parsed)) => Ok(parsed),
        (AllowedAddresses::Any, None) => bail!(InvalidArgument, "app-not-web-address", shown = format!("{shown:?}")),
        (AllowedAddresses::ThisMachine { closed_ports }, Some(parsed)) if is_loopback(&parsed) => {
            if closed_ports.contains(&parsed.port()) {
                bail!(Forbidden, "app-is-harness", shown);
            }
            Ok(parsed)
        }
        (AllowedAddresses::ThisMachine { .. }, _) => {
            let how =
                if is_redirect { message!("implementation-page-redirects") } else { message!("implementation-url") };
            bail!(Forbidden, "implementation-which-not-machine", how, shown = format!("{shown:?}"))
        }
    }
}

/// A page elsewhere must not reach the servers of this machine, so it has only its own host and those that are allowed.
pub(crate) fn site_at(renderer: &Renderer, given: &str, is_redirect: bool) -> Result<Site> {
    let url = admit(renderer, &with_scheme(given), is_redirect)?;
    Ok(Site {
        reaches_this_machine: is_loopback(&url),
        hosts: [vec![url.hostname], allowed_hosts(renderer)?].concat(),
        url: url.href,
        closed_ports: closed_ports(renderer),
        ..Site::default()
    })
}
