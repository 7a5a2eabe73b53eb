//! Studies a design a little after it changes, so that the change itself never waits.

use crate::{
    Call,
    events::{PreferenceEvent, preference_events},
    habits::{Found, habits},
    lessons::Lesson,
};
use ports::{AbsPath, Code, Nothing, Reply, Result};
use serde::{Deserialize, Serialize};
use studio::{
    agent::turns::ChangedFolder,
    review::readings::{measure_version, page_metrics, version_picture},
    settings::config::read_config,
};
use workspace::Slug;

/// Of one design. Older ones say little of today's taste, and each takes two visits to measure.
const RECENT_EVENTS: usize = 40;
const MAX_LESSONS: usize = 1000;

#[derive(Default, Serialize, Deserialize)]
struct StoredLessons {
    version: u32,
    /// Oldest first.
    lessons: Vec<Lesson>,
}

fn is_same(a: &PreferenceEvent, b: &PreferenceEvent) -> bool {
    (a.act, &a.before.snapshot, &a.after.snapshot) == (b.act, &b.before.snapshot, &b.after.snapshot)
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

    fn recent_events(&self, root: &AbsPath, slug: &Slug) -> Result<Option<Vec<PreferenceEvent>>> {
        let recent = |mut all: Vec<PreferenceEvent>| all.split_off(all.len().saturating_sub(RECENT_EVENTS));
        Ok(preference_events(&self.studio, root, slug)?.map(recent))
    }

    /// Absent when it cannot be measured now, as with no browser. The next change tries again.
    async fn lesson(&self, event: PreferenceEvent) -> Option<Lesson> {
        let before = measure_version(&self.studio, &event.before).await.ok()?;
        let after = measure_version(&self.studio, &event.after).await.ok()?;
        Some(Lesson::new(event, &before, &after))
    }

    /// Adds the new lessons and drops those that the user took back. Returns all, as they were and as they are.
    fn note(&self, root: &AbsPath, slug: &Slug, new: Vec<Lesson>) -> Result<(Vec<Lesson>, Vec<Lesson>)> {
        let ports = self.studio.ports();
        let standing = self.recent_events(root, slug)?;
        let _lock = ports.locks.hold_home()?;
        let old = self.lessons()?;
        let stands = |Lesson { event, .. }: &Lesson| {
            (&event.after.root, &event.after.slug) != (root, slug)
                || standing.as_ref().is_none_or(|standing| standing.iter().any(|other| is_same(other, event)))
        };
        let new = new.into_iter().filter(|lesson| !old.iter().any(|known| is_same(&known.event, &lesson.event)));
        let mut lessons: Vec<_> = old.iter().cloned().chain(new).filter(stands).collect();
        lessons.sort_by(|a, b| a.event.at.cmp(&b.event.at));
        lessons.drain(..lessons.len().saturating_sub(MAX_LESSONS));
        let stored = StoredLessons { version: 1, lessons };
        ports.files.publish_json(&self.lessons_file(), &stored)?;
        Ok((old, stored.lessons))
    }

    /// Close-ups of an element that broke the check: before the first move in its design, and after the last.
    async fn pictures(&self, Found { habit, moves }: &Found<'_>) -> Result<Vec<String>> {
        let (last, shift) = moves.last().expect("a habit has occasions");
        let (first, _) = moves.iter().find(|(own, _)| own.after.slug == last.after.slug).expect("the last is one");
        let page = Some(shift.page.as_str());
        let metrics = page_metrics(&self.studio, &first.before, page, None).await?;
        let offenders = audit::judge(habit.check, &[metrics], true).offenders;
        let selector = offenders.first().map(|offender| offender.place.selector.as_str());
        let before = version_picture(&self.studio, &first.before, page, selector).await?;
        let after = version_picture(&self.studio, &last.after, page, selector).await?;
        Ok(vec![self.palate.keep_picture(&before)?, self.palate.keep_picture(&after)?])
    }

    async fn propose(&self, earlier: &[Lesson], lessons: &[Lesson]) -> Result<()> {
        let now = habits(lessons);
        for gone in habits(earlier).iter().filter(|old| !now.iter().any(|found| found.is_of(old.habit.check))) {
            self.palate.withdraw(gone.habit.check)?;
        }
        for found in &now {
            if self.palate.wants(&found.habit)? {
                // Its design may be gone, and the numbers still make the case.
                self.palate.propose(&found.habit, self.pictures(found).await.unwrap_or_default())?;
            }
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
    let (is_on, mut new) = (read_config(&call.studio)?.learn_from_edits, Vec::new());
    for event in events {
        new.extend(if is_on { call.lesson(event).await } else { Some(Lesson { event, shifts: vec![] }) });
    }
    let (earlier, lessons) = call.note(&root, &slug, new)?;
    if is_on {
        call.propose(&earlier, &lessons).await?;
    }
    done
}
