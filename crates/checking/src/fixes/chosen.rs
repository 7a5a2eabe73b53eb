//! Tests some of the fixes of an earlier run without the others, which they may have needed.

use super::{
    Fixer, TriedFix,
    bench::Bench,
    fixer::{EFFORT, MAX_SURVEYS, files_of},
    survey::Survey,
};
use crate::Subject;
use fixing::ChangedFiles;
use ports::Result;
use render::Target;

impl Fixer<'_, '_> {
    /// Returns those that still do no harm, in their order. A whole audit has confirmed them.
    pub async fn retest(&self, subject: &Subject, mut fixes: Vec<TriedFix>) -> Result<Vec<TriedFix>> {
        let page = files_of(subject)?;
        let survey =
            async |subject: &Subject| Survey::of(self.renderer, subject, &self.options, page.has_dark_scheme()).await;
        let original = survey(subject).await?.findings;
        for _ in 1..MAX_SURVEYS {
            fixes = self.harmless(subject, fixes).await?;
            let edits = fixes.iter().flat_map(|fix| &fix.candidate.edits);
            let files = fixing::apply(edits, &page.texts, &ChangedFiles::new());
            let Some(files) = files.filter(|files| !files.is_empty()) else { break };
            let edited = Subject { target: Target::Files(page.edited(&files)?.into()), ..subject.clone() };
            let Survey { views, findings } = survey(&edited).await?;
            let added = self.added(subject, (&findings, &views), &original).await?;
            if added.is_empty() {
                return Ok(fixes);
            }
            let culprits = self.culprits(subject, &Vec::from_iter(&fixes), &added).await?;
            // Where no trial shows the cause, the last fix goes, since no other builds on it.
            let dropped: Vec<_> =
                culprits.into_iter().map(|position| fixes[position.unwrap_or(fixes.len() - 1)].id.clone()).collect();
            fixes.retain(|fix| !dropped.contains(&fix.id));
        }
        Ok(vec![])
    }

    /// Compares the layouts, one fix after the other.
    async fn harmless(&self, subject: &Subject, fixes: Vec<TriedFix>) -> Result<Vec<TriedFix>> {
        let page = files_of(subject)?;
        let sources = page.sources();
        let mut bench = Bench::new(self.renderer, (self.site, &self.options), (subject, page, &sources), vec![]);
        let mut kept = Vec::new();
        let mut groups = Vec::<Vec<TriedFix>>::new();
        for fix in fixes {
            match groups.iter_mut().find(|group| group[0].id == fix.id) {
                Some(group) => group.push(fix),
                None => groups.push(vec![fix]),
            }
        }
        let total = groups.len();
        for (done, group) in groups.into_iter().enumerate() {
            (self.progress)(done, total);
            let candidate = group[1..].iter().fold(group[0].candidate.clone(), |all, fix| all.and(&fix.candidate));
            let may_move = group.iter().fold(group[0].may_move, |all, fix| all.joined(fix.may_move));
            let stage = group[0].view.min(bench.stages.len() - 1);
            bench.prepare(stage, true).await?;
            let Ok(tested) = bench.test_in_own_view(stage, &candidate, None, may_move).await? else { continue };
            if tested.first_rejection().is_some() {
                continue;
            }
            if let Ok(tested) =
                bench.test_in_other_views((stage, tested), &candidate, may_move, EFFORT.max_views).await?
            {
                bench.accept(&candidate, tested.looks);
                kept.extend(group);
            }
        }
        Ok(kept)
    }
}
