//! Studies a design a little after it changes, so that the change itself never waits.

use crate::{
    Call,
    events::{PreferenceEvent, preference_events},
    explanations::Explanation,
    habits::{Learned, learn},
    lessons::Lesson,
    shifts::shifts,
};
use ports::{AbsPath, Nothing, Reply, Result};
use protocol::SOURCE_ATTRIBUTE;
use serde::{Deserialize, Serialize};
use studio::{
    agent::turns::ChangedFolder,
    review::readings::{ViewReadings, measure_elements, page_metrics, version_picture},
    settings::config::read_config,
};
use workspace::{Slug, VersionRef};

/// Of one design. Older ones say little of today's taste, and each takes two visits to measure.
const RECENT_EVENTS: usize = 40;

/// The next edit usually starts from the version that was measured last, so that one is kept.
#[derive(Default, Serialize, Deserialize)]
struct LastMeasured {
    tree: String,
    views: Vec<ViewReadings>,
}

fn is_same(a: &PreferenceEvent, b: &PreferenceEvent) -> bool {
    (a.act, &a.before.snapshot, &a.after.snapshot) == (b.act, &b.before.snapshot, &b.after.snapshot)
}

impl Call<'_> {
    fn recent_events(&self, root: &AbsPath, slug: &Slug) -> Result<Option<Vec<PreferenceEvent>>> {
        let recent = |mut all: Vec<PreferenceEvent>| all.split_off(all.len().saturating_sub(RECENT_EVENTS));
        Ok(preference_events(&self.studio, root, slug)?.map(recent))
    }

    async fn views(&self, version: &VersionRef, last: &LastMeasured) -> Result<Vec<ViewReadings>> {
        if last.tree == version.tree.to_string() {
            return Ok(last.views.clone());
        }
        measure_elements(&self.studio, version).await
    }

    /// An event that cannot be measured now, as with no browser, is left out. The next change tries again.
    async fn measure_lessons(&self, events: Vec<PreferenceEvent>) -> Result<Vec<Lesson>> {
        let (ports, file) = (self.studio.ports(), self.studio.places().home.join("cache/last-measured.json"));
        let mut last: LastMeasured = ports.files.read_json(&file).ok().flatten().unwrap_or_default();
        let mut lessons = Vec::new();
        for event in events {
            // An edit to something that no metric measures need not be drawn.
            if !event.can_teach() {
                lessons.push(Lesson { event, shifts: vec![] });
                continue;
            }
            let Ok(before) = self.views(&event.before, &last).await else { continue };
            let Ok(after) = self.views(&event.after, &last).await else { continue };
            let (shifts, tree) = (shifts(&event, &before, &after), event.after.tree.to_string());
            lessons.push(Lesson { event, shifts });
            last = LastMeasured { tree, views: after };
        }
        let _lock = ports.locks.hold_home()?;
        ports.files.publish_json(&file, &last)?;
        Ok(lessons)
    }

    /// Adds the new lessons and drops those that the user took back. Returns all, as they were and as they are.
    fn note(&self, root: &AbsPath, slug: &Slug, new: Vec<Lesson>) -> Result<(Vec<Lesson>, Vec<Lesson>)> {
        let standing = self.recent_events(root, slug)?;
        let _lock = self.studio.ports().locks.hold_home()?;
        let old = self.lessons()?;
        let stands = |Lesson { event, .. }: &Lesson| {
            (&event.after.root, &event.after.slug) != (root, slug)
                || standing.as_ref().is_none_or(|standing| standing.iter().any(|other| is_same(other, event)))
        };
        let new = new.into_iter().filter(|lesson| !old.iter().any(|known| is_same(&known.event, &lesson.event)));
        let lessons = self.keep_lessons(old.iter().cloned().chain(new).filter(stands).collect())?;
        Ok((old, lessons))
    }

    /// Close-ups of the element that was edited last: as it was given, and as the user left it.
    async fn pictures(&self, Explanation { check, trail, .. }: &Explanation<'_>) -> Result<Vec<String>> {
        let (first, last) = (trail.first, trail.last());
        let page = Some(last.shift.page.as_str());
        let selectors = match [first, last].map(|step| step.shift.elements.as_ref().and_then(|own| own.sources)) {
            [Some([old, _]), Some([_, new])] => {
                [old, new].map(|source| Some(format!("[{SOURCE_ATTRIBUTE}='{source}']")))
            }
            _ => {
                let metrics = page_metrics(&self.studio, &first.event().before, page, None).await?;
                let offenders = audit::judge(*check, &[metrics], true).offenders;
                let selector = offenders.first().map(|offender| offender.place.selector.clone());
                [selector.clone(), selector]
            }
        };
        let before = version_picture(&self.studio, &first.event().before, page, selectors[0].as_deref()).await?;
        let after = version_picture(&self.studio, &last.event().after, page, selectors[1].as_deref()).await?;
        Ok(vec![self.palate.keep_picture(&before)?, self.palate.keep_picture(&after)?])
    }

    async fn propose(&self, earlier: &[Lesson], lessons: &[Lesson]) -> Result<()> {
        let (earlier, now) = (learn(earlier), learn(lessons));
        for gone in earlier.habits.iter().filter(|old| !now.habits.iter().any(|found| found.is_of(old.check))) {
            self.palate.withdraw(gone.check)?;
        }
        for found in &now.habits {
            let habit = found.habit();
            if self.palate.wants(&habit)? {
                // Its design may be gone, and the numbers still make the case.
                self.palate.propose(&habit, self.pictures(found).await.unwrap_or_default())?;
            }
        }
        let shown = |learned: &Learned| -> Vec<_> {
            learned.leanings.iter().map(|own| (own.check, own.moves.len(), own.needed)).collect()
        };
        if shown(&earlier) != shown(&now) {
            self.palate.harness.announce_palate();
        }
        Ok(())
    }
}

pub async fn study(call: &Call<'_>, ChangedFolder { root, folder }: ChangedFolder) -> Result<Reply<Nothing>> {
    let done = Ok(Reply::value(Nothing {}));
    let Ok(slug) = Slug::parse(&folder) else { return done };
    let Some(mut events) = call.recent_events(&root, &slug)? else { return done };
    let mut known = call.lessons()?;
    known.retain(|lesson| (&lesson.event.after.root, &lesson.event.after.slug) == (&root, &slug));
    let standing = events.len();
    events.retain(|event| !known.iter().any(|lesson| is_same(&lesson.event, event)));
    if events.is_empty() && standing == known.len() {
        return done;
    }
    if !read_config(&call.studio)?.learn_from_edits {
        call.note(&root, &slug, events.into_iter().map(|event| Lesson { event, shifts: vec![] }).collect())?;
        return done;
    }
    let (earlier, lessons) = call.note(&root, &slug, call.measure_lessons(events).await?)?;
    call.propose(&earlier, &lessons).await?;
    done
}
