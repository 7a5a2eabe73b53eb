//! Content-addressed snapshots of a design, in the format of the original Design Studio.
//!
//! Whoever calls a method that writes holds the lock, and has called [`History::recover`] since
//! taking it.

mod record;
mod diff;
mod digest;
mod index;
mod objects;
mod orphans;

mod repair;
mod restore;
mod scan;
mod transaction;
mod tree;

pub use diff::{FileDiff, Status, changed_paths};
pub use digest::Digest;
pub use index::{Author, Index, Version, VersionId};
pub use orphans::Referenced;
pub use record::{Label, Naming, Recorded};
pub use repair::salvage;
pub use restore::Restored;
pub use scan::{Scan, ScanCache, is_tracked};
pub use transaction::{Content, Edit};
pub use tree::{Tree, TreeEntry, TreeId};

use ports::{AbsPath, Files, Ports, Result};

pub struct History<'a> {
    pub ports: &'a Ports,
    pub slug: &'a str,
    /// The design's folder, as a real path.
    pub design: AbsPath,
    /// The folder that holds `index.json`, `objects` and `trees`, as a real path.
    pub store: AbsPath,
    pub cache: &'a ScanCache,
}

impl History<'_> {
    fn files(&self) -> &dyn Files {
        &*self.ports.files
    }

    /// A cloned store may hold links, so even our own names are checked.
    fn in_store(&self, name: impl AsRef<str>) -> Result<AbsPath> {
        self.files().confine(&self.store, name)
    }
}
