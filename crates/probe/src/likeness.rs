//! Decides which element of a changed page is the one that an anchor described.

use protocol::Anchor;

/// The position in `candidates`, which all have the anchor's tag. A wrong answer is worse than none.
pub fn best_match(wanted: &Anchor, candidates: &[Anchor]) -> Option<usize> {
    let mut scored: Vec<_> =
        candidates.iter().enumerate().filter_map(|(index, other)| Some((score(wanted, other)?, index))).collect();
    scored.sort_unstable();
    match scored.as_slice() {
        [.., (second, _), (best, _)] if second == best => None,
        scored => scored.last().map(|(_, index)| *index),
    }
}

fn score(wanted: &Anchor, other: &Anchor) -> Option<usize> {
    let same_id = !wanted.id.is_empty() && wanted.id == other.id;
    let same_classes = wanted.classes == other.classes;
    // When a neighbour comes or goes, the same place may hold something else.
    let same_place = wanted.path == other.path && wanted.siblings == other.siblings;
    let same_context = !wanted.context.is_empty() && wanted.context == other.context;
    let same_text = wanted.text == other.text;
    // Text that several elements share identifies one only together with its surroundings.
    let is_distinct = wanted.twins == 1 && other.twins == 1 && (!wanted.text.is_empty() || same_classes);
    let by_text = same_text && (is_distinct || same_context);
    // With neither its text nor its classes left, it is another element that has moved into the place.
    let by_place = same_place && (same_text || same_classes);

    let shared_steps = wanted.path.iter().rev().zip(other.path.iter().rev()).take_while(|(a, b)| a == b).count();
    let weights = [(same_id, 1000), (by_text, 400), (by_place, 200), (same_context, 100), (same_classes, 50)];
    (same_id || by_text || by_place).then(|| {
        weights.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum::<usize>() + shared_steps.min(49)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(texts: &[&str]) -> Vec<Anchor> {
        let item = |(index, text): (usize, &&str)| Anchor {
            tag: "li".into(),
            text: text.to_string(),
            context: texts.concat(),
            path: vec!["ul".into(), format!("li:nth-of-type({})", index + 1)],
            siblings: texts.len() as u32,
            twins: texts.iter().filter(|other| *other == text).count() as u32,
            ..Anchor::default()
        };
        texts.iter().enumerate().map(item).collect()
    }

    #[test]
    fn the_second_item_is_followed_or_lost_but_never_mistaken() {
        for (before, after, expected) in [
            (&["a", "b", "c"][..], &["a", "b", "c"][..], Some(1)),
            (&["a", "b", "c"], &["new", "a", "b", "c"], Some(2)),
            (&["a", "b", "c"], &["b", "a", "c"], Some(0)),
            (&["a", "b", "c"], &["a", "reworded", "c"], Some(1)),
            (&["a", "b", "c"], &["a", "c"], None),
            (&["a", "a"], &["a", "a"], Some(1)),
            (&["a", "a"], &["a"], None),
        ] {
            assert_eq!(best_match(&list(before)[1], &list(after)), expected, "{before:?} to {after:?}");
        }
    }
}
