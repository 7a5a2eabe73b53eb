use crate::Result;
use std::{cell::Cell, rc::Rc};

/// One lock for all processes that share a harness home. It dies with its owner.
pub trait Lock {
    fn acquire(&self) -> Result<()>;
    fn release(&self);
}

/// Lets a step that needs the lock be called by another that already holds it.
pub struct SharedLock {
    lock: Rc<dyn Lock>,
    holders: Cell<u32>,
}

impl SharedLock {
    pub fn new(lock: Rc<dyn Lock>) -> Rc<Self> {
        Rc::new(Self { lock, holders: Cell::new(0) })
    }

    /// The guard must not live across an `await`; clippy.toml enforces that.
    pub fn hold(&self) -> Result<LockGuard<'_>> {
        if self.holders.get() == 0 {
            self.lock.acquire()?;
        }
        self.holders.set(self.holders.get() + 1);
        Ok(LockGuard(self))
    }
}

#[must_use]
pub struct LockGuard<'a>(&'a SharedLock);

impl Drop for LockGuard<'_> {
    fn drop(&mut self) {
        if self.0.holders.replace(self.0.holders.get() - 1) == 1 {
            self.0.lock.release();
        }
    }
}
