//! Which files of a design's folder belong to the design.

/// Never entered, wherever they lie.
pub const IGNORED_FOLDERS: &[&str] =
    &[".git", ".hg", ".svn", ".jj", ".bzr", "node_modules", ".idea", ".vscode", "__MACOSX", ".AppleDouble"];

/// Secrets, and what editors, systems and this plugin leave lying about. A `*` stands for any text, and letter case does not count.
pub const IGNORED_FILES: &[&str] = &[
    ".env*",
    ".ds_store",
    "._*",
    "thumbs.db",
    "desktop.ini",
    "*:zone.identifier",
    "*.swp",
    "*.swo",
    "*.swx",
    "*.crswap",
    "*.kate-swp",
    "*~",
    ".#*",
    "#*#",
    ".goutputstream-*",
    "*___jb_tmp___",
    "*___jb_old___",
    "*.atelier-draft",
];

pub const EDIT_REQUEST: &str = "EDIT_REQUEST.md";

fn matches(pattern: &str, name: &str) -> bool {
    let Some((start, end)) = pattern.split_once('*') else { return pattern.eq_ignore_ascii_case(name) };
    let name = name.as_bytes();
    name.len() >= start.len() + end.len()
        && name[..start.len()].eq_ignore_ascii_case(start.as_bytes())
        && name[name.len() - end.len()..].eq_ignore_ascii_case(end.as_bytes())
}

pub fn is_tracked(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    path != EDIT_REQUEST
        && !path.split('/').any(|segment| IGNORED_FOLDERS.contains(&segment))
        && !IGNORED_FILES.iter().any(|pattern| matches(pattern, name))
}

/// The original wrote its screenshots into the design under these names. Such a file belongs to the design
/// only if one of its sources names it, or the current version has it.
pub fn is_named_like_screenshot(path: &str) -> bool {
    const START: &str = "assets/images/preview";
    let Some((_, rest)) = path.split_at_checked(START.len()).filter(|(start, _)| start.eq_ignore_ascii_case(START))
    else {
        return false;
    };
    let is_number = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let rest = rest.to_ascii_lowercase();
    rest.strip_suffix(".png").is_some_and(|suffix| suffix.is_empty() || suffix.strip_prefix('-').is_some_and(is_number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tools_folders_secrets_and_litter_are_left_out() {
        let left_out = [
            "EDIT_REQUEST.md",
            ".git/HEAD",
            "js/node_modules/a/b.js",
            ".env.local",
            "css/.a.css.swp",
            "a.css~",
            "a/Thumbs.DB",
            "#a#",
        ];
        assert_eq!(left_out.into_iter().find(|path| is_tracked(path)), None);
        let kept =
            ["docs/EDIT_REQUEST.md", ".hidden", ".gitignore", "environment.md", "assets/首页图片.png", "#", "my.git/a"];
        assert_eq!(kept.into_iter().find(|path| !is_tracked(path)), None);
    }

    #[test]
    fn the_originals_screenshots_are_known_by_their_names() {
        for (name, expected) in [
            ("preview.png", true),
            ("Preview-17.PNG", true),
            ("preview-.png", false),
            ("preview-hero.png", false),
            ("首页图片.png", false),
        ] {
            assert_eq!(is_named_like_screenshot(&format!("assets/images/{name}")), expected, "{name}");
        }
    }
}
