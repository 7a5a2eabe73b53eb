//! Faults that show only with the build's own data, so they are looked for before it gets the design's.

use crate::{
    DrawnPage, Kind, Report,
    part::{PartId, Shape},
    report::Side,
};
use ports::{message, quote};
use protocol::Rect;
use std::collections::HashSet;

/// What a program prints when it has no value.
const NO_VALUE: [&str; 8] =
    ["NaN", "undefined", "null", "[object Object]", "Invalid Date", "Infinity", "{{", "Lorem ipsum"];
/// Values that nobody has formatted: a fraction and a time. Each 0 stands for any digit.
const UNFORMATTED: [&str; 2] = ["0.0000000000", "0000-00-00T00:00"];
/// A text can run only into one that follows it closely.
const NEIGHBOURS: usize = 8;
/// Two lines collide if they share this many pixels of their width, and this much of their height.
const MIN_SHARED_WIDTH: f64 = 4.0;
const MIN_SHARE_OF_HEIGHT: f64 = 0.6;
/// In characters.
const MAX_QUOTED: usize = 40;

/// Which kind of junk the words hold.
pub(crate) fn junk_in(words: &str) -> Option<&'static str> {
    let stands_alone = |(at, junk): (usize, &str)| {
        let is_letter = |letter: char| letter.is_ascii_alphabetic();
        !words[..at].ends_with(is_letter) && (junk == "NaN" || !words[at + junk.len()..].starts_with(is_letter))
    };
    let form = words.replace(|letter: char| letter.is_ascii_digit(), "0");
    let no_value = NO_VALUE.into_iter().find(|junk| words.match_indices(junk).any(stands_alone));
    no_value.or_else(|| UNFORMATTED.into_iter().find(|junk| form.contains(junk)))
}

/// Pairs of texts in one box that are drawn over each other.
fn collisions(page: &DrawnPage) -> Vec<(PartId, PartId)> {
    let is_text =
        |part: &PartId| page.parts[*part].shape == Shape::Text && !page.layout.is_field(page.parts[*part].node);
    let texts: Vec<_> = page.ids().filter(is_text).collect();
    let lines = |part: PartId| -> Vec<Rect> {
        let own = &page.parts[part];
        let text = page.layout.node(own.node).text.iter();
        text.flat_map(|text| &text.lines).map(|line| line.within(own.rect)).collect()
    };
    let collide = |&(one, other): &(PartId, PartId)| {
        let overlap = |line: &Rect, other: &Rect| {
            let shared = line.within(*other);
            shared.w > MIN_SHARED_WIDTH && shared.h > line.h.min(other.h) * MIN_SHARE_OF_HEIGHT
        };
        let layer = |part: PartId| page.layout.facts[page.parts[part].node].layer;
        page.parts[one].holder == page.parts[other].holder
            && layer(one) == layer(other)
            && lines(one).iter().any(|line| lines(other).iter().any(|other| overlap(line, other)))
    };
    let following = |at: usize| texts[at + 1..].iter().take(NEIGHBOURS);
    let pairs = texts.iter().enumerate().flat_map(|(at, one)| following(at).map(move |other| (*one, *other)));
    pairs.filter(collide).collect()
}

/// What the design itself shows is meant to be so.
pub(crate) fn check(design: &DrawnPage, build: &DrawnPage, report: &mut Report) {
    let meant: HashSet<_> = design.ids().filter_map(|part| junk_in(design.words(part))).collect();
    for part in build.ids() {
        if junk_in(build.words(part)).is_some_and(|junk| !meant.contains(junk)) {
            report.add(Kind::Junk, build.words(part), Side::Build(build, part, None), message!("differs-junk"));
        }
    }
    let found = collisions(build);
    if found.len() <= collisions(design).len() {
        return;
    }
    for (part, other) in found {
        let cause =
            build.parts[part].list_place.as_ref().map_or(part.to_string(), |list_place| list_place.slot.clone());
        let detail = message!("differs-collides", other = quote(build.words(other), MAX_QUOTED));
        report.add(Kind::Position, format!("collides {cause}"), Side::Build(build, part, None), detail);
    }
}

#[cfg(test)]
mod tests {
    use super::junk_in;

    #[test]
    fn junk_is_told_from_words_that_hold_it() {
        for junk in ["NaN%", "$NaN", "Hi, undefined", "[object Object]", "Due Invalid Date", "{{ name }}", "NaNkg"] {
            assert!(junk_in(junk).is_some(), "{junk}");
        }
        for words in ["Nancy", "annulled", "nullable", "Undefined terms", "51.507351", "2026-12-27 09:14"] {
            assert_eq!(junk_in(words), None, "{words}");
        }
    }

    #[test]
    fn a_value_that_nobody_formatted_is_junk() {
        for junk in ["$1204.1000000001", "2026-12-27T09:14:00.000Z"] {
            assert!(junk_in(junk).is_some(), "{junk}");
        }
    }
}
