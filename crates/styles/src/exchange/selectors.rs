//! For which theme a selector sets the variables of a whole page.

use crate::value;

const ROOTS: &[&str] = &[":root", ":host", "html", "body", "page", "*"];
const THEME_WORDS: &[&str] = &["theme", "themes", "mode", "scheme", "palette", "root"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ThemeScope {
    Root,
    /// Each holds the length of its name, since `light` is the theme and `light-contrast` a kind of it.
    Light(usize),
    Dark(usize),
    /// Another theme, by its name.
    Theme(String),
    /// One value of an attribute that a system's root element takes, such as `data-radius`.
    Choice {
        attribute: String,
        value: String,
    },
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The simple selectors of one compound, such as `:root` and `.dark`. Nothing if it has a combinator.
fn parts(selector: &str) -> Option<Vec<&str>> {
    let (mut starts, mut depth) = (vec![0], 0);
    for (at, letter) in selector.char_indices() {
        match letter {
            ' ' | '\n' | '\t' | '>' | '+' | '~' if depth == 0 => return None,
            '.' | ':' | '#' | '[' if depth == 0 && at > 0 => starts.push(at),
            _ => {}
        }
        depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
    }
    let ends = starts.iter().skip(1).copied().chain([selector.len()]);
    Some(starts.iter().zip(ends).map(|(start, end)| &selector[*start..end]).collect())
}

fn of_part(part: &str, is_on_root: bool, depth: u32) -> Option<ThemeScope> {
    let inside = [":where(", ":is(", ":host(", ":host-context("]
        .iter()
        .find_map(|start| part.strip_prefix(start)?.strip_suffix(')'));
    if let Some(list) = inside {
        return scopes(list, depth + 1).into_iter().min();
    }
    if ROOTS.contains(&part) || part == "&" || part.starts_with(":not(") {
        return Some(ThemeScope::Root);
    }
    let (name, setting) = match part.strip_prefix('[') {
        Some(attribute) => attribute.trim_end_matches(']').split_once('=').unwrap_or((attribute, attribute)),
        None => part.strip_prefix('.').map(|class| (class, class))?,
    };
    let setting = setting.trim_matches(['"', '\'', ' ']);
    let is_theme = is_on_root
        || words(name).any(|word| THEME_WORDS.contains(&word))
        || ["dark", "light", "data-dark"].contains(&name);
    let has = |wanted: &[&str]| words(setting).any(|word| wanted.contains(&word));
    match is_theme {
        true if has(&["dark", "night"]) => Some(ThemeScope::Dark(setting.len())),
        true if has(&["light", "day", "default"]) => Some(ThemeScope::Light(setting.len())),
        true if setting == "auto" || words(setting).last().is_some_and(|last| THEME_WORDS.contains(&last)) => {
            Some(ThemeScope::Root)
        }
        true => Some(ThemeScope::Theme(setting.into())),
        false => {
            name.starts_with("data-").then(|| ThemeScope::Choice { attribute: name.into(), value: setting.into() })
        }
    }
}

fn scopes(list: &str, depth: u32) -> Vec<ThemeScope> {
    let of_selector = |item: &Vec<&str>| {
        // The items are slices of the list, so this is the selector as it was written.
        let offset = |part: &str| part.as_ptr() as usize - list.as_ptr() as usize;
        let parts = parts(&list[offset(item.first()?)..offset(item.last()?) + item.last()?.len()])?;
        let is_on_root = parts.iter().any(|part| ROOTS.contains(part));
        let scopes = parts.iter().map(|part| of_part(part, is_on_root, depth)).collect::<Option<Vec<_>>>()?;
        scopes.into_iter().max().filter(|_| parts.iter().any(|part| !part.starts_with(":not(")))
    };
    if depth > 8 { vec![] } else { value::items(list).iter().filter_map(of_selector).collect() }
}

/// `preludes` are those of a rule and of the rules around it.
pub(super) fn scopes_of<'a>(preludes: impl Iterator<Item = &'a str>) -> Vec<ThemeScope> {
    let (mut found, mut is_dark) = (None::<Vec<ThemeScope>>, false);
    for prelude in preludes.map(str::to_lowercase) {
        let is_only = |known: &[&str]| words(&prelude).all(|word| known.contains(&word));
        let own = match words(&prelude).next().filter(|_| prelude.starts_with('@')) {
            None => scopes(&prelude, 0),
            Some("theme" | "plugin") => vec![ThemeScope::Root],
            Some("layer" | "mixin") => continue,
            _ if is_only(&[
                "media", "variant", "only", "screen", "all", "and", "prefers", "color", "scheme", "light", "dark",
            ]) =>
            {
                is_dark |= prelude.contains("dark");
                continue;
            }
            Some(_) => vec![],
        };
        found = Some(match found {
            Some(inner) if own.contains(&ThemeScope::Root) => inner,
            Some(_) => vec![],
            None => own,
        });
    }
    let in_scheme = |scope| match scope {
        ThemeScope::Root if is_dark => Some(ThemeScope::Dark(0)),
        ThemeScope::Dark(_) => Some(scope),
        _ => (!is_dark).then_some(scope),
    };
    found.unwrap_or_default().into_iter().filter_map(in_scheme).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_theme_is_told_from_a_component() {
        for (selector, expected) in [
            (":where(html)", vec![ThemeScope::Root]),
            (":root:not([data-theme=dark]), .acme-theme", vec![ThemeScope::Root, ThemeScope::Root]),
            (
                ":root.dark, [data-bs-theme='dark'], :host(.sl-theme-dark)",
                vec![ThemeScope::Dark(4), ThemeScope::Dark(4), ThemeScope::Dark(13)],
            ),
            (":root:has(input:checked), [data-theme=cupcake]", vec![ThemeScope::Theme("cupcake".into())]),
            (".table-dark, .navbar[data-bs-theme=dark], .dark .card, a", vec![]),
        ] {
            assert_eq!(scopes_of([selector].into_iter()), expected, "{selector}");
        }
        assert_eq!(
            scopes_of([":root", "@media only screen and (prefers-color-scheme: dark)"].into_iter()),
            [ThemeScope::Dark(0)]
        );
        assert_eq!(scopes_of([":root", "@media (min-width: 9px)"].into_iter()), []);
    }
}
