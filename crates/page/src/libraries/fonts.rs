//! The font families that come with the plugin. They hold Latin letters only.

use super::{Supply, address::split};
use percent_encoding::percent_decode_str;

/// Google Fonts, and the mirrors that take the same queries.
const HOSTS: [&str; 6] = [
    "fonts.googleapis.com",
    "fonts.googleapis.cn",
    "fonts.loli.net",
    "fonts.font.im",
    "fonts.geekzu.org",
    "fonts.bunny.net",
];

/// Each sheet also has the class that draws an icon by its name.
const ICON_FAMILIES: [&str; 4] =
    ["Material Icons", "Material Icons Outlined", "Material Symbols Outlined", "Material Symbols Rounded"];

pub(super) fn families() -> impl Iterator<Item = &'static str> {
    include_str!("fonts.txt").lines()
}

fn sheet_of(family: &str) -> Option<String> {
    let slug = |family: &str| family.to_ascii_lowercase().replace(' ', "-");
    let known = families().chain(ICON_FAMILIES).map(slug).find(|known| *known == slug(family))?;
    Some(format!("font-{known}.css"))
}

/// Whether the family comes with the plugin.
pub fn has_font(family: &str) -> bool {
    sheet_of(family).is_some()
}

/// Chinese is drawn in the system's fonts.
fn is_left_to_system(family: &str) -> bool {
    family.starts_with("Noto ") && [" SC", " TC", " HK"].iter().any(|region| family.ends_with(region))
}

pub(super) fn of_url(url: &str) -> Option<Supply> {
    let (host, path, query) = split(url)?;
    let wanted: Vec<String> = match (host.to_ascii_lowercase().as_str(), path) {
        ("rsms.me", "inter/inter.css") => vec!["Inter".into()],
        (host, "css" | "css2" | "icon") if HOSTS.contains(&host) => {
            let query = percent_decode_str(&query.replace('+', " ")).decode_utf8_lossy().into_owned();
            let lists = query.split('&').filter_map(|pair| pair.strip_prefix("family="));
            lists.flat_map(|list| list.split('|')).filter_map(|family| Some(family.split(':').next()?.into())).collect()
        }
        _ => return None,
    };
    let sheets = wanted.iter().filter_map(|family| sheet_of(family)).collect();
    let missing = wanted.into_iter().filter(|family| sheet_of(family).is_none() && !is_left_to_system(family));
    Some(Supply::Fonts { sheets, missing: missing.collect() })
}

/// The sheets for the first family of each token that holds fonts, so that a style brings its type with it.
pub(crate) fn of_tokens(css: &str) -> impl Iterator<Item = String> {
    css.split("--").skip(1).filter_map(|rest| {
        let after_name = rest.trim_start_matches(|next: char| next.is_ascii_alphanumeric() || next == '-');
        let first = after_name.trim_start().strip_prefix(':')?.split([',', ';', '}']).next()?;
        sheet_of(first.trim().trim_matches(['"', '\'']))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_the_families_that_are_here_and_names_the_others() {
        let fonts = |sheets: &[&str], missing: &[&str]| {
            let owned = |names: &[&str]| names.iter().map(ToString::to_string).collect();
            Some(Supply::Fonts { sheets: owned(sheets), missing: owned(missing) })
        };
        assert_eq!(
            of_url(
                "https://fonts.googleapis.com/css2?family=DM+Sans:opsz,wght@9..40,400;9..40,700&family=Noto+Sans+SC&family=Syne&display=swap"
            ),
            fonts(&["font-dm-sans.css"], &["Syne"])
        );
        assert_eq!(
            of_url("https://fonts.loli.net/css?family=Lora:400,700%7CInter"),
            fonts(&["font-lora.css", "font-inter.css"], &[])
        );
        assert_eq!(
            of_url("https://fonts.googleapis.com/icon?family=Material+Icons|Material+Symbols+Sharp"),
            fonts(&["font-material-icons.css"], &["Material Symbols Sharp"])
        );
    }

    #[test]
    fn a_token_brings_only_its_first_family() {
        let css =
            ":root { --font-body : 'Space Grotesk', Inter; --font-mono: Menlo, Roboto; a: var(--font-body), Lora }";
        assert_eq!(of_tokens(css).collect::<Vec<_>>(), ["font-space-grotesk.css"]);
    }
}
