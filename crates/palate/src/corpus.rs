//! Examples and principles: the taste itself.

use crate::{
    conflicts::{self, Conflict},
    evidence::Evidence,
    input::{self, Name, distinct},
    items::{Content, Kind},
    store::{IN_SCOPE, Store, from_json, or_empty, values},
};
use ports::{Result, error};
use protocol::Check;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Example {
    pub id: i64,
    #[serde(rename = "ref")]
    pub reference: String,
    pub verdict: String,
    #[serde(deserialize_with = "or_empty")]
    pub reason: String,
    #[serde(deserialize_with = "from_json")]
    pub tags: Vec<String>,
    #[serde(deserialize_with = "or_empty")]
    pub source: String,
    #[serde(deserialize_with = "or_empty")]
    pub created_at: String,
    /// Empty when it applies everywhere.
    #[serde(deserialize_with = "from_json")]
    pub workspaces: Vec<String>,
    pub retired_at: Option<String>,
    #[serde(deserialize_with = "from_json")]
    pub exhibit: Option<Evidence>,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Principle {
    pub id: i64,
    pub principle: String,
    #[serde(deserialize_with = "or_empty")]
    pub category: String,
    /// Empty when it applies to every subject.
    #[serde(deserialize_with = "from_json")]
    pub tags: Vec<String>,
    #[serde(deserialize_with = "or_empty")]
    pub evidence: i64,
    #[serde(deserialize_with = "or_empty")]
    pub source: String,
    #[serde(deserialize_with = "or_empty")]
    pub created_at: String,
    #[serde(deserialize_with = "from_json")]
    pub workspaces: Vec<String>,
    pub retired_at: Option<String>,
    /// Without one, the model judges it.
    #[serde(rename(deserialize = "page_check"), deserialize_with = "from_json")]
    pub check: Option<Check>,
    /// In feedback on reviews.
    #[serde(default)]
    pub accepted: i64,
    #[serde(default)]
    pub rejected: i64,
    /// How many examples were added as reinforcing it.
    #[serde(default)]
    pub linked_examples: i64,
    /// The principles whose checks cannot hold together with its own, unless the user has kept both.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub conflicts: Vec<Conflict>,
}

impl Principle {
    /// As if it had been accepted once and rejected once, so that a first opinion does not settle it.
    pub(crate) fn standing(&self) -> f64 {
        (self.accepted + 1) as f64 / (self.accepted + self.rejected + 2) as f64
    }

    /// It is then neither told nor measured.
    pub fn is_rated_down(&self) -> bool {
        self.standing() <= 0.2
    }

    /// With its check, as the model is told it.
    pub fn wording(&self) -> String {
        ports::excerpt(&self.principle, 400) + &self.check_in_words()
    }

    fn check_in_words(&self) -> String {
        self.check.map_or(String::new(), |check| format!(" [check: {check}]")) + &conflicts::in_words(&self.conflicts)
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| input::plain_tag(own) == tag)
    }

    pub fn decorated(&self) -> String {
        format!("[{}] {} (evidence {})", self.category, self.principle, self.evidence)
    }

    /// For a list that the model reads.
    pub fn line(&self, limit: usize) -> String {
        format!("#{} {}{}", self.id, ports::excerpt(&self.decorated(), limit), self.check_in_words())
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Stats {
    pub examples: i64,
    pub good: i64,
    pub bad: i64,
    pub notes: i64,
    pub principles: i64,
    pub reviews: i64,
    pub feedback: i64,
    pub helpful: i64,
    pub mixed: i64,
    pub unhelpful: i64,
    pub style_packs: i64,
    pub training_sessions: i64,
    pub pending_candidates: i64,
    pub accepted_candidates: i64,
    pub rejected_candidates: i64,
}

const STATS: &str = "SELECT *, examples - good - bad AS notes FROM (SELECT
    ifnull((SELECT count FROM taste_counts WHERE term = '#examples'), 0) AS examples,
    ifnull((SELECT count FROM taste_counts WHERE term = '#good'), 0) AS good,
    ifnull((SELECT count FROM taste_counts WHERE term = '#bad'), 0) AS bad,
    (SELECT count(*) FROM principles WHERE retired_at IS NULL) AS principles,
    (SELECT count(*) FROM reviews) AS reviews,
    (SELECT count(*) FROM applied_style_packs) AS style_packs,
    (SELECT count(*) FROM training_sessions) AS training_sessions,
    (SELECT count(*) FROM training_candidates WHERE status = 'pending') AS pending_candidates,
    (SELECT count(*) FROM training_candidates WHERE status = 'accepted') AS accepted_candidates,
    (SELECT count(*) FROM training_candidates WHERE status = 'rejected') AS rejected_candidates,
    count(*) AS feedback, count(*) FILTER (WHERE outcome = 'helpful') AS helpful,
    count(*) FILTER (WHERE outcome = 'mixed') AS mixed, count(*) FILTER (WHERE outcome = 'unhelpful') AS unhelpful
    FROM review_feedback)";

/// Every text that has ever stood for a principle. The present one wins.
pub(crate) const WORDINGS: &str = "SELECT principle AS wording, id AS principle_id FROM principles
    UNION ALL SELECT wording, principle_id FROM principle_wordings WHERE wording NOT IN (SELECT principle FROM principles)";

impl Store {
    pub fn stats(&self) -> Result<Stats> {
        Ok(self.rows(STATS, &[])?.remove(0))
    }

    pub fn example(&self, id: i64) -> Result<Example> {
        self.rows("SELECT * FROM taste WHERE id = ?1", values![id])?
            .pop()
            .ok_or_else(|| error!(NotFound, "corpus-no-example", id))
    }

    pub fn add_example(&self, new: &Example) -> Result<Example> {
        let sql = "INSERT INTO taste (ref, verdict, reason, tags, source, workspaces, exhibit) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) RETURNING *";
        let added = self
            .rows(
                sql,
                values![new.reference, new.verdict, new.reason, new.tags, new.source, new.workspaces, new.exhibit],
            )?
            .remove(0);
        self.index_new()?;
        self.identify_new()?;
        Ok(added)
    }

    /// Without its ratings.
    pub fn principle(&self, id: i64) -> Result<Principle> {
        self.rows("SELECT * FROM principles WHERE id = ?1", values![id])?
            .pop()
            .ok_or_else(|| error!(NotFound, "editing-no-principle", id))
    }

    /// With the retired ones, by evidence and then by age.
    pub fn all_principles(&self, scope: Option<&str>) -> Result<Vec<Principle>> {
        let sql = format!(
            "WITH ratings AS (
                SELECT principle_id, sum(verdict = 'accepted') AS accepted, sum(verdict = 'rejected') AS rejected
                FROM ({WORDINGS}) JOIN review_feedback_items ON principle = wording GROUP BY principle_id)
            SELECT principles.*, ifnull(accepted, 0) AS accepted, ifnull(rejected, 0) AS rejected,
                (SELECT count(*) FROM example_links WHERE example_links.principle_id = id) AS linked_examples
            FROM principles LEFT JOIN ratings ON ratings.principle_id = id WHERE {IN_SCOPE} ORDER BY evidence DESC, id"
        );
        let mut principles = self.rows(&sql, values![scope])?;
        self.note_conflicts(&mut principles)?;
        Ok(principles)
    }

    pub fn principles(&self, scope: Option<&str>) -> Result<Vec<Principle>> {
        Ok(self.all_principles(scope)?.into_iter().filter(|principle| principle.retired_at.is_none()).collect())
    }

    pub fn find_principle(&self, scope: Option<&str>, name: &Name) -> Result<Option<Principle>> {
        Ok(self.principles(scope)?.into_iter().find(|principle| name.means(Some(principle.id), &principle.principle)))
    }

    /// Retired or not, the principle that has or had this text.
    pub fn principle_once_worded(&self, text: &str) -> Result<Option<Principle>> {
        let sql = format!(
            "SELECT * FROM principles WHERE id IN (SELECT principle_id FROM ({WORDINGS}) WHERE trim(wording) = trim(?1))"
        );
        Ok(self.rows(&sql, values![text])?.pop())
    }

    /// The same text is one principle. Learning it again changes nothing, except its check and where it applies.
    pub fn add_principle(&self, new: &Principle) -> Result<(Principle, bool)> {
        self.outdate(&["principles.md"])?;
        let Some(known) =
            self.rows::<Principle>("SELECT * FROM principles WHERE principle = ?1", values![new.principle])?.pop()
        else {
            let sql = "INSERT INTO principles (principle, category, tags, source, workspaces, page_check) VALUES (?1, ?2, ?3, ?4, ?5, ?6) RETURNING *";
            let added = self
                .rows(sql, values![new.principle, new.category, new.tags, new.source, new.workspaces, new.check])?
                .remove(0);
            self.identify_new()?;
            return Ok((added, true));
        };
        let is_everywhere = known.workspaces.is_empty() || new.workspaces.is_empty();
        let workspaces =
            if is_everywhere { vec![] } else { distinct(known.workspaces.iter().chain(&new.workspaces).cloned()) };
        let Principle { id, principle: label, category, tags, check, .. } = known;
        let content =
            Content { kind: Kind::Principle, label, category, tags, check: new.check.or(check), ..Content::default() };
        self.edit_item(id, content, &workspaces)?;
        Ok((self.principle(id)?, false))
    }
}
