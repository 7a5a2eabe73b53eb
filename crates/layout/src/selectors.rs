//! What the cascade needs to know about a selector's text.

use crate::split_outside_brackets;

/// Ids, then classes, attributes and pseudo-classes, then tags.
pub type Specificity = [u32; 3];

const MAX_DEPTH: u32 = 16;
const MAX_LENGTH: usize = 4000;

/// A nested rule's selector, as one that stands alone. Nothing if nesting has made it too long.
pub(crate) fn unnested(selector: &str, parent: &str) -> Option<String> {
    let whole = |one: &str| {
        let parent = format!(":is({parent})");
        if one.contains('&') { one.replace('&', &parent) } else { format!("{parent} {one}") }
    };
    let length = (selector.matches(['&', ',']).count() + 1) * parent.len() + selector.len();
    (length <= MAX_LENGTH)
        .then(|| split_outside_brackets(selector, ',').into_iter().map(whole).collect::<Vec<_>>().join(", "))
}

/// Of one selector, not of a list.
pub fn specificity(selector: &str) -> Specificity {
    count(selector, 0)
}

fn count(mut rest: &str, depth: u32) -> Specificity {
    let mut total = [0; 3];
    while let Some(first) = rest.chars().next() {
        let is_word = first.is_alphabetic();
        let (name, after) = split_name(if is_word { rest } else { &rest[first.len_utf8()..] });
        let (inside, after) = if first == '[' { split_brackets(rest) } else { split_brackets_if(after, '(') };
        let highest = || split_outside_brackets(inside, ',').iter().map(|one| count(one, depth + 1)).max();
        let own = match (first, name) {
            ('#', _) => [1, 0, 0],
            (':', "is" | "not" | "has") if depth < MAX_DEPTH => highest().unwrap_or_default(),
            (':', "where") => [0; 3],
            ('.' | '[' | ':', _) => [0, 1, 0],
            (_, "") => [0; 3],
            _ => [0, 0, 1],
        };
        total = std::array::from_fn(|place| total[place] + own[place]);
        rest = after;
    }
    total
}

fn split_name(text: &str) -> (&str, &str) {
    let mut is_escaped = false;
    let ends = |letter: char| {
        let is_part = is_escaped || letter.is_alphanumeric() || "-_\\".contains(letter);
        is_escaped = !is_escaped && letter == '\\';
        !is_part
    };
    text.split_at(text.find(ends).unwrap_or(text.len()))
}

fn split_brackets_if(text: &str, opening: char) -> (&str, &str) {
    if text.starts_with(opening) { split_brackets(text) } else { ("", text) }
}

/// What is inside the brackets that `text` starts with, and what follows them.
fn split_brackets(text: &str) -> (&str, &str) {
    let mut depth = 0;
    let closes = |letter: char| {
        depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
        depth == 0
    };
    text.find(closes).map_or((&text[1..], ""), |end| (&text[1..end], &text[end + 1..]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn specificity_is_counted_as_browsers_count_it() {
        for (selector, expected) in [
            ("*", [0, 0, 0]),
            ("ul > li+li a", [0, 0, 4]),
            ("#a .b.卡片[c='d e']:hover", [1, 4, 0]),
            (":is(#a, p) :not(.b) :where(#c)", [1, 1, 0]),
            ("li:nth-child(2n + 1)", [0, 1, 1]),
            (r".md\:w-1\/2", [0, 1, 0]),
            ("a:is(", [0, 0, 1]),
        ] {
            assert_eq!(specificity(selector), expected, "{selector}");
        }
    }

    #[test]
    fn a_nested_selector_takes_its_parent() {
        assert_eq!(unnested("&:hover, > b", ".a, .c").unwrap(), ":is(.a, .c):hover, :is(.a, .c) > b");
        assert_eq!(unnested(&"& ".repeat(100), &"a".repeat(100)), None);
    }
}
