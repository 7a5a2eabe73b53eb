//! `palate_review`, for an MCP client. It has no designs to name, and the audit measures a page by an exported palate.

use palate::operations::review::{Grounds, review};
use ports::{Reply, Result};
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Deserialize, JsonSchema)]
pub struct ReviewToolInput {
    /// A concrete description of the design
    subject: String,
    #[serde(default)]
    tag: String,
}

pub async fn review_tool(call: &palate::Call<'_>, input: ReviewToolInput) -> Result<Reply<Grounds>> {
    review(call, input.subject, &input.tag, None)
}
