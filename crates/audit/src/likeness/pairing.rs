//! Finds each of a design's items in the implementation: by its text, then its role and its place.

use super::items::{Item, Items};
use std::collections::{BTreeMap, HashMap};

/// How far, in pixels, an item with other words may be from where it is expected.
const REACH: f64 = 24.0;
/// How many of the nearest are tried, so that a long table takes no longer for each row.
const WINDOW: usize = 200;

struct Pairing<'a> {
    ours: &'a [Item],
    theirs: &'a [Item],
    pairs: BTreeMap<usize, usize>,
    is_taken: Vec<bool>,
}

impl Pairing<'_> {
    /// Pairs `own` with the free candidate of least cost.
    fn choose(&mut self, own: usize, candidates: impl Iterator<Item = usize>, cost: impl Fn(&Item) -> Option<f64>) {
        let costs = candidates
            .filter(|other| !self.is_taken[*other])
            .take(WINDOW)
            .filter_map(|other| Some((other, cost(&self.theirs[other])?)));
        if let Some((other, _)) = costs.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| !self.pairs.contains_key(&own)) {
            self.is_taken[other] = true;
            self.pairs.insert(own, other);
        }
    }

    /// How far down the text before and the text after have moved.
    fn shifts(&self, text: usize, texts: usize) -> [f64; 2] {
        let shift = |(own, other): (&usize, &usize)| self.theirs[*other].rect.y - self.ours[*own].rect.y;
        [self.pairs.range(..text).next_back(), self.pairs.range(text..texts).next()].map(|pair| pair.map_or(0.0, shift))
    }

    fn by_place(&mut self, own: usize, shifts: [f64; 2], by_height: &[usize]) {
        let (item, theirs) = (&self.ours[own], self.theirs);
        for expected in shifts.map(|shift| item.rect.y + shift) {
            let first = by_height.partition_point(|other| theirs[*other].rect.y < expected - REACH);
            self.choose(own, by_height[first..].iter().copied(), |other| {
                let (down, overlaps) = (
                    (other.rect.y - expected).abs(),
                    other.rect.x < item.rect.right() + REACH && item.rect.x < other.rect.right() + REACH,
                );
                // A row that has moved up into the place of a missing line does not stand for it.
                let is_usurper = item.is_text && other.is_tabular && item.list.is_none() && !item.has_digits();
                (other.role == item.role && down <= REACH && overlaps && !is_usurper)
                    .then(|| down * 2.0 + across(item, other))
            });
        }
    }
}

fn across(a: &Item, b: &Item) -> f64 {
    (a.rect.x - b.rect.x)
        .abs()
        .min((a.rect.right() - b.rect.right()).abs())
        .min((a.rect.centre().0 - b.rect.centre().0).abs())
}

/// In the design's order.
pub(super) fn pair(ours: &Items, theirs: &Items) -> Vec<(usize, usize)> {
    let mut pairing = Pairing {
        ours: &ours.all,
        theirs: &theirs.all,
        pairs: BTreeMap::new(),
        is_taken: vec![false; theirs.all.len()],
    };
    let by_height = |range: std::ops::Range<usize>| {
        let mut order: Vec<_> = range.collect();
        order.sort_by(|a, b| theirs.all[*a].rect.y.total_cmp(&theirs.all[*b].rect.y));
        order
    };
    let mut by_key = HashMap::<&str, Vec<usize>>::new();
    theirs.all[..theirs.texts]
        .iter()
        .enumerate()
        .for_each(|(index, item)| by_key.entry(&item.key).or_default().push(index));
    let by_words = |pairing: &mut Pairing, own: usize| {
        let (item, [shift, _]) = (&ours.all[own], pairing.shifts(own, ours.texts));
        pairing.choose(own, by_key.get(item.key.as_str()).into_iter().flatten().copied(), |other| {
            let distance = across(item, other) + (other.rect.y - item.rect.y - shift).abs();
            Some(distance + if other.role == item.role { 0.0 } else { 1000.0 })
        });
    };

    // A record's words are chance, so its place comes first, unless nearly all of its list was copied.
    let mut copied = HashMap::<_, (usize, usize)>::new();
    for item in &ours.all[..ours.texts] {
        let (found, all) = copied.entry(item.list).or_default();
        (*found, *all) = (*found + usize::from(by_key.contains_key(item.key.as_str())), *all + 1);
    }
    let is_steady =
        |item: &Item| !item.is_tabular || matches!(copied[&item.list], (found, all) if found * 5 >= all * 4);
    (0..ours.texts).filter(|own| is_steady(&ours.all[*own])).for_each(|own| by_words(&mut pairing, own));
    let texts = by_height(0..theirs.texts);
    for own in 0..ours.texts {
        pairing.by_place(own, pairing.shifts(own, ours.texts), &texts);
    }
    (0..ours.texts).for_each(|own| by_words(&mut pairing, own));
    // A reworded button below a list of another length is far from where it was, but in line with it.
    for (own, item) in ours.all[..ours.texts].iter().enumerate().filter(|(_, item)| item.role == "button") {
        pairing.choose(own, 0..theirs.texts, |other| {
            let is_like = (other.role, &other.looks) == (item.role, &item.looks) && across(item, other) <= REACH;
            (is_like && !other.is_tabular && !item.is_tabular).then(|| (other.rect.y - item.rect.y).abs())
        });
    }

    pairing.choose(ours.texts, [theirs.texts].into_iter(), |_| Some(0.0));
    let box_of: HashMap<_, _> =
        theirs.all.iter().enumerate().skip(theirs.texts + 1).map(|(index, item)| (item.node, index)).collect();
    let boxes = by_height(theirs.texts + 1..theirs.all.len());
    let empty_boxes: Vec<_> = boxes.iter().copied().filter(|other| theirs.all[*other].label.is_none()).collect();
    for (own, item) in ours.all.iter().enumerate().skip(ours.texts + 1) {
        // Its first text may be the one that is missing, so any that was found will do.
        let found = item.label.and_then(|first| pairing.pairs.range(first..ours.texts).next());
        let inside = found.filter(|(text, _)| ours.layout.subtree(item.node).contains(&ours.all[**text].node));
        if let Some((_, &label)) = inside {
            let around = theirs.layout.lineage(theirs.all[label].node).filter_map(|node| box_of.get(&node).copied());
            pairing.choose(own, around, |other| {
                let (wider, taller) = ((other.rect.w - item.rect.w).abs(), (other.rect.h - item.rect.h).abs());
                (wider <= item.rect.w.max(100.0)).then(|| wider + across(item, other) + taller.min(100.0) / 4.0)
            });
        } else {
            let next_text = ours.all[..ours.texts].partition_point(|text| text.node < item.node);
            // One whose text is gone can only be an empty one there.
            let candidates = if item.label.is_none() { &boxes } else { &empty_boxes };
            pairing.by_place(own, pairing.shifts(next_text, ours.texts), candidates);
        }
    }
    pairing.pairs.into_iter().collect()
}
