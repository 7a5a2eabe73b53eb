//! Makes one version of several in a row, such as the writes of one turn.

use crate::{Cause, History, Index, Version, VersionId};
use ports::Result;
use std::collections::{HashMap, HashSet};

impl History<'_> {
    /// Joins each version to the next wherever `joint` gives a cause for the two together. A version that has
    /// a name or a mark, or that the head has moved to or from, stays.
    pub fn join(&self, joint: impl Fn(&Version, &Version) -> Option<Cause>) -> Result<Index> {
        let mut index = self.index()?;
        let mut children = HashMap::<VersionId, usize>::new();
        for parent in index.versions.iter().filter_map(|version| version.parent.clone()) {
            *children.entry(parent).or_default() += 1;
        }
        let visited: HashSet<_> = index.moves.iter().flat_map(|moved| [moved.from.clone(), moved.to.clone()]).collect();
        let is_passing = |version: &Version| {
            let is_marked = version.name.is_some() || version.frozen || version.rating.is_some();
            !is_marked
                && children.get(&version.id) == Some(&1)
                && !visited.contains(&version.id)
                && index.head.as_ref() != Some(&version.id)
        };

        let (mut versions, mut joined) = (Vec::<Version>::new(), Vec::new());
        for mut version in std::mem::take(&mut index.versions) {
            let previous = versions
                .last()
                .filter(|previous| version.parent.as_ref() == Some(&previous.id) && is_passing(previous));
            if let Some(cause) = previous.and_then(|previous| joint(previous, &version)) {
                let previous = versions.pop().expect("there is a previous version");
                (version.parent, version.seq, version.cause) = (previous.parent, previous.seq, cause);
                version.update_reason();
                joined.push((previous.id, previous.tree));
            }
            versions.push(version);
        }
        index.versions = versions;
        if !joined.is_empty() {
            index.joined.extend(joined);
            let numbers =
                index.versions.iter().map(|version| version.seq).chain(index.moves.iter().map(|moved| moved.seq));
            index.seq = numbers.max().unwrap_or_default();
            self.save_index(&index)?;
        }
        Ok(index)
    }
}
