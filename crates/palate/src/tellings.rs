//! Which conversation was given which principle, and which versions then kept or broke it.

use crate::{
    Call,
    corpus::Principle,
    store::{Store, values},
};
use ports::{Result, Timestamp};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct TrackRecord {
    id: i64,
    /// In how many conversations.
    told: i64,
    /// In how many measured versions.
    kept: i64,
    broken: i64,
}

impl Store {
    pub(crate) fn track_records(&self) -> Result<Vec<TrackRecord>> {
        let sql = "SELECT id, (SELECT count(DISTINCT listener) FROM tellings WHERE principle_id = id) AS told,
            (SELECT count(*) FROM verdicts WHERE principle_id = id AND NOT is_broken) AS kept,
            (SELECT count(*) FROM verdicts WHERE principle_id = id AND is_broken) AS broken FROM principles";
        self.rows(sql, &[])
    }
}

impl Call<'_> {
    /// The wordings that this conversation has been given.
    pub fn already_told(&self) -> Result<HashSet<String>> {
        let sql = "SELECT wording FROM tellings WHERE listener = ?1";
        let wordings = self.unindexed_store()?.column(sql, values![self.caller.conversation])?;
        Ok(wordings.iter().filter_map(|wording| Some(wording.as_str()?.into())).collect())
    }

    /// `listener` is a conversation, or the design agent of one design.
    pub fn note_told(&self, listener: &str, principles: &[Principle]) -> Result<()> {
        let told: Vec<_> = principles.iter().map(|principle| (principle.id, principle.wording())).collect();
        let sql = "INSERT OR IGNORE INTO tellings SELECT value ->> 0, ?2, value ->> 1, ?3 FROM json_each(?1)";
        self.unindexed_store()?.run(sql, values![told, listener, self.palate.ports.clock.timestamp()])
    }

    /// The conversation has lost the words. That it was once told stays on record.
    pub fn forget_tellings(&self) -> Result<()> {
        let sql = "UPDATE OR REPLACE tellings SET wording = '' WHERE listener = ?1";
        self.unindexed_store()?.run(sql, values![self.caller.conversation])
    }

    pub fn was_told(&self, id: i64, listener: &str, by: &Timestamp) -> Result<bool> {
        let sql = "SELECT count(*) FROM tellings WHERE listener = ?1 AND principle_id = ?2 AND at < ?3";
        Ok(self.unindexed_store()?.number(sql, values![listener, id, by])? > 0)
    }

    /// Each is a principle's id, and whether it was broken. One broken page is enough for the whole version.
    pub fn note_verdicts(&self, version: &str, verdicts: &[(i64, bool)]) -> Result<()> {
        let sql = "INSERT INTO verdicts SELECT value ->> 0, ?2, value ->> 1 FROM json_each(?1) WHERE true
            ON CONFLICT DO UPDATE SET is_broken = 1 WHERE excluded.is_broken > is_broken";
        self.unindexed_store()?.run(sql, values![verdicts, version])
    }
}
