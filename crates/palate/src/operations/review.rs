//! Gathers the taste that bears on a design. The model writes the critique.

use crate::{
    Call,
    corpus::{Example, Principle},
    input,
    ranking::{Match, Query, rank_principles},
    store::values,
};
use ports::{AbsPath, Reply, Result, excerpt};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;

/// With the fixed sentences, these keep the text under 6,000 characters.
const PRINCIPLE_CHARACTERS: usize = 3000;
const EXAMPLE_CHARACTERS: usize = 2400;
const MAX_PRINCIPLES: usize = 18;
const MAX_EXAMPLES: usize = 12;

#[derive(Serialize, JsonSchema)]
pub struct Precedent {
    id: i64,
    #[serde(rename = "ref")]
    reference: String,
    verdict: String,
    reason: String,
    tags: Vec<String>,
    score: f64,
    matched_terms: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Grounds {
    review_id: i64,
    subject: String,
    principle_ids: Vec<i64>,
    principle_names: Vec<String>,
    principles: Vec<String>,
    relevant_examples: Vec<Precedent>,
    guidance: &'static str,
}

/// Keeps items from the start for as long as their lines fit, but at least one, and returns the lines.
fn fit<T>(items: &mut Vec<T>, most: usize, characters: usize, line: impl Fn(&T) -> String) -> String {
    let (mut text, mut used, mut kept) = (String::new(), 0, 0);
    for line in items.iter().take(most).map(|item| format!("\n- {}", line(item))) {
        used += line.encode_utf16().count();
        if used > characters && kept > 0 {
            break;
        }
        text += &line;
        kept += 1;
    }
    items.truncate(kept);
    text
}

fn precedent((Example { id, reference, verdict, reason, tags, .. }, found): (Example, Match)) -> Precedent {
    Precedent {
        id,
        reference,
        verdict,
        reason,
        tags,
        score: (found.score * 100.0).round() / 100.0,
        matched_terms: found.words.into_iter().take(12).collect(),
    }
}

impl Call<'_> {
    /// The principles that apply to a subject, most relevant first, and then those that do not. It records no review.
    pub fn principles_for(
        &self,
        subject: &str,
        tag: &str,
        workspace: Option<&AbsPath>,
    ) -> Result<(Vec<Principle>, Vec<Principle>)> {
        let mut all = self.explaining(
            self.unindexed_store().and_then(|store| store.principles(self.scope_with(workspace).as_deref())),
        )?;
        let applying = rank_principles(all.clone(), &Query::new(subject), input::tag_filter(tag)?.as_deref());
        all.retain(|principle| applying.iter().all(|own| own.id != principle.id));
        Ok((applying, all))
    }
}

/// How one check of a reviewed design came out.
#[derive(Serialize, serde::Deserialize, JsonSchema)]
pub struct ReviewedCheck {
    pub check: protocol::Check,
    /// `pass`, `fail`, `unmeasured` or `skipped`.
    pub status: String,
}

impl Principle {
    /// The user stated or accepted it; it did not come with the plugin.
    pub fn is_users_own(&self) -> bool {
        crate::builtin::in_chinese(&self.principle).is_empty()
    }
}

/// `design` is the name of the design that was measured, with its checks.
pub fn review(
    call: &Call<'_>,
    subject: String,
    given_tag: &str,
    design: Option<(&str, Vec<ReviewedCheck>)>,
) -> Result<Reply<Grounds>> {
    let query = Query::new(input::required("subject", &subject, 20_000)?);
    let (tag, scope) = (input::tag_filter(given_tag)?, call.scope());
    let (mut principles, found) = call.read(|store| {
        let principles = rank_principles(store.principles(scope.as_deref())?, &query, tag.as_deref());
        Ok((principles, store.relevant_examples(&query, tag.as_deref(), scope.as_deref(), MAX_EXAMPLES)?))
    })?;
    let mut examples: Vec<_> = found.into_iter().map(precedent).collect();
    let principle_lines =
        fit(&mut principles, MAX_PRINCIPLES, PRINCIPLE_CHARACTERS, |principle| principle.line(usize::MAX));
    if let Some(conversation) = call.caller.conversation.as_ref().filter(|_| call.caller.actor == ports::Actor::Agent) {
        call.note_told(conversation, &principles)?;
    }
    let example_lines = fit(&mut examples, MAX_EXAMPLES, EXAMPLE_CHARACTERS, |example| {
        let matched = excerpt(&example.matched_terms.join(", "), 60);
        format!(
            "[{}] {}: {} (matched: {matched})",
            example.verdict,
            excerpt(&example.reference, 100),
            excerpt(&example.reason, 240)
        )
    });

    let principle_names: Vec<_> = principles.iter().map(|principle| principle.principle.clone()).collect();
    let cited: Vec<_> = examples
        .iter()
        .map(|example| json!({ "ref": example.reference, "verdict": example.verdict, "id": example.id }))
        .collect();
    let sql = "INSERT INTO reviews (subject, tag, principles, examples, design, checks) VALUES (?1, ?2, ?3, ?4, ?5, ?6) RETURNING id";
    let (design, checks) = design.unzip();
    let review_id = call.record(|store| {
        store.number(
            sql,
            values![
                subject,
                tag.as_ref().and(Some(given_tag)),
                principle_names,
                cited,
                design,
                checks.unwrap_or_default()
            ],
        )
    })?;
    let guidance = match examples.is_empty() {
        true => "No stored example is relevant. Critique by the principles alone, and invent no precedent.",
        false => "Critique by these principles, and cite the examples that apply.",
    };
    let has_feedback_tool = call.caller.adapter == ports::Adapter::Harness;
    let follow_up =
        if has_feedback_tool { " Once the user says what helped, record it with palate_feedback." } else { "" };
    let text = format!(
        "Review #{review_id}.\nPrinciples, most relevant first:{principle_lines}\nExamples:{}\n{guidance}{follow_up}",
        if examples.is_empty() { " none." } else { &example_lines }
    );
    let principle_ids = principles.iter().map(|principle| principle.id).collect();
    let principles = principles.iter().map(Principle::decorated).collect();
    Ok(Reply::new(
        text,
        Grounds {
            review_id,
            subject,
            principle_ids,
            principle_names,
            principles,
            relevant_examples: examples,
            guidance,
        },
    ))
}
