//! The taste corpus: candidates, decisions, retrieval and feedback.

mod amounts;
mod builtin;
pub mod conflicts;
mod corpus;
pub mod evidence;
mod index;
mod input;
mod items;
mod matching;
mod migration;
mod mirror;
pub mod operations;
mod proposals;
mod ranking;
mod rewording;
mod store;
mod tellings;
mod terms;
mod training;

pub use corpus::Principle;
pub use mirror::count_mirror_edits;
pub use proposals::Habit;

use ports::{AbsPath, Caller, Code, Databases, Harness, Ports, Result, bail};
use std::{cell::RefCell, rc::Rc};
use store::Store;

pub struct Palate {
    ports: Ports,
    databases: Rc<dyn Databases>,
    /// `$DSH_HOME/palate`.
    folder: AbsPath,
    store: RefCell<Option<Rc<Store>>>,
}

impl Palate {
    /// It touches nothing until it is used.
    pub fn new(ports: Ports, databases: Rc<dyn Databases>, folder: AbsPath) -> Self {
        Self { ports, databases, folder, store: RefCell::default() }
    }

    fn file(&self) -> AbsPath {
        self.folder.join("palate.db")
    }

    fn pictures(&self) -> AbsPath {
        self.folder.join("pictures")
    }
}

/// Taste that is limited to a workspace names it by its path, which changes when it is moved.
pub trait Locations {
    /// Every path that this workspace has had.
    fn of(&self, workspace: &AbsPath) -> Vec<AbsPath>;
    fn note(&self, workspace: &AbsPath);
}

/// One call of an operation.
pub struct Call<'a> {
    pub palate: &'a Palate,
    pub caller: &'a Caller,
    pub harness: &'a dyn Harness,
    pub locations: &'a dyn Locations,
}

impl Call<'_> {
    fn store(&self) -> Result<Rc<Store>> {
        let store = self.unindexed_store()?;
        while store.index_some()? {
            self.harness.check_cancelled()?;
        }
        Ok(store)
    }

    /// Enough for reading principles, which must not wait for the examples to be indexed.
    fn unindexed_store(&self) -> Result<Rc<Store>> {
        let known = self.palate.store.borrow().clone();
        let store = match known {
            Some(store) => store,
            None => {
                let store = Rc::new(migration::open(self.palate)?);
                self.harness.announce_palate();
                self.palate.store.borrow_mut().insert(store).clone()
            }
        };
        Ok(store)
    }

    /// Sees one state of the store, whatever another process does meanwhile.
    fn read<T>(&self, work: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        self.explaining(self.store().and_then(|store| store.transaction("BEGIN", || work(&store))))
    }

    /// For writing that changes nothing which a window or a mirror shows.
    fn keep_books<T>(&self, work: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        self.explaining(self.store().and_then(|store| store.transaction("BEGIN IMMEDIATE", || work(&store))))
    }

    /// All or nothing.
    fn record<T>(&self, work: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        let unless_cancelled =
            |store: &Store| work(store).and_then(|result| self.harness.check_cancelled().map(|()| result));
        let result = self.keep_books(unless_cancelled)?;
        self.harness.announce_palate();
        Ok(result)
    }

    /// As `record`, for what a read-only conversation may not do.
    fn change<T>(&self, work: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        if self.caller.read_only {
            bail!(ReadOnly, "palate-would-change-conversation-read");
        }
        self.record(work)
    }

    fn explaining<T>(&self, result: Result<T>) -> Result<T> {
        match result {
            Err(error) if error.code == Code::Damaged => {
                self.palate.store.take();
                bail!(Damaged, "palate-damaged-left", palate = self.palate.file(), cause = error.message)
            }
            result => result,
        }
    }

    /// The workspaces whose limited taste applies to this caller, as JSON. Null means all: the panel shows everything.
    fn scope(&self) -> Option<String> {
        self.scope_with(None)
    }

    /// The same, for a design that lies in `workspace`.
    fn scope_with(&self, workspace: Option<&AbsPath>) -> Option<String> {
        let starts = self.caller.folder.iter().chain(workspace);
        let around = starts.flat_map(|start| std::iter::successors(Some(start.clone()), AbsPath::parent));
        let folders: Vec<_> =
            around.flat_map(|folder| self.locations.of(&folder).into_iter().chain([folder])).collect();
        (self.caller.actor != ports::Actor::Person || !folders.is_empty())
            .then(|| serde_json::json!(folders).to_string())
    }

    /// Where a new row applies. Empty means everywhere.
    fn limited_to(&self, this_workspace_only: bool) -> Result<Vec<String>> {
        match (&self.caller.folder, this_workspace_only) {
            (_, false) => Ok(vec![]),
            (Some(folder), true) => {
                self.locations.note(folder);
                Ok(vec![folder.to_string()])
            }
            (None, true) => bail!(InvalidArgument, "palate-workspace-only-needs-conversation"),
        }
    }

    /// Whether the user did it themselves, or the agent says that they did.
    fn channel(&self) -> &'static str {
        if self.caller.actor == ports::Actor::Person { "panel" } else { "agent" }
    }
}
