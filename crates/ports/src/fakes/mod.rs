//! In-memory ports, for testing the core natively.

mod database;
mod files;
mod outside;
mod profile;
mod sight;

pub use database::FakeDatabases;
pub use files::{FakeFiles, Fault};
pub use outside::{FakeHarness, FakeNetwork};
pub use profile::FakeProfile;
pub use sight::{FakeBrowser, FakeModel};

use crate::{AbsPath, Clock, Lock, Ports, Result, SharedLock};
use std::{cell::Cell, rc::Rc};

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
struct FakeLock(Cell<bool>);

impl Lock for FakeLock {
    fn acquire(&self) -> Result<()> {
        assert!(!self.0.replace(true), "the lock was taken twice");
        Ok(())
    }

    fn release(&self) {
        assert!(self.0.replace(false), "the lock was not held");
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
            lock: SharedLock::new(Rc::new(FakeLock::default())),
        }
    }
}
