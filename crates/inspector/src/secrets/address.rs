//! Of an address or a path, shows the parts that are known to be harmless.

use super::Masks;
use ports::secrets::{is_plain_name, reads_as_words};

/// Any other step of an address may be its key, however it is spelled.
const STEPS: &[&str] = &[
    "anthropic",
    "api",
    "beta",
    "chat",
    "compatible-mode",
    "completions",
    "docs",
    "embeddings",
    "events",
    "graphql",
    "http",
    "latest",
    "logs",
    "mcp",
    "message",
    "messages",
    "metrics",
    "models",
    "openai",
    "responses",
    "rpc",
    "search",
    "server",
    "servers",
    "sse",
    "stream",
    "traces",
    "v1alpha",
    "v1beta",
];
/// Such as `v1`.
const MAX_SHORT_STEP: usize = 2;
const PARAMETERS: &[&str] =
    &["api-version", "charset", "format", "lang", "read_only", "sslmode", "timeout", "transport", "version"];

pub(super) fn is_port(text: &str) -> bool {
    text.parse::<u16>().is_ok()
}

pub(super) fn is_path(text: &str) -> bool {
    let has_drive = matches!(text.as_bytes(), [drive, b':', b'/' | b'\\', ..] if drive.is_ascii_alphabetic());
    has_drive || ["/", "./", "../", "~/", "\\\\", ".\\", "..\\"].iter().any(|start| text.starts_with(start))
}

/// With a scheme, or with a login as in `app:password@tcp(db)/shop`.
pub(super) fn is_address(text: &str) -> bool {
    text.contains("://") || text.rsplit_once('@').is_some_and(|(login, _)| login.contains(':'))
}

impl Masks {
    /// One mask covers all from the first doubtful step to the last, since a key may hold a slash.
    pub(super) fn in_path(&mut self, path: &str) -> String {
        let has_key = !path.split(['/', '\\']).skip(1).all(is_plain_name);
        let (mut start, mut doubtful) = (0, None);
        for step in path.split(['/', '\\']) {
            let is_root = start == 0 && (step == "~" || step.len() == 2 && step.ends_with(':'));
            // A piece of a key may read as a name by chance, but seldom as one in lower case.
            let may_be_piece = has_key && step.contains(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
            if !is_root && (may_be_piece || !is_plain_name(step)) {
                doubtful = Some((doubtful.map_or(start, |(first, _)| first), start + step.len()));
            }
            start += step.len() + 1;
        }
        match doubtful {
            Some((first, end)) => format!("{}{}{}", &path[..first], self.mask(&path[first..end]), &path[end..]),
            None => path.into(),
        }
    }

    /// A path, a list of them or a few words. A harmless name does not make its value harmless.
    pub(super) fn in_setting(&mut self, text: &str) -> String {
        const SEPARATORS: [char; 6] = [':', ';', ',', ' ', '"', '\''];
        let mut shown = String::new();
        for piece in self.in_text(text).split_inclusive(SEPARATORS) {
            let item = piece.trim_end_matches(SEPARATORS);
            shown += &if reads_as_words(item) { item.to_owned() } else { self.in_path(item) };
            shown += &piece[item.len()..];
        }
        shown
    }

    pub(super) fn in_address(&mut self, address: &str) -> String {
        let (mut shown, mut rest) = (String::new(), address);
        if let Some((scheme, after)) = address.split_once("://") {
            if !scheme.split([':', '+']).all(is_plain_name) {
                return self.mask(address);
            }
            shown = format!("{scheme}://");
            if scheme == "file" {
                return shown + &self.in_path(after);
            }
            rest = after;
        }
        // A password may hold any character, so the login runs to the last `@` that starts no step.
        if let Some((at, _)) = rest.rmatch_indices('@').find(|(at, _)| !rest[..*at].ends_with('/')) {
            shown += &format!("{}@", self.mask(&rest[..at]));
            rest = &rest[at + 1..];
        }
        let (place, parameters) = rest.split_at(rest.find(['?', '#', ';']).unwrap_or(rest.len()));
        let mut steps = place.split('/');
        shown += &self.in_host(steps.next().unwrap_or_default());
        for step in steps {
            let is_known = step.len() <= MAX_SHORT_STEP || STEPS.contains(&step);
            shown += &format!("/{}", self.mask_unless(is_known, step));
        }
        shown + &self.in_parameters(parameters)
    }

    fn in_host(&mut self, host: &str) -> String {
        let bare = host.trim_end_matches(')');
        let name = bare.rsplit_once(':').filter(|(_, port)| is_port(port)).map_or(host, |(name, _)| name);
        if name.trim_matches(['[', ']']).parse::<std::net::IpAddr>().is_ok() {
            return host.into();
        }
        if name.contains(':') {
            return self.mask(host);
        }
        let labels: Vec<_> = name.split('.').map(|label| self.mask_unless(is_plain_name(label), label)).collect();
        labels.join(".") + &host[name.len()..]
    }

    fn in_parameters(&mut self, parameters: &str) -> String {
        const SEPARATORS: [char; 4] = ['?', '&', '#', ';'];
        let mut shown = String::new();
        for piece in parameters.split_inclusive(SEPARATORS) {
            let pair = piece.trim_end_matches(SEPARATORS);
            shown += &match pair.split_once('=') {
                Some((name, value)) if is_plain_name(name) && !value.trim_matches('=').is_empty() => {
                    format!("{name}={}", self.mask_unless(PARAMETERS.contains(&name) && is_plain_name(value), value))
                }
                _ => self.mask(pair),
            };
            shown += &piece[pair.len()..];
        }
        shown
    }
}
