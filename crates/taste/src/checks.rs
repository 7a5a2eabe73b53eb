//! Measures a design against the principles that carry a check.

use crate::Call;
use audit::{Audit, Judgement, Metrics, Status, judge};
use palate::{
    Principle,
    operations::review::{Grounds, ReviewedCheck},
};
use ports::{Message, Reply, Result, bullets, excerpt, message};
use protocol::{Check, Metric};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use studio::review::{
    auditing::{self, AuditInput, AuditResult, Examined},
    readings::{read_topic, survey_pages},
    verdict as review,
    verdict::{ReviewInput, Reviewed},
    view::View,
};
use workspace::Slug;

#[derive(Serialize, JsonSchema)]
pub struct Measurement {
    id: i64,
    principle: String,
    check: Check,
    #[serde(flatten)]
    judgement: Judgement,
    #[serde(skip)]
    is_users_own: bool,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct Scorecard {
    /// Failures first.
    measured: Vec<Measurement>,
    /// The principles with no check, which are left to the model's judgement.
    unchecked: Vec<String>,
    /// Each check that did not run.
    skipped: Vec<SkippedCheck>,
}

#[derive(Serialize, JsonSchema)]
pub struct SkippedCheck {
    principle: String,
    check: Check,
    why: Message,
}

impl Scorecard {
    fn skipped_in_words(&self) -> String {
        let line = |SkippedCheck { check, why, .. }: &SkippedCheck| format!("{check}: {why}");
        if self.skipped.is_empty() {
            String::new()
        } else {
            format!("\nNot run:{}", bullets(self.skipped.iter().map(line), 3))
        }
    }

    fn has_users_own(&self) -> bool {
        self.measured.iter().any(|row| row.is_users_own)
    }

    fn heading(&self) -> &'static str {
        if self.has_users_own() { "The user's checks" } else { "Built-in checks" }
    }

    fn outcomes(&self) -> Vec<ReviewedCheck> {
        let status =
            |row: &Measurement| serde_json::json!(row.judgement.status).as_str().unwrap_or_default().to_owned();
        let measured = self.measured.iter().map(|row| ReviewedCheck { check: row.check, status: status(row) });
        measured
            .chain(self.skipped.iter().map(|row| ReviewedCheck { check: row.check, status: "skipped".into() }))
            .collect()
    }
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Checked{T}")]
pub struct Checked<T> {
    #[serde(flatten)]
    value: T,
    #[serde(flatten)]
    scorecard: Scorecard,
}

/// The principles that apply, or why they could not be read. That must not stop an audit.
struct Taste(Result<crate::Principles>);

impl Measurement {
    fn describe(&self) -> String {
        let Self { id, principle, check, judgement, .. } = self;
        let (Status::Fail, Some(value)) = (judgement.status, judgement.value) else {
            return format!(
                "#{id} {:?} ({check}) could not be measured in full, so it has not passed.",
                excerpt(principle, 70)
            );
        };
        let places: Vec<_> = (judgement.offenders.iter().take(3))
            .map(|offender| format!(" {} {} ({})", offender.place.source, offender.place.label, offender.has))
            .collect();
        let found = check.metric.show(value);
        excerpt(&format!("FAIL #{id} {:?} ({check}, found {found}).{}", excerpt(principle, 70), places.join(";")), 330)
    }
}

impl Taste {
    fn score(&self, views: &[Metrics], is_whole: bool) -> Scorecard {
        let mut card = Scorecard::default();
        let Ok((applying, others)) = &self.0 else { return card };
        for (own, check) in others.iter().filter_map(|own| Some((own, own.check?))) {
            let why = if own.is_rated_down() {
                message!("taste-skipped-rated-down")
            } else {
                message!("taste-skipped-tags", tags = own.tags.join(", "))
            };
            card.skipped.push(SkippedCheck { principle: own.principle.clone(), check, why });
        }
        for own in applying {
            let (is_users_own, Principle { id, principle, check, .. }) = (own.is_users_own(), own.clone());
            match check {
                Some(check)
                    if is_whole
                        && !check.scope.is_page()
                        && !views.is_empty()
                        && views.iter().all(|view| view.lacks(check)) =>
                {
                    let why = message!("taste-skipped-scope", noun = check.metric.noun(), scope = check.scope.noun());
                    card.skipped.push(SkippedCheck { principle, check, why })
                }
                Some(check) => card.measured.push(Measurement {
                    id,
                    principle,
                    check,
                    is_users_own,
                    judgement: judge(check, views, is_whole),
                }),
                None => card.unchecked.push(principle),
            }
        }
        card.measured.sort_by_key(|row| (row.judgement.status != Status::Fail, row.judgement.status == Status::Pass));
        card
    }

    fn tell(&self, card @ Scorecard { measured, unchecked, .. }: &Scorecard, most_lines: usize) -> String {
        if let Err(error) = &self.0 {
            return format!("\nThe user's checks were not run: {}", excerpt(&error.message.to_string(), 300));
        }
        let open: Vec<_> = measured.iter().filter(|row| row.judgement.status != Status::Pass).collect();
        format!(
            "\n{}: {} of {} pass. The {} principles with no check are for you to judge.{}",
            card.heading(),
            measured.len() - open.len(),
            measured.len(),
            unchecked.len(),
            bullets(open.into_iter().map(Measurement::describe), most_lines)
        ) + &card.skipped_in_words()
    }

    fn remarks(&self, audit: &Audit) -> String {
        let card = self.score(&audit.metrics_by_device, true);
        let measured = &card.measured;
        let passes = measured.iter().filter(|row| row.judgement.status == Status::Pass).count();
        // The findings, and the list of what was unmeasured, have said all there is about contrast.
        let is_told = |row: &Measurement| {
            let has_finding = audit.findings.iter().any(|finding| finding.rule == "contrast");
            row.check.metric == Metric::MinContrast
                && row.check.value <= 4.5
                && (has_finding || row.judgement.status == Status::Unmeasured)
        };
        let open: Vec<_> = measured.iter().filter(|row| row.judgement.status != Status::Pass).collect();
        let line = |row: &Measurement| {
            let repeats = |rule: &&str| !row.is_users_own && audit.findings.iter().any(|finding| finding.rule == *rule);
            let rule = is_told(row).then_some("contrast").or(audit::rule_of(row.check.metric).filter(repeats));
            rule.map_or_else(|| row.describe(), |rule| format!("{}: see {rule} above.", row.check))
        };
        match &self.0 {
            Err(_) => self.tell(&Scorecard::default(), 0),
            // Built-in checks that pass are no news.
            Ok(_) if open.is_empty() && !card.has_users_own() => card.skipped_in_words(),
            Ok(_) => {
                format!(
                    "\n{}: {passes} of {} pass.{}",
                    card.heading(),
                    measured.len(),
                    bullets(open.into_iter().map(line), 3)
                ) + &card.skipped_in_words()
            }
        }
    }

    fn check<T>(&self, reply: Reply<T>, audit: impl Fn(&T) -> Option<&Audit>) -> Reply<Checked<T>> {
        let scorecard = self.score(audit(&reply.value).map_or(&[], |audit| &audit.metrics_by_device), true);
        reply.map(|value| Checked { value, scorecard })
    }
}

impl Call<'_> {
    /// Names the files that are about to be measured, unless they are a variant's or a running app's.
    fn version_of(&self, view: &View) -> Option<String> {
        self.present_version(view.slug.as_ref().filter(|_| view.is_of_design())?)
    }

    fn present_version(&self, slug: &Slug) -> Option<String> {
        Some(format!("{slug}:{}", self.studio.design(slug).ok()?.current().ok()?.tree.id()))
    }

    /// The counts are a side record, so failing to keep them does not fail the audit.
    fn count(&self, version: Option<String>, card: &Scorecard) {
        let judged = card.measured.iter().filter(|row| row.judgement.status != Status::Unmeasured);
        let verdicts: Vec<_> = judged.map(|row| (row.id, row.judgement.status == Status::Fail)).collect();
        version.into_iter().for_each(|version| drop(self.palate.note_verdicts(&version, &verdicts)));
    }
}

pub async fn audit(call: &Call<'_>, input: AuditInput) -> Result<Reply<Checked<AuditResult>>> {
    let (taste, version) = (Taste(call.principles_of(&input.view)), call.version_of(&input.view));
    let audited = auditing::audit(&call.studio, input, &|audit| taste.remarks(audit)).await?;
    let checked = taste.check(audited, |result| Some(&result.audit));
    call.count(version, &checked.value.scorecard);
    Ok(checked)
}

pub async fn examine(call: &Call<'_>, view: View) -> Result<Reply<Checked<Examined>>> {
    let (taste, version) = (Taste(call.principles_of(&view)), call.version_of(&view));
    let checked = taste.check(auditing::examine(&call.studio, view).await?, |examined| Some(&examined.audit));
    call.count(version, &checked.value.scorecard);
    Ok(checked)
}

pub async fn review(call: &Call<'_>, input: ReviewInput) -> Result<Reply<Checked<Reviewed>>> {
    let (taste, version) = (Taste(call.principles_of(&input.view)), call.version_of(&input.view));
    let reviewed = review::review(&call.studio, input, &|audit| taste.remarks(audit)).await?;
    let checked = taste.check(reviewed, |reviewed| reviewed.audit.as_ref());
    call.count(version, &checked.value.scorecard);
    Ok(checked)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Subject {
    /// A concrete description of the design
    #[serde(default)]
    subject: String,
    #[serde(default)]
    tag: String,
    /// A mockup to measure against the checks
    slug: Option<Slug>,
}

#[derive(Serialize, JsonSchema)]
pub struct Critique {
    #[serde(flatten)]
    grounds: Grounds,
    /// Only with a slug.
    #[serde(flatten)]
    scorecard: Option<Scorecard>,
}

pub async fn palate_review(call: &Call<'_>, Subject { subject, tag, slug }: Subject) -> Result<Reply<Critique>> {
    let grounds = |subject, design| palate::operations::review::review(&call.palate, subject, &tag, design);
    let Some(slug) = slug else {
        return Ok(grounds(subject, None)?.map(|grounds| Critique { grounds, scorecard: None }));
    };
    let taste = Taste(Ok(call.principles_for(&slug, &subject, &tag)?));
    let survey = survey_pages(&call.studio, &slug).await?;
    let scorecard = taste.score(&survey.views, survey.gap.is_none());
    call.count(call.present_version(&slug), &scorecard);
    let gap = survey.gap.map_or(String::new(), |why| format!("\nNot measured: {}", excerpt(&why, 300)));
    let subject = if subject.trim().is_empty() { read_topic(&call.studio, &slug)?.words } else { subject };
    let reply =
        grounds(subject, Some((slug.as_str(), scorecard.outcomes())))?.adding(&(taste.tell(&scorecard, 6) + &gap));
    Ok(reply.map(|grounds| Critique { grounds, scorecard: Some(scorecard) }))
}
