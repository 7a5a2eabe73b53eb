//! The record that marks a design as handed off, in the original's format.

mod line_ends;

use crate::{Contents, Design};
use history::{Tree, TreeId, VersionId, changed_paths, is_named_like_screenshot};
use ports::{AbsPath, Actor, Code, DesignPath, Message, Result, bail, markdown::data, message, patch::Patch};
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

/// A record is committed, so it names its target without saying where the workspace or the user's home is.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TargetBase {
    Workspace,
    Home,
    /// The path is absolute.
    Root,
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
    /// On the disk, the folder that `implementation` starts from. In memory that path is absolute.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relative_to: Option<TargetBase>,
    /// Where the workspace was, in a record from release 0.2.0.
    #[serde(skip_serializing)]
    pub workspace: Option<AbsPath>,
    /// `schema`, `slug`, `stamp`, `hashWithLf`, `thawedAt`, and whatever else the original wrote.
    #[serde(flatten)]
    pub other: Map<String, Value>,
}

impl FreezeRecord {
    fn tree(&self) -> Option<TreeId> {
        TreeId::deserialize(&self.other.get("stamp")?["hash"]).ok()
    }

    /// The id that the frozen files have with LF line ends. Releases up to 0.2.0 did not write it.
    fn tree_with_lf(&self) -> Option<TreeId> {
        TreeId::deserialize(self.other.get("hashWithLf")?).ok()
    }

    /// Makes the target absolute. `root` is the folder of designs that holds the record.
    pub fn resolve_target(&mut self, root: &AbsPath, home: Option<&AbsPath>) {
        let base = match self.relative_to {
            Some(TargetBase::Workspace) => root.parent(),
            Some(TargetBase::Home) => home.cloned(),
            Some(TargetBase::Root) | None => None,
        };
        if let (Some(base), Some(path)) = (base, &self.freeze.implementation)
            && let Ok(target) = base.resolve(path)
        {
            self.freeze.implementation = Some(target.to_string());
            self.relative_to = Some(TargetBase::Root);
        }
    }
}

/// `text` with `name` wherever a path starts with `folder`.
fn with_folder_named(text: &str, folder: &str, name: &str) -> String {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    let mut patch = Patch::new(text);
    for (start, _) in text.match_indices(folder) {
        let end = start + folder.len();
        let after = text[end..].strip_prefix('.').unwrap_or(&text[end..]);
        if !text[..start].ends_with(|c| is_in_name(c) || c == '.') && !after.starts_with(is_in_name) {
            patch.replace(start..end, name);
        }
    }
    patch.apply()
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
        if record.relative_to.is_none()
            && let Some(target) = self.moved_target(&record)
        {
            record.freeze.implementation = Some(target.to_string());
        }
        record.resolve_target(&self.root.path, self.scope.caller.user_home.as_ref());
        Ok(record)
    }

    pub fn write_freeze(&self, mut record: FreezeRecord) -> Result<()> {
        if let Some(target) = record.freeze.implementation.take() {
            let (path, base) = self.portable_target(&target);
            record.freeze.implementation = Some(path);
            record.relative_to = base.or(record.relative_to);
        }
        record.freeze.note = record.freeze.note.map(|note| self.without_local_paths(&note));
        self.files().publish_json(&self.freeze_record()?, &record)
    }

    /// In Markdown, for the handoff.
    pub fn describe_target(&self, freeze: &Freeze) -> String {
        match self.portable_target(freeze.implementation.as_deref().unwrap_or_default()) {
            (path, Some(TargetBase::Workspace)) if path == "." => "the workspace".into(),
            (path, Some(TargetBase::Workspace)) => format!("{}, from the workspace", data(&path)),
            (path, Some(TargetBase::Home)) => data(&format!("~/{path}")),
            (path, Some(TargetBase::Root) | None) => data(&path),
        }
    }

    /// A folder in or around the workspace moves with it. Any other stays where it is.
    fn portable_target(&self, target: &str) -> (String, Option<TargetBase>) {
        let (Ok(folder), Some(workspace)) = (AbsPath::parse(target), self.root.path.parent()) else {
            return (target.into(), None);
        };
        let or_dot = |path: &str| if path.is_empty() { ".".to_owned() } else { path.to_owned() };
        if let Some(rest) = folder.within(&workspace) {
            return (or_dot(rest), Some(TargetBase::Workspace));
        }
        if let Some(rest) = workspace.within(&folder) {
            return (vec![".."; rest.split('/').count()].join("/"), Some(TargetBase::Workspace));
        }
        match self.scope.caller.user_home.as_ref().and_then(|home| folder.within(home)) {
            Some(rest) => (or_dot(rest), Some(TargetBase::Home)),
            None => (target.into(), Some(TargetBase::Root)),
        }
    }

    /// For a text that others will read: `.` stands for each place that the workspace has had, and `~` for the home.
    pub fn without_local_paths(&self, text: &str) -> String {
        let mut folders = Vec::new();
        if let Some(workspace) = self.root.path.parent() {
            folders.extend(self.scope.locations_of(&workspace).into_iter().map(|earlier| (earlier, ".")));
            folders.push((workspace, "."));
        }
        folders.extend(self.scope.caller.user_home.clone().map(|home| (home, "~")));
        folders.retain(|(folder, _)| folder.parent().is_some());
        folders.sort_by_key(|(folder, _)| std::cmp::Reverse(folder.as_str().len()));
        let mut text = text.to_owned();
        for (folder, name) in folders {
            // As Windows writes it, and as JSON then does.
            for separator in ["/", "\\", "\\\\"] {
                text = with_folder_named(&text, &folder.as_str().replace('/', separator), name);
            }
        }
        text
    }

    pub fn freeze(&self) -> Result<Option<Freeze>> {
        self.last_freeze().map(|record| record.frozen.then_some(record.freeze))
    }

    /// A clone has the record and not the history, so there the version is known by its files, whatever their line ends.
    pub fn frozen_version(&self) -> Result<Option<VersionId>> {
        let record = self.last_freeze()?;
        let Some(id) = record.freeze.final_snapshot.as_ref().filter(|_| record.frozen) else { return Ok(None) };
        self.ensure_baseline();
        let index = self.index()?;
        let by_files = || index.versions.iter().rfind(|version| Some(version.tree) == record.tree());
        let by_text = || self.version_with_frozen_text(&record, &index.versions);
        let Some(version) = index.find(id).ok().or_else(by_files).or_else(by_text) else {
            bail!(Changed, "freeze-frozen-another-copy-workspace", slug = self.slug);
        };
        Ok(Some(version.id.clone()))
    }

    /// What leaves the studio: the frozen version, whatever has happened to the files since.
    pub fn delivered(&self) -> Result<Contents<'_>> {
        self.contents(self.frozen_version()?.as_ref())
    }

    /// The same for a reader that may write nothing. A fresh clone has no history, and is given none, so there the
    /// files themselves must be the frozen ones.
    pub fn delivered_without_writing(&self) -> Result<Contents<'_>> {
        let record = self.last_freeze()?;
        if record.freeze.damaged {
            bail!(Damaged, "freeze-record-studio-damaged-user");
        }
        if !record.frozen || record.freeze.final_snapshot.is_none() || self.history().has_index()? {
            return self.delivered();
        }
        let current = self.current()?;
        if !self.has_frozen_text(&record, &current.tree)? {
            bail!(Changed, "freeze-files-changed-without-history", slug = self.slug);
        }
        Ok(current)
    }

    /// The paths that have changed since the freeze.
    pub fn drift(&self, now: &Tree) -> Result<Vec<DesignPath>> {
        let Some(id) = self.frozen_version()? else { return Ok(vec![]) };
        let frozen = self.tree(self.index()?.tree_of(&id)?)?;
        let mut paths = Vec::new();
        for path in changed_paths(&frozen, now) {
            let has_drifted = match (frozen.get(&path), now.get(&path)) {
                (Some(recorded), Some(present)) => !self.is_same_text(recorded, present)?,
                // An old version left such a file out even if its page showed it.
                (None, _) => !is_named_like_screenshot(path.as_str()),
                (_, None) => true,
            };
            if has_drifted {
                paths.push(path);
            }
        }
        Ok(paths)
    }
}
