//! Reads the package, the version and the file out of a CDN's address.

use super::catalogue::PLAY_CDN;
use percent_encoding::percent_decode_str;

/// A host, the folder that holds its packages, and whether a version is a folder rather than `name@version`.
const HOSTS: &[(&str, &str, bool)] = &[
    ("jsdelivr.net", "npm/", false),
    ("jsdmirror.com", "npm/", false),
    ("jsdmirror.cn", "npm/", false),
    ("zstatic.net", "npm/", false),
    ("unpkg.com", "", false),
    ("unpkg.zhimg.com", "", false),
    ("esm.sh", "", false),
    ("esm.run", "", false),
    ("cdn.skypack.dev", "", false),
    ("npm.elemecdn.com", "", false),
    ("cdnjs.cloudflare.com", "ajax/libs/", true),
    ("cdnjs.loli.net", "ajax/libs/", true),
    ("zstatic.net", "ajax/libs/", true),
    ("cdn.bootcdn.net", "ajax/libs/", true),
    ("cdn.bootcss.com", "", true),
    ("cdn.staticfile.org", "", true),
    ("cdn.staticfile.net", "", true),
    ("lib.baomitu.com", "", true),
    ("bootstrapcdn.com", "", true),
    ("registry.npmmirror.com", "", true),
];

pub(super) struct Address {
    pub package: String,
    pub major: Option<u32>,
    /// The file's name up to its first dot.
    pub file: String,
    /// Those that the Play CDN was asked for, as a fragment.
    pub plugins: String,
}

/// The host, the path and the query.
pub(super) fn split(url: &str) -> Option<(&str, &str, &str)> {
    let rest = url.split_once("//")?.1.split('#').next()?;
    let (location, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (host, path) = location.split_once('/').unwrap_or((location, ""));
    Some((host, path, query))
}

fn major_of(version: &str) -> Option<u32> {
    version.trim_start_matches(['v', '^', '~']).split('.').next()?.parse().ok()
}

impl Address {
    pub fn parse(url: &str) -> Option<Self> {
        let url = percent_decode_str(url).decode_utf8_lossy().to_lowercase();
        let (host, path, query) = split(&url)?;
        if host == PLAY_CDN {
            let list = query.split('&').find_map(|pair| pair.strip_prefix("plugins="));
            let names = list.into_iter().flat_map(|list| list.split(',')).filter_map(|name| name.split('@').next());
            let names: Vec<_> =
                names.filter(|name| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')).collect();
            let plugins = if names.is_empty() { String::new() } else { format!("#{}", names.join(",")) };
            return Some(Self { package: host.into(), major: major_of(path), file: String::new(), plugins });
        }
        let (path, has_version_folder) = match host {
            "use.fontawesome.com" => (path.replacen("releases", "font-awesome", 1), true),
            // Its second folder says how long a browser may keep the file.
            _ if host.ends_with(".bytecdntp.com") => (path.strip_prefix("cdn/")?.split_once('/')?.1.to_owned(), true),
            _ => HOSTS.iter().find_map(|(known, folder, has_version_folder)| {
                host.strip_suffix(known).filter(|before| before.is_empty() || before.ends_with('.'))?;
                Some((path.strip_prefix(folder)?.to_owned(), *has_version_folder))
            })?,
        };
        let mut segments = path.split('/').filter(|segment| !matches!(*segment, "" | "+esm")).peekable();
        let scope = segments.next_if(|first| first.starts_with('@')).map_or(String::new(), |scope| format!("{scope}/"));
        let name = segments.next()?;
        let (name, version) =
            if has_version_folder { (name, segments.next()?) } else { name.split_once('@').unwrap_or((name, "")) };
        let file = segments.next_back().and_then(|file| file.split('.').next()).unwrap_or_default();
        Some(Self { package: scope + name, major: major_of(version), file: file.into(), plugins: String::new() })
    }
}
