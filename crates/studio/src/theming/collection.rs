//! What the user keeps for all designs, one JSON file each: custom styles and identity presets.
//!
//! The original's folders are only read. A delete leaves `<id>.deleted`, which hides theirs and allows an undo.

use crate::Call;
use ports::{AbsPath, Message, Result, bail, error, message};
use serde_json::Value;
use std::collections::BTreeSet;
use workspace::Slug;

pub(crate) struct Collection<'a> {
    call: &'a Call<'a>,
    noun: Message,
    /// Ours, then the original's.
    pub folders: Vec<AbsPath>,
}

pub(crate) fn custom_styles<'a>(call: &'a Call<'a>) -> Result<Collection<'a>> {
    collection(call, message!("collection-custom-style"), "styles", "_studio/styles")
}

pub(crate) fn saved_brands<'a>(call: &'a Call<'a>) -> Result<Collection<'a>> {
    collection(call, message!("collection-preset"), "presets", "_presets")
}

fn collection<'a>(call: &'a Call<'a>, noun: Message, ours: &str, theirs: &str) -> Result<Collection<'a>> {
    let originals =
        call.scope.known_roots()?.into_iter().filter(|shelf| shelf.legacy).map(|shelf| shelf.path.join(theirs));
    Ok(Collection { call, noun, folders: [call.places().home.join(ours)].into_iter().chain(originals).collect() })
}

impl Collection<'_> {
    fn own(&self, id: &Slug, extension: &str) -> AbsPath {
        self.folders[0].join(format!("{id}.{extension}"))
    }

    fn file(&self, id: &Slug) -> Result<Option<AbsPath>> {
        let files = self.call.files();
        let searched = if files.exists(&self.own(id, "deleted"))? { &self.folders[..1] } else { &self.folders };
        let present = |file: AbsPath| files.exists(&file).map(|exists| exists.then_some(file)).transpose();
        searched.iter().map(|folder| folder.join(format!("{id}.json"))).find_map(present).transpose()
    }

    pub fn has(&self, id: &Slug) -> Result<bool> {
        Ok(self.file(id)?.is_some())
    }

    pub fn ids(&self) -> Result<Vec<Slug>> {
        let entries = self.folders.iter().flat_map(|folder| self.call.files().list(folder).unwrap_or_default());
        let ids: BTreeSet<_> =
            entries.filter_map(|entry| Slug::parse(entry.path.strip_suffix(".json")?).ok()).collect();
        ids.into_iter().filter_map(|id| self.has(&id).map(|has| has.then_some(id)).transpose()).collect()
    }

    pub fn get(&self, id: &Slug) -> Result<Value> {
        let Some(file) = self.file(id)? else {
            let known: Vec<_> = self.ids()?.iter().take(20).map(Slug::to_string).collect();
            bail!(
                NotFound,
                "collection-unknown-saved",
                noun = self.noun,
                id,
                known =
                    if known.is_empty() { message!("collection-none") } else { Message::Verbatim(known.join(", ")) }
            );
        };
        let item = self.call.files().read_json::<Value>(&file)?.filter(Value::is_object);
        item.ok_or_else(|| error!(Damaged, "collection-damaged-not", file))
    }

    pub fn hold(&self) -> Result<ports::LockGuard<'_>> {
        if self.call.caller.read_only {
            bail!(ReadOnly, "collection-conversation-read-only-cannot", noun = self.noun);
        }
        self.call.ports().locks.hold_home()
    }

    pub fn save(&self, id: &Slug, item: &Value) -> Result<()> {
        let _lock = self.hold()?;
        if !self.has(id)? {
            id.ensure_portable()?;
        }
        self.call.files().publish_json(&self.own(id, "json"), item)
    }

    pub fn delete(&self, id: &Slug) -> Result<()> {
        let (_lock, files) = (self.hold()?, self.call.files());
        let Some(file) = self.file(id)? else { return Ok(()) };
        files.publish(&self.own(id, "deleted"), &files.read(&file)?)?;
        files.remove(&self.own(id, "json"))
    }

    pub fn undelete(&self, id: &Slug) -> Result<()> {
        let _lock = self.hold()?;
        if self.has(id)? {
            bail!(AlreadyExists, "collection-another-now-named", noun = self.noun, id);
        }
        self.call.files().rename(&self.own(id, "deleted"), &self.own(id, "json"))
    }
}
