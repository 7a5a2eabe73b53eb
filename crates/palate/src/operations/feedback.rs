//! What the user made of a review. It is the only source of evidence.

use super::WithStats;
use crate::{
    Call,
    corpus::{Principle, WORDINGS},
    input::{self, Name},
    rewording::gives_other_amount,
    store::{Store, from_json, or_empty, values},
};
use ports::{Nothing, Reply, Result, bail, bullets, error, excerpt, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Cited {
    #[serde(rename = "ref")]
    pub reference: String,
    pub verdict: String,
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct PastReview {
    pub review_id: i64,
    pub subject: String,
    pub tag: Option<String>,
    /// The design that was measured, if one was.
    pub design: Option<String>,
    #[serde(deserialize_with = "from_json")]
    pub checks: Vec<super::review::ReviewedCheck>,
    #[serde(deserialize_with = "from_json")]
    pub principles: Vec<String>,
    #[serde(skip_deserializing)]
    pub principle_count: usize,
    #[serde(deserialize_with = "from_json")]
    pub relevant_examples: Vec<Cited>,
    #[serde(deserialize_with = "or_empty")]
    pub created_at: String,
    /// Null until it has feedback.
    pub outcome: Option<String>,
    pub note: Option<String>,
    pub given_by: Option<String>,
    #[serde(deserialize_with = "from_json")]
    pub accepted: Vec<String>,
    #[serde(deserialize_with = "from_json")]
    pub rejected: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Effect {
    #[serde(flatten)]
    pub principle: Principle,
    pub feedback: i64,
    /// In percent. Null with no feedback.
    pub acceptance_rate: Option<i64>,
    /// It was rejected so often that it is neither told nor measured.
    pub rated_down: bool,
    /// Its words give another amount than its check measures.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gives_other_amount: bool,
}

impl From<Principle> for Effect {
    fn from(principle: Principle) -> Self {
        let feedback = principle.accepted + principle.rejected;
        Self {
            acceptance_rate: (feedback > 0).then(|| (200 * principle.accepted + feedback) / (2 * feedback)),
            feedback,
            rated_down: principle.is_rated_down(),
            gives_other_amount: principle.check.is_some_and(|check| gives_other_amount(&principle.principle, check)),
            principle,
        }
    }
}

impl Effect {
    pub fn tally(&self) -> String {
        format!(
            "{} accepted, {} rejected ({}%)",
            self.principle.accepted,
            self.principle.rejected,
            self.acceptance_rate.unwrap_or(0)
        )
    }
}

impl Store {
    /// `rest` follows the tables, of which `r` is the reviews.
    pub(super) fn reviews(&self, rest: &str, parameters: &[serde_json::Value]) -> Result<Vec<PastReview>> {
        let rated = |verdict| {
            format!(
                "(SELECT json_group_array(principle) FROM review_feedback_items WHERE feedback_id = f.id AND verdict = '{verdict}') AS {verdict}"
            )
        };
        let sql = format!(
            "SELECT r.id AS review_id, subject, tag, design, checks, principles, examples AS relevant_examples, r.created_at, outcome, note, given_by, {}, {}
            FROM reviews r LEFT JOIN review_feedback f ON f.review_id = r.id {rest}",
            rated("accepted"),
            rated("rejected")
        );
        Ok(self
            .rows(&sql, parameters)?
            .into_iter()
            .map(|review: PastReview| PastReview { principle_count: review.principles.len(), ..review })
            .collect())
    }

    pub(super) fn effects(&self, scope: Option<&str>) -> Result<Vec<Effect>> {
        let mut effects: Vec<Effect> = self.principles(scope)?.into_iter().map(Effect::from).collect();
        effects.sort_by_key(|effect| Reverse((effect.feedback, effect.principle.accepted)));
        Ok(effects)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Opinion {
    #[schemars(with = "f64")]
    review_id: Name,
    /// helpful, mixed or unhelpful
    outcome: String,
    /// Ids or texts from that review
    #[serde(default)]
    accepted_principles: Vec<Name>,
    #[serde(default)]
    rejected_principles: Vec<Name>,
    #[serde(default)]
    note: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Recorded {
    feedback_id: i64,
    review_id: i64,
    outcome: &'static str,
    accepted_principles: Vec<String>,
    rejected_principles: Vec<String>,
    /// How many principles gained evidence.
    reinforced: usize,
}

pub async fn feedback(call: &Call<'_>, opinion: Opinion) -> Result<Reply<WithStats<Recorded>>> {
    let review_id = opinion.review_id.id("review_id")?;
    let outcome = input::choice("outcome", &opinion.outcome, &["helpful", "mixed", "unhelpful"])?;
    let note = input::optional("note", &opinion.note, 4000)?;
    call.change(|store| {
        let review = store.reviews("WHERE r.id = ?1", values![review_id])?.pop().ok_or_else(|| error!(NotFound, "feedback-no-review", review_id))?;
        if review.outcome.is_some() {
            bail!(AlreadyExists, "feedback-review-already", review_id);
        }
        let id_of = format!("SELECT principle_id FROM ({WORDINGS}) WHERE wording = ?1");
        let shown = review.principles.iter().map(|text| Ok((store.number(&id_of, values![text])?, text))).collect::<Result<Vec<_>>>()?;
        let find = |name: &Name| shown.iter().find(|(id, text)| name.means(Some(*id), text)).ok_or_else(|| error!(NotFound, "feedback-principle-not-part-review", name, review_id));
        let resolve = |list: &str, names: &[Name]| {
            input::count(list, names, 0, 1000)?;
            Ok(input::distinct(names.iter().map(find).collect::<Result<Vec<_>>>()?))
        };
        let (accepted, rejected) = (resolve("accepted_principles", &opinion.accepted_principles)?, resolve("rejected_principles", &opinion.rejected_principles)?);
        if let Some((_, text)) = accepted.iter().find(|principle| rejected.contains(principle)) {
            bail!(InvalidArgument, "feedback-both-accepted-rejected", text = quote(text, 80));
        }

        let sql = "INSERT INTO review_feedback (review_id, outcome, note, given_by) VALUES (?1, ?2, ?3, ?4) RETURNING id";
        let feedback_id = store.number(sql, values![review_id, outcome, note, call.channel()])?;
        let ids: Vec<_> = accepted.iter().map(|(id, _)| id).collect();
        let sql = "UPDATE principles SET evidence = ifnull(evidence, 0) + 1 WHERE id IN (SELECT value FROM json_each(?1)) RETURNING id";
        let reinforced = store.column(sql, values![ids])?.len();
        let [accepted_principles, rejected_principles] = [accepted, rejected].map(|list| list.into_iter().map(|(_, text)| text.to_string()).collect::<Vec<_>>());
        for (verdict, texts) in [("accepted", &accepted_principles), ("rejected", &rejected_principles)] {
            let sql = "INSERT INTO review_feedback_items (feedback_id, principle, verdict) SELECT ?1, value, ?2 FROM json_each(?3)";
            store.run(sql, values![feedback_id, verdict, texts])?;
        }
        store.outdate(&["feedback.md", "principles.md"])?;
        let text = format!("Review #{review_id} was {outcome}. {reinforced} principles gained evidence, and {} were rejected.", rejected_principles.len());
        Ok(Reply::new(text, store.with_stats(Recorded { feedback_id, review_id, outcome, accepted_principles, rejected_principles, reinforced })?))
    })
}

#[derive(Serialize, JsonSchema)]
pub struct Effects {
    principles: Vec<Effect>,
}

pub async fn effectiveness(call: &Call<'_>, _: Nothing) -> Result<Reply<WithStats<Effects>>> {
    call.read(|store| {
        let principles: Vec<_> = store.effects(call.scope().as_deref())?.into_iter().take(50).collect();
        let rated: Vec<_> = principles.iter().filter(|effect| effect.feedback > 0).collect();
        let lines = rated.iter().map(|effect| {
            format!("#{} {}: {}", effect.principle.id, excerpt(&effect.principle.principle, 160), effect.tally())
        });
        let noted = store.reviews("WHERE note != '' ORDER BY f.id DESC LIMIT 5", &[])?;
        let notes = noted.iter().map(|review| {
            format!(
                "The note on review #{}: {:?}",
                review.review_id,
                excerpt(review.note.as_deref().unwrap_or_default(), 200)
            )
        });
        let text = format!("{} principles have feedback.{}{}", rated.len(), bullets(lines, 50), bullets(notes, 5));
        Ok(Reply::new(text, store.with_stats(Effects { principles })?))
    })
}
