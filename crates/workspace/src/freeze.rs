//! The record that marks a design as handed off, in the original's format.

use crate::{Contents, Design};
use history::{Tree, TreeId, VersionId, changed_paths, is_named_like_screenshot};
use ports::{AbsPath, Actor, Code, DesignPath, Message, Result, bail, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Freeze {
    pub at: Option<String>,
    pub implementation: Option<String>,
    pub note: Option<String>,
    pub final_snapshot: Option<VersionId>,
    /// The record could not be read, and counts as frozen.
    #[serde(skip_deserializing)]
    pub damaged: bool,
}

/// A design's last freeze, thawed or not.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct FreezeRecord {
    pub frozen: bool,
    #[serde(flatten)]
    pub freeze: Freeze,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Actor>,
    /// Where the workspace was, so that a target inside it can follow a move or a clone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub workspace: Option<AbsPath>,
    /// `schema`, `slug`, `stamp`, `thawedAt`, and whatever else the original wrote.
    #[serde(flatten)]
    pub other: Map<String, Value>,
}

impl FreezeRecord {
    fn tree(&self) -> Option<TreeId> {
        TreeId::deserialize(&self.other.get("stamp")?["hash"]).ok()
    }
}

impl Freeze {
    pub fn advice(&self) -> Message {
        match self.implementation.as_deref().filter(|target| !target.is_empty()) {
            _ if self.damaged => message!("freeze-record-studio-damaged-user"),
            Some(target) => message!("freeze-build-real-thing-instead", target = format!("{target:?}")),
            None => message!("freeze-ask-user-where-implementation"),
        }
    }
}

impl Design<'_> {
    pub fn freeze_record(&self) -> Result<AbsPath> {
        self.beside(format!("_studio/freeze/{}.json", self.slug))
    }

    pub fn last_freeze(&self) -> Result<FreezeRecord> {
        let mut record = match self.files().read_json::<FreezeRecord>(&self.freeze_record()?) {
            Err(error) if error.code == Code::Damaged => FreezeRecord {
                frozen: true,
                freeze: Freeze { damaged: true, ..Freeze::default() },
                ..FreezeRecord::default()
            },
            record => record?.unwrap_or_default(),
        };
        record.other.remove("damaged");
        if let Some(target) = self.moved_target(&record) {
            record.freeze.implementation = Some(target.to_string());
        }
        record.workspace = self.root.workspace();
        Ok(record)
    }

    fn moved_target(&self, record: &FreezeRecord) -> Option<AbsPath> {
        let (target, workspace) =
            (AbsPath::parse(record.freeze.implementation.as_deref()?).ok()?, self.root.workspace()?);
        // A record from release 0.1.0 does not say where it was made.
        let mut earlier =
            record.workspace.clone().map_or_else(|| self.scope.locations_of(&workspace), |earlier| vec![earlier]);
        earlier.sort_by_key(|folder| std::cmp::Reverse(folder.as_str().len()));
        workspace.resolve(earlier.iter().find_map(|folder| target.within(folder))?).ok()
    }

    pub fn freeze(&self) -> Result<Option<Freeze>> {
        self.last_freeze().map(|record| record.frozen.then_some(record.freeze))
    }

    /// A clone has the record and not the history, so there the version is known by its files.
    pub fn frozen_version(&self) -> Result<Option<VersionId>> {
        let record = self.last_freeze()?;
        let Some(id) = record.freeze.final_snapshot.as_ref().filter(|_| record.frozen) else { return Ok(None) };
        self.ensure_baseline();
        let index = self.index()?;
        let by_files = || index.versions.iter().rfind(|version| Some(version.tree) == record.tree());
        let Some(version) = index.find(id).ok().or_else(by_files) else {
            bail!(Changed, "freeze-frozen-another-copy-workspace", slug = self.slug);
        };
        Ok(Some(version.id.clone()))
    }

    /// What leaves the studio: the frozen version, whatever has happened to the files since.
    pub fn delivered(&self) -> Result<Contents<'_>> {
        self.contents(self.frozen_version()?.as_ref())
    }

    /// The paths that have changed since the freeze.
    pub fn drift(&self, now: &Tree) -> Result<Vec<DesignPath>> {
        let Some(id) = self.frozen_version()? else { return Ok(vec![]) };
        let frozen = self.tree(self.index()?.tree_of(&id)?)?;
        let mut paths = changed_paths(&frozen, now);
        // An old version left such a file out even if its page showed it.
        paths.retain(|path| frozen.get(path).is_some() || !is_named_like_screenshot(path.as_str()));
        Ok(paths)
    }
}
