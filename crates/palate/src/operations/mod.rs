//! What the agent, the panel and the host can ask for. The `plugin` crate lists them.
//!
//! A doc comment on an input's field is sent to the model with every request, so it is short.

pub mod decisions;
pub mod editing;
pub mod exchange;
pub mod feedback;
pub mod importing;
pub mod intake;
pub mod mirrors;
pub mod packs;
pub mod panel;
pub mod review;
pub mod taste;

use crate::{corpus::Stats, store::Store};
use ports::Result;
use schemars::JsonSchema;
use serde::Serialize;

/// Most results end with the totals.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{T}WithStats")]
pub struct WithStats<T> {
    #[serde(flatten)]
    pub value: T,
    pub stats: Stats,
}

impl Store {
    fn with_stats<T>(&self, value: T) -> Result<WithStats<T>> {
        Ok(WithStats { value, stats: self.stats()? })
    }
}
