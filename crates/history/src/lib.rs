//! Content-addressed versions of a design. The format extends the original Design Studio's.
//!
//! Whoever calls a method that writes holds the lock, and has called [`History::recover`] since
//! taking it.

mod aside;
mod cause;
pub mod delta;
mod diff;
mod digest;
mod importing;
mod index;
mod index_file;
mod join;
mod moves;
mod objects;
mod orphans;
mod pack;
mod packing;
mod record;
mod repacking;
mod repair;
mod restore;
mod scan;
mod segments;
mod store;
mod take_back;
mod tracking;
mod transaction;
mod tree;
mod version;

pub use cause::{Cause, ElementEdit, Replacement};
pub use diff::{FileDiff, Status, changed_paths};
pub use digest::Digest;
pub use index::Index;
use moves::Move;
pub use moves::Transition;
pub use orphans::{Orphan, Referenced};
pub use packing::Occasion;
pub use record::{Recorded, Share};
pub use repair::salvage;
pub use restore::Restored;
pub use scan::{Scan, ScanCache};
pub use take_back::{OnOverlap, Step, TakenBack};
pub use tracking::{EDIT_REQUEST, IGNORED_FILES, IGNORED_FOLDERS, is_named_like_screenshot, is_tracked};
pub use transaction::{Content, Edit, is_saved_meanwhile, saved_meanwhile};
pub use tree::{Tree, TreeEntry, TreeId};
pub use version::{Author, Rating, Version, VersionId};

use ports::{AbsPath, Files, Ports, Result};

pub struct History<'a> {
    pub ports: &'a Ports,
    pub slug: &'a str,
    /// The design's folder, as a real path.
    pub design: AbsPath,
    /// The folder that holds the index and all that is stored, as a real path.
    pub store: AbsPath,
    /// The file that names the design's lock.
    pub lock: AbsPath,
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
