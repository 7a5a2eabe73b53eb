//! Whether a file has styles for the dark scheme.

use ports::DesignPath;

pub fn may_hold_own_styles(path: &DesignPath) -> bool {
    (path.is_html() || matches!(path.extension().as_str(), "css" | "jsx")) && !path.as_str().contains("vendor/")
}

/// Of HTML, CSS or JSX.
pub fn styles_dark_scheme(path: &DesignPath, text: &str) -> bool {
    let marks = ["prefers-color-scheme", "light-dark(", "dark:bg-", "dark:text-"];
    let ends_name = |after: &str| !after.starts_with(|next: char| next.is_alphanumeric() || next == '-');
    may_hold_own_styles(path)
        && (text.split(".dark").skip(1).any(ends_name) || marks.iter().any(|mark| text.contains(mark)))
}
