use std::hash::Hash;

/// Keeps the order in which each key first appears.
pub(crate) fn by_key<T, Key: Eq + Hash>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> Key) -> Vec<Vec<T>> {
    let mut groups = indexmap::IndexMap::<Key, Vec<T>>::new();
    for item in items {
        groups.entry(key(&item)).or_default().push(item);
    }
    groups.into_values().collect()
}
