//! Measures a design against the principles that carry a check.

use crate::Call;
use audit::{Audit, Judgement, Metrics, Status, judge};
use palate::{Principle, operations::review::Grounds};
use ports::{Reply, Result, bullets, excerpt};
use protocol::{Check, Metric};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use studio::review::{
    auditing::{self, AuditInput, AuditResult, Examined},
    measuring::{read_topic, survey_pages},
    seeing::View,
    verdict as review,
    verdict::{ReviewInput, Reviewed},
};
use workspace::Slug;

#[derive(Serialize, JsonSchema)]
pub struct Measurement {
    id: i64,
    principle: String,
    check: Check,
    #[serde(flatten)]
    judgement: Judgement,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct Scorecard {
    /// Failures first.
    measured: Vec<Measurement>,
    /// The principles with no check, which are left to the model's judgement.
    unchecked: Vec<String>,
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
struct Taste(Result<Vec<Principle>>);

impl Measurement {
    fn describe(&self) -> String {
        let Self { id, principle, check, judgement } = self;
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
        for Principle { id, principle, check, .. } in self.0.iter().flatten().cloned() {
            match check {
                Some(check) => {
                    card.measured.push(Measurement { id, principle, check, judgement: judge(check, views, is_whole) })
                }
                None => card.unchecked.push(principle),
            }
        }
        card.measured.sort_by_key(|row| (row.judgement.status != Status::Fail, row.judgement.status == Status::Pass));
        card
    }

    fn tell(&self, Scorecard { measured, unchecked }: &Scorecard, most_lines: usize) -> String {
        if let Err(error) = &self.0 {
            return format!("\nThe user's checks were not run: {}", excerpt(&error.message.to_string(), 300));
        }
        let open: Vec<_> = measured.iter().filter(|row| row.judgement.status != Status::Pass).collect();
        format!(
            "\nThe user's checks: {} of {} pass. Their {} principles with no check are for you to judge.{}",
            measured.len() - open.len(),
            measured.len(),
            unchecked.len(),
            bullets(open.into_iter().map(Measurement::describe), most_lines)
        )
    }

    fn remarks(&self, audit: &Audit) -> String {
        let Scorecard { measured, .. } = self.score(&audit.metrics_by_device, true);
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
            if is_told(row) { format!("{}: see contrast above.", row.check) } else { row.describe() }
        };
        match &self.0 {
            Err(_) => self.tell(&Scorecard::default(), 0),
            Ok(_) if measured.is_empty() => String::new(),
            Ok(_) => format!(
                "\nThe user's checks: {passes} of {} pass.{}",
                measured.len(),
                bullets(open.into_iter().map(line), 3)
            ),
        }
    }

    fn check<T>(&self, reply: Reply<T>, audit: impl Fn(&T) -> Option<&Audit>) -> Reply<Checked<T>> {
        let scorecard = self.score(audit(&reply.value).map_or(&[], |audit| &audit.metrics_by_device), true);
        reply.map(|value| Checked { value, scorecard })
    }
}

pub async fn audit(call: &Call<'_>, input: AuditInput) -> Result<Reply<Checked<AuditResult>>> {
    let taste = Taste(call.principles_of(&input.view));
    let audited = auditing::audit(&call.studio, input, &|audit| taste.remarks(audit)).await?;
    Ok(taste.check(audited, |result| Some(&result.audit)))
}

pub async fn examine(call: &Call<'_>, view: View) -> Result<Reply<Checked<Examined>>> {
    let taste = Taste(call.principles_of(&view));
    Ok(taste.check(auditing::examine(&call.studio, view).await?, |examined| Some(&examined.audit)))
}

pub async fn review(call: &Call<'_>, input: ReviewInput) -> Result<Reply<Checked<Reviewed>>> {
    let taste = Taste(call.principles_of(&input.view));
    let reviewed = review::review(&call.studio, input, &|audit| taste.remarks(audit)).await?;
    Ok(taste.check(reviewed, |reviewed| reviewed.audit.as_ref()))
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
    let grounds = |subject| palate::operations::review::review(&call.palate, subject, &tag);
    let Some(slug) = slug else { return Ok(grounds(subject)?.map(|grounds| Critique { grounds, scorecard: None })) };
    let taste = Taste(Ok(call.principles_for(&slug, &subject, &tag)?));
    let survey = survey_pages(&call.studio, &slug).await?;
    let scorecard = taste.score(&survey.views, survey.gap.is_none());
    let gap = survey.gap.map_or(String::new(), |why| format!("\nNot measured: {}", excerpt(&why, 300)));
    let subject = if subject.trim().is_empty() { read_topic(&call.studio, &slug)?.words } else { subject };
    let reply = grounds(subject)?.adding(&(taste.tell(&scorecard, 6) + &gap));
    Ok(reply.map(|grounds| Critique { grounds, scorecard: Some(scorecard) }))
}
