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
        if root == "//" && rest.starts_with("./") {
            // The other prefix of a device on Windows.
            segments.push("?");
        }
        for segment in rest.split('/') {
            match segment {
                "" | "." => {}
                ".." => drop(segments.pop()),
                name => segments.push(name),
            }
        }
        Ok(Self(without_device_prefix(format!("{root}{}", segments.join("/")))))
    }

    /// `relative` is a checked name or a constant. For a path from outside, use [`Self::resolve`].
    pub fn join(&self, relative: impl AsRef<str>) -> Self {
        let separator = if self.0.ends_with('/') { "" } else { "/" };
        Self([&self.0, separator, relative.as_ref()].concat())
    }

    /// Where `path` leads when it starts here.
    pub fn resolve(&self, path: &str) -> Result<Self> {
        let Some((volume, _)) = split_volume(&self.0) else {
            return match split_root(path) {
                // Only Windows gives a meaning to two slashes at the start.
                Some(("//", rest)) => Self::parse(&format!("/{}", rest.trim_start_matches('/'))),
                Some(_) => Self::parse(path),
                None => Self::parse(self.join(path).as_str()),
            };
        };
        let path = path.replace('\\', "/");
        let whole = match path.as_bytes() {
            [b'/', b'/', b'?' | b'.', b'/', ..] => return Self::parse(&path),
            _ if split_volume(&path).is_some() => path,
            [b'/', ..] => format!("{volume}{path}"),
            // `C:a` starts in the working folder of drive C.
            [_, b':', ..] if path[..2].eq_ignore_ascii_case(volume) => self.join(&path[2..]).0,
            _ => self.join(path).0,
        };
        // `..` stops at the top of a share, as it does at the top of a drive.
        let (volume, rest) = split_volume(&whole).expect("each form above has a volume");
        Self::parse(&format!("{volume}{}", Self::parse(&format!("/{}", rest.trim_start_matches('/')))?))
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

/// The drive (`C:`) or the share (`//server/share`) of a path on Windows, and the rest.
fn split_volume(path: &str) -> Option<(&str, &str)> {
    let length = match split_root(path)? {
        ("/", _) => return None,
        ("//", rest) if rest.starts_with('/') => return None,
        ("//", rest) => {
            let share = rest.split_once('/')?.1.trim_start_matches('/');
            path.len() - share.len() + share.find('/').unwrap_or(share.len())
        }
        _ => 2,
    };
    Some(path.split_at(length))
}

/// On Windows, `//?/C:/a` is `C:/a`, and `//?/UNC/server/share` is `//server/share`.
fn without_device_prefix(path: String) -> String {
    let Some(rest) = path.strip_prefix("//?/") else { return path };
    match rest.split_at_checked(4) {
        Some((start, share)) if start.eq_ignore_ascii_case("UNC/") => format!("//{share}"),
        _ if split_root(rest).is_some() => rest.to_owned(),
        _ if split_root(&format!("{rest}/")).is_some() => format!("{rest}/"),
        _ => path,
    }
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

    /// Takes a backslash as Windows does, on every system.
    pub fn parse(text: &str) -> Result<Self> {
        let segments = || text.split(['/', '\\']).filter(|segment| !matches!(*segment, "" | "."));
        let fault = if text.len() > Self::MAX_BYTES {
            message!("path-longer-bytes")
        } else if split_root(&text.replace('\\', "/")).is_some() {
            message!("path-absolute")
        } else if text.contains('\0') {
            message!("path-holds-nul")
        } else if segments().any(|segment| segment == "..") {
            message!("path-leaves-design-through")
        } else if segments().next().is_none() {
            message!("path-empty")
        } else {
            return Ok(Self(segments().collect::<Vec<_>>().join("/")));
        };
        bail!(InvalidPath, "path-invalid-give", text = quote(text, 80), fault)
    }

    /// For a path that the disk gave. There a backslash is part of a name, which no design path can spell.
    pub fn of_file(path: &str) -> Option<Self> {
        if path.contains('\\') {
            return None;
        }
        Self::parse(path).ok()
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
            (".\\css\\a.css", Some("css/a.css")),
            ("a\\..\\..\\b", None),
            ("\\a", None),
            ("C:\\a", None),
            ("\\\\server\\share\\a", None),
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
            ("/work", "//./other", "/other"),
            ("C:/work", "a\\b", "C:/work/a/b"),
            ("C:/work", "D:\\x", "D:/x"),
            ("/work", r"a\b", r"/work/a\b"),
            ("C:/work", r"\x\y", "C:/x/y"),
            ("C:/work", r"\\\x", "C:/x"),
            ("C:/work", r"c:a\b", "C:/work/a/b"),
            ("C:/work", r"..\..\x", "C:/x"),
            ("C:/work", r"\\?\D:\x\y", "D:/x/y"),
            ("C:/work", r"\\.\D:\x", "D:/x"),
            ("C:/work", r"\\?\D:\", "D:/"),
            ("C:/work", r"\\?\unc\nas\team\x", "//nas/team/x"),
            ("C:/work", r"\\nas\team\..\x", "//nas/team/x"),
            ("C:/work", "首页", "C:/work/首页"),
            ("//nas/team/work", r"a\b", "//nas/team/work/a/b"),
            ("//nas/team/work", r"\x", "//nas/team/x"),
            ("//nas/team/work", r"..\..\..\work\a", "//nas/team/work/a"),
            ("//nas/team/work", r"\\nas\team\work\a", "//nas/team/work/a"),
            ("//?/C:/work", r"a\b", "C:/work/a/b"),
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
