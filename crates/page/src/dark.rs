//! Whether a file has styles for the dark scheme.

use ports::DesignPath;

pub fn may_hold_own_styles(path: &DesignPath) -> bool {
    (path.is_html() || path.is_script() || path.extension() == "css") && !path.as_str().contains("vendor/")
}

/// Of HTML, CSS or a script, which may hold Tailwind's classes.
pub fn styles_dark_scheme(path: &DesignPath, text: &str) -> bool {
    if !may_hold_own_styles(path) || crate::is_library(path, text) {
        return false;
    }
    if has_dark_variant(text) {
        return true;
    }
    // In a plain script, `.dark` is a field, and the media query styles nothing by itself.
    if path.is_script() && path.extension() != "jsx" {
        return false;
    }
    let ends_name = |after: &str| !after.starts_with(|next: char| next.is_alphanumeric() || next == '-');
    text.split(".dark").skip(1).any(ends_name) || text.contains("prefers-color-scheme") || text.contains("light-dark(")
}

/// Such as `dark:bg-black` or `md:dark:border-white`, and not `--text-dark:var(--a)` or `{ dark: true }`.
fn has_dark_variant(text: &str) -> bool {
    text.match_indices("dark:").any(|(at, variant)| {
        let is_class_start = text[..at].ends_with(|last: char| last.is_whitespace() || "\"'`:".contains(last));
        let class =
            text[at + variant.len()..].split(|next: char| next.is_whitespace() || "\"'`,;}(".contains(next)).next();
        is_class_start
            && class.is_some_and(|class| class.contains('-') || ["hidden", "block", "invert"].contains(&class))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_dark_class_of_tailwind_counts_and_a_field_does_not() {
        for (file, text, is_dark) in [
            ("a.html", "<p class=\"dark:border-white\">", true),
            ("a.html", "<p class=\"md:dark:hover:from-black\">", true),
            ("a.js", "row.className = `p-2 dark:bg-black`", true),
            ("a.js", "const ink = { dark:true, light: theme.dark }", false),
            ("a.css", ":root { --ink-dark:var(--a-b) }", false),
        ] {
            assert_eq!(styles_dark_scheme(&DesignPath::known(file), text), is_dark, "{text}");
        }
    }
}
