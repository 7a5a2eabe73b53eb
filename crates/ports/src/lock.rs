use crate::{AbsPath, Code, Result};
use std::{cell::RefCell, rc::Rc};

/// Locks that hold across processes and threads, each named by a file. A lock dies with its owner.
pub trait Lock {
    /// Says whether it has the lock. With `wait`, it fails with `Busy` rather than give up.
    /// On a disk that has no locks, it fails with `Unavailable` at once.
    fn acquire(&self, file: &AbsPath, wait: bool) -> Result<bool>;
    fn release(&self, file: &AbsPath);
}

/// Lets a step that needs a lock be called by another that already holds it.
pub struct Locks {
    lock: Rc<dyn Lock>,
    home: AbsPath,
    /// Each file once for every guard.
    held: RefCell<Vec<AbsPath>>,
}

impl Locks {
    pub fn new(lock: Rc<dyn Lock>, home: &AbsPath) -> Rc<Self> {
        Rc::new(Self { lock, home: home.join("lock.db"), held: RefCell::default() })
    }

    /// The guard must not live across an `await`; clippy.toml enforces that.
    pub fn hold(&self, file: &AbsPath) -> Result<LockGuard<'_>> {
        if !self.held.borrow().contains(file) {
            self.lock.acquire(file, true)?;
        }
        self.held.borrow_mut().push(file.clone());
        Ok(LockGuard(self, file.clone()))
    }

    /// The lock for the files in the plugin's home. A design's lock is never taken inside it.
    pub fn hold_home(&self) -> Result<LockGuard<'_>> {
        self.hold(&self.home)
    }

    pub fn is_free(&self, file: &AbsPath) -> Result<bool> {
        let is_free = match self.lock.acquire(file, false) {
            // Nobody holds a lock on a disk that has none, so a reader need not wait. A writer is refused by `hold`.
            Err(error) if error.code == Code::Unavailable => return Ok(true),
            acquired => acquired?,
        };
        if is_free {
            self.lock.release(file);
        }
        Ok(is_free)
    }
}

#[must_use]
pub struct LockGuard<'a>(&'a Locks, AbsPath);

impl Drop for LockGuard<'_> {
    fn drop(&mut self) {
        let mut held = self.0.held.borrow_mut();
        let position = held.iter().position(|file| *file == self.1).expect("a guard's lock is held");
        held.swap_remove(position);
        if !held.contains(&self.1) {
            self.0.lock.release(&self.1);
        }
    }
}
