//! Which addresses a caller may open, and what a page there may load.

use crate::{AllowedAddresses, Renderer, renderer::PATIENCE_MILLIS};
use ports::{Code, Error, Located, Response, Result, Site, Url, bail, error, excerpt, message};
use std::net::IpAddr;

const MAX_REDIRECTS: usize = 10;
const MAX_PAGE_BYTES: usize = 64 << 20;
const LOOPBACK_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// By its spelling alone, so that no other name is even looked up.
fn is_loopback(url: &Url) -> bool {
    let is_address = url.hostname.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|address| address.is_loopback());
    is_address || url.hostname == "localhost"
}

/// Such as `localhost:5173/index.html`, which could be taken for a file.
pub fn is_address(text: &str) -> bool {
    let host = text.trim().split('/').next().unwrap_or_default();
    let has_port = host.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    text.contains("://") || has_port || LOOPBACK_HOSTS.contains(&host)
}

pub(crate) fn with_scheme(given: &str) -> String {
    if given.contains("://") { given.trim().to_owned() } else { format!("http://{}", given.trim()) }
}

fn closed_ports<'a>(renderer: &'a Renderer) -> &'a [u16] {
    match &renderer.allowed_addresses {
        AllowedAddresses::ThisMachine { closed_ports } => closed_ports,
        AllowedAddresses::None | AllowedAddresses::Any => &[],
    }
}

fn admit(renderer: &Renderer, url: &str, is_redirect: bool) -> Result<Url> {
    let shown = excerpt(url, 120);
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

async fn fetch(renderer: &Renderer<'_>, url: &Url) -> Result<Response> {
    let shown = excerpt(&url.href, 120);
    let patience = f64::from(PATIENCE_MILLIS);
    let started = renderer.ports.clock.now();
    let unreachable = |error: Error| match error.code {
        Code::Unavailable if renderer.ports.clock.now() - started >= patience => {
            error!(Unavailable, "app-too-slow", url = shown, seconds = patience / 1000.0)
        }
        _ => error.explained(|cause| message!("implementation-could-not-reached", shown, cause)),
    };
    let located: Located = renderer.network.locate(&url.href).await.map_err(unreachable)?;
    if is_loopback(url) && !located.addresses.iter().all(IpAddr::is_loopback) {
        bail!(Forbidden, "implementation-leads-another-machine", shown);
    }
    renderer.network.get(&located, MAX_PAGE_BYTES, patience + 100.0).await.map_err(unreachable)
}

/// Without a type, the browser goes by the content.
fn may_be_page(content_type: &str) -> bool {
    content_type.is_empty() || content_type.to_ascii_lowercase().contains("html")
}

/// A page elsewhere must not reach the servers of this machine, so it has only its own host.
fn site_at(renderer: &Renderer, url: Url) -> Site {
    let mut hosts = vec![url.hostname.clone()];
    if is_loopback(&url) {
        hosts.extend(LOOPBACK_HOSTS.map(str::to_owned));
    }
    Site { url: url.href, hosts, closed_ports: closed_ports(renderer).to_vec(), ..Site::default() }
}

pub(crate) async fn served_site(renderer: &Renderer<'_>, given: &str) -> Result<Site> {
    let mut address = with_scheme(given);
    for hop in 0..MAX_REDIRECTS {
        let url = admit(renderer, &address, hop > 0)?;
        let response = fetch(renderer, &url).await?;
        let next = response.location.and_then(|location| renderer.network.parse(&location, Some(&url.href)));
        let shown = excerpt(&address, 120);
        match (response.status, next) {
            (300..=399, Some(next)) => address = next.href,
            (200..=299, _) if !may_be_page(&response.content_type) => {
                bail!(InvalidArgument, "app-not-a-page", shown, kind = excerpt(&response.content_type, 60))
            }
            (200..=299, _) => return Ok(site_at(renderer, url)),
            (401 | 403, _) => bail!(Unavailable, "app-wants-sign-in", shown),
            (status, _) => bail!(Unavailable, "implementation-answered-status", shown, status),
        }
    }
    bail!(Unavailable, "implementation-page-redirects-more-times")
}
