//! Merges the orders of three lists.

use crate::three::{Side, Three};
use std::{
    collections::{HashMap, HashSet},
    hash::Hash,
};

/// Two different reorderings of a longer list are a conflict, since comparing them takes every pair.
const MAX_REORDERED: usize = 2000;

pub(crate) struct Order<T> {
    /// Every item that a side has, once. The caller drops those that it does not want.
    pub items: Vec<T>,
    pub has_conflict: bool,
}

/// Where a run of items that not all three lists have belongs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place<T> {
    Start,
    After(T),
    End,
}

pub(crate) fn merge<T: Copy + Eq + Hash>(lists: Three<&[T]>, winner: Side) -> Order<T> {
    let sets = lists.map(|list| list.iter().copied().collect::<HashSet<T>>());
    let is_common = |item: &T| sets.base.contains(item) && sets.ours.contains(item) && sets.theirs.contains(item);
    let common = lists.map(|list| list.iter().copied().filter(is_common).collect::<Vec<_>>());
    let agreed = common.leading().map(|side| common[side].clone()).or_else(|| by_pairs(&common));
    let has_conflict = agreed.is_none();
    let common = agreed.unwrap_or_else(|| common[winner].clone());

    let runs = lists.map(|list| runs_of(list, is_common));
    let run_at = |place| {
        let [ours, theirs] = Side::BOTH.map(|side| runs[side].get(&place).copied().unwrap_or_default());
        interleaved(ours, theirs, &sets.base)
    };
    let mut items = run_at(Place::Start);
    for item in common {
        items.push(item);
        items.extend(run_at(Place::After(item)));
    }
    items.extend(run_at(Place::End));
    let mut seen = HashSet::new();
    items.retain(|item| seen.insert(*item));
    Order { items, has_conflict }
}

/// For attributes and classes, whose order means nothing and so is never a conflict.
pub(crate) fn merge_names<'a>(lists: &Three<Vec<&'a str>>, winner: Side) -> Vec<&'a str> {
    let lists = lists.each().map(|list| {
        let mut seen = HashSet::new();
        list.iter().copied().filter(|name| seen.insert(*name)).collect::<Vec<_>>()
    });
    merge(lists.each().map(Vec::as_slice), winner).items
}

/// The order in which each pair stands as the side that changed it has it. Nothing if there is no such order.
fn by_pairs<T: Copy + Eq + Hash>(lists: &Three<Vec<T>>) -> Option<Vec<T>> {
    if lists.base.len() > MAX_REORDERED {
        return None;
    }
    let positions = lists.each().map(|list| list.iter().zip(0..).collect::<HashMap<&T, usize>>());
    let positions: Vec<_> = lists.base.iter().map(|item| positions.each().map(|of| of[item])).collect();
    let mut order = vec![None; positions.len()];
    for (item, own) in lists.base.iter().zip(&positions) {
        let precedes = |other: &&Three<usize>| other.zip(*own).map(|(other, own)| other < own).settled(Side::Ours);
        order[positions.iter().filter(precedes).count()] = Some(*item);
    }
    order.into_iter().collect()
}

fn runs_of<T: Copy + Eq + Hash>(list: &[T], is_common: impl Fn(&T) -> bool) -> HashMap<Place<T>, &[T]> {
    let (mut runs, mut place, mut start) = (HashMap::new(), Place::Start, 0);
    for (at, item) in list.iter().enumerate().filter(|(_, item)| is_common(item)) {
        runs.insert(place, &list[start..at]);
        (place, start) = (Place::After(*item), at + 1);
    }
    runs.insert(Place::End, &list[start..]);
    runs
}

/// Two runs at one place. Ours comes first, except that what replaces an old item takes that item's place.
fn interleaved<T: Copy + Eq + Hash>(mut ours: &[T], mut theirs: &[T], old: &HashSet<T>) -> Vec<T> {
    let mut items = Vec::new();
    while !ours.is_empty() || !theirs.is_empty() {
        let shared =
            ours.iter().enumerate().find_map(|(at, item)| Some((at, theirs.iter().position(|other| other == item)?)));
        let (our_end, their_end) = shared.unwrap_or((ours.len(), theirs.len()));
        let (own, other) = (&ours[..our_end], &theirs[..their_end]);
        let first_old = |run: &[T]| run.iter().position(|item| old.contains(item));
        let parts = match (first_old(own), first_old(other)) {
            (Some(at), _) => [&own[..at], other, &own[at..]],
            (None, Some(at)) => [&other[..at], own, &other[at..]],
            (None, None) => [own, other, &[]],
        };
        items.extend(parts.concat());
        items.extend(ours.get(our_end));
        ours = ours.get(our_end + 1..).unwrap_or_default();
        theirs = theirs.get(their_end + 1..).unwrap_or_default();
    }
    items
}
