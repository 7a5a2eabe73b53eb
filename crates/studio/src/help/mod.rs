use crate::Call;
use ports::{Reply, Result, bail, quote};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const TOPICS: [(&str, &str); 12] = [
    ("workflow", include_str!("workflow.md")),
    ("pages", include_str!("pages.md")),
    ("components", include_str!("components.md")),
    ("offline", include_str!("offline.md")),
    ("charts", include_str!("charts.md")),
    ("checklist", include_str!("checklist.md")),
    ("audit", include_str!("audit.md")),
    ("styles", include_str!("styles.md")),
    ("edits", include_str!("edits.md")),
    ("variants", include_str!("variants.md")),
    ("freeze", include_str!("freeze.md")),
    ("history", include_str!("history.md")),
];

#[derive(Deserialize, JsonSchema)]
pub struct Topic {
    topic: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Help {
    pub text: String,
}

fn topic_list() -> String {
    format!("Topics: {}, and each action's name for its parameters.", TOPICS.map(|(name, _)| name).join(", "))
}

fn guide(topic: &str) -> Option<&'static str> {
    TOPICS.iter().find(|(name, _)| *name == topic).map(|(_, text)| *text)
}

/// What a first draft needs, in one text.
pub fn first_draft() -> String {
    let guides: Vec<_> = ["workflow", "pages", "offline", "checklist"].into_iter().filter_map(guide).collect();
    format!("{}\n{}", guides.join("\n"), topic_list())
}

pub async fn help(call: &Call<'_>, input: Topic) -> Result<Reply<Help>> {
    let topic = input.topic.unwrap_or_default().trim().to_lowercase();
    if topic.is_empty() {
        return Ok(Reply::value(Help { text: first_draft() }));
    }
    // The schemas exist only at build time, so the build writes these topics to a file.
    let actions: BTreeMap<String, String> =
        call.files().read_json(&call.places().package.join("help.json"))?.unwrap_or_default();
    let found: Vec<_> = guide(&topic).into_iter().chain(actions.get(&topic).map(String::as_str)).collect();
    if found.is_empty() {
        bail!(InvalidArgument, "help-no", topic = quote(&topic, 40), topic_list = topic_list());
    }
    Ok(Reply::value(Help { text: found.join("\n") }))
}
