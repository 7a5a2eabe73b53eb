use crate::Pending;
use serde::Deserialize;
use std::net::IpAddr;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Located {
    pub url: String,
    /// Empty for a name that only the user's proxy can look up.
    pub addresses: Vec<IpAddr>,
    /// The user's proxy will look the name up again, so the request may go to none of `addresses`.
    pub proxy_looks_up: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Response {
    pub status: u16,
    pub location: Option<String>,
    pub content_type: String,
    pub body: Vec<u8>,
}

/// A URL, as a browser reads it.
#[derive(Debug, Deserialize)]
pub struct Url {
    pub href: String,
    /// With its colon.
    pub protocol: String,
    /// An IPv6 address has its brackets.
    pub hostname: String,
}

impl Url {
    pub fn port(&self) -> u16 {
        let given = self.href.split('/').nth(2).and_then(|host| host.rsplit_once(':')?.1.parse().ok());
        given.unwrap_or(if self.protocol == "https:" { 443 } else { 80 })
    }

    /// Without its query and fragment, and still percent-encoded.
    pub fn path(&self) -> &str {
        let after_host = self.href.match_indices('/').nth(2).map_or("", |(at, _)| &self.href[at..]);
        after_host.split(['?', '#']).next().unwrap_or_default()
    }

    pub fn is_web(&self) -> bool {
        matches!(self.protocol.as_str(), "http:" | "https:")
    }
}

/// Looking up and fetching are separate, so that the address that was checked is the one used.
pub trait Network {
    /// `url` made absolute against `base`, as a browser would.
    fn parse(&self, url: &str, base: Option<&str>) -> Option<Url>;
    fn locate(&self, url: &str) -> Pending<'_, Located>;
    /// One GET, with no redirect followed.
    fn get(&self, target: &Located, max_bytes: usize, timeout_millis: f64) -> Pending<'_, Response>;
}
