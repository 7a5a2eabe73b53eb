use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use ports::DesignPath;
use unicode_normalization::UnicodeNormalization;

/// Where a URL in a design's file leads.
#[derive(Debug, PartialEq)]
pub enum Target {
    /// `suffix` is the query and the fragment.
    Local {
        path: DesignPath,
        suffix: String,
    },
    Remote(String),
    /// A place on the disk that is not in the design.
    Outside,
    /// Nothing to load: a fragment, a `data:` URL, a mail address.
    Inert,
}

impl Target {
    pub fn of(url: &str, from: &DesignPath) -> Self {
        let url = url.trim().replace('\\', "/");
        let is_scheme = |text: &&str| {
            text.starts_with(|c: char| c.is_ascii_alphabetic())
                && text.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
        };
        let scheme = url.split_once(':').map(|(scheme, _)| scheme).filter(is_scheme).map(str::to_ascii_lowercase);
        let location = match scheme.as_deref() {
            None if url.starts_with("//") => return Self::Remote(format!("https:{url}")),
            None => url.as_str(),
            Some("http" | "https") => return Self::Remote(url),
            // What `import.meta.url` is given in a bundle.
            Some("design") => &url["design:".len()..],
            Some(scheme) if scheme == "file" || scheme.len() == 1 => return Self::Outside,
            Some(_) => return Self::Inert,
        };
        let (location, suffix) = location.split_at(location.find(['?', '#']).unwrap_or(location.len()));
        if location.is_empty() {
            return Self::Inert;
        }
        let location = percent_decode_str(location).decode_utf8_lossy();
        let start = if location.starts_with('/') { "" } else { from.folder() };
        let mut segments = Vec::new();
        for segment in start.split('/').chain(location.split('/')) {
            match segment {
                "" | "." => {}
                ".." if segments.pop().is_none() => return Self::Outside,
                ".." => {}
                name => segments.push(name),
            }
        }
        if segments.is_empty() {
            segments.extend(["html", "index.html"]);
        } else if location.ends_with('/') {
            segments.push("index.html");
        }
        DesignPath::parse(&segments.join("/"))
            .map_or(Self::Outside, |path| Self::Local { path, suffix: suffix.to_owned() })
    }
}

/// The file that `wanted` names. Letter case and the encoding of accents count only when they have to, as on macOS.
pub fn find_file<'a>(sorted: &'a [DesignPath], wanted: &DesignPath) -> Option<&'a DesignPath> {
    sorted.binary_search(wanted).ok().map(|index| &sorted[index]).or_else(|| {
        let folded = |path: &DesignPath| path.as_str().nfc().flat_map(char::to_lowercase).collect::<String>();
        let is_alike = |file: &&DesignPath| {
            file.as_str().eq_ignore_ascii_case(wanted.as_str())
                || (!wanted.as_str().is_ascii() && folded(file) == folded(wanted))
        };
        let mut alike = sorted.iter().filter(is_alike);
        alike.next().filter(|_| alike.next().is_none())
    })
}

/// What stays safe unquoted in an attribute, a `url()` and a `srcset`.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub(crate) fn encode(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// The URL by which the file `from` reaches `to`.
pub fn relative_url(from: &DesignPath, to: &DesignPath) -> String {
    let folders: Vec<_> = from.folder().split_terminator('/').collect();
    let shared = folders.iter().zip(to.folder().split('/')).take_while(|(a, b)| **a == *b).count();
    let rest: Vec<_> = to.as_str().split('/').skip(shared).collect();
    "../".repeat(folders.len() - shared) + &encode(&rest.join("/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_lead_where_a_browser_would_go() {
        let local = |path, suffix: &str| Target::Local { path: DesignPath::known(path), suffix: suffix.into() };
        for (url, expected) in [
            ("../css/a.css?v=2#x", local("css/a.css", "?v=2#x")),
            (" cart.html ", local("html/cart.html", "")),
            ("/assets/%E9%A6%96%20a.png", local("assets/首 a.png", "")),
            ("..\\assets\\a.png", local("assets/a.png", "")),
            ("/", local("html/index.html", "")),
            ("design:/js/a.js", local("js/a.js", "")),
            ("//cdn.example/a.js", Target::Remote("https://cdn.example/a.js".into())),
            ("HTTP://cdn.example/a", Target::Remote("HTTP://cdn.example/a".into())),
            ("../../other/a.png", Target::Outside),
            ("%2e%2e/%2e%2e/a", Target::Outside),
            ("C:\\a.png", Target::Outside),
            ("#top", Target::Inert),
            ("data:,x", Target::Inert),
            ("mailto:a@example.com", Target::Inert),
        ] {
            assert_eq!(Target::of(url, &DesignPath::known("html/index.html")), expected, "{url}");
        }
    }

    #[test]
    fn a_relative_url_leads_back_to_its_file() {
        let paths =
            ["a.html", "html/a.html", "html/b (1).png", "css/pages/a.css", "css/首 图#.png"].map(DesignPath::known);
        for (from, to) in paths.iter().flat_map(|from| paths.iter().map(move |to| (from, to))) {
            assert_eq!(
                Target::of(&relative_url(from, to), from),
                Target::Local { path: to.clone(), suffix: String::new() }
            );
        }
    }
}
