use crate::{Result, bail, checked_string, message, quote};

checked_string! {
    /// An absolute path with `/` separators and no `.` or `..`, on every platform.
    AbsPath
}

impl AbsPath {
    pub fn parse(text: &str) -> Result<Self> {
        let Some((root, rest)) = split_root(text).filter(|_| !text.contains('\0')) else {
            bail!(InvalidPath, "path-not-absolute", text = format!("{text:?}"));
        };
        let mut segments = Vec::new();
        for segment in rest.split('/') {
            match segment {
                "" | "." => {}
                ".." => drop(segments.pop()),
                name => segments.push(name),
            }
        }
        Ok(Self(format!("{root}{}", segments.join("/"))))
    }

    /// `relative` is a checked name or a constant. For a path from outside, use [`Self::resolve`].
    pub fn join(&self, relative: impl AsRef<str>) -> Self {
        let separator = if self.0.ends_with('/') { "" } else { "/" };
        Self([&self.0, separator, relative.as_ref()].concat())
    }

    /// Where `path` leads when it starts here.
    pub fn resolve(&self, path: &str) -> Result<Self> {
        let path = if self.0.starts_with('/') { path.to_owned() } else { path.replace('\\', "/") };
        Self::parse(if split_root(&path).is_some() { path } else { self.join(path).0 }.as_str())
    }

    pub fn parent(&self) -> Option<Self> {
        let (root, rest) = split_root(&self.0).filter(|(_, rest)| !rest.is_empty())?;
        Some(Self(format!("{root}{}", rest.rsplit_once('/').map_or("", |(parent, _)| parent))))
    }

    pub fn name(&self) -> &str {
        last_segment(&self.0)
    }

    /// The rest of this path when it lies in or is `folder`.
    pub fn within(&self, folder: &Self) -> Option<&str> {
        let rest = self.0.strip_prefix(folder.0.trim_end_matches('/'))?;
        if rest.is_empty() { Some(rest) } else { rest.strip_prefix('/') }
    }
}

fn split_root(path: &str) -> Option<(&str, &str)> {
    let length = match path.as_bytes() {
        [b'/', b'/', ..] => 2,
        [b'/', ..] => 1,
        [drive, b':', b'/', ..] if drive.is_ascii_alphabetic() => 3,
        _ => return None,
    };
    Some(path.split_at(length))
}

fn last_segment(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

checked_string! {
    /// A file's place inside a design. As text it cannot lead out; links are checked on the disk.
    DesignPath
}

impl DesignPath {
    const MAX_BYTES: usize = 1024;

    pub fn parse(text: &str) -> Result<Self> {
        let segments = || text.split('/').filter(|segment| !matches!(*segment, "" | "."));
        let fault = if text.len() > Self::MAX_BYTES {
            message!("path-longer-bytes")
        } else if split_root(text).is_some() {
            message!("path-absolute")
        } else if text.contains(['\\', '\0']) {
            message!("path-holds-backslash-nul")
        } else if segments().any(|segment| segment == "..") {
            message!("path-leaves-design-through")
        } else if segments().next().is_none() {
            message!("path-empty")
        } else {
            return Ok(Self(segments().collect::<Vec<_>>().join("/")));
        };
        bail!(InvalidPath, "path-invalid-give", text = quote(text, 80), fault)
    }

    /// For paths that the code spells out.
    pub fn known(text: &str) -> Self {
        Self::parse(text).expect("a path written in the code is valid")
    }

    pub fn name(&self) -> &str {
        last_segment(&self.0)
    }

    /// Empty for a file at the top of the design.
    pub fn folder(&self) -> &str {
        self.0.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    /// The enclosing folders, innermost first.
    pub fn folders(&self) -> impl Iterator<Item = &str> {
        self.0.rmatch_indices('/').map(|(index, _)| &self.0[..index])
    }

    pub fn stem(&self) -> &str {
        self.name().rsplit_once('.').map_or(self.name(), |(stem, _)| stem)
    }

    /// In lower case, without the dot.
    pub fn extension(&self) -> String {
        self.name().rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_ascii_lowercase())
    }

    pub fn is_html(&self) -> bool {
        matches!(self.extension().as_str(), "html" | "htm")
    }

    pub fn is_script(&self) -> bool {
        matches!(self.extension().as_str(), "js" | "mjs" | "jsx")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn design_paths_are_tidied_or_refused() {
        for (text, expected) in [
            ("./css//a.css", Some("css/a.css")),
            ("assets/首页 图.png", Some("assets/首页 图.png")),
            ("a..b/c", Some("a..b/c")),
            ("../a", None),
            ("a/../b", None),
            ("/etc/hosts", None),
            ("C:/a", None),
            ("a\\b", None),
            ("a\0", None),
            ("./", None),
        ] {
            assert_eq!(DesignPath::parse(text).ok().as_ref().map(DesignPath::as_str), expected, "{text:?}");
        }
    }

    #[test]
    fn absolute_paths_resolve_on_both_kinds_of_system() {
        for (base, path, expected) in [
            ("/work/a", "../b/./c", "/work/b/c"),
            ("/work", "/other//x/", "/other/x"),
            ("/", "../..", "/"),
            ("C:/work", "a\\b", "C:/work/a/b"),
            ("C:/work", "D:\\x", "D:/x"),
        ] {
            assert_eq!(AbsPath::parse(base).unwrap().resolve(path).unwrap().as_str(), expected);
        }
    }

    #[test]
    fn a_sibling_with_the_same_prefix_is_not_within() {
        let path = |text| AbsPath::parse(text).unwrap();
        assert_eq!(path("/a/shop/x").within(&path("/a/shop")), Some("x"));
        assert_eq!(path("/a/shop-2/x").within(&path("/a/shop")), None);
        assert_eq!(path("/a").within(&path("/")), Some("a"));
    }
}
