//! Helpers for lists.

use std::{collections::HashMap, hash::Hash};

/// The positions of a longest run of values, not always adjacent, that rises. The rest are those that moved.
pub(crate) fn longest_rise<T: Ord>(values: &[T]) -> Vec<usize> {
    let mut ends = Vec::<usize>::new();
    let mut previous = Vec::with_capacity(values.len());
    for (at, value) in values.iter().enumerate() {
        let length = ends.partition_point(|end| values[*end] < *value);
        previous.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        if length == ends.len() {
            ends.push(at);
        } else {
            ends[length] = at;
        }
    }
    let mut rise: Vec<_> = std::iter::successors(ends.last().copied(), |at| previous[*at]).collect();
    rise.reverse();
    rise
}

/// The keys that belong to exactly one value.
pub(crate) fn sole_owners<K: Eq + Hash, V: PartialEq>(pairs: impl IntoIterator<Item = (K, V)>) -> HashMap<K, V> {
    let mut owners = HashMap::<K, Option<V>>::new();
    for (key, value) in pairs {
        match owners.get_mut(&key) {
            Some(owner) if owner.as_ref() != Some(&value) => *owner = None,
            Some(_) => {}
            None => drop(owners.insert(key, Some(value))),
        }
    }
    owners.into_iter().filter_map(|(key, owner)| Some((key, owner?))).collect()
}

/// The pairs of values that alone have the same key in each list, in order.
pub(crate) fn sole_pairs<K: Eq + Hash, V: Ord + Copy>(
    left: impl IntoIterator<Item = (K, V)>,
    right: impl IntoIterator<Item = (K, V)>,
) -> Vec<(V, V)> {
    let right = sole_owners(right);
    let mut pairs: Vec<_> =
        sole_owners(left).into_iter().filter_map(|(key, value)| Some((value, *right.get(&key)?))).collect();
    pairs.sort();
    pairs
}
