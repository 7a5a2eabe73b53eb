//! Faults that show only with the build's own data, so they are looked for before it gets the design's.

use crate::{Kind, Report, Scene, parts::Shape, report::Side};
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
fn collisions(scene: &Scene) -> Vec<(usize, usize)> {
    let is_text =
        |part: &usize| scene.parts[*part].shape == Shape::Text && !scene.layout.is_field(scene.parts[*part].node);
    let texts: Vec<_> = (0..scene.parts.len()).filter(is_text).collect();
    let lines = |part: usize| -> Vec<Rect> {
        let own = &scene.parts[part];
        let text = scene.layout.node(own.node).text.iter();
        text.flat_map(|text| &text.lines).map(|line| line.within(own.rect)).collect()
    };
    let collide = |&(one, other): &(usize, usize)| {
        let overlap = |line: &Rect, other: &Rect| {
            let shared = line.within(*other);
            shared.w > 4.0 && shared.h > line.h.min(other.h) * 0.6
        };
        let layer = |part: usize| scene.layout.facts[scene.parts[part].node].layer;
        scene.parts[one].holder == scene.parts[other].holder
            && layer(one) == layer(other)
            && lines(one).iter().any(|line| lines(other).iter().any(|other| overlap(line, other)))
    };
    let following = |at: usize| texts[at + 1..].iter().take(NEIGHBOURS);
    let pairs = texts.iter().enumerate().flat_map(|(at, one)| following(at).map(move |other| (*one, *other)));
    pairs.filter(collide).collect()
}

/// What the design itself shows is meant to be so.
pub(crate) fn check(design: &Scene, build: &Scene, report: &mut Report) {
    let meant: HashSet<_> = (0..design.parts.len()).filter_map(|part| junk_in(design.words(part))).collect();
    for part in 0..build.parts.len() {
        if junk_in(build.words(part)).is_some_and(|junk| !meant.contains(junk)) {
            report.add(Kind::Junk, build.words(part), Side::Build(build, part, None), message!("differs-junk"));
        }
    }
    let found = collisions(build);
    if found.len() <= collisions(design).len() {
        return;
    }
    for (part, other) in found {
        let cause = build.parts[part].seat.as_ref().map_or(part.to_string(), |seat| seat.slot.clone());
        let detail = message!("differs-collides", other = quote(build.words(other), 40));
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
