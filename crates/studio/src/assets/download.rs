//! Fetches what a design links to, and what that links to in turn, within limits.

use crate::Call;
use futures_util::future::join_all;
use page::Reference;
use ports::{Code, DesignPath, Error, Located, Response, Result, Url, bail, error};
use protocol::Role;
use std::{collections::HashSet, net::IpAddr};

const MAX_FILE_BYTES: usize = 25 << 20;
const MAX_TOTAL_BYTES: usize = 200 << 20;
/// A Chinese web font comes in about 100 pieces for each weight.
const MAX_FILES: usize = 1000;
const FILE_MILLIS: f64 = 30_000.0;
const TOTAL_MILLIS: f64 = 300_000.0;
const MAX_REDIRECTS: usize = 5;
const AT_ONCE: usize = 6;

pub(crate) struct Fetched {
    pub url: String,
    /// After redirects. Its own references start from here.
    pub base: String,
    pub role: Role,
    pub bytes: Vec<u8>,
}

pub(crate) struct Downloads {
    pub fetched: Vec<Fetched>,
    pub failed: Vec<(String, Error)>,
}

fn is_private(address: &IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(address) => {
            let [first, second, ..] = address.octets();
            let is_shared = first == 100 && second & 0xC0 == 64;
            address.is_private()
                || address.is_loopback()
                || address.is_link_local()
                || is_shared
                || first == 0
                || first >= 224
        }
        // Only 2000::/3 is the public internet.
        IpAddr::V6(address) => address.segments()[0] & 0xE000 != 0x2000,
    }
}

/// A name that only the proxy can look up has no addresses here, and is judged by its form.
fn is_private_name(hostname: &str) -> bool {
    const ENDINGS: [&str; 9] =
        ["localhost", "localdomain", "local", "internal", "intranet", "lan", "home", "corp", "arpa"];
    hostname.trim_end_matches('.').rsplit_once('.').is_none_or(|(_, ending)| ENDINGS.contains(&ending))
}

fn leads_to_private_network(call: &Call, target: &Located) -> bool {
    if target.addresses.is_empty() {
        return call.network.parse(&target.url, None).is_none_or(|url| is_private_name(&url.hostname));
    }
    target.addresses.iter().any(is_private)
}

impl Fetched {
    /// A name under which its references can be read.
    pub fn as_source(&self) -> Option<(DesignPath, &str)> {
        let name = match self.role {
            Role::Stylesheet => "remote.css",
            Role::Script => "remote.js",
            _ => return None,
        };
        Some((DesignPath::known(name), str::from_utf8(&self.bytes).ok()?))
    }

    /// The absolute URL and the fragment of one of its references, if it is one to fetch.
    pub fn link(&self, call: &Call, reference: &Reference) -> Option<(String, String)> {
        // An image named inside a library is the library's business.
        let is_needed =
            (self.role == Role::Stylesheet || reference.role == Role::Script) && !reference.is_bare_module();
        let url = call.network.parse(&reference.url, Some(&self.base))?;
        (is_needed && url.is_web() && !reference.url.starts_with('#')).then(|| split_fragment(&url.href))
    }
}

pub(crate) fn split_fragment(url: &str) -> (String, String) {
    let (url, fragment) = url.split_at(url.find('#').unwrap_or(url.len()));
    (url.to_owned(), fragment.replace(|c: char| !c.is_alphanumeric() && !"#-_".contains(c), ""))
}

pub(crate) async fn download(
    call: &Call<'_>,
    mut wanted: Vec<(String, Role)>,
    allow_private: bool,
) -> Result<Downloads> {
    let deadline = call.ports().clock.now() + TOTAL_MILLIS;
    let mut seen: HashSet<String> = wanted.iter().map(|(url, _)| url.clone()).collect();
    let mut downloads = Downloads { fetched: vec![], failed: vec![] };
    let (mut done, mut total_bytes) = (0, 0);
    while done < wanted.len() {
        if wanted.len() > MAX_FILES || total_bytes > MAX_TOTAL_BYTES || call.ports().clock.now() > deadline {
            bail!(TooLarge, "download-these-links-come-more");
        }
        call.harness.report_progress(done, wanted.len());
        let batch = wanted[done..].iter().take(AT_ONCE).cloned().collect::<Vec<_>>();
        done += batch.len();
        let results = join_all(batch.iter().map(|(url, role)| fetch(call, url, *role, allow_private))).await;
        for ((url, _), result) in batch.into_iter().zip(results) {
            match result {
                Err(error) if error.code == Code::Cancelled => return Err(error),
                Err(error) => downloads.failed.push((url, error)),
                Ok(file) => {
                    let references =
                        file.as_source().map(|(name, text)| page::references(&name, text)).unwrap_or_default();
                    let links =
                        references.iter().filter_map(|reference| Some((file.link(call, reference)?.0, reference.role)));
                    wanted.extend(links.filter(|(url, _)| seen.insert(url.clone())));
                    total_bytes += file.bytes.len();
                    downloads.fetched.push(file);
                }
            }
        }
    }
    Ok(downloads)
}

/// One request, to the public internet unless the user has allowed more.
async fn get(call: &Call<'_>, url: &str, allow_private: bool) -> Result<(Located, Response)> {
    let mut target = call.network.locate(url).await?;
    // We cannot see where the proxy finds a name. With HTTPS, only a server with a certificate for it gets the request.
    let upgraded = match target.url.strip_prefix("http://") {
        Some(rest) if target.proxy_looks_up && !allow_private => Some(format!("https://{rest}")),
        _ => None,
    };
    if let Some(url) = &upgraded {
        target = call.network.locate(url).await?;
    }
    if !allow_private && leads_to_private_network(call, &target) {
        bail!(Forbidden, "download-private-network");
    }
    match call.network.get(&target, MAX_FILE_BYTES, FILE_MILLIS).await {
        Err(error) if error.code == Code::Unavailable && upgraded.is_some() => {
            bail!(Unavailable, "proxy-needs-https", cause = error.message)
        }
        response => Ok((target, response?)),
    }
}

async fn fetch(call: &Call<'_>, url: &str, role: Role, allow_private: bool) -> Result<Fetched> {
    let mut next = url.to_owned();
    for _ in 0..=MAX_REDIRECTS {
        let (target, response) = get(call, &next, allow_private).await?;
        match (response.status, response.location) {
            (200, _) if response.body.is_empty() => bail!(Unavailable, "download-server-sent-empty-file"),
            (200, _) if response.content_type.starts_with("text/html") => {
                bail!(Unavailable, "download-server-sent-web-page")
            }
            (200, _) => return Ok(Fetched { url: url.to_owned(), base: target.url, role, bytes: response.body }),
            (300..400, Some(location)) => {
                let joined = call.network.parse(&location, Some(&target.url)).filter(Url::is_web).map(|url| url.href);
                next = joined.ok_or_else(|| error!(Forbidden, "download-redirects-something-not-http"))?;
            }
            (status, _) => bail!(Unavailable, "download-server-answered", status),
        }
    }
    bail!(Unavailable, "download-redirects-more-times")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_public_internet_is_not_private() {
        let is_private = |text: &str| super::is_private(&text.parse().unwrap());
        for address in [
            "127.0.0.1",
            "10.0.0.1",
            "172.31.0.1",
            "192.168.1.1",
            "169.254.0.1",
            "100.64.0.1",
            "0.0.0.0",
            "::1",
            "::",
            "fd00::1",
            "fe80::1",
            "::ffff:10.0.0.1",
        ] {
            assert!(is_private(address), "{address}");
        }
        for address in ["203.0.113.1", "172.32.0.1", "100.128.0.1", "2001:db8::1", "::ffff:203.0.113.1"] {
            assert!(!is_private(address), "{address}");
        }
    }
}
