use crate::{Author, History, Index, Tree, TreeId, Version, VersionId};
use ports::{AbsPath, Result, Timestamp, excerpt};
use std::rc::Rc;

/// What becomes of a label when the files equal the current snapshot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    IfNew,
    /// It also names a current snapshot that so far has only an automatic label.
    IfUnnamed,
    /// It replaces whatever label the current snapshot has.
    Always,
}

pub struct Label<'a> {
    pub reason: &'a str,
    pub author: Author,
    pub naming: Naming,
}

impl<'a> Label<'a> {
    pub fn new(reason: &'a str, author: Author) -> Self {
        Self { reason, author, naming: Naming::IfNew }
    }

    pub fn naming(reason: &'a str, author: Author) -> Self {
        Self { reason, author, naming: Naming::IfUnnamed }
    }
}

pub struct Recorded {
    pub snapshot: Version,
    pub created: bool,
    pub tree: Rc<Tree>,
    pub index: Index,
}

const MAX_REASON: usize = 160;

impl Version {
    fn is_unnamed(&self) -> bool {
        matches!(self.reason.as_str(), "auto" | "initial" | "baseline") || self.reason.starts_with("before-")
    }
}

impl History<'_> {
    /// Records the files as they are now, unless the current snapshot already does.
    pub fn record(&self, label: Label) -> Result<Recorded> {
        let mut index = self.index()?;
        let objects = self.objects_for_writing()?;
        let tree = Rc::new(self.store_unstored(self.scan_storing(Some(&objects))?.tree, &index, &objects)?);
        let id = tree.id();
        self.cache.last_recorded.set(Some((id, tree.clone())));

        let head = index.head.clone();
        let current = index.snapshots.iter_mut().rfind(|snapshot| Some(&snapshot.id) == head.as_ref());
        let created = match current.filter(|snapshot| snapshot.tree == id) {
            Some(snapshot) => {
                if label.naming == Naming::Always || (label.naming == Naming::IfUnnamed && snapshot.is_unnamed()) {
                    snapshot.reason = excerpt(label.reason, MAX_REASON);
                    self.save_index(&index)?;
                }
                false
            }
            None => {
                self.files().publish_json(&self.tree_file(id)?, &tree)?;
                let reason = if head.is_none() && label.reason == "auto" { "baseline" } else { label.reason };
                self.append(&mut index, (id, &tree), self.ports.clock.timestamp(), reason, label.author);
                self.save_index(&index)?;
                true
            }
        };
        let snapshot = index.head_version().expect("a capture leaves a head").clone();
        Ok(Recorded { snapshot, created, tree, index })
    }

    /// A scan that stores nothing also fills the cache, so a cached hash does not prove that the
    /// object exists. Being in the current snapshot does.
    fn store_unstored(&self, tree: Tree, index: &Index, objects: &AbsPath) -> Result<Tree> {
        let head = index.head_version().and_then(|head| self.recent_tree(head.tree));
        let mut entries = tree.into_entries();
        for entry in &mut entries {
            let is_stored = head.as_ref().is_some_and(|head| head.hash_of(&entry.path) == Some(entry.hash))
                || self.files().exists(&objects.join(entry.hash.to_string()))?;
            if !is_stored {
                (entry.hash, entry.size) = self.ingest(&self.design.join(&entry.path), entry.size, Some(objects))?;
            }
        }
        Ok(Tree::new(entries))
    }

    fn recent_tree(&self, id: TreeId) -> Option<Rc<Tree>> {
        let remembered = self.cache.last_recorded.take().filter(|(captured, _)| *captured == id);
        remembered.map(|(_, tree)| tree).or_else(|| self.tree(id).ok().map(Rc::new))
    }

    pub(crate) fn append(
        &self,
        index: &mut Index,
        (id, tree): (TreeId, &Tree),
        at: Timestamp,
        reason: &str,
        author: Author,
    ) {
        let snapshot = Version {
            id: VersionId::parse(&self.ports.clock.unique_id()).expect("a UUID is a snapshot id"),
            seq: index.seq + 1,
            at,
            reason: excerpt(reason, MAX_REASON),
            tree: id,
            files: tree.entries().len() as u32,
            parent: index.head.take(),
            left: None,
            author,
            unknown: Default::default(),
        };
        index.seq = snapshot.seq;
        index.head = Some(snapshot.id.clone());
        index.undone.clear();
        index.snapshots.push(snapshot);
    }
}
