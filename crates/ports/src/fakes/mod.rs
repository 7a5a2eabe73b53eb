//! In-memory ports, for testing the core natively.

mod database;
mod files;
mod outside;
mod profile;
mod vision;

pub use database::FakeDatabases;
pub use files::{FakeFiles, Fault};
pub use outside::{FakeHarness, FakeNetwork};
pub use profile::FakeProfile;
pub use vision::{FakeBrowser, FakeModel};

use crate::{AbsPath, Clock, Lock, Locks, Ports, Result};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

pub fn path(text: &str) -> AbsPath {
    AbsPath::parse(text).unwrap()
}

/// Stands still until it is told to move.
pub struct FakeClock {
    now: Cell<f64>,
    ids: Cell<u32>,
}

impl FakeClock {
    pub fn advance(&self, millis: f64) {
        self.now.set(self.now.get() + millis);
    }
}

impl Clock for FakeClock {
    fn now(&self) -> f64 {
        self.now.get()
    }

    fn unique_id(&self) -> String {
        format!("{:08x}-0000-4000-8000-000000000000", self.ids.replace(self.ids.get() + 1))
    }
}

#[derive(Default)]
struct FakeLock(RefCell<Vec<AbsPath>>);

impl Lock for FakeLock {
    fn acquire(&self, file: &AbsPath, _: bool) -> Result<bool> {
        let mut held = self.0.borrow_mut();
        assert!(!held.contains(file), "{file} was taken twice");
        assert!(!held.contains(&path("/home/atelier/lock.db")), "{file} inside the home's lock could deadlock");
        held.push(file.clone());
        Ok(true)
    }

    fn release(&self, file: &AbsPath) {
        self.0.borrow_mut().retain(|held| held != file);
    }
}

pub struct Fakes {
    pub files: Rc<FakeFiles>,
    pub clock: Rc<FakeClock>,
    pub databases: Rc<FakeDatabases>,
    pub harness: FakeHarness,
    pub network: FakeNetwork,
    pub browser: FakeBrowser,
    pub model: FakeModel,
    pub profile: FakeProfile,
}

impl Default for Fakes {
    fn default() -> Self {
        let clock = Rc::new(FakeClock { now: Cell::new(1_767_323_045_123.0), ids: Cell::new(1) });
        Self {
            files: Rc::new(FakeFiles::new(clock.clone())),
            clock,
            databases: Default::default(),
            harness: Default::default(),
            network: Default::default(),
            browser: Default::default(),
            model: Default::default(),
            profile: Default::default(),
        }
    }
}

impl Fakes {
    pub fn ports(&self) -> Ports {
        Ports {
            files: self.files.clone(),
            clock: self.clock.clone(),
            locks: Locks::new(Rc::new(FakeLock::default()), &path("/home/atelier")),
        }
    }
}
