//! Decides which element of a changed page is the one that an anchor described.

use protocol::Anchor;
use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

pub fn hash(value: impl Hash) -> u32 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish() as u32
}

/// What it says, in words or by its icon.
fn name(anchor: &Anchor) -> String {
    if anchor.icon == 0 { anchor.text.clone() } else { format!("\0{}", anchor.icon) }
}

fn tags_above(anchor: &Anchor) -> Vec<&str> {
    anchor.path.iter().filter_map(|step| step.split(':').next()).collect()
}

/// Fills in what depends on the others. `anchors` are all the page's elements of one tag, in document order.
pub fn relate(anchors: &mut [Anchor]) {
    let (mut twins, mut doubles, mut groups) = (HashMap::new(), HashMap::new(), HashMap::new());
    let mut parts = Vec::new();
    for anchor in anchors.iter() {
        let name = name(anchor);
        let (text, held, tags) = (hash(&name), hash((&name, &anchor.holder)), hash(tags_above(anchor)));
        *twins.entry(text).or_insert(0) += 1;
        *doubles.entry(held).or_insert(0) += 1;
        let (count, sum) = groups.entry(tags).or_insert((0u32, 0u32));
        let own = hash((*count, held));
        parts.push((text, held, tags, *count, own));
        (*count, *sum) = (*count + 1, sum.wrapping_add(own));
    }
    for (anchor, (text, held, tags, rank, own)) in anchors.iter_mut().zip(parts) {
        (anchor.twins, anchor.doubles) = (twins[&text], doubles[&held]);
        anchor.peers = hash((tags, rank, groups[&tags].1.wrapping_sub(own)));
    }
}

/// The position in `candidates`, which all have the anchor's tag. A wrong answer is worse than none.
pub fn best_match(wanted: &Anchor, candidates: &[Anchor]) -> Option<usize> {
    let same_text = |other: &Anchor| (&other.text, other.icon) == (&wanted.text, wanted.icon);
    let signs: [&dyn Fn(&Anchor) -> bool; 5] = [
        &|other| !wanted.id.is_empty() && other.id == wanted.id,
        &|other| {
            same_text(other)
                && wanted.twins == 1
                && other.twins == 1
                && (!name(wanted).is_empty() || other.classes == wanted.classes)
        },
        // Text that several elements share identifies one only together with the card or the row that holds it.
        &|other| {
            same_text(other)
                && wanted.doubles == 1
                && other.doubles == 1
                && !wanted.holder.is_empty()
                && other.holder == wanted.holder
        },
        &|other| same_text(other) && wanted.twins == 1 && !wanted.context.is_empty() && other.context == wanted.context,
        // All its neighbours are as they were, so it is the one between them, whatever it says now.
        &|other| other.peers == wanted.peers,
    ];
    signs.iter().find_map(|sign| {
        let mut found = candidates.iter().enumerate().filter(|(_, other)| sign(other));
        found.next().filter(|_| found.next().is_none()).map(|(position, _)| position)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An item is its own text, or `card/text` for a text inside a card.
    fn list(items: &str) -> Vec<Anchor> {
        let item = |item: &str| {
            let (holder, text) = item.split_once('/').unwrap_or((item, item));
            Anchor { text: text.into(), holder: holder.into(), path: vec!["li".into()], ..Anchor::default() }
        };
        let mut anchors: Vec<_> = items.split(' ').map(item).collect();
        relate(&mut anchors);
        anchors
    }

    #[test]
    fn the_second_item_is_followed_or_lost_but_never_mistaken() {
        for (before, after, expected) in [
            ("a b c", "a b c", Some(1)),
            ("a b c", "new a b c", Some(2)),
            ("a b c", "b a c", Some(0)),
            ("a b c", "a reworded c", Some(1)),
            ("a b c", "a c", None),
            ("a b c", "a c d", None),
            ("a a", "a a", Some(1)),
            ("a a", "a", None),
            ("1/Buy 2/Buy 3/Buy", "0/Buy 1/Buy 2/Buy 3/Buy", Some(2)),
            ("1/Buy 2/Buy 3/Buy", "1/Buy 3/Buy 4/Buy", None),
            ("1/Buy 2/Buy 3/Buy", "1/Buy two/Order 3/Buy", Some(1)),
            ("1/Buy 1/Buy 3/Buy", "1/Buy 3/Buy", None),
        ] {
            assert_eq!(best_match(&list(before)[1], &list(after)), expected, "{before} to {after}");
        }
    }
}
