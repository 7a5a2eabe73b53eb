use crate::{Pending, Profile, error};
use serde_json::Value;
use std::{cell::RefCell, future::ready};

#[derive(Default)]
pub struct FakeProfile {
    pub facts: RefCell<Value>,
    /// By `<preset>` and `<preset> dry`. One that is missing fails.
    pub assemblies: RefCell<Value>,
}

impl Profile for FakeProfile {
    fn facts(&self, _: bool) -> Pending<'_, Value> {
        Box::pin(ready(Ok(self.facts.borrow().clone())))
    }

    fn assemble(&self, preset: &str, dry_run: bool) -> Pending<'_, Value> {
        let assembly = self.assemblies.borrow().get(format!("{preset}{}", if dry_run { " dry" } else { "" })).cloned();
        Box::pin(ready(assembly.ok_or(error!(Unavailable, "It did not mount."))))
    }
}
