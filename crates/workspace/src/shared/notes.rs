//! What the studio remembers about a design's shared regions, and what it has yet to tell.

use super::found::Found;
use crate::{Design, Locked};
use history::Digest;
use ports::{AbsPath, DesignPath};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Something about a shared region that its author would not expect.
#[derive(Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RegionNote {
    pub kind: RegionNoteKind,
    pub page: DesignPath,
    pub region: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum RegionNoteKind {
    /// Another page's change met one of this page's own, and each page has kept its own.
    Conflict,
    /// The page has conflict markers, so the region neither gives nor takes changes.
    ConflictMarkers,
    /// The same, because a tag is missing or spare.
    UnbalancedTags,
    /// The region went back to an earlier state, and the other pages did not follow.
    WentBack,
    /// The page came with an old copy, and was given the later changes.
    CaughtUp,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct RegionLog {
    /// Recorded, and not yet followed on the other pages. Oldest first.
    pub found: Vec<Found>,
    /// Each page as an editor last saved it. That editor's buffer cannot be older.
    pub saved: BTreeMap<DesignPath, Digest>,
    /// The same for what a model last wrote.
    pub written: BTreeMap<DesignPath, Digest>,
    /// The pages that git has written since an editor last saved them.
    pub written_by_git: BTreeSet<DesignPath>,
    pub untold: Vec<RegionNote>,
}

/// Without the log, a change may not be followed but none is lost. So a failure to read or write it stops nothing.
impl Design<'_> {
    fn region_log_file(&self) -> Option<AbsPath> {
        self.files().confine(&self.history().store, "regions.json").ok()
    }

    pub(super) fn region_log(&self) -> RegionLog {
        self.region_log_file().and_then(|file| self.files().read_json(&file).ok()?).unwrap_or_default()
    }

    /// The caller holds the lock.
    pub(super) fn update_region_log(&self, change: impl FnOnce(&mut RegionLog)) {
        let before = self.region_log();
        let mut log = before.clone();
        change(&mut log);
        if log != before
            && let Some(file) = self.region_log_file()
        {
            let _ = self.files().publish_json(&file, &log);
        }
    }

    pub fn has_unfollowed_regions(&self) -> bool {
        !self.region_log().found.is_empty()
    }
}

impl Locked<'_> {
    /// Each is given once, to be told to the model or the user.
    pub fn take_region_notes(&self) -> Vec<RegionNote> {
        let mut notes = Vec::new();
        self.design.update_region_log(|log| {
            for note in log.untold.drain(..) {
                if !notes.contains(&note) {
                    notes.push(note);
                }
            }
        });
        notes
    }
}
