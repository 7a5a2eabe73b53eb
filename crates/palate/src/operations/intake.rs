//! Stages an analysis. It changes no taste.

use crate::{
    Call, builtin,
    input::{self, Name, VERDICTS, choice, optional, required},
    store::Store,
    training::{Candidate, Comparison, Observation, Payload, Session},
};
use ports::{Reply, Result, bail, bullets, error, quote};
use protocol::Check;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const AREAS: &[&str] = &[
    "hierarchy",
    "typography",
    "color",
    "spacing",
    "interaction",
    "imagery",
    "content",
    "motion",
    "accessibility",
    "other",
];
const GUIDANCE: &str = "Nothing has been learned yet. Show these candidates to the user, who can also decide in the Palate panel. \
    Call palate_decide only after they say accept or reject.";

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
struct Observed {
    /// hierarchy, typography, color, spacing, interaction, imagery, content, motion, accessibility or other
    area: String,
    finding: String,
    /// high, medium or low
    confidence: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
struct Proposed {
    principle: String,
    evidence: String,
    #[serde(default)]
    category: String,
    #[serde(default)]
    tags: Vec<String>,
    check: Option<Check>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
struct Compared {
    pack_id: String,
    /// aligned, conflicts or insufficient_evidence
    status: String,
    evidence: String,
    /// Ids or texts from palate_packs; needed unless insufficient_evidence
    #[serde(default)]
    reference_principles: Vec<Name>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Analysis {
    subject: String,
    /// good, bad or note
    verdict: String,
    summary: String,
    /// 1 to 15
    observations: Vec<Observed>,
    #[serde(default)]
    source: String,
    #[serde(default)]
    tags: Vec<String>,
    /// Up to 12
    #[serde(default)]
    proposed_principles: Vec<Proposed>,
    #[serde(default)]
    comparisons: Vec<Compared>,
    #[serde(default)]
    workspace_only: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Staged {
    #[serde(flatten)]
    session: Session,
    guidance: &'static str,
}

impl Observed {
    fn checked(&self) -> Result<Observation> {
        Ok(Observation {
            area: choice("area", &self.area, AREAS)?.into(),
            finding: required("finding", &self.finding, 1200)?.into(),
            confidence: choice(
                "confidence",
                self.confidence.as_deref().unwrap_or("medium"),
                &["high", "medium", "low"],
            )?
            .into(),
        })
    }
}

impl Compared {
    fn checked(&self, store: &Store) -> Result<Comparison> {
        let pack = builtin::pack(&self.pack_id)?;
        let status = choice("status", &self.status, &["aligned", "conflicts", "insufficient_evidence"])?;
        input::count(
            "reference_principles",
            &self.reference_principles,
            usize::from(status != "insufficient_evidence"),
            30,
        )?;
        // A store that the original filled holds the pack in the original's words.
        let stored = store
            .all_principles(None)?
            .into_iter()
            .filter(|principle| pack.tags.iter().all(|tag| principle.has_tag(tag)));
        let earlier = store
            .sessions("WHERE comparisons != '[]'", &[], Some(0))?
            .into_iter()
            .flat_map(|session| session.comparisons);
        let citable: Vec<_> = (pack.principles.iter().zip(1..).map(|([_, text, _], id)| (Some(id), text.clone())))
            .chain(stored.map(|principle| (None, principle.principle)))
            .chain(
                earlier
                    .filter(|other| other.pack_id == pack.id)
                    .flat_map(|other| other.reference_principles)
                    .map(|text| (None, text)),
            )
            .collect();
        let cite = |name: &Name| {
            let found = citable.iter().find(|(id, text)| name.means(*id, text)).map(|(_, text)| text.clone());
            found.ok_or_else(|| error!(NotFound, "intake-not-principle", name, id = pack.id))
        };
        Ok(Comparison {
            pack_id: pack.id.clone(),
            pack_name: pack.name.clone(),
            scope: if store.is_applied(pack)? { "active_palate" } else { "reference_only" }.into(),
            status: status.into(),
            evidence: required("A comparison's evidence", &self.evidence, 2000)?.into(),
            reference_principles: input::distinct(
                self.reference_principles.iter().map(cite).collect::<Result<Vec<_>>>()?,
            ),
        })
    }
}

fn payloads(session: &Session, proposals: &[Proposed], workspaces: Vec<String>) -> Result<Vec<Payload>> {
    let findings: String = session
        .observations
        .iter()
        .map(|Observation { area, finding, confidence }| format!("\n[{area}/{confidence}] {finding}"))
        .collect();
    let mut payloads = vec![Payload {
        reference: Some(session.subject.clone()),
        verdict: Some(session.verdict.clone()),
        reason: Some(format!("{}\nStructured observations:{findings}", session.summary)),
        tags: session.tags.clone(),
        workspaces: workspaces.clone(),
        ..Payload::default()
    }];
    for proposed in proposals {
        let principle = required("principle", &proposed.principle, 500)?;
        if payloads.iter().any(|other| other.principle.as_deref() == Some(principle)) {
            bail!(InvalidArgument, "intake-proposed-principles-repeats", principle = quote(principle, 80));
        }
        payloads.push(Payload {
            principle: Some(principle.into()),
            category: Some(
                Some(optional("category", &proposed.category, 80)?)
                    .filter(|name| !name.is_empty())
                    .unwrap_or("other")
                    .into(),
            ),
            evidence: Some(required("A principle's evidence", &proposed.evidence, 2000)?.into()),
            check: proposed.check,
            tags: input::distinct([session.tags.clone(), input::tags(&proposed.tags)?].concat()),
            workspaces: workspaces.clone(),
            ..Payload::default()
        });
    }
    Ok(payloads)
}

pub async fn intake(call: &Call<'_>, analysis: Analysis) -> Result<Reply<Staged>> {
    input::count("observations", &analysis.observations, 1, 15)?;
    input::count("proposed_principles", &analysis.proposed_principles, 0, 12)?;
    input::count("comparisons", &analysis.comparisons, 0, builtin::packs().len())?;
    let session = call.change(|store| {
        let session = Session {
            subject: required("subject", &analysis.subject, 2000)?.into(),
            source: optional("source", &analysis.source, 2000)?.into(),
            verdict: choice("verdict", &analysis.verdict, VERDICTS)?.into(),
            summary: required("summary", &analysis.summary, 4000)?.into(),
            observations: analysis.observations.iter().map(Observed::checked).collect::<Result<_>>()?,
            tags: input::tags(&analysis.tags)?,
            comparisons: analysis.comparisons.iter().map(|compared| compared.checked(store)).collect::<Result<_>>()?,
            ..Session::default()
        };
        if input::distinct(session.comparisons.iter().map(|comparison| &comparison.pack_id)).len()
            < session.comparisons.len()
        {
            bail!(InvalidArgument, "intake-comparisons-names-one-pack");
        }
        store.stage(
            &session,
            payloads(&session, &analysis.proposed_principles, call.limited_to(analysis.workspace_only)?)?,
        )
    })?;
    let compared = session
        .comparisons
        .iter()
        .map(|Comparison { pack_id, status, scope, .. }| format!("Against {pack_id}: {status} ({scope})"));
    let text = format!(
        "Staged training session #{}.{}{}\n{GUIDANCE}",
        session.session_id,
        bullets(session.candidates.iter().map(Candidate::describe), 13),
        bullets(compared, 2)
    );
    Ok(Reply::new(text, Staged { session, guidance: GUIDANCE }))
}
