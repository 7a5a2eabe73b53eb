use crate::{Pending, Profile, error};
use serde_json::Value;
use std::{cell::RefCell, future::ready};

#[derive(Default)]
pub struct FakeProfile {
    pub facts: RefCell<Value>,
    /// By `<preset>` and `<preset> dry`, with ` in use` added where that differs. One that is missing fails.
    pub assemblies: RefCell<Value>,
}

impl Profile for FakeProfile {
    fn facts(&self, _: bool) -> Pending<'_, Value> {
        Box::pin(ready(Ok(self.facts.borrow().clone())))
    }

    fn assemble(&self, preset: &str, dry_run: bool, in_use: bool) -> Pending<'_, Value> {
        let (all, key) = (self.assemblies.borrow(), format!("{preset}{}", if dry_run { " dry" } else { "" }));
        let assembly = all.get(format!("{key} in use")).filter(|_| in_use).or(all.get(key)).cloned();
        Box::pin(ready(assembly.ok_or(error!(Unavailable, "verbatim", text = "It did not mount."))))
    }
}
