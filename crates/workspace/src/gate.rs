//! Every change to a design passes through here.

use crate::design::Design;
use history::{Author, Content, Digest, Edit, Label, VersionId, is_tracked};
use ports::{Kind, LockGuard, Result, bail};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const GITIGNORE: &str = "# History, trash, zips, captures and edit requests stay on this machine.
/_studio/
/_zips/
/*/EDIT_REQUEST.md
/*/assets/images/preview.png
/*/assets/images/preview-[0-9]*.png
/.gitignore
";

/// Leave to change a design. It holds the lock, so it must not live across an `await`.
pub struct Gate<'a> {
    design: &'a Design<'a>,
    _lock: LockGuard<'a>,
}

/// The snapshots on either side of a change, which is what it takes to undo it.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct Step {
    pub before: VersionId,
    pub after: VersionId,
}

impl<'a> Design<'a> {
    /// Leave to write the studio's own records of a design, which a freeze still allows.
    pub fn hold(&self, action: &str) -> Result<LockGuard<'a>> {
        if self.scope.caller.read_only {
            bail!(
                ReadOnly,
                "{action} writes files, and this conversation is read-only. Ask the user to allow workspace writes."
            );
        }
        let lock = self.scope.ports().lock.hold()?;
        let ignore_file = self.root.path.join(".gitignore");
        if !self.root.legacy && !self.files().exists(&ignore_file)? {
            self.files().publish(&ignore_file, GITIGNORE.as_bytes())?;
        }
        self.history().recover()?;
        Ok(lock)
    }

    pub fn gate(&'a self, action: &str) -> Result<Gate<'a>> {
        let lock = self.hold(action)?;
        if let Some(freeze) = self.freeze()? {
            bail!(Frozen, "{} is frozen, so {action} is blocked. {}", self.slug, freeze.advice());
        }
        Ok(Gate { design: self, _lock: lock })
    }

    pub fn author(&self) -> Author {
        Author::from(self.scope.caller)
    }
}

impl Gate<'_> {
    /// One of a run of edits, which the watcher records together once they settle. A snapshot is
    /// taken first only if the edit would otherwise destroy bytes that the current one lacks.
    pub fn edit(&self, edit: Edit) -> Result<()> {
        let (design, history) = (self.design, self.design.history());
        let file = design.file(&edit.0)?;
        let head = history.index()?.head_version().and_then(|head| history.tree(head.tree).ok());
        let is_safe = match (&head, design.files().is(Kind::File, &file)?) {
            (None, _) => false,
            (Some(_), false) => true,
            (Some(head), true) => {
                !is_tracked(edit.0.as_str()) || head.hash_of(&edit.0) == Some(Digest::of(&design.files().read(&file)?))
            }
        };
        if !is_safe {
            history.record(Label::new("auto", if head.is_some() { design.author() } else { Author::outside() }))?;
        }
        history.apply(&[edit])
    }

    /// A change that is a version of its own.
    pub fn step(&self, reason: &str, edits: &[Edit]) -> Result<Step> {
        self.step_after("auto", reason, edits)
    }

    /// `earlier` is the reason given to the state before it, if that is not yet a version.
    pub fn step_after(&self, earlier: &str, reason: &str, edits: &[Edit]) -> Result<Step> {
        let history = self.design.history();
        let before = history.record(Label::new(earlier, self.earlier_author()))?.snapshot.id;
        history.apply(edits)?;
        let after = history.record(Label::new(reason, self.design.author()))?.snapshot.id;
        Ok(Step { before, after })
    }

    /// What a person does in the studio is recorded at once, so anything pending is not theirs.
    fn earlier_author(&self) -> Author {
        if self.design.scope.caller.actor == ports::Actor::Agent { self.design.author() } else { Author::outside() }
    }
}

impl Drop for Gate<'_> {
    fn drop(&mut self) {
        self.design.announce_change();
    }
}

pub fn put(path: ports::DesignPath, content: impl Into<Vec<u8>>) -> Edit {
    (path, Content::Bytes(content.into()))
}
