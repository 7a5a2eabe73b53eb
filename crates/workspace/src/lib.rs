//! A design and its versions, and the one gate through which it changes.

mod authors;
mod contents;
mod copies;
mod design;
mod freeze;
mod gate;
mod identity;
mod importing;
mod locations;
mod lock;
mod packing;
mod pin_log;
mod records;
mod root;
mod shared;
mod slug;
mod trash;
mod variants;

pub use contents::Contents;
pub use design::{Design, HOME_PAGE, VersionRef};
pub use freeze::{Freeze, FreezeRecord};
pub use gate::{Change, Effect, Gate, put};
pub use history::Step;
pub use lock::Locked;
pub use pin_log::{LoggedPin, PinnedElement, PinnedNode, PinnedRect};
pub use records::Record;
pub use root::{DesignRoot, LEGACY_FOLDER, WORKSPACE_FOLDER};
pub use shared::{RegionNote, RegionNoteKind};
pub use slug::{Slug, title_case};
pub use trash::Trashed;
pub use variants::{Kept, MAX_VARIANTS, Reverted, Variant, VariantEdit, is_variant_step};

use history::ScanCache;
use ports::{AbsPath, Caller, Files, Harness, Ports};
use serde::Deserialize;
use std::{
    cell::RefCell,
    collections::{HashMap, HashSet},
    rc::Rc,
};

/// Fixed for the life of a process.
#[derive(Deserialize)]
pub struct Places {
    /// `$DSH_HOME/atelier`.
    pub home: AbsPath,
    /// Where the harness was started, and so where the original kept its data.
    pub launch: AbsPath,
    /// The plugin's built files.
    pub package: AbsPath,
}

/// What lives as long as the worker.
pub struct Workspaces {
    ports: Ports,
    places: Places,
    scans: RefCell<HashMap<AbsPath, Rc<ScanCache>>>,
    /// The roots that are already in the registry and being watched.
    visited: RefCell<HashSet<AbsPath>>,
}

impl Workspaces {
    pub fn new(ports: Ports, places: Places) -> Self {
        Self { ports, places, scans: RefCell::default(), visited: RefCell::default() }
    }
}

/// The designs that one caller can reach.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub workspaces: &'a Workspaces,
    pub caller: &'a Caller,
    pub harness: &'a dyn Harness,
    /// The name of the operation that is running, and what the table allows it.
    pub operation: &'static str,
    pub effect: Effect,
}

impl<'a> Scope<'a> {
    pub fn ports(&self) -> &'a Ports {
        &self.workspaces.ports
    }

    pub fn files(&self) -> &'a dyn Files {
        &*self.workspaces.ports.files
    }

    pub fn places(&self) -> &'a Places {
        &self.workspaces.places
    }
}
