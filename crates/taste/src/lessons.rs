//! What is kept of each act: the event, and what it moved.

use crate::{Call, events::PreferenceEvent};
use ports::{AbsPath, Code, DesignPath, Result};
use protocol::{Metric, Scope};
use serde::{Deserialize, Serialize};

const MAX_LESSONS: usize = 1000;

/// The least and the most over all pages and devices.
pub(crate) type Range = (f64, f64);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct MovedElements {
    /// In rising order.
    pub keys: Vec<u32>,
    /// Of these elements alone, before and after.
    pub ranges: [Range; 2],
    /// The source attribute of the most colourful one, before and after.
    pub sources: Option<[u32; 2]>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Shift {
    pub metric: Metric,
    #[serde(default)]
    pub scope: Scope,
    pub page: DesignPath,
    pub from: f64,
    pub to: f64,
    /// Of the whole scope, before and after. A lesson of release 0.1 has none.
    pub ranges: Option<[Range; 2]>,
    /// Absent when only the scope as a whole was compared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub elements: Option<MovedElements>,
}

impl Shift {
    pub fn scope_ranges(&self) -> [Range; 2] {
        self.ranges.unwrap_or([(self.from, self.from), (self.to, self.to)])
    }

    /// Of what it moved, before and after.
    pub fn own_ranges(&self) -> [Range; 2] {
        self.elements.as_ref().map_or(self.scope_ranges(), |elements| elements.ranges)
    }
}

/// An event, and what it moved. One that passed while learning was off moved nothing.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Lesson {
    #[serde(rename = "moment")]
    pub event: PreferenceEvent,
    pub shifts: Vec<Shift>,
}

impl Lesson {
    pub fn shift(&self, scope: Scope, metric: Metric) -> Option<&Shift> {
        self.shifts.iter().find(|shift| (shift.scope, shift.metric) == (scope, metric))
    }
}

#[derive(Default, Serialize, Deserialize)]
struct StoredLessons {
    version: u32,
    /// Oldest first.
    lessons: Vec<Lesson>,
}

impl Call<'_> {
    fn lessons_file(&self) -> AbsPath {
        self.studio.places().home.join("lessons.json")
    }

    /// A damaged one fills up again from the histories.
    pub(crate) fn lessons(&self) -> Result<Vec<Lesson>> {
        match self.studio.ports().files.read_json::<StoredLessons>(&self.lessons_file()) {
            Err(error) if error.code == Code::Damaged => Ok(vec![]),
            read => Ok(read?.unwrap_or_default().lessons),
        }
    }

    /// Returns those that were kept, oldest first. The caller holds the home's lock.
    pub(crate) fn keep_lessons(&self, mut lessons: Vec<Lesson>) -> Result<Vec<Lesson>> {
        lessons.sort_by(|a, b| a.event.at.cmp(&b.event.at));
        lessons.drain(..lessons.len().saturating_sub(MAX_LESSONS));
        let stored = StoredLessons { version: 1, lessons };
        self.studio.ports().files.publish_json(&self.lessons_file(), &stored)?;
        Ok(stored.lessons)
    }
}
