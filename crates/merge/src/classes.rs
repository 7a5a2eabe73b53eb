//! Merges lists of classes as sets, and knows which classes are rivals, as `p-2` and `p-4` are.

use crate::{
    order,
    three::{Side, Three},
};

/// What a class's value chooses, where one stem has several uses: `text-lg` and `text-center` go together.
const KEYWORDS: [(&str, &str); 11] = [
    ("size", "xs sm base md lg xl full px auto screen none fit min max inner small large"),
    ("alignment", "left center right justify start end top bottom between around evenly stretch baseline"),
    ("weight", "thin extralight light normal medium semibold bold extrabold"),
    ("direction", "row col column row-reverse col-reverse column-reverse"),
    ("wrapping", "wrap nowrap wrap-reverse balance pretty"),
    ("truncation", "ellipsis clip truncate"),
    ("line", "solid dashed dotted double"),
    ("fit", "cover contain"),
    ("repeat", "repeat no-repeat"),
    ("display", "block inline inline-block flex inline-flex grid inline-grid hidden contents"),
    ("position", "static relative absolute fixed sticky"),
];
const COLOUR_OR_KIND: &str = "colour or kind";
/// These words after a stem narrow it, as in `border-t-2` or `grid-cols-3`.
const NARROWING: &str = "x y t b l r s e tl tr bl br w h cols rows span start end offset opacity gradient sm md lg xl xxl content items self";
/// Each class with one of these stems is a state of its own.
const STATE_STEMS: &str = "is has js";

/// Two classes of one family cannot both have their way.
#[derive(PartialEq)]
struct Family<'a> {
    /// Such as `md:hover`.
    variants: &'a str,
    stem: &'a str,
    choice: &'static str,
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|other| other == word)
}

fn choice_of(value: &str) -> &'static str {
    if let Some((choice, _)) = KEYWORDS.iter().find(|(_, words)| is_among(value, words)) {
        return choice;
    }
    let is_measure = value.trim_start_matches('[').starts_with(|first: char| first.is_ascii_digit());
    // A stem alone, such as `rounded` or `border`, is its usual size.
    if is_measure || value.is_empty() { "size" } else { COLOUR_OR_KIND }
}

fn family(class: &str) -> Option<Family<'_>> {
    let before_value = class.find('[').unwrap_or(class.len());
    let colon = class[..before_value].rfind(':');
    let (variants, name) = colon.map_or(("", class), |at| (&class[..at], &class[at + 1..]));
    let name = name.trim_matches('!').trim_start_matches('-');
    if matches!(choice_of(name), "display" | "position") {
        return Some(Family { variants, stem: "", choice: choice_of(name) });
    }
    let (first, mut value) = name.split_once('-').unwrap_or((name, ""));
    if is_among(first, STATE_STEMS) {
        return None;
    }
    let mut stem = first;
    while !value.is_empty() {
        let (word, rest) = value.split_once('-').unwrap_or((value, ""));
        let is_value = rest.is_empty() && KEYWORDS.iter().any(|(_, words)| is_among(word, words));
        if is_value || !is_among(word, NARROWING) {
            break;
        }
        (stem, value) = (&name[..stem.len() + 1 + word.len()], rest);
    }
    // `font-black` is a weight, `bg-light` is a colour, and some stems have only one use.
    let choice = match (stem, choice_of(value)) {
        ("font", _) if value == "black" => "weight",
        ("leading" | "tracking" | "justify" | "items" | "overflow" | "cursor", _) => "",
        ("bg" | "text" | "btn" | "border", "weight") => COLOUR_OR_KIND,
        (_, choice) => choice,
    };
    Some(Family { variants, stem, choice })
}

/// The merged list, and whether a class of the losing side had to give way.
pub(crate) fn merge(values: Three<&str>, winner: Side) -> (String, bool) {
    let lists = values.map(|value| value.split_ascii_whitespace().collect::<Vec<_>>());
    let only_in = |side: Side| -> Vec<&str> {
        let own = lists[side].iter().copied();
        own.filter(|class| !lists.base.contains(class) && !lists[side.other()].contains(class)).collect()
    };
    let (winning, losing) = (only_in(winner), only_in(winner.other()));
    let is_word = |class: &str| !class.contains('-');
    // Each side may have put another plain word in the place of one such as `primary`.
    let is_word_replaced =
        lists.base.iter().any(|old| is_word(old) && !lists.ours.contains(old) && !lists.theirs.contains(old));
    let are_rivals = |own: &str, other: &str| {
        (family(own).is_some() && family(own) == family(other)) || (is_word_replaced && is_word(own) && is_word(other))
    };
    let is_overruled = |class: &str| losing.contains(&class) && winning.iter().any(|other| are_rivals(class, other));
    let mut classes = order::merge_names(&lists, winner);
    classes.retain(|class| lists.each().map(|list| list.contains(class)).settled(winner) && !is_overruled(class));
    (classes.join(" "), losing.iter().any(|class| is_overruled(class)))
}
